//! The backends: implementations of the operations on boards and walls that the search calls, with
//! plain integers or with SIMD. Every backend gives the same solutions.

mod portable;
#[cfg(feature = "vector")]
mod vector;

use core::fmt::Debug;

pub use portable::Portable;
#[cfg(feature = "vector")]
pub use vector::Vector;

use crate::{bricks, tiles};

/// A way to do the board arithmetic: [`Portable`], or `Vector` with the `vector` feature.
///
/// The trait cannot be implemented outside this crate.
#[expect(private_bounds, reason = "they seal the trait, and hide their methods")]
pub trait Backend:
    Accelerate + tiles::kernel::Kernel + bricks::kernel::Kernel + Debug + Send + Sync + 'static
{
}

pub(crate) trait Accelerate: Copy {
    /// Runs `work` with this backend's processor instructions, such as AVX2, enabled. Only code
    /// that is inlined into `work` is compiled to use them.
    fn accelerate<R>(self, work: impl FnOnce() -> R) -> R;
}
