//! A 2048 row or column of up to twenty cells, held as five *bit planes*: words that each hold one
//! bit of every cell's five-bit code.

use super::marks::Marks;
use crate::tiles::packed::{BITS, CELLS, ONES, cell_mask};

/// Builds an array by evaluating an expression for each index 0 to 4, one for each bit of a 2048
/// cell's code. No loop is used, so that the array stays in registers.
macro_rules! each_plane {
    (|$plane:ident| $item:expr) => {
        each_plane!($plane, $item, 0 1 2 3 4)
    };
    ($plane:ident, $item:expr, $($index:literal)*) => {
        [$({
            let $plane: usize = $index;
            $item
        }),*]
    };
}
pub(super) use each_plane;

/// A row or column of a 2048 board, as five words (*planes*). Bit `i` of plane `p` is bit `p` of
/// the rank in cell `i`. The rank is `e + 1` for the tile 2^e, and 0 for an empty cell.
#[derive(Clone, Copy, Default)]
pub struct LinePlanes(pub [u32; BITS]);

impl LinePlanes {
    /// Converts a board's row, whose words hold five cells each, to one word for each bit of a
    /// cell.
    #[inline]
    pub fn from_words<const WORDS: usize>(row: &[u32; WORDS]) -> Self {
        let mut planes = [0; BITS];
        for (index, plane) in planes.iter_mut().enumerate() {
            let flags = |word: u32| word << (BITS - 1 - index) & ONES << (BITS - 1);
            *plane = row.iter().rfold(0, |later, &word| later << CELLS | cell_mask(flags(word)));
        }
        Self(planes)
    }

    /// Reads a row or column from its stored form, in which the five bit masks of `LinePlanes` lie
    /// end to end, in as many words as a row of a board.
    #[inline(always)]
    pub fn unpack<const WORDS: usize>(words: &[u32; WORDS]) -> Self {
        let side = WORDS * CELLS;
        let word = |index: usize| words.get(index).map_or(0, |&word| u64::from(word));
        Self(each_plane!(|plane| {
            let start = plane * side;
            let both = word(start / 32 + 1) << 32 | word(start / 32);
            (both >> (start % 32)) as u32 & ((1 << side) - 1)
        }))
    }

    /// Writes the stored form that [`Self::unpack`] reads.
    #[inline(always)]
    pub fn pack<const WORDS: usize>(self) -> [u32; WORDS] {
        let [a, b, c, d, e] =
            each_plane!(|plane| u128::from(self.0[plane]) << (plane * WORDS * CELLS));
        let all = a | b | c | d | e;
        let words = [all as u32, (all >> 32) as u32, (all >> 64) as u32, (all >> 96) as u32];
        words.first_chunk().copied().unwrap_or([0; WORDS])
    }

    /// A bit for each cell that is not empty.
    #[inline(always)]
    pub fn any(self) -> u32 {
        let [a, b, c, d, e] = self.0;
        a | b | c | d | e
    }

    /// Finds the cells that hold any tile, and those with a tile of this `rank` (its exponent plus
    /// 1), which must not be 0.
    #[inline(always)]
    pub fn marks(self, rank: u8) -> Marks {
        let wanted = |plane: usize| u32::from(rank >> plane & 1).wrapping_neg();
        let differ = Self(each_plane!(|plane| self.0[plane] ^ wanted(plane)));
        Marks { tiles: self.any(), matching: !differ.any() }
    }

    /// The rank (exponent plus 1) of the largest tile in this row or column, found a bit at a time
    /// from the highest bit down.
    #[inline]
    pub fn largest(self) -> u8 {
        let mut leaders = u32::MAX;
        self.0.iter().rfold(0, |rank, plane| {
            let has_bit = leaders & plane != 0;
            if has_bit {
                leaders &= plane;
            }
            rank << 1 | u8::from(has_bit)
        })
    }

    /// Adds 1 to the rank in each cell whose bit is set in `cells`, which doubles its tile.
    #[inline(always)]
    pub fn promoted(self, cells: u32) -> Self {
        let mut carry = cells;
        Self(each_plane!(|plane| {
            let next_carry = carry & self.0[plane];
            self.0[plane] ^ core::mem::replace(&mut carry, next_carry)
        }))
    }
}
