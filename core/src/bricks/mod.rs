//! Bricks: the fewest left after N marbles set off chain explosions.
//!
//! A marble breaks the topmost brick of its column. A breaking brick of value v breaks every brick
//! within v − 1 cells straight up, down, left and right, across gaps, and those break others in
//! turn. When the chain has ended, all bricks fall.

pub(crate) mod blast;
mod column;
pub(crate) mod kernel;
pub(crate) mod packed;
mod trace;
mod tree;
mod wall;

pub use column::Column;
pub use trace::Event;
pub use wall::Wall;

/// The largest value of a brick.
pub const MAX_BRICK: u32 = 9;
