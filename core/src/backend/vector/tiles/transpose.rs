//! Transposes a square of bytes held as one vector a row.

use fearless_simd::{prelude::*, u8x16, u8x32};

use super::lanes::{Row, Square};
use crate::backend::vector::Token;

const HALF: usize = 16;

type Bytes = u8x32<Token>;

/// `width` bounds the columns that are not all zero.
#[inline(always)]
pub fn transpose(token: Token, from: &Square, width: usize, to: &mut Square) {
    let (near, far) = to.0.split_at_mut(HALF);
    transpose_columns(token, from, 0, near);
    if width > HALF {
        transpose_columns(token, from, HALF, far);
    } else {
        far.fill([0; 32]);
    }
}

/// Transposes 16 columns. Rows 0 to 15 go through the low halves of the vectors and the rest through
/// the high halves, which leaves each result whole, with no shuffle across halves.
#[inline(always)]
fn transpose_columns(token: Token, from: &Square, first: usize, to: &mut [Row]) {
    let zero = u8x16::splat(token, 0);
    let mut rows = [zero.combine(zero); HALF];
    unrolled!(for index in 0..HALF {
        let low = u8x16::from_slice(token, &from.0[index][first..][..HALF]);
        let high = match from.0.get(index + HALF) {
            Some(row) => u8x16::from_slice(token, &row[first..][..HALF]),
            None => zero,
        };
        rows[index] = low.combine(high);
    });
    // Each round moves one bit of the row number into the column number.
    let rows = zip_rows(zip_rows(zip_rows(zip_rows(rows))));
    unrolled!(for index in 0..HALF {
        if let Some(to) = to.get_mut(index) {
            rows[index].store_array(to);
        }
    });
}

#[inline(always)]
fn zip_rows(rows: [Bytes; HALF]) -> [Bytes; HALF] {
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
    fn zip_halves(token: Avx2, a: Bytes, b: Bytes) -> (Bytes, Bytes) {
        use core::arch::x86_64::{_mm256_unpackhi_epi8, _mm256_unpacklo_epi8};
        let (a, b) = (a.into(), b.into());
        (_mm256_unpacklo_epi8(a, b).simd_into(token), _mm256_unpackhi_epi8(a, b).simd_into(token))
    }
);

#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
fn zip_halves(_: Token, a: Bytes, b: Bytes) -> (Bytes, Bytes) {
    let ((a0, a1), (b0, b1)) = (a.split(), b.split());
    (a0.zip_low(b0).combine(a1.zip_low(b1)), a0.zip_high(b0).combine(a1.zip_high(b1)))
}
