//! An exact solver for two grid puzzles, with no `std`, no allocator and no panics.
//!
//! - [`tiles`]: the largest 2048 tile reachable in K moves.
//! - [`bricks`]: the fewest bricks left after N marbles set off chain explosions.

#![no_std]
#![warn(missing_docs)]

pub mod backend;
pub mod bricks;
mod error;
mod puzzle;
mod search;
pub mod text;
pub mod tiles;

pub use error::Error;
pub use puzzle::{Cell, Game, MAX_MOVES, Puzzle};
pub use search::{Goal, Search, Solution, Split, Status};

/// Switches for this project's tests and benchmarks. Nothing here is promised.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::search::cuts::{Cut, Cuts};
}
