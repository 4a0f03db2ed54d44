//! How a 2048 board lies in vectors. Each *line* (a row or column that slides) has one byte-wide
//! lane, and each vector holds the same cell of every line.

use fearless_simd::{i8x32, prelude::*};

use crate::backend::vector::SimdToken;

pub const SIDE: usize = 20;
/// The number of vectors in a *block*. Loops go a block at a time, and the compiler unrolls each
/// block.
pub const BLOCK: usize = 4;
/// The byte for an empty cell. It is negative because a processor can select by a byte's sign
/// without a comparison.
pub const GAP: i8 = i8::MIN;

pub type Lanes = i8x32<SimdToken>;
/// The 32 bytes of a [`Lanes`] vector, in memory.
pub type LaneBytes = [i8; 32];

/// A 2048 board laid out for sliding with SIMD: `rows[i][j]` is cell `i` of the `j`th row or column
/// that slides, as its tile's rank (exponent plus 1), or [`GAP`] if it is empty.
#[derive(Debug)]
#[repr(align(32))]
pub struct Square {
    pub rows: [LaneBytes; SIDE],
    /// How many of `rows` may hold tiles, counted in blocks of [`BLOCK`].
    pub blocks: usize,
}

impl Square {
    pub const BLANK: Self = Self { rows: [[0; 32]; SIDE], blocks: 0 };

    #[inline(always)]
    pub fn blocks(&self) -> &[[LaneBytes; BLOCK]] {
        &self.rows.as_chunks().0[..self.blocks.min(SIDE / BLOCK)]
    }
}

#[inline(always)]
pub fn load(token: SimdToken, row: &LaneBytes) -> Lanes {
    Lanes::load_array_ref(token, row)
}

/// −1 in the lanes where `a` equals `b`, and 0 in the others.
#[inline(always)]
pub fn equal(a: Lanes, b: impl SimdInto<Lanes, SimdToken>) -> Lanes {
    a.simd_eq(b).to_vector()
}

/// The sum of all the lanes. Each lane must hold 0 to `SIDE`.
#[inline(always)]
pub fn total(counts: Lanes) -> u32 {
    let (low, high) = counts.split();
    let (low, high) = (low + high).widen();
    (low + high).reduce_sum() as u32
}
