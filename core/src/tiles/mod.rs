//! 2048 with no new tiles: the largest tile reachable in K moves.
//!
//! A move slides every tile as far as it goes. Equal tiles that meet merge into their double,
//! pairing up from the side that they slide toward, and a merged tile does not merge again in that
//! move.
//!
//! ```
//! use tilefall_core::tiles::{Board, Direction};
//! use tilefall_core::{Cell, Puzzle};
//!
//! let mut board = Board::from_rows(&[[2, 2, 2], [0, 0, 0], [0, 0, 4]])?;
//! board.play(Direction::Right)?;
//! assert_eq!(board.get(Cell::new(0, 2)), Some(4));
//! assert_eq!(board.solve(1)?.value(), 8);
//! # Ok::<(), tilefall_core::Error>(())
//! ```

mod board;
mod direction;
pub(crate) mod kernel;
pub(crate) mod packed;
pub(crate) mod slide;
pub(crate) mod tables;
mod trace;
mod tree;

pub use board::{Board, Board5, Board10, SizedBoard};
pub use direction::Direction;
pub use trace::Event;

/// A board's tiles must sum to less than this. A move never changes the sum, so a valid board stays
/// valid.
pub const SUM_LIMIT: u32 = 1 << 29;
