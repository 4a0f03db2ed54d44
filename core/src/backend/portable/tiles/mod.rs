//! The search's operations on a 2048 board, without SIMD. They slide one row or column (a *line*)
//! at a time, and store lines in one of two layouts of the same size.
//!
//! A board of up to 5×5 keeps its packed [`words`], and slides by table lookup. A wider one holds
//! bit [`planes`], so that one operation covers a whole line. The type of the board chooses at
//! compile time, so a program links only the layout that it uses.

mod line;
mod marks;
mod planes;
mod transpose;
mod words;

use self::line::LinePlanes;
use self::marks::{Marks, Tally};
use super::Portable;
use crate::tiles::kernel::{Axis, Kernel, Merges, Run, Slide, Unpaired};
use crate::tiles::packed::Packed;

pub struct Grid<const WORDS: usize> {
    /// The board's rows or columns, whichever last slid, one in each row here. Only the first
    /// `count` are valid.
    cells: Packed<WORDS>,
    /// How many of the board's rows or columns are stored in `cells`.
    count: u8,
    /// No stored row or column has a tile past this many cells.
    length: u8,
}

impl<const WORDS: usize> Grid<WORDS> {
    /// Whether the board type is wider than five cells. Each row or column is then stored as five
    /// masks, one for each bit of a cell, rather than as one packed word.
    const IS_WIDE: bool = WORDS > 1;

    #[inline(always)]
    fn lines(&self) -> &[[u32; WORDS]] {
        let rows = self.cells.rows();
        rows.get(..self.count.into()).unwrap_or(rows)
    }

    #[inline(always)]
    fn lines_mut(&mut self) -> impl Iterator<Item = &mut [u32; WORDS]> {
        self.cells.rows_mut().iter_mut().take(self.count.into())
    }

    #[inline(always)]
    fn marks(&self, rank: u8) -> impl Iterator<Item = Marks> {
        self.lines().iter().map(move |line| match Self::IS_WIDE {
            true => LinePlanes::unpack(line).marks(rank),
            false => words::marks(line[0], rank),
        })
    }

    #[inline(always)]
    fn set_size(&mut self, count: u8, length: u8) {
        self.count = count;
        self.length = length;
    }
}

/// A 2048 slide in progress. For a board type of up to 5×5, `result` is already complete. For a
/// wider one, the merged rows or columns wait in `planes` until [`Slide::finish`] closes their gaps
/// and writes them to `result`.
struct Merged<'a, const WORDS: usize> {
    result: &'a mut Grid<WORDS>,
    moves: bool,
    run: Run,
    backward: bool,
    planes: &'a [planes::Merging],
}

impl<const WORDS: usize> Slide for Merged<'_, WORDS> {
    #[inline(always)]
    fn moves(&self) -> bool {
        self.moves
    }

    #[inline(always)]
    fn merges(&self, largest: u8) -> Option<Merges> {
        if self.backward {
            return None;
        }
        let grow = match Grid::<WORDS>::IS_WIDE {
            _ if self.run == Run::One => false,
            true => planes::has_rank(self.planes, largest + 1),
            false => self.result.marks(largest + 1).any(|marks| marks.matching != 0),
        };
        Some(Merges { run: self.run, grow })
    }

    #[inline(always)]
    fn look_ahead(&self, rank: u8) -> (Unpaired, Option<Unpaired>) {
        if Grid::<WORDS>::IS_WIDE {
            return planes::look_ahead(self.planes, rank);
        }
        (Portable.unpaired(self.result, rank), None)
    }

    #[inline(always)]
    fn finish(self) {
        if Grid::<WORDS>::IS_WIDE {
            self.result.length = planes::close(self.planes, self.result.cells.rows_mut());
        }
    }
}

impl Kernel for Portable {
    type Grid<const WORDS: usize> = Grid<WORDS>;
    type Scratch = planes::Lines;

    #[inline]
    fn blank_grid<const WORDS: usize>() -> Grid<WORDS> {
        Grid { cells: Packed::EMPTY, count: 0, length: 0 }
    }

    fn load_grid<const WORDS: usize>(
        self,
        cells: &Packed<WORDS>,
        size: u8,
        grid: &mut Grid<WORDS>,
    ) {
        grid.set_size(size, size);
        for (line, row) in grid.lines_mut().zip(cells.rows()) {
            *line = if Grid::<WORDS>::IS_WIDE { LinePlanes::from_words(row).pack() } else { *row };
        }
    }

    fn largest_rank<const WORDS: usize>(self, grid: &Grid<WORDS>) -> u8 {
        let largest = grid.lines().iter().map(|line| match Grid::<WORDS>::IS_WIDE {
            true => LinePlanes::unpack(line).largest(),
            false => words::largest(line[0]),
        });
        largest.max().unwrap_or(0)
    }

    fn count_rank<const WORDS: usize>(self, grid: &Grid<WORDS>, rank: u8) -> u32 {
        grid.marks(rank).map(|marks| marks::count(marks.matching)).sum()
    }

    fn unpaired<const WORDS: usize>(self, grid: &Grid<WORDS>, rank: u8) -> Unpaired {
        let mut tally = Tally::default();
        grid.marks(rank).for_each(|marks| tally.add(marks, marks));
        tally.unpaired()[0]
    }

    #[inline(always)]
    fn slide<'a, const WORDS: usize>(
        self,
        from: &'a Grid<WORDS>,
        axis: Axis,
        backward: bool,
        result: &'a mut Grid<WORDS>,
        planes: &'a mut planes::Lines,
    ) -> impl Slide {
        match axis {
            Axis::Along => result.set_size(from.count, from.length),
            Axis::Across => result.set_size(from.length, from.count),
        }
        let (moves, run) = if Grid::<WORDS>::IS_WIDE {
            planes::load(planes, from.lines(), from.length.into(), axis, backward);
            planes::merge(planes)
        } else {
            words::slide(from, axis, backward, result)
        };
        Merged { result, moves, run, backward, planes }
    }

    #[inline]
    fn grid_key_words<const WORDS: usize>(size: usize) -> usize {
        size * WORDS
    }

    fn write_grid_key<const WORDS: usize>(self, grid: &Grid<WORDS>, key: &mut [u32]) {
        key.iter_mut().zip(grid.lines().as_flattened()).for_each(|(to, from)| *to = *from);
    }

    fn read_grid_key<const WORDS: usize>(self, key: &[u32], size: u8, grid: &mut Grid<WORDS>) {
        grid.set_size(size, size);
        grid.lines_mut().flatten().zip(key).for_each(|(to, from)| *to = *from);
    }
}
