//! Swaps the rows and columns of a 2048 board that is held as five matrices of bits, one for each
//! bit of a cell: first the bits within each 4×4 block, then the blocks themselves.

use super::line::LinePlanes;
use crate::tiles::packed::BITS;

pub const SIDE: usize = 20;
const BLOCK: usize = 4;

/// Swaps the rows and columns. Every tile must lie within the first `side` rows and columns.
#[inline]
pub fn transpose(lines: &mut [impl AsMut<LinePlanes>; SIDE], side: usize) {
    for plane in 0..BITS {
        let mut used = 0;
        for rows in lines.as_chunks_mut::<BLOCK>().0.iter_mut().take(side.div_ceil(BLOCK)) {
            let [a, b, c, d] = rows;
            let [a, b, c, d] = [bits(a, plane), bits(b, plane), bits(c, plane), bits(d, plane)];
            used |= *a | *b | *c | *d;
            swap(a, b, 1, 0x5555_5555);
            swap(c, d, 1, 0x5555_5555);
            swap(a, c, 2, 0x3333_3333);
            swap(b, d, 2, 0x3333_3333);
        }
        if used == 0 || side <= BLOCK {
            continue;
        }
        let [a, b, c, d, e] = lines.as_chunks_mut::<BLOCK>().0 else { return };
        for row in 0..BLOCK {
            let a = bits(&mut a[row], plane);
            let b = bits(&mut b[row], plane);
            let c = bits(&mut c[row], plane);
            let d = bits(&mut d[row], plane);
            let e = bits(&mut e[row], plane);
            swap(a, b, 4, 0x0f0f);
            swap(c, d, 4, 0x0f0f);
            swap(a, c, 8, 0x00ff);
            swap(b, d, 8, 0x00ff);
            swap(a, e, 16, 0x000f);
            swap(b, e, 12, 0x00f0);
            swap(c, e, 8, 0x0f00);
            swap(d, e, 4, 0xf000);
        }
    }
}

#[inline(always)]
fn bits(line: &mut impl AsMut<LinePlanes>, plane: usize) -> &mut u32 {
    &mut line.as_mut().0[plane]
}

/// Swaps the bits of `far` under `mask` with the bits of `near` under `mask << distance`.
#[inline(always)]
const fn swap(near: &mut u32, far: &mut u32, distance: u32, mask: u32) {
    let differ = (*near >> distance ^ *far) & mask;
    *far ^= differ;
    *near ^= differ << distance;
}
