//! Tests of the core, most of which compare it with the plain reference solvers.

mod beam;
mod cuts;
mod levels;
mod misuse;
mod play;
mod rules;
mod runs;
mod search;
mod serde;
mod sharing;
mod strategies;
mod traces;
mod validity;
