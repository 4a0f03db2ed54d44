//! End-to-end checks of mock solutions that run in this process. The mocks share no code with the
//! checker's own simulation of mistakes.

mod bricks;
mod leads;
mod mock;
mod printed_boards;
mod runner;
mod tiles;
mod verdicts;
