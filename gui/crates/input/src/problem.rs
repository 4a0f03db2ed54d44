//! What can be wrong with a text, and what might mend it. `tilefall-messages` has the words.

use tilefall_core::{Error, Game};

use crate::link::BadLink;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub cause: Cause,
    pub hint: Option<Hint>,
    /// Whether the text may read differently once its game is named.
    pub game_would_help: bool,
    /// Counted from 1.
    pub line: u64,
    /// In characters, counted from 1.
    pub column: usize,
    pub excerpt: Option<Excerpt>,
}

impl Diagnostic {
    /// A warning about a line as a whole.
    pub fn warning(line: u64, cause: Cause) -> Self {
        Self { severity: Severity::Warning, ..Self::error(line, cause) }
    }

    pub(crate) fn error(line: u64, cause: Cause) -> Self {
        let severity = Severity::Error;
        Self { severity, cause, hint: None, game_would_help: false, line, column: 1, excerpt: None }
    }

    pub(crate) fn with_hint(self, hint: Hint) -> Self {
        Self { hint: Some(hint), ..self }
    }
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

/// Rows, columns and cases are counted from 1. A `String` is the user's own text, cut short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Unreadable(String),
    Binary,
    TooLarge {
        limit_mib: usize,
    },
    Link(BadLink),
    Empty,
    NoPuzzle,
    NotANumber(String),
    HugeNumber(String),
    /// Digits with no spaces between them, such as `0020`.
    RunTogether(String),
    /// The rows or the lines are numbered.
    RowNumbers,
    Puzzle(Error),
    TooManyMarbles {
        found: usize,
        limit: usize,
    },
    RowLength {
        row: usize,
        found: usize,
        expected: usize,
    },
    NoHeader {
        found: usize,
    },
    PartOfHeader,
    EndsEarly(Part),
    Interrupted(Part),
    ExtraRow {
        height: usize,
    },
    StrayNumber,
    TwoWays(Box<[Sketch; 2]>),
    BoardOrWall {
        size: usize,
    },
    LateMoves {
        moves: usize,
    },
    OtherMoves {
        moves: usize,
        before: usize,
    },
    DamagedMoves {
        limit: usize,
    },
    WrongCount {
        count: u32,
        found: u64,
    },
    Scratch,
    FloatingBricks {
        case: u64,
        row: usize,
        column: usize,
        is_last_warning: bool,
    },
    AnswerBeforePuzzle,
    NoSuchCase {
        case: u64,
    },
    WrongAnswer {
        case: u64,
        stated: u32,
        value: u32,
    },
    UncheckedAnswers {
        distance: usize,
    },
}

/// A row of a puzzle, or one of its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Header,
    Row { row: usize, height: usize },
    Number { number: usize, width: usize, height: usize },
}

/// One of two readings. Its text is the judge's form from where they differ, with `/` between lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    pub game: Game,
    pub cases: usize,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Formats,
    JudgesForm,
    SaveAsUtf8,
    Spaces,
    RemoveNumbering,
    MarkRemarks,
    LetterForDigit,
    NoNegatives,
    WholeNumbers,
    Swapped { width: usize, height: usize },
    WrongSize { size: usize, width: usize },
    MustBeSquare,
    SheetShape,
    CheckSize,
    MovesFirst,
    FloatingBricksFall,
}
