//! Transposes a square of bytes held as one vector a row.

use fearless_simd::{Bytes, i8x16, prelude::*, u32x4, u32x8};

use super::lanes::{BLOCK, GAP, LaneBytes, Lanes, Square};
use crate::backend::vector::SimdToken;

const HALF: usize = 16;

/// Transposes `from` into `to`, filling the `to.blocks` blocks of rows that `to` uses. The unused
/// rows of `from` must hold gaps.
#[inline(always)]
pub fn transpose(token: SimdToken, from: &Square, to: &mut Square) {
    if from.blocks == 1 && to.blocks == 1 {
        return transpose_block(token, from, to);
    }
    let (near, far) = to.rows.split_at_mut(HALF);
    if to.blocks * BLOCK <= HALF / 2 {
        return transpose_columns(token, from, 0, &mut near[..HALF / 2]);
    }
    transpose_columns(token, from, 0, near);
    if to.blocks * BLOCK > HALF {
        transpose_columns(token, from, HALF, far);
    }
}

/// Transposes a board of up to 4×4. Compared with [`transpose_columns`], this takes half the rounds
/// of interleaving, on a quarter of the rows.
#[inline(always)]
fn transpose_block(token: SimdToken, from: &Square, to: &mut Square) {
    let row = |index: usize| i8x16::from_slice(token, &from.rows[index][..HALF]);
    let columns = row(0).zip_low(row(2)).zip_low(row(1).zip_low(row(3))).bitcast::<u32x4<_>>();
    let gaps = Lanes::splat(token, GAP).bitcast::<u32x8<_>>();
    let is_first = u32x8::from_fn(token, |word| word as u32).simd_eq(0);
    unrolled!(for index in 0..BLOCK {
        let column = is_first.select(u32x8::splat(token, columns[index]), gaps);
        column.bitcast::<Lanes>().store_array(&mut to.rows[index]);
    });
}

/// Transposes the 16 columns that start at `first`. Rows 0 to 15 go through the low halves of the
/// vectors and the other rows through the high halves, so no byte has to cross between halves.
#[inline(always)]
fn transpose_columns(token: SimdToken, from: &Square, first: usize, to: &mut [LaneBytes]) {
    let gaps = i8x16::splat(token, GAP);
    let mut rows = [gaps.combine(gaps); HALF];
    unrolled!(for index in 0..HALF {
        let low = i8x16::from_slice(token, &from.rows[index][first..][..HALF]);
        let high = match from.rows.get(index + HALF) {
            Some(row) => i8x16::from_slice(token, &row[first..][..HALF]),
            None => gaps,
        };
        rows[index] = low.combine(high);
    });
    // Each round of interleaving moves one bit of a byte's row number into its column number, so
    // four rounds transpose 16×16 bytes.
    let rows = zip_rows(zip_rows(zip_rows(zip_rows(rows))));
    unrolled!(for index in 0..HALF {
        if let Some(to) = to.get_mut(index) {
            rows[index].store_array(to);
        }
    });
}

#[inline(always)]
fn zip_rows(rows: [Lanes; HALF]) -> [Lanes; HALF] {
    const PAIRS: usize = HALF / 2;
    let mut zipped = rows;
    unrolled!(for index in 0..PAIRS {
        (zipped[2 * index], zipped[2 * index + 1]) =
            zip_halves(rows[index].simd, rows[index], rows[index + PAIRS]);
    });
    zipped
}

// Interleaves the bytes of two rows within each half. AVX2 has this as an instruction.
#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn zip_halves(token: Avx2, a: Lanes, b: Lanes) -> (Lanes, Lanes) {
        use core::arch::x86_64::{_mm256_unpackhi_epi8, _mm256_unpacklo_epi8};
        let a = a.into();
        let b = b.into();
        (_mm256_unpacklo_epi8(a, b).simd_into(token), _mm256_unpackhi_epi8(a, b).simd_into(token))
    }
);

#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
fn zip_halves(_: SimdToken, a: Lanes, b: Lanes) -> (Lanes, Lanes) {
    let (a0, a1) = a.split();
    let (b0, b1) = b.split();
    (a0.zip_low(b0).combine(a1.zip_low(b1)), a0.zip_high(b0).combine(a1.zip_high(b1)))
}
