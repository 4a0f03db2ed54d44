//! The code of the `tilefall` program, as a library for its binaries and tests. It is not a public
//! API: to solve puzzles from Rust, use `tilefall-core`.

#![doc(hidden)]

pub mod cli;
pub mod host;
