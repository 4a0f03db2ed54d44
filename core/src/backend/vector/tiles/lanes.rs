//! A byte for each of 32 lines, and squares of such rows.

use fearless_simd::{i8x32, prelude::*};

use crate::backend::vector::Token;

pub const SIDE: usize = 20;
/// Lines are worked on in blocks of this many cells, which the compiler unrolls.
pub const BLOCK: usize = 4;
/// An empty cell. It is negative, as a processor can blend by a byte's sign with no comparison.
pub const GAP: i8 = i8::MIN;

pub type Lanes = i8x32<Token>;
pub type Row = [i8; 32];

/// Row `i` holds cell `i` of every line.
#[derive(Debug)]
#[repr(align(32))]
pub struct Square {
    pub rows: [Row; SIDE],
    /// The blocks of rows that may hold tiles.
    pub blocks: usize,
}

impl Square {
    pub const BLANK: Self = Self { rows: [[0; 32]; SIDE], blocks: 0 };

    #[inline(always)]
    pub fn blocks(&self) -> &[[Row; BLOCK]] {
        &self.rows.as_chunks().0[..self.blocks.min(SIDE / BLOCK)]
    }
}

#[inline(always)]
pub fn load(token: Token, row: &Row) -> Lanes {
    Lanes::load_array_ref(token, row)
}

/// −1 in the lanes where `a` equals `b`, and 0 in the others.
#[inline(always)]
pub fn equal(a: Lanes, b: impl SimdInto<Lanes, Token>) -> Lanes {
    a.simd_eq(b).to_vector()
}

/// The sum of lanes that each hold 0 to `SIDE`.
#[inline(always)]
pub fn total(counts: Lanes) -> u32 {
    let (low, high) = counts.split();
    let (low, high) = (low + high).widen();
    (low + high).reduce_sum() as u32
}
