//! Counts the 2048 tiles of one value that a move would leave unmerged, without making the move.

use core::hint::black_box;

use fearless_simd::{Bytes, prelude::*, u32x8};

use super::lanes::{BLOCK, LaneBytes, Lanes, SIDE, Square, equal, load, total};
use crate::backend::vector::SimdToken;
use crate::tiles::kernel::Unpaired;

/// How many cells of a row or column share a byte, at a bit each. It is also how many rows or
/// columns share a [`LineMasks`] vector, at a lane each.
const EIGHT: usize = 8;
const EIGHTS: usize = SIDE.div_ceil(EIGHT);
const BLOCKS: usize = SIDE / BLOCK;

/// A 32-bit lane for each of eight rows or columns, holding a bit mask or a count of its tiles.
type LineMasks = u32x8<SimdToken>;

/// Counts the tiles of one `rank` (exponent plus 1) that would stay unmerged if the board slid on
/// the axis for which `view` is laid out.
#[inline(always)]
pub fn along(token: SimdToken, view: &Square, rank: u8) -> u16 {
    // `waiting` marks the rows or columns whose last tile read has the value being counted, and no
    // equal tile to merge with yet.
    let mut waiting = Lanes::splat(token, 0);
    let mut unpaired = waiting;
    for block in view.blocks() {
        for row in block {
            let cells = load(token, row);
            let matching = equal(cells, rank as i8);
            let first = matching & !waiting;
            let second = matching & waiting;
            unpaired += second - first;
            waiting = cells.simd_lt(0).select(waiting, first);
        }
    }
    total(unpaired) as u16
}

/// Counts the tiles of `rank` that the next move, on each axis, would leave unmerged once the gaps
/// in `merged` are closed. The first result is for closing them toward the first cell, and the
/// second toward the last. There are at most `blocks * BLOCK` lines.
///
/// The search cuts most slides on this count alone. The count closes the gaps in masks of one bit a
/// tile, which costs far less than closing and transposing the bytes.
#[inline(always)]
pub fn once_packed(token: SimdToken, merged: &Square, blocks: usize, rank: u8) -> [Unpaired; 2] {
    // A version compiled only for 4×4 saves a twentieth of the time on a file of such boards.
    if blocks == 1 && merged.blocks == 1 {
        count_packed::<BLOCK>(token, merged, blocks, rank)
    } else {
        count_packed::<SIDE>(token, merged, blocks, rank)
    }
}

/// [`once_packed`] for a board of at most `N` cells to a side.
#[inline(always)]
fn count_packed<const N: usize>(
    token: SimdToken,
    merged: &Square,
    blocks: usize,
    rank: u8,
) -> [Unpaired; 2] {
    let marks = RankBits::<N>::new(token, merged, rank);
    // Read the rows or columns that slid in order, to find the pairs that a move at right angles
    // would merge. `waiting` has a bit for each cell index whose last tile read has the value being
    // counted and no partner yet: its low half with the gaps closed toward the first cell, and its
    // high half toward the last.
    let mut waiting = 0u64;
    let mut both = 0;
    let mut first = 0;
    let mut along = Lanes::splat(token, 0);
    unrolled!(for group in 0..EIGHTS {
        if group * EIGHT < N.min(blocks * BLOCK) {
            let (matching, length) = marks.words(token, group * EIGHT);
            along += seconds(matching).bitcast::<Lanes>().count_ones();
            let all = LineMasks::splat(token, !0);
            let spare = SIDE as u32 - length;
            let [matching, open] = [
                matching.interleave(matching << spare),
                (matching | all << length).interleave(matching << spare | !(all << spare)),
            ];
            // Reading the words back from memory is faster than extracting them from the vectors.
            let words = black_box([as_pairs(matching), as_pairs(open)]);
            for two in 0..EIGHT.min(N - group * EIGHT) / 2 {
                // A position at which one row or column completes a merging pair cannot complete
                // one in the next too, so the pairs of both can share one mask and one count.
                let mut pairs = 0;
                for line in [2 * two, 2 * two + 1] {
                    pairs |= waiting & words[0][line];
                    waiting = waiting & words[1][line] ^ words[0][line];
                }
                both += pairs.count_ones();
                first += (pairs as u32).count_ones();
            }
        }
    });
    let unpaired = |pairs: u32| (marks.matching - 2 * pairs) as u16;
    let along = unpaired(total(along));
    [[unpaired(first), along], [unpaired(both - first), along]]
}

#[inline(always)]
fn as_pairs((low, high): (LineMasks, LineMasks)) -> [u64; EIGHT] {
    low.combine(high).bitcast::<fearless_simd::u64x8<SimdToken>>().into()
}

/// The bits that come second, fourth and so on in their run of ones.
#[inline(always)]
fn seconds(bits: LineMasks) -> LineMasks {
    const EVEN: u32 = 0x5555_5555;
    // Adding a run's lowest bit carries the whole run away.
    let runs_from_even = bits & !(bits + (bits & !(bits << 1) & EVEN));
    bits & (runs_from_even ^ EVEN)
}

/// For each row or column, a bit for each of its tiles, set if the tile has the value being
/// counted. Empty cells get no bit. Each part of eight cells is held separately, to fit in a byte.
struct RankBits<const N: usize> {
    bits: [LaneBytes; EIGHTS],
    /// The number of tiles in each eight-cell part of each row or column.
    lengths: [LaneBytes; EIGHTS],
    /// The number of tiles on the whole board that have the value being counted.
    matching: u32,
}

impl<const N: usize> RankBits<N> {
    #[inline(always)]
    fn new(token: SimdToken, merged: &Square, rank: u8) -> Self {
        let zero = Lanes::splat(token, 0);
        let mut bits = [zero; EIGHTS];
        let mut lengths = [zero; EIGHTS];
        unrolled!(for from_end in 0..BLOCKS {
            let index = BLOCKS - 1 - from_end;
            let part = index * BLOCK / EIGHT;
            let bits = &mut bits[part];
            let length = &mut lengths[part];
            if index * BLOCK < N
                && let Some(block) = merged.blocks().get(index)
            {
                for row in block.iter().rev() {
                    let tiles = load(token, row);
                    let present = tiles.simd_gt(0).to_vector();
                    *bits += (*bits & present) - equal(tiles, rank as i8);
                    *length -= present;
                }
            }
        });
        let mut marks = Self { bits: [[0; 32]; EIGHTS], lengths: [[0; 32]; EIGHTS], matching: 0 };
        let mut matching = zero;
        unrolled!(for part in 0..EIGHTS {
            bits[part].store_array(&mut marks.bits[part]);
            lengths[part].store_array(&mut marks.lengths[part]);
            matching += bits[part].count_ones();
        });
        Self { matching: total(matching), ..marks }
    }

    /// Joins the eight-cell parts of the eight rows or columns that start at `first`. Returns, for
    /// each, a mask of its tiles that have the value being counted, and its number of tiles.
    #[inline(always)]
    fn words(&self, token: SimdToken, first: usize) -> (LineMasks, LineMasks) {
        let zero = LineMasks::splat(token, 0);
        let mut matching = zero;
        let mut length = zero;
        let widen = |row: &LaneBytes, line: usize| u32::from(row[first + line].cast_unsigned());
        for (bits, lengths) in self.bits.iter().zip(&self.lengths).take(N.div_ceil(EIGHT)) {
            matching |= LineMasks::from_fn(token, |line| widen(bits, line)) << length;
            length += LineMasks::from_fn(token, |line| widen(lengths, line));
        }
        (matching, length)
    }
}
