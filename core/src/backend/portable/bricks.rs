//! The search's operations on a wall of bricks, without SIMD. Each column is packed in one integer,
//! and chains of blasts and gravity use the same code that plays a move on a `Wall`.

use super::Portable;
use crate::bricks::blast::chain;
use crate::bricks::kernel::{ColumnSet, Kernel, members};
use crate::bricks::packed::{self, Cells, Columns, ONES, SIDE, Spot};
use crate::key::KeyShape;

/// The number of cells from a column's floor up to and including its *fuse*, the topmost brick of
/// value 2 or more. It is 0 if the column has no such brick.
#[inline]
fn fuse_height(column: u64) -> usize {
    packed::height(column & !ONES)
}

/// A bit mask in which bit `i` is set if item `i` passes the test.
#[inline]
fn set_of<T>(items: impl DoubleEndedIterator<Item = T>, test: impl Fn(T) -> bool) -> ColumnSet {
    items.rfold(0, |set, item| set << 1 | ColumnSet::from(test(item)))
}

impl Kernel for Portable {
    type Bricks = Columns;
    type Blast = Cells;

    #[inline]
    fn blank_bricks() -> Columns {
        [0; SIDE]
    }

    fn load_bricks(self, columns: &Columns, bricks: &mut Columns) {
        *bricks = *columns;
    }

    fn fuses_at(self, bricks: &Columns, depth: u8) -> ColumnSet {
        set_of(bricks.iter(), |&column| {
            column & !ONES != 0
                && fuse_height(column) + usize::from(depth) == packed::height(column)
        })
    }

    fn lone_twos(self, bricks: &Columns, columns: ColumnSet) -> ColumnSet {
        members(columns).fold(0, |lone, column| {
            let level = fuse_height(bricks[column]).wrapping_sub(1);
            let brick = |column, level| {
                if column | level < SIDE { Spot::new(column, level).brick(bricks) } else { 0 }
            };
            let around = brick(column.wrapping_sub(1), level)
                | brick(column + 1, level)
                | brick(column, level.wrapping_sub(1));
            lone | ColumnSet::from(brick(column, level) == 2 && around <= 1) << column
        })
    }

    fn blast(self, bricks: &Columns, columns: ColumnSet) -> Cells {
        let mut broken = [0; SIDE];
        for column in members(columns) {
            let level = fuse_height(bricks[column]).wrapping_sub(1) % SIDE;
            chain(bricks, Spot::new(column, level), &mut broken);
            broken[column] |= packed::levels(bricks[column]) & u16::MAX << level;
        }
        broken
    }

    fn size(self, blast: &Cells) -> u16 {
        packed::count(blast) as u16
    }

    fn footprint(self, blast: &Cells) -> ColumnSet {
        set_of(blast.iter(), |&levels| levels != 0)
    }

    fn triggered(self, bricks: &Columns, blast: &Cells) -> ColumnSet {
        set_of(bricks.iter().zip(blast), |(&column, &levels)| {
            levels != 0 && (u32::from(levels) << 1) >> fuse_height(column) & 1 == 1
        })
    }

    fn disjoint_from(self, footprints: &[ColumnSet; SIDE], other: ColumnSet) -> ColumnSet {
        set_of(footprints.iter(), |footprint| footprint & other == 0)
    }

    fn settle(self, bricks: &Columns, blast: &Cells, result: &mut Columns) {
        for ((result, &column), &broken) in result.iter_mut().zip(bricks).zip(blast) {
            *result = packed::collapse(column, broken);
        }
    }

    /// The size of a wall's key in the table of positions already searched. The `loose` part (the
    /// 1s above all larger bricks of their column) and the `exact` part (the other bricks) each
    /// take two 32-bit words for each column.
    #[inline]
    fn bricks_key_shape(_: &Columns, width: usize) -> KeyShape {
        KeyShape { exact: 2 * width, loose: 2 * width }
    }

    fn write_bricks_key(self, bricks: &Columns, key: &mut [u32]) {
        let words = |bricks: u64| [bricks as u32, (bricks >> 32) as u32];
        let key = key.as_chunks_mut().0;
        let (exact, loose) = key.split_at_mut(key.len() / 2);
        for ((exact, loose), &column) in exact.iter_mut().zip(loose).zip(bricks) {
            let above_fuse = u64::MAX.unbounded_shl(4 * fuse_height(column) as u32);
            *exact = words(column & !above_fuse);
            *loose = words(column & above_fuse);
        }
    }

    fn read_bricks_key(self, key: &[u32], bricks: &mut Columns) -> u16 {
        let join = |&[low, high]: &[u32; 2]| u64::from(high) << 32 | u64::from(low);
        let key = key.as_chunks().0;
        let (exact, loose) = key.split_at(key.len() / 2);
        *bricks = [0; SIDE];
        for ((exact, loose), column) in exact.iter().zip(loose).zip(&mut *bricks) {
            *column = join(exact) | join(loose);
        }
        bricks.iter().map(|&column| packed::height(column) as u16).sum()
    }
}
