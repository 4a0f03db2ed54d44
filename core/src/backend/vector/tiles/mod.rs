//! 2048 with a byte for each cell and a vector lane for each line, so that all lines slide at once.
//!
//! The two moves on an axis make the same tiles in the same lines, and in the same order too, except
//! where three equal tiles stand in a row. So the forward slide looks ahead for both, and most
//! backward slides are ruled out without being made.

mod lanes;
mod slide;
mod transpose;
mod unpaired;

use fearless_simd::prelude::*;

use self::lanes::{BLOCK, GAP, Lanes, Row, SIDE, Square, equal, load, total};
use self::slide::{has_gap, merge, pack};
use self::transpose::transpose;
use super::{Token, Vector};
use crate::tiles::kernel::{Axis, Kernel, Slide, SlideFlags};
use crate::tiles::packed::{BITS, CELL, CELLS, Packed};

const ACROSS: usize = Axis::Across as usize;
const ALONG: usize = Axis::Along as usize;
/// The words of a key for each line.
const LINE_WORDS: usize = SIDE / 4;

#[derive(Debug)]
pub struct Grid {
    /// For each axis, the lines that a move on it slides.
    views: [Square; 2],
    /// The result of a slide before its gaps are closed. The views are stale until it is finished.
    merged: Square,
    /// For each line, its largest rank, and the largest of which the slide met three in a row.
    largest: Row,
    tripled: Row,
    flags: SlideFlags,
    /// Whether `merged` is from the backward slide.
    backward: bool,
    /// A rank, or 0, and its unpaired tiles after the backward slide.
    foreseen: (u8, [u32; 2]),
}

// These are large, so each is compiled once here and not in every search that calls it.
impl Grid {
    #[inline(never)]
    fn load(&mut self, token: Token, lines: &[[u8; SIDE]; SIDE], size: u8) {
        outlined!(token, {
            let [across, along] = &mut self.views;
            let mut largest = Lanes::splat(token, 0);
            for (row, line) in across.rows.iter_mut().zip(lines) {
                let cells =
                    Lanes::from_fn(token, |cell| line.get(cell).map_or(0, |&rank| rank as i8));
                (cells | equal(cells, 0) & GAP).store_array(row);
                largest = largest.max(cells);
            }
            largest.store_array(&mut self.largest);
            across.blocks = usize::from(size).div_ceil(BLOCK);
            along.blocks = across.blocks;
            transpose(token, across, along);
        });
    }

    #[inline(always)]
    fn merge_forward(&mut self, token: Token, view: &Square) {
        let seen = merge::<false>(token, view, &mut self.merged);
        seen.largest.store_array(&mut self.largest);
        seen.tripled.store_array(&mut self.tripled);
        let (merged, triple) =
            (seen.pairs.simd_lt(0).any_true(), seen.tripled.simd_gt(0).any_true());
        self.flags = SlideFlags { moved: merged || has_gap(token, view), merged, triple };
        (self.backward, self.foreseen.0) = (false, 0);
    }

    #[inline(never)]
    fn merge_backward(&mut self, token: Token, view: &Square) {
        outlined!(token, {
            merge::<true>(token, view, &mut self.merged);
            self.backward = true;
        });
    }

    #[inline(always)]
    fn look_ahead(&mut self, token: Token, rank: u8) -> [u32; 2] {
        let [own, mirrored] =
            unpaired::once_packed(token, &self.merged, self.views[ACROSS].blocks, rank);
        // The backward slide may put this rank elsewhere if three in a row have it or merge into it.
        let differs = load(token, &self.tripled).simd_ge(rank as i8 - 1).any_true();
        self.foreseen = (if differs { 0 } else { rank }, mirrored);
        own
    }

    #[inline(never)]
    fn finish(&mut self, token: Token) {
        outlined!(token, {
            let [across, along] = &mut self.views;
            pack(token, &self.merged, along);
            transpose(token, along, across);
        });
    }

    /// Makes the backward merge that was put off.
    #[inline(always)]
    fn catch_up(&mut self, token: Token, slide: Slide<'_, Self>) {
        if slide.backward && !self.backward {
            self.merge_backward(token, &slide.from.views[slide.axis as usize]);
        }
    }
}

impl Kernel for Vector {
    type Grid<const WORDS: usize> = Grid;

    #[inline]
    fn blank_grid<const WORDS: usize>() -> Grid {
        Grid {
            views: [Square::BLANK; 2],
            merged: Square::BLANK,
            largest: [0; 32],
            tripled: [0; 32],
            flags: SlideFlags { moved: false, merged: false, triple: false },
            backward: false,
            foreseen: (0, [0; 2]),
        }
    }

    #[inline(always)]
    fn load_grid<const WORDS: usize>(self, cells: &Packed<WORDS>, size: u8, grid: &mut Grid) {
        let mut lines = [[0; SIDE]; SIDE];
        for (line, words) in lines.iter_mut().zip(cells.rows()) {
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
    fn reaches<const WORDS: usize>(self, grid: &Grid, rank: u8) -> bool {
        load(self.0, &grid.largest).simd_eq(rank as i8).any_true()
    }

    #[inline(always)]
    fn unpaired<const WORDS: usize>(self, grid: &Grid, rank: u8) -> [u32; 2] {
        let [across, along] = &grid.views;
        [unpaired::along(self.0, across, rank), unpaired::along(self.0, along, rank)]
    }

    #[inline(always)]
    fn slide<const WORDS: usize>(self, slide: Slide<'_, Grid>, result: &mut Grid) -> SlideFlags {
        if slide.backward {
            return SlideFlags { moved: true, ..result.flags };
        }
        result.merge_forward(self.0, &slide.from.views[slide.axis as usize]);
        result.views[ACROSS].blocks = slide.from.views[1 - slide.axis as usize].blocks;
        result.flags
    }

    #[inline(always)]
    fn unpaired_after<const WORDS: usize>(
        self,
        slide: Slide<'_, Grid>,
        result: &mut Grid,
        rank: u8,
    ) -> [u32; 2] {
        if result.foreseen.0 == rank {
            return result.foreseen.1;
        }
        result.catch_up(self.0, slide);
        result.look_ahead(self.0, rank)
    }

    #[inline(always)]
    fn finish_slide<const WORDS: usize>(self, slide: Slide<'_, Grid>, result: &mut Grid) {
        result.catch_up(self.0, slide);
        result.finish(self.0);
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
                // Without its sign a gap is 0, as are the lines that are not written.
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
