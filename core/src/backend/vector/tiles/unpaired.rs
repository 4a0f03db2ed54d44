//! Counts the tiles of one rank that a move would leave unmerged, without making the move.

use core::hint::black_box;

use fearless_simd::{Bytes, prelude::*, u32x8};

use super::lanes::{BLOCK, Lanes, Row, SIDE, Square, equal, load, total};
use crate::backend::vector::Token;
use crate::tiles::kernel::Unpaired;

/// The cells that a byte has bits for, and the lines that a vector of words has lanes for.
const EIGHT: usize = 8;
const EIGHTS: usize = SIDE.div_ceil(EIGHT);
const BLOCKS: usize = SIDE / BLOCK;

type Words = u32x8<Token>;

/// For a move along the lines of a view.
#[inline(always)]
pub fn along(token: Token, view: &Square, rank: u8) -> u16 {
    // The lines whose latest tile has the rank and no partner.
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

/// For moves across and along merged lines, as they will stand once packed: toward their first
/// cell, and then toward their last. `blocks` bounds the number of lines.
///
/// Most slides lead to a position that this count rules out. It packs one bit for each tile, which
/// costs far less than packing and transposing the bytes.
#[inline(always)]
pub fn once_packed(token: Token, merged: &Square, blocks: usize, rank: u8) -> [Unpaired; 2] {
    // A copy without the larger sizes saves a twentieth of the time on a file of 4×4 boards.
    if blocks == 1 && merged.blocks == 1 {
        count_packed::<BLOCK>(token, merged, blocks, rank)
    } else {
        count_packed::<SIDE>(token, merged, blocks, rank)
    }
}

/// [`once_packed`] for a board of at most `N` cells to a side.
#[inline(always)]
fn count_packed<const N: usize>(
    token: Token,
    merged: &Square,
    blocks: usize,
    rank: u8,
) -> [Unpaired; 2] {
    let marks = Marks::<N>::new(token, merged, rank);
    // `waiting` has a bit for each place whose latest tile has the rank and no partner. Its low half
    // is for the lines packed one way, and its high half for the other.
    let mut waiting = 0u64;
    let mut both = 0;
    let mut first = 0;
    let mut along = Lanes::splat(token, 0);
    unrolled!(for group in 0..EIGHTS {
        if group * EIGHT < N.min(blocks * BLOCK) {
            let (matching, length) = marks.words(token, group * EIGHT);
            along += seconds(matching).bitcast::<Lanes>().count_ones();
            let all = Words::splat(token, !0);
            let spare = SIDE as u32 - length;
            let [matching, open] = [
                matching.interleave(matching << spare),
                (matching | all << length).interleave(matching << spare | !(all << spare)),
            ];
            // Reading the words back from memory is faster than extracting them from the vectors.
            let words = black_box([as_pairs(matching), as_pairs(open)]);
            for two in 0..EIGHT.min(N - group * EIGHT) / 2 {
                // A place that pairs up in one line cannot in the next, so one count serves both.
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
fn as_pairs((low, high): (Words, Words)) -> [u64; EIGHT] {
    low.combine(high).bitcast::<fearless_simd::u64x8<Token>>().into()
}

/// The bits that come second, fourth and so on in their run of ones.
#[inline(always)]
fn seconds(bits: Words) -> Words {
    const EVEN: u32 = 0x5555_5555;
    // Adding a run's lowest bit carries the whole run away.
    let runs_from_even = bits & !(bits + (bits & !(bits << 1) & EVEN));
    bits & (runs_from_even ^ EVEN)
}

/// A bit for each tile of each line, set if it has the rank, in parts of eight cells.
struct Marks<const N: usize> {
    bits: [Row; EIGHTS],
    /// The tiles in each part.
    lengths: [Row; EIGHTS],
    /// The bits that are set.
    matching: u32,
}

impl<const N: usize> Marks<N> {
    #[inline(always)]
    fn new(token: Token, merged: &Square, rank: u8) -> Self {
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

    /// For eight lines, the places that hold the rank, and the number of tiles.
    #[inline(always)]
    fn words(&self, token: Token, first: usize) -> (Words, Words) {
        let zero = Words::splat(token, 0);
        let mut matching = zero;
        let mut length = zero;
        let widen = |row: &Row, line: usize| u32::from(row[first + line].cast_unsigned());
        for (bits, lengths) in self.bits.iter().zip(&self.lengths).take(N.div_ceil(EIGHT)) {
            matching |= Words::from_fn(token, |line| widen(bits, line)) << length;
            length += Words::from_fn(token, |line| widen(lengths, line));
        }
        (matching, length)
    }
}
