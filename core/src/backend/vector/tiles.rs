//! 2048 with a byte for each cell and a vector lane for each line, so that all lines slide at once.
//!
//! Within a slide, a negative byte stands for no tile.

use fearless_simd::{Bytes, i8x32, prelude::*, u8x32};

use super::transpose::{SIDE, Square, transpose};
use super::{Token, Vector};
use crate::tiles::kernel::{Axis, Kernel, Outcome};
use crate::tiles::packed::{BITS, CELL, CELLS, Packed};

type Lanes = i8x32<Token>;

#[derive(Debug)]
pub struct Grid {
    /// For each axis, the layout that a move on it reads: row `i` holds cell `i` of every line.
    views: [Square; 2],
    /// For each view, the rows that may hold tiles.
    lengths: [usize; 2],
    largest: u8,
}

const ACROSS: usize = Axis::Across as usize;
const ALONG: usize = Axis::Along as usize;

#[inline(always)]
fn load(token: Token, row: &[u8; 32]) -> Lanes {
    u8x32::load_array_ref(token, row).bitcast()
}

#[inline(always)]
fn store(lanes: Lanes, row: &mut [u8; 32]) {
    lanes.bitcast::<u8x32<Token>>().store_array(row);
}

/// −1 in the lanes where `a` equals `b`, and 0 in the others.
#[inline(always)]
fn equal(a: Lanes, b: impl SimdInto<Lanes, Token>) -> Lanes {
    a.simd_eq(b).to_vector()
}

/// The sum of lanes that each hold at most `SIDE`.
#[inline(always)]
fn total(counts: Lanes) -> u32 {
    let (low, high) = counts.split();
    let (low, high) = (low + high).widen();
    (low + high).reduce_sum() as u32
}

/// Reads the lines a cell at a time and pairs their tiles.
struct Pairing {
    /// Each line's latest tile; inverted, and so negative, if it was the second of a pair.
    latest: Lanes,
}

impl Pairing {
    #[inline(always)]
    fn new(token: Token) -> Self {
        Self { latest: Lanes::splat(token, i8::MIN) }
    }

    /// Returns −1 in the lanes where the cell completes a pair.
    #[inline(always)]
    fn read(&mut self, cells: Lanes) -> Lanes {
        let pair = equal(cells, self.latest);
        self.latest = cells.simd_eq(0).select(self.latest, cells ^ pair);
        pair
    }
}

/// Merges tiles and leaves the gaps: a tile is written out when the next tile of its line arrives.
#[inline(always)]
fn merge<'a>(
    token: Token,
    rows: impl Iterator<Item = &'a [u8; 32]>,
    spaced: &mut Square,
) -> (Lanes, Outcome) {
    let zero = Lanes::splat(token, 0);
    let (mut pairing, mut pairs, mut triples) = (Pairing::new(token), zero, zero);
    for (row, spaced) in rows.zip(&mut spaced.0) {
        let (cells, latest) = (load(token, row), pairing.latest);
        let pair = pairing.read(cells);
        store((latest - pair) | equal(cells, 0), spaced);
        pairs |= pair;
        triples |= equal(!cells, latest);
    }
    let merged = pairs.simd_lt(0).any_true();
    (pairing.latest, Outcome { moved: merged, merged, triple: triples.simd_lt(0).any_true() })
}

/// Closes the gaps: from the far end, each tile is pushed onto the front of its line.
#[inline(always)]
fn pack<const N: usize>(token: Token, last: Lanes, to: &mut Grid) {
    let zero = Lanes::splat(token, 0);
    let (mut packed, mut largest) = ([zero; SIDE], zero);
    unrolled!(for pushed in 0..N {
        let tiles = if pushed == 0 { last } else { load(token, &to.views[ACROSS].0[N - pushed]) };
        let gap = tiles.simd_lt(0);
        largest = largest.max(tiles);
        for place in (0..pushed).rev() {
            packed[place + 1] = gap.select(packed[place + 1], packed[place]);
        }
        packed[0] = gap.select(packed[0], tiles);
    });
    unrolled!(for place in 0..SIDE {
        store(packed[place], &mut to.views[ALONG].0[place]);
    });
    to.largest = largest.reduce_max() as u8;
}

/// Slides lines of at most `N` cells.
#[inline(always)]
fn slide<const N: usize>(token: Token, from: &Square, backward: bool, to: &mut Grid) -> Outcome {
    // This view is free until the result is transposed into it.
    let spaced = &mut to.views[ACROSS];
    let rows = from.0[..N].iter();
    let (last, outcome) =
        if backward { merge(token, rows.rev(), spaced) } else { merge(token, rows, spaced) };
    pack::<N>(token, last, to);
    outcome
}

impl Kernel for Vector {
    type Grid<const WORDS: usize> = Grid;

    #[inline]
    fn blank_grid<const WORDS: usize>() -> Grid {
        Grid { views: [const { Square([[0; 32]; SIDE]) }; 2], lengths: [0; 2], largest: 0 }
    }

    #[inline(always)]
    fn load_grid<const WORDS: usize>(self, cells: &Packed<WORDS>, size: u8, grid: &mut Grid) {
        let [across, along] = &mut grid.views;
        across.0 = [[0; 32]; SIDE];
        for (bytes, words) in across.0.iter_mut().zip(cells.rows()) {
            for (bytes, word) in bytes.as_chunks_mut::<CELLS>().0.iter_mut().zip(words) {
                *bytes = core::array::from_fn(|cell| (word >> (cell * BITS) & CELL) as u8);
            }
        }
        transpose(self.0, across, SIDE, along);
        let mut largest = Lanes::splat(self.0, 0);
        for row in &along.0 {
            largest = largest.max(load(self.0, row));
        }
        (grid.lengths, grid.largest) = ([size.into(); 2], largest.reduce_max() as u8);
    }

    #[inline(always)]
    fn count_rank<const WORDS: usize>(self, grid: &Grid, rank: u8) -> u32 {
        let mut counts = Lanes::splat(self.0, 0);
        for row in &grid.views[ALONG].0 {
            counts -= equal(load(self.0, row), rank as i8);
        }
        total(counts)
    }

    #[inline(always)]
    fn reaches<const WORDS: usize>(self, grid: &Grid, rank: u8) -> bool {
        grid.largest == rank
    }

    #[inline(always)]
    fn unpaired<const WORDS: usize>(self, grid: &Grid, rank: u8) -> [u32; 2] {
        let zero = Lanes::splat(self.0, 0);
        let (mut pairings, mut pairs, mut tiles) =
            ([Pairing::new(self.0), Pairing::new(self.0)], [zero; 2], zero);
        let length = grid.lengths[ACROSS].max(grid.lengths[ALONG]).min(SIDE);
        for index in 0..length {
            for view in [ACROSS, ALONG] {
                let cells = load(self.0, &grid.views[view].0[index]);
                let matching = equal(cells, rank as i8);
                pairs[view] -= pairings[view].read(cells) & matching;
                if view == ALONG {
                    tiles -= matching;
                }
            }
        }
        [total(tiles - pairs[ACROSS] - pairs[ACROSS]), total(tiles - pairs[ALONG] - pairs[ALONG])]
    }

    #[inline(always)]
    fn slide<const WORDS: usize>(
        self,
        grid: &Grid,
        axis: Axis,
        backward: bool,
        result: &mut Grid,
    ) -> Outcome {
        let from = &grid.views[axis as usize];
        let (mut length, lines) =
            (grid.lengths[axis as usize].min(SIDE), grid.lengths[1 - axis as usize]);
        // Boards shrink as they merge, so most of a deep search runs on the short kernels.
        let mut outcome = match length {
            0..=4 => slide::<4>(self.0, from, backward, result),
            5..=8 => slide::<8>(self.0, from, backward, result),
            9..=12 => slide::<12>(self.0, from, backward, result),
            13..=16 => slide::<16>(self.0, from, backward, result),
            _ => slide::<SIDE>(self.0, from, backward, result),
        };
        let [across, along] = &mut result.views;
        transpose(self.0, along, lines, across);
        outcome.moved = outcome.merged || backward || along != from;
        while length > 0 && load(self.0, &along.0[length - 1]).simd_eq(0).all_true() {
            length -= 1;
        }
        result.lengths = [lines, length];
        outcome
    }

    #[inline]
    fn grid_key_words<const WORDS: usize>(size: usize) -> usize {
        size * SIDE / 4
    }

    #[inline(always)]
    fn write_grid_key<const WORDS: usize>(self, grid: &Grid, key: &mut [u32]) {
        for (words, row) in
            key.as_chunks_mut::<{ SIDE / 4 }>().0.iter_mut().zip(&grid.views[ALONG].0)
        {
            *words = core::array::from_fn(|word| u32::from_le_bytes(row.as_chunks().0[word]));
        }
    }
}
