//! The parts of the `tilefall` program. Its tests link them; this is not an API.
//! To solve puzzles from Rust, use `tilefall-core`.

#![doc(hidden)]

pub mod cli;
pub mod host;
