//! The arithmetic that the bricks search needs from a backend. It assumes that no brick floats.
//!
//! A *bomb* is a brick of value 2 or more, and a column's *fuse* is its topmost bomb.

use super::packed::{Columns, SIDE};
use crate::key::KeyShape;

/// A set of columns, a bit for each.
pub type ColumnSet = u16;

pub(crate) trait Kernel: Copy {
    /// A wall, in the backend's own layout.
    type Bricks: Send;
    /// A set of broken bricks.
    type Blast;

    fn blank_bricks() -> Self::Bricks;

    fn load_bricks(self, columns: &Columns, bricks: &mut Self::Bricks);

    /// The columns whose fuse (topmost brick of value 2 or more) has exactly `depth` bricks above
    /// it.
    fn fuses_at(self, bricks: &Self::Bricks, depth: u8) -> ColumnSet;

    /// The members of `columns` whose topmost bomb (brick of value 2 or more) is a 2 with no other
    /// bomb directly beside or beneath it.
    fn lone_twos(self, bricks: &Self::Bricks, columns: ColumnSet) -> ColumnSet;

    /// The bricks that break if each of `columns` is dug down to its topmost brick of value 2 or
    /// more, and then all those bricks explode together. The bricks dug away are included.
    fn blast(self, bricks: &Self::Bricks, columns: ColumnSet) -> Self::Blast;

    /// The number of bricks that a blast breaks.
    fn size(self, blast: &Self::Blast) -> u16;

    /// The columns in which a blast breaks at least one brick.
    fn footprint(self, blast: &Self::Blast) -> ColumnSet;

    /// The columns whose fuse (topmost brick of value 2 or more) is among the bricks in `blast`.
    fn triggered(self, bricks: &Self::Bricks, blast: &Self::Blast) -> ColumnSet;

    /// The columns `c` for which the set `footprints[c]` has no member in common with `other`.
    fn disjoint_from(self, footprints: &[ColumnSet; SIDE], other: ColumnSet) -> ColumnSet;

    /// Takes the broken bricks away and lets the others fall.
    fn settle(self, bricks: &Self::Bricks, blast: &Self::Blast, result: &mut Self::Bricks);

    /// A lower bound on the number of bricks that no blast can break, and which so take a marble
    /// each. The bound is worth its time only in deep searches and with vectors, so the default is
    /// 0, which costs a small chip no flash.
    #[inline(always)]
    fn beyond_blasts(self, _: &Self::Bricks) -> u16 {
        0
    }

    /// The layout of the keys (walls encoded as words) for this wall and all that moves make of it.
    /// A key's *loose* part holds the bricks with no bomb (value 2 or more) at or above them: no
    /// bomb rests on those, and one marble removes each.
    fn bricks_key_shape(columns: &Columns, width: usize) -> KeyShape;

    fn write_bricks_key(self, bricks: &Self::Bricks, key: &mut [u32]);

    /// Decodes into `bricks` the wall that `write_bricks_key` encoded as `key`, and returns its
    /// number of bricks.
    fn read_bricks_key(self, key: &[u32], bricks: &mut Self::Bricks) -> u16;
}

/// The indices of the set bits, lowest first.
#[inline]
pub fn members(mut set: ColumnSet) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize % SIDE);
        set &= set.wrapping_sub(1);
        lowest
    })
}
