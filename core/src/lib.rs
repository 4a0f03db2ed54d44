//! An exact solver for two grid puzzles, with no `std`, no allocator and no panics.
//!
//! - [`tiles`]: the largest 2048 tile reachable in K moves.
//! - [`bricks`]: the fewest bricks left after N marbles set off chain explosions.

#![no_std]
#![warn(missing_docs)]

pub mod bricks;
mod error;
mod puzzle;
pub mod text;
pub mod tiles;

pub use error::Error;
pub use puzzle::{Cell, Game, MAX_MOVES, Puzzle};
