//! A board that someone's program printed, set beside the right one.

use tilefall_check::{BadMove, Rows};
use tilefall_core::Game;
use tilefall_model::{AnyMove, AnyPuzzle};

#[derive(Clone, Debug)]
pub struct Comparison {
    pub game: Game,
    /// The move that the program made and the position before it, if they are known.
    pub before: Option<(Rows, AnyMove)>,
    /// The rows that the program printed, which need not be a legal puzzle.
    pub found: Rows,
    /// The right rows, which have the same size as `found`.
    pub expected: Rows,
}

impl Comparison {
    pub fn new(found: Rows, expected: &AnyPuzzle) -> Self {
        Self { game: expected.game(), before: None, found, expected: expected.rows() }
    }
}

impl From<&BadMove> for Comparison {
    fn from(BadMove { before, mv, printed, expected, .. }: &BadMove) -> Self {
        let found = printed.clone();
        let expected = expected.clone();
        Self { game: before.game(), before: Some((before.rows(), *mv)), found, expected }
    }
}
