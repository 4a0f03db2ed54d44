//! The backend that uses only ordinary integers, and so runs on any processor.

mod bricks;
mod tiles;

use super::{Accelerate, Backend};

/// The search's board arithmetic for any processor. It packs cells into ordinary integers, slides
/// tiles by lookup table, and follows chains of blasts on a stack of fixed size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Portable;

impl Backend for Portable {}

impl Accelerate for Portable {
    #[inline(always)]
    fn accelerate<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}
