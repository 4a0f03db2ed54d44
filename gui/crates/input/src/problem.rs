//! What can be wrong with a text, and what might mend it. `tilefall-messages` has the words.

use tilefall_core::{Error, Game};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub cause: Cause,
    pub hint: Option<Hint>,
    /// Counted from 1.
    pub line: u64,
    /// In characters, counted from 1.
    pub column: usize,
    pub excerpt: Option<Excerpt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Warning,
    /// Nothing after it is read.
    Error,
}

/// The line, with `...` where it was cut. It is the user's text, control characters and all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub before: String,
    /// Empty where something is missing.
    pub marked: String,
    pub after: String,
}

impl Diagnostic {
    /// Whether the text may read differently once its game is named.
    pub fn game_would_help(&self) -> bool {
        matches!(self.hint, Some(Hint::NameTheGame | Hint::ReadAs(_)))
    }
}

/// Rows and cases are counted from 1. A `String` is the user's own text, cut short. Where a part is
/// `Missing` and nothing was `found`, the input ends there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Unreadable(String),
    Binary,
    LongLine { limit_mib: usize },
    Empty,
    NoPuzzle,
    OnlyComments,
    NotANumber(String),
    HugeNumber(String),
    EmptyCell,
    Puzzle(Error),
    TooManyMarbles { found: usize, limit: usize },
    WrongLength { part: Part, found: usize, expected: usize },
    Missing { part: Part, found: Option<String> },
    TwoWays,
    TypoOrOtherGame { game: Game, typo: Box<Cause> },
    RowsBetweenCases { after: u64 },
    SplitSquare { side: usize },
    UnheadedRows,
    ReadAsRows,
    ReadAsWrapped,
    HeaderOrRow { is_header: bool },
    SheetMargin,
    SkippedCells,
    WrongCount { count: u32, found: u64 },
    StrayRows { count: u64 },
    StrayNumber,
    FloatingBricks { case: u64, is_last_warning: bool },
    AnswerBeforePuzzle,
    NoSuchCase { case: u64 },
    WrongAnswer { case: u64, stated: u32, value: u32 },
    UncheckedAnswers { count: u64, distance: usize },
    SomeWrongAnswer { count: u64 },
}

/// A part of the judge's format: a board's size, a wall's header, a row, or one of its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Size,
    Header,
    Row { row: usize, height: usize },
    Number { number: usize, width: usize, height: usize },
    Case,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    NameTheGame,
    ReadAs(Game),
    Formats,
    SaveAsUtf8,
    Uncomment,
    MarkRemarks,
    LetterForDigit,
    NoNegatives,
    WholeNumbers,
    Swapped { width: usize, height: usize },
    WrongSize { size: usize, width: usize },
    AddSize { size: usize },
    MustBeSquare,
    SheetShape,
    OwnLines,
    CheckSize { case: u64 },
    FloatingBricksFall,
}
