//! The backend that uses only ordinary integers, and so runs on any processor.

mod bricks;
mod tiles;

use super::{Accelerate, Backend};

/// The backend for any processor: packed integers, slides by table, explosions on a fixed stack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Portable;

impl Backend for Portable {}

impl Accelerate for Portable {
    #[inline(always)]
    fn accelerate<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}
