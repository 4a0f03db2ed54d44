//! The result of a search, with its line as moves.

use core::fmt;

use heapless::Vec;

use super::question::{BestLine, Pass};
use crate::{MAX_MOVES, Puzzle};

/// A value, and a line of moves that reaches it.
///
/// ```
/// use tilefall_core::{Puzzle, tiles::Board5};
///
/// let solution = Board5::from_rows(&[[2, 2], [4, 8]])?.solve(5)?;
/// assert_eq!((solution.value(), solution.moves().len()), (16, 3));
/// assert_eq!(solution.to_string(), "16 by left up left");
/// # Ok::<(), tilefall_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(bound(
        serialize = "P::Move: serde::Serialize",
        deserialize = "P::Move: serde::Deserialize<'de>"
    ))
)]
pub struct Solution<P: Puzzle> {
    value: u32,
    moves: Vec<P::Move, MAX_MOVES, u8>,
    proven: bool,
    optimal: bool,
}

impl<P: Puzzle> Solution<P> {
    pub(crate) fn new(puzzle: &P, best: &BestLine, pass: Pass) -> Self {
        let mut moves = Vec::new();
        // A line whose score is only a lower bound is shown as having no moves. This happens only
        // before the search has first run.
        let length = if best.is_unplayed::<P>(pass) { 0 } else { best.length };
        let value = puzzle.replay(&best.path, best.score, length, &mut |mv| {
            // No line is longer than `MAX_MOVES`.
            moves.push(mv).ok();
        });
        let optimal = pass != Pass::Improve || puzzle.is_unbeatable(value);
        Self { value, moves, proven: pass == Pass::Finished, optimal }
    }

    /// The largest tile, or the number of bricks left, at the end of the line.
    pub fn value(&self) -> u32 {
        self.value
    }

    /// The moves of the line. There are none if no move helps.
    pub fn moves(&self) -> &[P::Move] {
        &self.moves
    }

    /// Whether the value is known to be the best there is, even if a shorter line may reach it.
    ///
    /// A solution can be optimal long before it is [proven](Self::is_proven), and a proven solution
    /// is always optimal.
    pub fn is_optimal(&self) -> bool {
        self.optimal
    }

    /// Whether the search ran to its end, so that the value is the best there is.
    ///
    /// With [`Goal::Line`](super::Goal::Line) the line is then a shortest one, and the same for
    /// every backend, table and number of workers.
    pub fn is_proven(&self) -> bool {
        self.proven
    }
}

/// The value and the moves, as in `16 by left up left`, with a remark if it may not be the best.
impl<P: Puzzle> fmt::Display for Solution<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.value)?;
        f.write_str(if self.moves.is_empty() { " with no move" } else { " by" })?;
        for mv in &self.moves {
            write!(f, " {mv}")?;
        }
        f.write_str(if self.optimal { "" } else { " (the best so far)" })
    }
}

#[cfg(feature = "defmt")]
impl<P: Puzzle<Move: defmt::Format>> defmt::Format for Solution<P> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(
            f,
            "Solution {{ value: {}, moves: {}, proven: {}, optimal: {} }}",
            self.value,
            self.moves(),
            self.proven,
            self.optimal
        );
    }
}
