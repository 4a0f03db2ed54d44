use heapless::Vec;

use super::task::Record;
use crate::{MAX_MOVES, Puzzle};

/// A value, and a line of moves that reaches it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(bound = "P::Move: serde::Serialize"))]
pub struct Solution<P: Puzzle> {
    value: u32,
    moves: Vec<P::Move, MAX_MOVES, u8>,
    proven: bool,
}

impl<P: Puzzle> Solution<P> {
    pub(super) fn new(puzzle: &P, record: &Record, proven: bool) -> Self {
        let mut moves = Vec::new();
        let value = puzzle.spell(&record.path, record.score, record.length, |step| {
            // No record is longer than `MAX_MOVES`.
            moves.push(step).ok();
        });
        Self { value, moves, proven }
    }

    /// The largest tile, or the number of bricks left, at the end of the line.
    pub fn value(&self) -> u32 {
        self.value
    }

    /// The line. It is empty if no move helps.
    pub fn moves(&self) -> &[P::Move] {
        &self.moves
    }

    /// Whether the search ran to its end, so that the value is the best there is.
    ///
    /// With [`Goal::Line`](super::Goal::Line) the line is then a shortest one, and the same for
    /// every backend, table and number of workers.
    pub fn is_proven(&self) -> bool {
        self.proven
    }
}

#[cfg(feature = "defmt")]
impl<P: Puzzle<Move: defmt::Format>> defmt::Format for Solution<P> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(
            f,
            "Solution {{ value: {}, moves: {}, proven: {} }}",
            self.value,
            self.moves(),
            self.proven
        );
    }
}
