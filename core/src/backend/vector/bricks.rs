//! Bricks as bit planes: a 16-bit lane for each column and a bit for each level, so that one
//! operation covers the whole wall and a blast spreads a wave at a time.

use fearless_simd::{prelude::*, u16x16};

use super::{Token, Vector};
use crate::bricks::kernel::{ColumnSet, Kernel};
use crate::bricks::packed::{Cells, Columns, SIDE, lowest_bits};

type Plane = u16x16<Token>;

#[derive(Debug)]
#[repr(align(32))]
pub struct Bricks {
    /// The four binary digits of each brick, lowest first.
    digits: [Cells; 4],
    present: Cells,
    bombs: Cells,
    fuses: Cells,
}

impl Vector {
    #[inline(always)]
    fn plane(self, cells: &Cells) -> Plane {
        Plane::load_array_ref(self.0, cells)
    }

    #[inline(always)]
    fn digits(self, bricks: &Bricks) -> [Plane; 4] {
        let [one, two, four, eight] = &bricks.digits;
        [self.plane(one), self.plane(two), self.plane(four), self.plane(eight)]
    }
}

#[inline(always)]
fn is_empty(plane: Plane) -> bool {
    plane.simd_eq(0).all_true()
}

#[inline(always)]
fn empty_columns(plane: Plane) -> ColumnSet {
    plane.simd_eq(0).to_bitmask() as ColumnSet
}

#[inline(always)]
fn store(digits: [Plane; 4], bricks: &mut Bricks) {
    for (digit, cells) in digits.iter().zip(&mut bricks.digits) {
        digit.store_array(cells);
    }
    let bombs = digits[1] | digits[2] | digits[3];
    let mut up_to_fuse = bombs;
    for distance in [1, 2, 4, 8] {
        up_to_fuse |= up_to_fuse >> distance;
    }
    (bombs | digits[0]).store_array(&mut bricks.present);
    bombs.store_array(&mut bricks.bombs);
    (up_to_fuse ^ up_to_fuse >> 1).store_array(&mut bricks.fuses);
}

/// The arms of the crosses of one wave. Bombs join in falling order of value, and all arms grow by
/// a cell after each, so that a bomb of value v ends with arms of v − 1.
#[derive(Clone, Copy)]
struct Arms {
    sideways: Plane,
    upright: Plane,
}

impl Arms {
    #[inline(always)]
    fn grow(self, bombs: Plane) -> Self {
        let (sideways, upright) = (self.sideways | bombs, self.upright | bombs);
        Self {
            sideways: sideways
                | sideways.shift_elements_left::<1>(0)
                | sideways.shift_elements_right::<1>(0),
            upright: upright | upright << 1 | upright >> 1,
        }
    }
}

impl Kernel for Vector {
    type Bricks = Bricks;
    type Blast = Plane;

    #[inline]
    fn blank_bricks() -> Bricks {
        Bricks { digits: [[0; SIDE]; 4], present: [0; SIDE], bombs: [0; SIDE], fuses: [0; SIDE] }
    }

    #[inline(always)]
    fn load_bricks(self, columns: &Columns, bricks: &mut Bricks) {
        for (digit, cells) in bricks.digits.iter_mut().enumerate() {
            for (levels, column) in cells.iter_mut().zip(columns) {
                *levels = lowest_bits(column >> digit);
            }
        }
        store(self.digits(bricks), bricks);
    }

    #[inline(always)]
    fn fuses_at(self, bricks: &Bricks, depth: u8) -> ColumnSet {
        let present = self.plane(&bricks.present);
        !empty_columns((present ^ present >> 1) >> u32::from(depth) & self.plane(&bricks.fuses))
    }

    #[inline(always)]
    fn blast(self, bricks: &Bricks, columns: ColumnSet) -> Plane {
        let zero = Plane::splat(self.0, 0);
        let [one, two, four, eight] = self.digits(bricks);
        let bombs = self.plane(&bricks.bombs);
        let chosen = fearless_simd::mask16x16::from_bitmask(self.0, columns.into());
        let mut wave = chosen.select(self.plane(&bricks.fuses), zero);
        let mut covered = zero - wave;
        loop {
            let mut arms = Arms { sideways: zero, upright: zero };
            if !is_empty(wave & (four | eight)) {
                // Values 9 down to 4. A mask may also hold larger bombs, which have joined already.
                for joining in [eight & one, eight, four & two & one, four & two, four & one, four]
                {
                    arms = arms.grow(wave & joining);
                }
            }
            arms = arms.grow(wave & two & one).grow(wave);
            let reached = arms.sideways | arms.upright;
            wave = reached & bombs & !covered;
            covered |= reached;
            if is_empty(wave) {
                return covered & self.plane(&bricks.present);
            }
        }
    }

    #[inline(always)]
    fn size(self, blast: &Plane) -> u16 {
        blast.count_ones().reduce_sum()
    }

    #[inline(always)]
    fn footprint(self, blast: &Plane) -> ColumnSet {
        !empty_columns(*blast)
    }

    #[inline(always)]
    fn triggered(self, bricks: &Bricks, blast: &Plane) -> ColumnSet {
        !empty_columns(*blast & self.plane(&bricks.fuses))
    }

    #[inline(always)]
    fn disjoint_from(self, footprints: &[ColumnSet; SIDE], other: ColumnSet) -> ColumnSet {
        empty_columns(self.plane(footprints) & other)
    }

    #[inline(always)]
    fn settle(self, bricks: &Bricks, blast: &Plane, result: &mut Bricks) {
        let mut digits = self.digits(bricks);
        for digit in &mut digits {
            *digit &= !*blast;
        }
        let mut standing = self.plane(&bricks.present) & !*blast;
        // In each round, all bricks above the lowest gap of their column move down one level.
        loop {
            let falling = standing & (standing + 1);
            if is_empty(falling) {
                return store(digits, result);
            }
            standing = standing & !falling | falling >> 1;
            for digit in &mut digits {
                *digit = *digit & !falling | (*digit & falling) >> 1;
            }
        }
    }

    #[inline(always)]
    fn write_bricks_key(self, bricks: &Bricks, key: &mut [u32]) {
        let [one, two, four, eight] = &bricks.digits;
        for (column, words) in key.as_chunks_mut().0.iter_mut().enumerate().take(SIDE) {
            let pair =
                |low: &Cells, high: &Cells| u32::from(high[column]) << 16 | u32::from(low[column]);
            *words = [pair(one, two), pair(four, eight)];
        }
    }
}
