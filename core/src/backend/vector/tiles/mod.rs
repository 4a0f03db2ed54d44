//! 2048 with a byte for each cell and a vector lane for each line, so that all lines slide at once.

mod lanes;
mod slide;
mod transpose;
mod unpaired;

use fearless_simd::prelude::*;

use self::lanes::{Lanes, SIDE, Square, equal, load, total};
use self::slide::{BLOCK, Merged, has_gap};
use self::transpose::transpose;
use super::Vector;
use crate::tiles::kernel::{Axis, Kernel, Outcome};
use crate::tiles::packed::{BITS, CELL, CELLS, Packed};

#[derive(Debug)]
pub struct Grid {
    /// For each axis, the layout that a move on it reads: row `i` holds cell `i` of every line.
    views: [Square; 2],
    /// For each view, the rows that may hold tiles.
    lengths: [usize; 2],
    /// Until a slide is finished, this stands for the views.
    merged: Merged,
    finished: bool,
    largest: u8,
}

const ACROSS: usize = Axis::Across as usize;
const ALONG: usize = Axis::Along as usize;

impl Kernel for Vector {
    type Grid<const WORDS: usize> = Grid;

    #[inline]
    fn blank_grid<const WORDS: usize>() -> Grid {
        let views = [const { Square([[0; 32]; SIDE]) }; 2];
        Grid { views, lengths: [0; 2], merged: Merged::BLANK, finished: true, largest: 0 }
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
        grid.finished = true;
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
        if grid.finished {
            let [across, along] = &grid.views;
            [unpaired::along(self.0, across, rank), unpaired::along(self.0, along, rank)]
        } else {
            unpaired::once_packed(self.0, &grid.merged, grid.lengths[ACROSS], rank)
        }
    }

    #[inline(always)]
    fn slide<const WORDS: usize>(
        self,
        grid: &Grid,
        axis: Axis,
        backward: bool,
        result: &mut Grid,
    ) -> Outcome {
        let length = grid.lengths[axis as usize].clamp(1, SIDE).next_multiple_of(BLOCK);
        let rows = &grid.views[axis as usize].0[..length];
        let (mut outcome, largest) = if backward {
            result.merged.merge(self.0, rows.iter().rev())
        } else {
            result.merged.merge(self.0, rows.iter())
        };
        outcome.moved = outcome.merged || backward || has_gap(self.0, rows);
        result.lengths[ACROSS] = grid.lengths[1 - axis as usize];
        (result.largest, result.finished) = (largest, false);
        outcome
    }

    #[inline(always)]
    fn finish_slide<const WORDS: usize>(self, grid: &mut Grid) {
        let [across, along] = &mut grid.views;
        grid.lengths[ALONG] = grid.merged.pack(self.0, along);
        transpose(self.0, along, grid.lengths[ACROSS], across);
        grid.finished = true;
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
