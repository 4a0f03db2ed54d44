//! A byte for each of 32 lines, and squares of such rows.

use fearless_simd::{Bytes, i8x32, prelude::*, u8x32};

use crate::backend::vector::Token;

pub const SIDE: usize = 20;

pub type Lanes = i8x32<Token>;
pub type Row = [u8; 32];

/// Each row is zero past its first `SIDE` bytes.
#[derive(Debug)]
#[repr(align(32))]
pub struct Square(pub [Row; SIDE]);

#[inline(always)]
pub fn load(token: Token, row: &Row) -> Lanes {
    u8x32::load_array_ref(token, row).bitcast()
}

#[inline(always)]
pub fn store(lanes: Lanes, row: &mut Row) {
    lanes.bitcast::<u8x32<Token>>().store_array(row);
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
