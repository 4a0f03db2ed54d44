//! One set of kernels on 256-bit vectors, compiled for AVX2 or for NEON.

/// A `for` loop over at most 20 values, written out. The compiler will not unroll loops this large
/// by itself, and only when they are unrolled do their arrays stay in registers.
macro_rules! unrolled {
    (for $index:ident in 0..$end:ident $body:block) => {
        unrolled!($index, $end, $body, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19)
    };
    ($index:ident, $end:ident, $body:block, $($value:literal)*) => {
        $(if let Some($index) = (0..$end).nth($value) $body)*
    };
}

mod bricks;
mod tiles;

use fearless_simd::{Level, Simd};

use super::{Accelerate, Backend};

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
type Token = fearless_simd::Avx2;
#[cfg(target_arch = "aarch64")]
type Token = fearless_simd::Neon;
#[cfg(not(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64")))]
type Token = fearless_simd::Fallback;

/// The backend for processors with AVX2 or NEON. Having one proves that this processor runs it.
#[derive(Clone, Copy, Debug)]
pub struct Vector(Token);

impl Vector {
    /// The backend, if this processor has the instructions.
    pub fn detect() -> Option<Self> {
        let _level = Level::try_detect().unwrap_or(Level::baseline());
        core::cfg_select! {
            any(target_arch = "x86", target_arch = "x86_64") => _level.as_avx2().map(Self),
            target_arch = "aarch64" => _level.as_neon().map(Self),
            _ => None,
        }
    }
}

impl Backend for Vector {}

impl Accelerate for Vector {
    #[inline(always)]
    fn accelerate<R>(self, work: impl FnOnce() -> R) -> R {
        self.0.vectorize(work)
    }
}
