//! Whole checks of solutions that run in this process. They share no code with the checker's models.

mod bricks;
mod leads;
mod mock;
mod runner;
mod tiles;
mod traces;
mod verdicts;
