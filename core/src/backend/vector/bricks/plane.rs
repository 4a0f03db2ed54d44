//! A *plane* is a set of a wall's cells in one vector: a 16-bit lane for each column, and in it a
//! bit for each cell, with the floor lowest.

use fearless_simd::{Bytes, prelude::*, u16x16, u64x4};

use crate::backend::vector::SimdToken;
use crate::bricks::kernel::ColumnSet;

pub type Plane = u16x16<SimdToken>;

#[inline(always)]
pub fn is_empty(plane: Plane) -> bool {
    plane.simd_eq(0).all_true()
}

#[inline(always)]
pub fn empty_columns(plane: Plane) -> ColumnSet {
    plane.simd_eq(0).to_bitmask() as ColumnSet
}

#[inline(always)]
pub fn count(plane: Plane) -> u16 {
    let [a, b, c, d] = plane.bitcast::<u64x4<SimdToken>>().into();
    (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as u16
}

/// Six sets of cells: the bricks whose blast reaches at least 8 cells, at least 7, and so on down
/// to 3. The argument is the four binary digits of the bricks' values.
#[inline(always)]
pub fn large_bombs([one, two, four, eight]: [Plane; 4]) -> [Plane; 6] {
    [
        eight & one,
        eight,
        eight | four & two & one,
        eight | four & two,
        eight | four & (two | one),
        eight | four,
    ]
}
