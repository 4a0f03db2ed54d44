//! What the reader yields.

use tilefall_core::Error;
use tilefall_core::text::{self, Either};
use tilefall_model::{AnyPuzzle, Question};

use crate::Diagnostic;

/// `Stated` is an answer on `line` for an earlier case, counted from 1. A `Comment` is a whole line
/// without its `#` or `//`, and comes only on request. An `Error` is always the last item.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "nearly every item is a case")]
pub enum Item {
    Case(Case),
    Stated { case: u64, value: u32, line: u64 },
    Comment { line: u64, text: String },
    Warning(Diagnostic),
    Error(Diagnostic),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// The moves are a wall's N, or the judge's five for a board.
    pub question: Question,
    /// The line that it starts on, counted from 1.
    pub line: u64,
}

impl Case {
    /// The empty case that a header announces: `[N]` or `[N, W, H]`.
    #[inline]
    pub(crate) fn from_header(header: &[u32], line: u64) -> Result<Self, Error> {
        let text::Case { puzzle, moves, .. } = text::Case::<Either>::from_header(header)?;
        Ok(Self { question: Question { puzzle: AnyPuzzle(puzzle), moves }, line })
    }
}
