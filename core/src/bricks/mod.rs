//! Bricks: the fewest left after N marbles set off chain explosions.
//!
//! A marble breaks the topmost brick of its column. A breaking brick of value v breaks every brick
//! within v − 1 cells straight up, down, left and right, across gaps, and those break others in
//! turn. When the chain has ended, all bricks fall.
//!
//! ```
//! use tilefall_core::Puzzle;
//! use tilefall_core::bricks::{Column, Wall};
//!
//! let wall = Wall::from_rows(&[[0, 0, 0, 1], [1, 3, 1, 2]])?;
//! let solution = wall.solve(1)?;
//! assert_eq!((solution.value(), solution.moves()), (0, &[Column(1)][..]));
//! # Ok::<(), tilefall_core::Error>(())
//! ```

pub(crate) mod blast;
mod column;
pub(crate) mod kernel;
mod node;
pub(crate) mod packed;
mod trace;
mod tree;
mod wall;

pub use column::Column;
pub use trace::Event;
pub use wall::Wall;

/// The largest value of a brick.
pub const MAX_BRICK: u32 = 9;
