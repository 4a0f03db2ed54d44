#![doc = include_str!("../README.md")]
//!
//! # Where to look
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

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod backend;
pub mod bricks;
mod cell;
mod cell_change;
#[cfg(feature = "serde")]
mod deserialize;
mod error;
mod key;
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

/// Switches for this project's tests and benchmarks, which turn the search's pruning rules on and
/// off. They are not part of the stable API.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::search::cuts::{Cut, Cuts};
}
