//! 2048 with a byte for each cell and a vector lane for each line, so that all lines slide at once.

use fearless_simd::{Bytes as _, mask8x32, prelude::*, u8x32};

use super::transpose::transpose;
use super::{Token, Vector};
use crate::tiles::kernel::{Axis, Kernel, Outcome};
use crate::tiles::packed::{BITS, CELL, CELLS, Packed};

const SIDE: usize = 20;

type Bytes = u8x32<Token>;

#[derive(Debug)]
#[repr(align(32))]
pub struct Rows(pub [[u8; 32]; SIDE]);

/// The grid laid out for moves on one axis: row `i` holds cell `i` of every line.
#[derive(Debug)]
struct View {
    rows: Rows,
    /// The rows with tiles. The others are zero up to the next multiple of four, and then stale.
    length: usize,
}

#[derive(Debug)]
pub struct Grid {
    along: View,
    across: View,
    largest: u8,
}

/// Calls a kernel unrolled for the least multiple of four that covers a length. Boards shrink as
/// they merge, so most of a deep search runs on the short ones.
macro_rules! sized {
    ($length:expr, $kernel:ident($($argument:expr),*)) => {
        match $length {
            0..=4 => $kernel::<4>($($argument),*),
            5..=8 => $kernel::<8>($($argument),*),
            9..=12 => $kernel::<12>($($argument),*),
            13..=16 => $kernel::<16>($($argument),*),
            _ => $kernel::<20>($($argument),*),
        }
    };
}

impl Grid {
    #[inline(always)]
    fn view(&self, axis: Axis) -> &View {
        if axis == Axis::Along { &self.along } else { &self.across }
    }
}

#[inline(always)]
fn load(token: Token, row: &[u8; 32]) -> Bytes {
    Bytes::load_array_ref(token, row)
}

/// All ones in the lanes where `a` equals `b`.
#[inline(always)]
fn equal(a: Bytes, b: impl SimdInto<Bytes, Token>) -> Bytes {
    a.simd_eq(b).to_vector().bitcast()
}

#[inline(always)]
fn any(lanes: Bytes) -> bool {
    mask8x32::from_vector(lanes.bitcast()).any_true()
}

/// The sum of the lanes.
#[inline(always)]
fn total(counts: Bytes) -> u32 {
    let (low, high) = counts.split();
    let (low, high) = (low + high).widen();
    (low + high).reduce_sum().into()
}

#[inline(always)]
fn unpaired<const N: usize>(token: Token, rows: &Rows, rank: u8) -> u32 {
    let zero = Bytes::splat(token, 0);
    // `waiting` marks the lines whose latest tile has the rank and no partner.
    let (mut waiting, mut counts) = (zero, zero);
    for row in &rows.0[..N] {
        let cells = load(token, row);
        let matching = equal(cells, rank);
        let (starts, pairs) = (matching & !waiting, matching & waiting);
        counts = counts - starts + pairs;
        waiting = waiting & equal(cells, 0) | starts;
    }
    total(counts)
}

#[inline(always)]
fn slide<const N: usize>(token: Token, from: &Rows, backward: bool, to: &mut Grid) -> Outcome {
    let zero = Bytes::splat(token, 0);

    // Merge in place. A tile is written out when the next tile in its line arrives.
    let mut spaced = [zero; N];
    let (mut latest, mut held) = (!zero, zero);
    let (mut merged, mut triple) = (zero, zero);
    for index in 0..N {
        let cells = load(token, &from.0[if backward { N - 1 - index } else { index }]);
        let gap = cells.simd_eq(0);
        let same = equal(cells, latest);
        let pair = same & held;
        if index > 0 {
            spaced[index - 1] = gap.select(zero, (latest & held) - pair);
        }
        merged |= same;
        triple |= same & !held;
        held = gap.select(held, !pair);
        latest = gap.select(latest, cells);
    }
    spaced[N - 1] = latest & held;

    // Close the gaps: from the far end, push each tile onto the front of its line.
    let mut packed = [zero; N];
    let mut largest = zero;
    for index in (0..N).rev() {
        let (tiles, gap) = (spaced[index], spaced[index].simd_eq(0));
        largest = largest.max(tiles);
        for place in (1..N - index).rev() {
            packed[place] = gap.select(packed[place], packed[place - 1]);
        }
        packed[0] = gap.select(packed[0], tiles);
    }
    for (row, to) in packed.iter().zip(&mut to.along.rows.0) {
        row.store_array(to);
    }

    let mut length = N;
    while length > 0 && load(token, &to.along.rows.0[length - 1]).simd_eq(0).all_true() {
        length -= 1;
    }
    (to.along.length, to.largest) = (length, largest.reduce_max());
    let merged = any(merged);
    let moved = merged || backward || from.0[..N] != to.along.rows.0[..N];
    Outcome { moved, merged, triple: any(triple) }
}

impl Kernel for Vector {
    type Grid<const WORDS: usize> = Grid;

    #[inline]
    fn blank_grid<const WORDS: usize>() -> Grid {
        const BLANK: View = View { rows: Rows([[0; 32]; SIDE]), length: 0 };
        Grid { along: BLANK, across: BLANK, largest: 0 }
    }

    #[inline(always)]
    fn load_grid<const WORDS: usize>(self, cells: &Packed<WORDS>, size: u8, grid: &mut Grid) {
        grid.across.rows.0 = [[0; 32]; SIDE];
        for (bytes, words) in grid.across.rows.0.iter_mut().zip(cells.rows()) {
            for (bytes, word) in bytes.as_chunks_mut::<CELLS>().0.iter_mut().zip(words) {
                *bytes = core::array::from_fn(|cell| (word >> (cell * BITS) & CELL) as u8);
            }
        }
        transpose::<SIDE>(self.0, &grid.across.rows, SIDE, &mut grid.along.rows);
        (grid.along.length, grid.across.length) = (size.into(), size.into());
        let mut largest = Bytes::splat(self.0, 0);
        for row in &grid.along.rows.0 {
            largest = largest.max(load(self.0, row));
        }
        grid.largest = largest.reduce_max();
    }

    #[inline(always)]
    fn count_rank<const WORDS: usize>(self, grid: &Grid, rank: u8) -> u32 {
        let mut counts = Bytes::splat(self.0, 0);
        for row in grid.along.rows.0.iter().take(grid.along.length) {
            counts -= equal(load(self.0, row), rank);
        }
        total(counts)
    }

    #[inline(always)]
    fn reaches<const WORDS: usize>(self, grid: &Grid, rank: u8) -> bool {
        grid.largest == rank
    }

    #[inline(always)]
    fn unpaired<const WORDS: usize>(self, grid: &Grid, axis: Axis, rank: u8) -> u32 {
        let view = grid.view(axis);
        sized!(view.length, unpaired(self.0, &view.rows, rank))
    }

    #[inline(always)]
    fn slide<const WORDS: usize>(
        self,
        grid: &Grid,
        axis: Axis,
        backward: bool,
        result: &mut Grid,
    ) -> Outcome {
        let view = grid.view(axis);
        let lines = if axis == Axis::Along { grid.across.length } else { grid.along.length };
        let outcome = sized!(view.length, slide(self.0, &view.rows, backward, result));
        sized!(
            result.along.length,
            transpose(self.0, &result.along.rows, lines, &mut result.across.rows)
        );
        result.across.length = lines;
        outcome
    }

    #[inline]
    fn grid_key_words<const WORDS: usize>(size: usize) -> usize {
        size * SIDE / 4
    }

    #[inline(always)]
    fn write_grid_key<const WORDS: usize>(self, grid: &Grid, key: &mut [u32]) {
        let rows = grid.along.rows.0.iter().take(grid.along.length);
        for (words, row) in key.as_chunks_mut::<{ SIDE / 4 }>().0.iter_mut().zip(rows) {
            *words = core::array::from_fn(|word| u32::from_le_bytes(row.as_chunks().0[word]));
        }
    }
}
