//! The search's operations on a wall of bricks, with SIMD. A wall is held as *planes*, vectors with
//! a bit for each cell, so that one operation covers it all.

mod blast;
mod capacity;
mod plane;

use fearless_simd::{Bytes, prelude::*, u32x8};

use self::plane::{Plane, count, empty_columns, is_empty};
use super::{SimdToken, Vector};
use crate::bricks::kernel::{ColumnSet, Kernel};
use crate::bricks::packed::{Cells, Columns, ONES, SIDE, lowest_bits};
use crate::key::KeyShape;

/// A bit for each of a wall's 256 cells, as 32-bit words: the form in which the table of positions
/// already searched stores them.
type PlaneWords = u32x8<SimdToken>;
const PLANE_WORDS: usize = 8;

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

/// Writes the four binary digits of a wall's values to `bricks`, with the masks that follow from
/// them: all bricks, the bombs (2 or more), and each column's topmost bomb.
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
    fn lone_twos(self, bricks: &Bricks, columns: ColumnSet) -> ColumnSet {
        let [one, _, four, eight] = self.digits(bricks);
        let bombs = self.plane(&bricks.bombs);
        let beside = bombs.shift_elements_left::<1>(0) | bombs.shift_elements_right::<1>(0);
        columns
            & empty_columns(self.plane(&bricks.fuses) & (one | four | eight | beside | bombs << 1))
    }

    #[inline(always)]
    fn blast(self, bricks: &Bricks, columns: ColumnSet) -> Plane {
        let zero = Plane::splat(self.0, 0);
        let chosen = fearless_simd::mask16x16::from_bitmask(self.0, columns.into());
        let fuses = chosen.select(self.plane(&bricks.fuses), zero);
        // `fuses` has the bit of each chosen column's topmost bomb. Negating it sets that bit and
        // all higher ones, which covers the bricks that marbles removed to reach the bomb.
        let covered =
            blast::spread(self.digits(bricks), self.plane(&bricks.bombs), fuses, zero - fuses);
        covered & self.plane(&bricks.present)
    }

    #[inline(always)]
    fn size(self, blast: &Plane) -> u16 {
        count(*blast)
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
    fn beyond_blasts(self, bricks: &Bricks) -> u16 {
        capacity::beyond_blasts(
            self.digits(bricks),
            self.plane(&bricks.present),
            self.plane(&bricks.bombs),
        )
    }

    /// The size of a wall's key in the table of positions already searched. The `exact` part has a
    /// 256-bit mask for each binary digit of the bricks up to each column's topmost bomb: four, or
    /// two in the usual case of no brick above 3. The `loose` part is one mask of the other bricks.
    #[inline]
    fn bricks_key_shape(columns: &Columns, _: usize) -> KeyShape {
        let large = columns.iter().fold(0, |all, column| all | column) & (ONES * 0b1100) != 0;
        KeyShape { exact: if large { 4 } else { 2 } * PLANE_WORDS, loose: PLANE_WORDS }
    }

    #[inline(always)]
    fn write_bricks_key(self, bricks: &Bricks, key: &mut [u32]) {
        let Some((loose, exact)) = key.as_chunks_mut().0.split_last_mut() else { return };
        let fuses = self.plane(&bricks.fuses);
        let up_to_fuse = fuses | fuses.saturating_sub(1);
        for (words, digit) in exact.iter_mut().zip(&bricks.digits) {
            (self.plane(digit) & up_to_fuse).bitcast::<PlaneWords>().store_array(words);
        }
        (self.plane(&bricks.present) & !up_to_fuse).bitcast::<PlaneWords>().store_array(loose);
    }

    #[inline(always)]
    fn read_bricks_key(self, key: &[u32], bricks: &mut Bricks) -> u16 {
        let Some((loose, exact)) = key.as_chunks().0.split_last() else { return 0 };
        let mut digits = [Plane::splat(self.0, 0); 4];
        for (digit, words) in digits.iter_mut().zip(exact) {
            *digit = PlaneWords::load_array_ref(self.0, words).bitcast();
        }
        digits[0] |= PlaneWords::load_array_ref(self.0, loose).bitcast::<Plane>();
        store(digits, bricks);
        self.size(&self.plane(&bricks.present))
    }
}
