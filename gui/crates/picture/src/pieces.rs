//! Where the tiles or bricks are, at rest or part of the way through a move.

use tilefall_core::{Cell, Effect, Motion};
use tilefall_model::{AnyMove, AnyPuzzle, AnyTrace};

use crate::frame::Frame;

/// A tile or a brick, where it is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// The piece's row. Like `column`, it has a fraction while the piece is between cells.
    pub row: f32,
    pub column: f32,
    pub value: u32,
    pub is_breaking: bool,
}

pub fn at_rest(puzzle: &AnyPuzzle) -> Vec<Piece> {
    let piece = |cell: Cell| {
        let value = puzzle.get(cell).filter(|&value| value > 0)?;
        Some(Piece { row: cell.row as f32, column: cell.column as f32, value, is_breaking: false })
    };
    cells(puzzle.width(), puzzle.height()).filter_map(piece).collect()
}

pub fn cells(width: usize, height: usize) -> impl Iterator<Item = Cell> {
    (0..height * width).map(move |index| Cell::new(index / width, index % width))
}

/// What the move does to each piece. The list is empty if the move cannot be made.
pub fn motions(puzzle: &AnyPuzzle, mv: AnyMove) -> Vec<Motion> {
    AnyTrace::new(puzzle, mv).map(|trace| trace.motions).unwrap_or_default()
}

/// The bricks that a frame's move breaks.
pub fn cells_to_break(frame: &Frame) -> impl Iterator<Item = Cell> {
    let motions = frame.next.into_iter().flat_map(|mv| motions(&frame.puzzle, mv));
    motions.filter(|motion| motion.effect == Effect::Breaks).map(|motion| motion.from)
}

/// The pieces when `fraction` of one stage of a move has passed. A stage is a wave of a blast, a
/// fall or a slide.
pub fn in_motion(motions: &[Motion], stage: usize, fraction: f32) -> Vec<Piece> {
    let piece = |motion: &Motion| {
        let breaks = motion.effect == Effect::Breaks;
        let travelled = if motion.stage == stage { fraction } else { 0.0 };
        let between = |from: usize, to: usize| from as f32 + (to as f32 - from as f32) * travelled;
        (!breaks || motion.stage >= stage).then(|| Piece {
            row: between(motion.from.row, motion.to.row),
            column: between(motion.from.column, motion.to.column),
            value: motion.value,
            is_breaking: breaks && motion.stage == stage,
        })
    };
    motions.iter().filter_map(piece).collect()
}
