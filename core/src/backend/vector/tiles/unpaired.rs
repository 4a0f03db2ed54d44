//! Counts the tiles of one rank that a move would leave unmerged, without making the move.

use core::hint::black_box;

use fearless_simd::{Bytes, prelude::*, u32x8};

use super::lanes::{Lanes, Row, SIDE, Square, equal, load, store, total};
use super::slide::{BLOCK, Merged};
use crate::backend::vector::Token;

/// The cells that a byte has bits for, and the lines that a vector of words has lanes for.
const EIGHT: usize = 8;
const EIGHTS: usize = SIDE.div_ceil(EIGHT);
const BLOCKS: usize = SIDE / BLOCK;

type Words = u32x8<Token>;

/// For a move along the lines of a view.
#[inline(always)]
pub fn along(token: Token, view: &Square, rank: u8) -> u32 {
    // The lines whose latest tile has the rank and no partner.
    let mut waiting = Lanes::splat(token, 0);
    let mut unpaired = waiting;
    for row in &view.0 {
        let cells = load(token, row);
        let (gap, matching) = (equal(cells, 0), equal(cells, rank as i8));
        unpaired -= waiting & !(gap | matching);
        waiting = waiting & gap | matching & !waiting;
    }
    total(unpaired - waiting)
}

/// For moves across and along `lines` merged lines, as they will stand once packed.
///
/// Most slides lead to a position that this count rules out. It packs one bit for each tile, which
/// costs far less than packing and transposing the bytes.
#[inline(always)]
pub fn once_packed(token: Token, merged: &Merged, lines: usize, rank: u8) -> [u32; 2] {
    let marks = Marks::new(token, merged, rank);
    // `waiting` has a bit for each place whose latest tile has the rank and no partner.
    let (mut waiting, mut across, mut along) = (0, 0, Lanes::splat(token, 0));
    unrolled!(for group in 0..EIGHTS {
        let first = group * EIGHT;
        if first < lines {
            let (matching, vacant) = marks.words(token, first);
            along += seconds(matching).bitcast::<Lanes>().count_ones();
            // Reading the words back from memory is faster than extracting them from the vectors.
            let [matching, open]: [[u32; EIGHT]; 2] =
                black_box([matching.into(), (matching | vacant).into()]);
            for line in 0..EIGHT.min(SIDE - first) {
                across += (waiting & matching[line]).count_ones();
                waiting = waiting & open[line] ^ matching[line];
            }
        }
    });
    [marks.matching - 2 * across, marks.matching - 2 * total(along)]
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
struct Marks {
    bits: [Row; EIGHTS],
    /// The tiles in each part.
    lengths: [Row; EIGHTS],
    /// The bits that are set.
    matching: u32,
}

impl Marks {
    #[inline(always)]
    fn new(token: Token, merged: &Merged, rank: u8) -> Self {
        let zero = Lanes::splat(token, 0);
        let (mut bits, mut lengths) = ([zero; EIGHTS], [zero; EIGHTS]);
        unrolled!(for from_end in 0..BLOCKS {
            let first = SIDE - BLOCK * (from_end + 1);
            let (bits, length) = (&mut bits[first / EIGHT], &mut lengths[first / EIGHT]);
            if let Some(block) = merged.block(first) {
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
            store(bits[part], &mut marks.bits[part]);
            store(lengths[part], &mut marks.lengths[part]);
            matching += bits[part].count_ones();
        });
        Self { matching: total(matching), ..marks }
    }

    /// For eight lines, the places that hold the rank and those that hold nothing.
    #[inline(always)]
    fn words(&self, token: Token, first: usize) -> (Words, Words) {
        let zero = Words::splat(token, 0);
        let (mut matching, mut length) = (zero, zero);
        for (bits, lengths) in self.bits.iter().zip(&self.lengths) {
            matching |= Words::from_fn(token, |line| bits[first + line].into()) << length;
            length += Words::from_fn(token, |line| lengths[first + line].into());
        }
        (matching, !zero << length)
    }
}
