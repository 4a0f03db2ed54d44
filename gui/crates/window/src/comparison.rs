//! A board that someone's program printed, set beside the right one.

use tilefall_core::{Cell, Game};
use tilefall_model::{AnyMove, AnyPuzzle};

/// They need not be a legal puzzle.
pub type Rows = Vec<Vec<i64>>;

#[derive(Clone, Debug)]
pub struct Comparison {
    pub game: Game,
    /// The position before and the move, if the program is known to have made one.
    pub before: Option<(Rows, AnyMove)>,
    pub found: Rows,
    /// The same size as `found`.
    pub expected: Rows,
}

pub fn rows_of(puzzle: &AnyPuzzle) -> Rows {
    puzzle.rows().into_iter().map(|row| row.into_iter().map(i64::from).collect()).collect()
}

impl Comparison {
    pub fn new(found: Rows, expected: &AnyPuzzle) -> Self {
        Self { game: expected.game(), before: None, found, expected: rows_of(expected) }
    }

    pub fn differences(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (row, (found, expected)) in self.found.iter().zip(&self.expected).enumerate() {
            let differing = found.iter().zip(expected).enumerate().filter(|(_, (a, b))| a != b);
            cells.extend(differing.map(|(column, _)| Cell::new(row, column)));
        }
        cells
    }
}
