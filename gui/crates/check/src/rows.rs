//! Plain rows of numbers. Unlike a puzzle, they can hold whatever a wrong program prints.

use tilefall_core::{Cell, Game};
use tilefall_model::{AnyPuzzle, Question};

pub type Rows = Vec<Vec<u32>>;

/// Makes a puzzle of the rows, to be solved in `moves` moves. `None` if they are not a valid
/// puzzle. Bricks with a gap below them fall first.
pub fn question(game: Game, rows: &Rows, moves: usize) -> Option<Question> {
    Some(Question { puzzle: AnyPuzzle::from_rows(game, rows).ok()?.settled(), moves })
}

pub fn area(question: &Question) -> usize {
    question.puzzle.width() * question.puzzle.height()
}

/// The rows after a quarter turn clockwise.
pub fn turned(rows: &Rows) -> Rows {
    let width = rows.first().map_or(0, Vec::len);
    (0..width).map(|column| rows.iter().rev().map(|row| row[column]).collect()).collect()
}

/// The rows with left and right swapped.
pub fn mirrored(rows: &Rows) -> Rows {
    rows.iter().map(|row| row.iter().rev().copied().collect()).collect()
}

/// The eight ways to turn and mirror the rows: as they are, mirrored, and then the rest.
pub fn images(rows: &Rows) -> Vec<Rows> {
    let turns = std::iter::successors(Some(rows.clone()), |rows| Some(turned(rows)));
    turns.take(4).flat_map(|rows| [rows.clone(), mirrored(&rows)]).collect()
}

/// The cells in which two grids of the same size differ.
pub fn differing_cells(first: &Rows, second: &Rows) -> Vec<Cell> {
    let mut cells = Vec::new();
    for (row, (first, second)) in first.iter().zip(second).enumerate() {
        let differing = first.iter().zip(second).enumerate().filter(|(_, (a, b))| a != b);
        cells.extend(differing.map(|(column, _)| Cell::new(row, column)));
    }
    cells
}
