//! 2048 on packed rows, several cells to an operation.

use super::Portable;
use crate::tiles::Direction;
use crate::tiles::kernel::{Axis, Kernel, Slide, SlideFlags};
use crate::tiles::packed::{CELLS, ONES, Packed, cell_mask, occupied, vacant, words_for};
use crate::tiles::slide::slide;

#[derive(Debug)]
pub struct Grid<const WORDS: usize> {
    /// Only the first `lines` rows count.
    cells: Packed<WORDS>,
    lines: u8,
    /// No line has a tile past this many cells.
    length: u8,
}

impl<const WORDS: usize> Grid<WORDS> {
    #[inline]
    fn lines(&self) -> impl Iterator<Item = &[u32; WORDS]> {
        self.cells.rows().iter().take(self.lines.into())
    }

    #[inline]
    fn words(&self) -> usize {
        words_for(self.length.into()).min(WORDS)
    }

    /// Walks down the rows with five columns side by side.
    fn unpaired_across(&self, rank: u8) -> u32 {
        let mut unpaired = 0;
        for index in 0..self.words() {
            // The columns whose latest tile has the rank and no partner, and a count for each column.
            let (mut waiting, mut counts) = (0, 0);
            for word in self.lines().filter_map(|line| line.get(index)) {
                let (tiles, matching) = (occupied(*word), matches(*word, rank));
                counts += (waiting & tiles & !matching) >> 4;
                waiting = waiting & !tiles | matching & !waiting;
            }
            unpaired += sum_of_cells(counts + (waiting >> 4));
        }
        unpaired
    }

    /// Works on masks with a bit for each cell of a line.
    fn unpaired_along(&self, rank: u8) -> u32 {
        let lowest = |bits: u32| bits & bits.wrapping_neg();
        let (mut counts, mut pairs) = ([0; WORDS], 0);
        for line in self.lines() {
            let (mut tiles, mut matching) = (0, 0);
            for (&word, count) in line.iter().zip(&mut counts).rev() {
                *count += matches(word, rank) >> 4;
                tiles = tiles << CELLS | cell_mask(occupied(word));
                matching = matching << CELLS | cell_mask(matches(word, rank));
            }
            // A carry runs from each matching tile through the gaps to the next tile.
            let mut seconds = (matching << 1).wrapping_add(!tiles) & matching;
            while seconds != 0 {
                pairs += 1;
                let later = matching & !(seconds ^ (seconds - 1));
                seconds &= (seconds - 1) & !lowest(later);
            }
        }
        counts.into_iter().map(sum_of_cells).sum::<u32>() - 2 * pairs
    }
}

/// Sets the top bit of each cell that holds the rank, which is not 0.
#[inline]
fn matches(word: u32, rank: u8) -> u32 {
    vacant(word ^ (ONES * u32::from(rank)))
}

#[inline]
fn sum_of_cells(word: u32) -> u32 {
    const EVERY_OTHER: u32 = 0b11111_00000_11111_00000_11111;
    let pairs = (word & EVERY_OTHER) + (word >> 5 & EVERY_OTHER);
    (pairs + (pairs >> 10) + (pairs >> 20)) & 0x3ff
}

impl Kernel for Portable {
    type Grid<const WORDS: usize> = Grid<WORDS>;

    #[inline]
    fn blank_grid<const WORDS: usize>() -> Grid<WORDS> {
        Grid { cells: Packed::EMPTY, lines: 0, length: 0 }
    }

    fn load_grid<const WORDS: usize>(
        self,
        cells: &Packed<WORDS>,
        size: u8,
        grid: &mut Grid<WORDS>,
    ) {
        grid.cells.rows_mut().iter_mut().zip(cells.rows()).for_each(|(to, from)| *to = *from);
        (grid.lines, grid.length) = (size, size);
    }

    fn count_rank<const WORDS: usize>(self, grid: &Grid<WORDS>, rank: u8) -> u32 {
        let mut counts = [0; WORDS];
        for line in grid.lines() {
            for (count, &word) in counts.iter_mut().zip(line) {
                *count += matches(word, rank) >> 4;
            }
        }
        counts.into_iter().map(sum_of_cells).sum()
    }

    fn reaches<const WORDS: usize>(self, grid: &Grid<WORDS>, rank: u8) -> bool {
        // Adding 32 − rank carries out of just the cells that hold the rank.
        let boost = ONES * (32 - u32::from(rank));
        let carries =
            grid.lines().flatten().fold(0, |all, &word| all | (word + boost) ^ word ^ boost);
        carries & ONES << 5 != 0
    }

    fn unpaired<const WORDS: usize>(self, grid: &Grid<WORDS>, rank: u8) -> [u32; 2] {
        [grid.unpaired_across(rank), grid.unpaired_along(rank)]
    }

    fn slide<const WORDS: usize>(
        self,
        Slide { from: grid, axis, backward }: Slide<'_, Grid<WORDS>>,
        result: &mut Grid<WORDS>,
    ) -> SlideFlags {
        let (direction, lines, length) = match (axis, backward) {
            (Axis::Along, false) => (Direction::Left, grid.lines, grid.length),
            (Axis::Along, true) => (Direction::Right, grid.lines, grid.length),
            (Axis::Across, false) => (Direction::Up, grid.length, grid.lines),
            (Axis::Across, true) => (Direction::Down, grid.length, grid.lines),
        };
        let mut flags = SlideFlags { moved: false, merged: false, triple: false };
        let mut longest = 0;
        for (index, row) in result.cells.rows_mut().iter_mut().take(lines.into()).enumerate() {
            let line = grid.cells.line(direction, index, length.into());
            let slid = slide(&line);
            *row = slid.line;
            flags.moved |= slid.line.iter().zip(&line).any(|(after, before)| after != before);
            flags.merged |= slid.merged;
            flags.triple |= slid.triple;
            longest = longest.max(slid.tiles);
        }
        (result.lines, result.length) = (lines, longest as u8);
        flags
    }

    #[inline]
    fn grid_key_words<const WORDS: usize>(size: usize) -> usize {
        size * WORDS
    }

    fn write_grid_key<const WORDS: usize>(self, grid: &Grid<WORDS>, key: &mut [u32]) {
        key.iter_mut().zip(grid.lines().flatten()).for_each(|(to, from)| *to = *from);
    }

    fn read_grid_key<const WORDS: usize>(self, key: &[u32], size: u8, grid: &mut Grid<WORDS>) {
        grid.cells.rows_mut().iter_mut().flatten().zip(key).for_each(|(to, from)| *to = *from);
        (grid.lines, grid.length) = (size, size);
    }
}
