//! An exact solver for two grid puzzles, with no `std`, no allocator and no panics.
//!
//! - [`tiles`]: the largest 2048 tile reachable in K moves.
//! - [`bricks`]: the fewest bricks left after N marbles set off chain explosions.
//!
//! ```
//! use tilefall_core::{Puzzle, tiles::Board};
//!
//! let board = Board::from_rows(&[[2, 2, 0], [0, 4, 0], [8, 0, 0]])?;
//! let solution = board.solve(5)?;
//! assert_eq!((solution.value(), solution.moves().len()), (16, 3));
//! # Ok::<(), tilefall_core::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | build, play, trace and solve either game | [`Puzzle`] |
//! | solve in slices, in memory of your choosing, or with a table | [`Search`] |
//! | rate each first move in slices | [`MoveValues`] |
//! | run a game, with undo, hints and saves | [`Play`] |
//! | make a puzzle that takes exactly K moves | [`Level`] |
//! | animate a move | [`Trace`] |
//! | get a good answer early from a very deep search | [`Beam`] |
//! | share one search among threads or cores | [`Split`] |
//! | choose the board arithmetic | [`backend`] |
//! | read and write the judges' text | [`text`] |
//!
//! # Features
//! None is on by default.
//!
//! | Feature | Adds |
//! |---|---|
//! | `vector` | A backend for AVX2, NEON and WebAssembly's SIMD, chosen at run time. Where there is an operating system it links `std`, to ask what the processor has. |
//! | `serde` | `Serialize` and `Deserialize`. A puzzle is its rows, and deserialising validates it. |
//! | `defmt` | `defmt::Format`. |

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod backend;
pub mod bricks;
mod cell;
mod error;
mod fate;
mod level;
mod move_values;
mod play;
mod puzzle;
mod rows;
mod search;
pub mod text;
pub mod tiles;
mod trace;

pub use cell::Cell;
pub use error::Error;
pub use level::Level;
pub use move_values::MoveValues;
pub use play::{Outcome, Play};
pub use puzzle::{Game, MAX_MOVES, Puzzle};
pub use search::{Beam, Goal, Search, Solution, Split, Status};
pub use trace::{Effect, Motion, Trace};

/// Switches for this project's tests and benchmarks. Nothing here is promised.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::search::cuts::{Cut, Cuts};
}
