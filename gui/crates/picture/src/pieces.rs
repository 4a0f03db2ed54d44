//! Where the tiles or bricks are, at rest or part of the way through a move.

use tilefall_core::{Cell, Effect, Motion, Puzzle, Trace};
use tilefall_model::{AnyMove, AnyPuzzle, Either};

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// In cells, and fractions of a cell.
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

/// What the move does to each piece; nothing if it cannot be made.
pub fn motions(puzzle: &AnyPuzzle, step: AnyMove) -> Vec<Motion> {
    fn trace<P: Puzzle>(puzzle: &P, step: P::Move) -> Vec<Motion> {
        Trace::new(puzzle, step).into_iter().flatten().collect()
    }
    match (&puzzle.0, step) {
        (Either::Tiles(board), AnyMove::Slide(direction)) => trace(board, direction),
        (Either::Bricks(wall), AnyMove::Drop(column)) => trace(wall, column),
        _ => Vec::new(),
    }
}

/// The pieces when `fraction` of a stage has passed: a wave of a blast, a fall or a slide.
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
