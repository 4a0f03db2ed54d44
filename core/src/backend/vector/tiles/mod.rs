//! The search's operations on a 2048 board, with SIMD. Each cell is a byte and each row or column
//! (a *line*) has a vector lane, so that all lines slide at once.

mod lanes;
mod slide;
mod transpose;
mod unpaired;

use fearless_simd::prelude::*;

use self::lanes::{BLOCK, GAP, Lanes, SIDE, Square, equal, load, total};
use self::slide::{MergeSummary, has_gap, merge, pack};
use self::transpose::transpose;
use super::{SimdToken, Vector};
use crate::tiles::kernel::{Axis, Kernel, Merges, Run, Slide, Unpaired};
use crate::tiles::packed::{BITS, CELL, CELLS, Packed};

const ACROSS: usize = Axis::Across as usize;
const ALONG: usize = Axis::Along as usize;
/// The 32-bit words that one row or column takes, at a byte a cell, in a board's key in the table
/// of positions already searched.
const LINE_WORDS: usize = SIDE / 4;

#[derive(Debug)]
pub struct Grid {
    /// The board twice, indexed by [`Axis`]: each copy is laid out for sliding on that axis.
    views: [Square; 2],
    /// Where a slide keeps its result until it closes the gaps.
    merged: Square,
}

// These methods are large, so each is compiled once and not inlined into every search.
impl Grid {
    #[inline(never)]
    fn load(&mut self, token: SimdToken, lines: &[[u8; SIDE]; SIDE], size: u8) {
        outlined!(token, {
            let [across, along] = &mut self.views;
            across.rows = [[GAP; 32]; SIDE];
            for (row, line) in across.rows.iter_mut().zip(lines).take(size.into()) {
                let cells =
                    Lanes::from_fn(token, |cell| line.get(cell).map_or(0, |&rank| rank as i8));
                (cells | equal(cells, 0) & GAP).store_array(row);
            }
            across.blocks = usize::from(size).div_ceil(BLOCK);
            along.blocks = across.blocks;
            transpose(token, across, along);
        });
    }

    #[inline(never)]
    fn merge_backward(&mut self, token: SimdToken, view: &Square) {
        outlined!(token, { _ = merge::<true>(token, view, &mut self.merged) });
    }

    #[inline(never)]
    fn finish(&mut self, token: SimdToken) {
        outlined!(token, {
            let [across, along] = &mut self.views;
            pack(token, &self.merged, along);
            transpose(token, along, across);
        });
    }
}

/// A slide whose tiles have merged in `result.merged`, but whose gaps are still open.
struct Merged<'a> {
    token: SimdToken,
    from: &'a Square,
    result: &'a mut Grid,
    /// What merging found: which rows or columns had pairs or triples, and their largest tiles. It
    /// is `None` for a slide toward the last cell, which does not collect it.
    summary: Option<MergeSummary>,
}

impl Slide for Merged<'_> {
    #[inline(always)]
    fn moves(&self) -> bool {
        let Some(summary) = &self.summary else { return true };
        summary.pairs.simd_lt(0).any_true() || has_gap(self.token, self.from)
    }

    #[inline(always)]
    fn merges(&self, largest: u8) -> Option<Merges> {
        let MergeSummary { pairs, tripled, largest: after } = self.summary.as_ref()?;
        let run = Run::new(pairs.simd_lt(0).any_true(), tripled.simd_gt(0).any_true());
        Some(Merges { run, grow: after.simd_gt(largest as i8).any_true() })
    }

    #[inline(always)]
    fn look_ahead(&self, rank: u8) -> (Unpaired, Option<Unpaired>) {
        let Grid { views, merged } = &*self.result;
        let [own, opposite] = unpaired::once_packed(self.token, merged, views[ACROSS].blocks, rank);
        let Some(summary) = &self.summary else { return (own, None) };
        // A slide in the opposite direction pairs up three equal tiles from the other end. If those
        // tiles have the value being counted or merge into it, that slide's counts may be wrong.
        let differs = summary.tripled.simd_ge(rank as i8 - 1).any_true();
        (own, (!differs).then_some(opposite))
    }

    #[inline(always)]
    fn finish(self) {
        self.result.finish(self.token);
    }
}

impl Kernel for Vector {
    type Grid<const WORDS: usize> = Grid;
    type Scratch = ();

    #[inline]
    fn blank_grid<const WORDS: usize>() -> Grid {
        Grid { views: [Square::BLANK; 2], merged: Square::BLANK }
    }

    #[inline(always)]
    fn load_grid<const WORDS: usize>(self, cells: &Packed<WORDS>, size: u8, grid: &mut Grid) {
        let mut lines = [[0; SIDE]; SIDE];
        for (line, words) in lines.iter_mut().zip(cells.rows()).take(size.into()) {
            for (bytes, word) in line.as_chunks_mut::<CELLS>().0.iter_mut().zip(words) {
                *bytes = core::array::from_fn(|cell| (word >> (cell * BITS) & CELL) as u8);
            }
        }
        grid.load(self.0, &lines, size);
    }

    #[inline(always)]
    fn count_rank<const WORDS: usize>(self, grid: &Grid, rank: u8) -> u32 {
        let mut counts = Lanes::splat(self.0, 0);
        for block in grid.views[ALONG].blocks() {
            for row in block {
                counts -= equal(load(self.0, row), rank as i8);
            }
        }
        total(counts)
    }

    #[inline(always)]
    fn largest_rank<const WORDS: usize>(self, grid: &Grid) -> u8 {
        let mut largest = Lanes::splat(self.0, 0);
        for row in grid.views[ALONG].blocks().as_flattened() {
            largest = largest.max(load(self.0, row));
        }
        largest.reduce_max() as u8
    }

    #[inline(always)]
    fn unpaired<const WORDS: usize>(self, grid: &Grid, rank: u8) -> Unpaired {
        let [across, along] = &grid.views;
        [unpaired::along(self.0, across, rank), unpaired::along(self.0, along, rank)]
    }

    #[inline(always)]
    fn slide<'a, const WORDS: usize>(
        self,
        from: &'a Grid,
        axis: Axis,
        backward: bool,
        result: &'a mut Grid,
        (): &'a mut (),
    ) -> impl Slide {
        let token = self.0;
        let view = &from.views[axis as usize];
        result.views[ACROSS].blocks = from.views[1 - axis as usize].blocks;
        let mut summary = None;
        if backward {
            result.merge_backward(token, view);
        } else {
            summary = Some(merge::<false>(token, view, &mut result.merged));
        }
        Merged { token, from: view, result, summary }
    }

    #[inline]
    fn grid_key_words<const WORDS: usize>(size: usize) -> usize {
        size * LINE_WORDS
    }

    #[inline(always)]
    fn write_grid_key<const WORDS: usize>(self, grid: &Grid, key: &mut [u32]) {
        let lines = grid.views[ACROSS].blocks().as_flattened();
        for (words, line) in key.as_chunks_mut::<LINE_WORDS>().0.iter_mut().zip(lines) {
            for (word, cells) in words.iter_mut().zip(line.as_chunks().0) {
                // An empty cell's byte is only a sign bit. Clearing that makes it 0, to match the
                // rows of the hash key that this loop does not write.
                *word = u32::from_le_bytes(cells.map(i8::cast_unsigned)) & 0x7f7f_7f7f;
            }
        }
    }

    #[inline(always)]
    fn read_grid_key<const WORDS: usize>(self, key: &[u32], size: u8, grid: &mut Grid) {
        let mut lines = [[0; SIDE]; SIDE];
        for (cells, word) in lines.as_flattened_mut().as_chunks_mut().0.iter_mut().zip(key) {
            *cells = word.to_le_bytes();
        }
        grid.load(self.0, &lines, size);
    }
}
