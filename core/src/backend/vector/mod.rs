//! The search's operations on boards and walls with 256-bit vectors, compiled for AVX2, NEON or
//! WebAssembly's SIMD.

/// Unrolls a `for` loop over at most 20 values. The compiler will not unroll loops this large by
/// itself, and only when they are unrolled do their arrays stay in registers.
macro_rules! unrolled {
    (for $index:ident in 0..$end:ident $body:block) => {
        unrolled!($index, $end, $body, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19)
    };
    ($index:ident, $end:ident, $body:block, $($value:literal)*) => {
        $(if let Some($index) = (0..$end).nth($value) $body)*
    };
}

/// Wraps the body of an `#[inline(never)]` function so that it is compiled with the vector
/// instructions enabled. Such a function does not inherit them from its caller.
macro_rules! outlined {
    ($token:ident, $body:block) => {
        $token.vectorize(
            #[inline(always)]
            || $body,
        )
    };
}

mod bricks;
mod tiles;

use fearless_simd::{Level, Simd};

use super::{Accelerate, Backend};

/// A value that proves that the processor has this target's vector instructions. `fearless_simd`
/// needs it to make a vector.
type SimdToken = core::cfg_select! {
    any(target_arch = "x86", target_arch = "x86_64") => fearless_simd::Avx2,
    target_arch = "aarch64" => fearless_simd::Neon,
    all(target_arch = "wasm32", target_feature = "simd128") => fearless_simd::WasmSimd128,
    _ => fearless_simd::Fallback,
};

/// The backend for processors with AVX2 or NEON, and for WebAssembly built with `simd128`. A value
/// of this type exists only if this processor has those instructions.
#[derive(Clone, Copy, Debug)]
pub struct Vector(SimdToken);

impl Vector {
    /// The SIMD backend, or `None` if this processor lacks the vector instructions that it needs.
    pub fn detect() -> Option<Self> {
        let _level = Level::try_detect().unwrap_or(Level::baseline());
        core::cfg_select! {
            any(target_arch = "x86", target_arch = "x86_64") => _level.as_avx2().map(Self),
            target_arch = "aarch64" => _level.as_neon().map(Self),
            all(target_arch = "wasm32", target_feature = "simd128") => {
                _level.as_wasm_simd128().map(Self)
            }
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
