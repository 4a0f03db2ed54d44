//! Transposes a grid of bytes held as one vector a row.

use fearless_simd::{prelude::*, u8x16, u8x32};

use super::Token;
use super::tiles::Rows;

const HALF: usize = 16;

/// Transposes the first `ROWS` rows of `from`, which have bytes in their first `width` places only.
/// It writes 16 rows, or all of them if `width` is above 16.
#[inline(always)]
pub fn transpose<const ROWS: usize>(token: Token, from: &Rows, width: usize, to: &mut Rows) {
    let (near, far) = to.0.split_at_mut(HALF);
    transpose_half::<ROWS>(token, from, 0, near);
    if width > HALF {
        transpose_half::<ROWS>(token, from, HALF, far);
    }
}

/// Transposes 16 columns. Rows 0 to 15 go through the low halves of the vectors and the rest through
/// the high halves, which leaves each result whole, with no shuffle across halves.
#[inline(always)]
fn transpose_half<const ROWS: usize>(token: Token, from: &Rows, first: usize, to: &mut [[u8; 32]]) {
    let zero = u8x16::splat(token, 0);
    let mut rows = [zero.combine(zero); HALF];
    for (index, row) in from.0.iter().enumerate().take(ROWS) {
        let bytes = u8x16::from_slice(token, &row[first..first + HALF]);
        rows[index % HALF] = if index < HALF {
            bytes.combine(zero)
        } else {
            rows[index % HALF].split().0.combine(bytes)
        };
    }
    // Each round moves one bit of the row number into the column number.
    let rows = zip_rows(zip_rows(zip_rows(zip_rows(rows))));
    for (row, to) in rows.iter().zip(to) {
        row.store_array(to);
    }
}

/// Interleaves the bytes of each row with those of the row eight on, within each half.
#[inline(always)]
fn zip_rows(rows: [u8x32<Token>; HALF]) -> [u8x32<Token>; HALF] {
    let mut zipped = rows;
    for index in 0..HALF / 2 {
        let ((a0, a1), (b0, b1)) = (rows[index].split(), rows[index + HALF / 2].split());
        zipped[2 * index] = a0.zip_low(b0).combine(a1.zip_low(b1));
        zipped[2 * index + 1] = a0.zip_high(b0).combine(a1.zip_high(b1));
    }
    zipped
}
