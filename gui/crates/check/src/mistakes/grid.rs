//! A small puzzle as a plain array, on which learners' mistakes are easy to simulate.

use tilefall_core::Game;
use tilefall_model::{AnyPuzzle, Question};

use crate::rows::{Rows, area};

/// The most cells of a puzzle on which mistakes are simulated: those of the largest board that is
/// picked to expose faults (8 by 8).
const MOST_CELLS: usize = 64;
/// The longest row or column. A wall that is one cell wide has all its cells in one column.
pub const MOST_SIDE: usize = MOST_CELLS;

/// Whether a question is small enough to simulate mistakes on.
pub fn can_model(question: &Question) -> bool {
    area(question) <= MOST_CELLS
}

/// A puzzle's cells, row by row. A tile is held as its rank (2 for the tile 2, 3 for the tile 4),
/// and a brick as its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SmallGrid {
    pub cells: [u8; MOST_CELLS],
    pub width: usize,
    pub height: usize,
}

impl SmallGrid {
    pub fn of(puzzle: &AnyPuzzle) -> Option<Self> {
        let width = puzzle.width();
        let height = puzzle.height();
        let mut cells = [0; MOST_CELLS];
        for (cell, value) in cells.get_mut(..width * height)?.iter_mut().zip(puzzle.rows().concat())
        {
            *cell = match puzzle.game() {
                Game::Tiles => (u32::BITS - value.leading_zeros()) as u8,
                Game::Bricks => value as u8,
            };
        }
        Some(Self { cells, width, height })
    }

    pub fn filled(&self) -> u32 {
        self.cells.iter().filter(|&&cell| cell != 0).count() as u32
    }

    pub fn largest_tile(&self) -> u32 {
        tile(self.cells.into_iter().max().unwrap_or(0))
    }

    /// The largest tile of which this grid has more than `before` has, or 0.
    pub fn largest_new_tile(&self, before: &Self) -> u32 {
        let mut gained = [0i8; u32::BITS as usize];
        for (&new, &old) in self.cells.iter().zip(&before.cells) {
            gained[usize::from(new)] += 1;
            gained[usize::from(old)] -= 1;
        }
        tile(gained.iter().rposition(|&count| count > 0).unwrap_or(0) as u8)
    }

    pub fn tiles(&self) -> Rows {
        let rows = self.cells.chunks(self.width).take(self.height);
        rows.map(|row| row.iter().copied().map(tile).collect()).collect()
    }

    /// The indices of a column's cells, from the top.
    pub fn column(&self, column: usize) -> impl DoubleEndedIterator<Item = usize> + use<> {
        (column..self.width * self.height).step_by(self.width)
    }
}

fn tile(bits: u8) -> u32 {
    1 << bits >> 1
}
