//! What can be wrong with a puzzle's text, and what might mend it. The wording that the user sees
//! is in `tilefall-messages`.

use tilefall_core::{Error, Game};

use crate::link::BadLink;

/// An error or a warning, with its place in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub cause: Cause,
    pub hint: Option<Hint>,
    /// Whether the text may be read differently if the user says which of the two games it is.
    pub game_would_help: bool,
    /// The line, counted from 1.
    pub line: u64,
    /// The column in characters, counted from 1.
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
    /// Nothing after an error is read.
    Error,
}

/// The line that a diagnostic is about, in three parts, with `...` where it was shortened. It is
/// the user's text, and may hold control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub before: String,
    /// The word that is wrong. It is empty if the problem is that something is missing.
    pub marked: String,
    pub after: String,
}

/// What is wrong. Rows, columns and cases are counted from 1. A `String` is the user's own text,
/// cut short, except that `Unreadable` holds the system's reason.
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
    /// The text names only some of a brick wall's `N` (marbles), `W` (width) and `H` (height).
    PartOfHeader,
    EndsEarly(Part),
    /// A title or an answer stands where this part of a puzzle should be.
    Interrupted(Part),
    ExtraRow {
        height: usize,
    },
    /// A number alone on its line is no header or count, and no case above it lacks an answer.
    StrayNumber,
    /// The text can be read as two different sets of puzzles.
    TwoWays(Box<[Sketch; 2]>),
    /// The text is either one brick wall under a wrong count of cases, or a 2048 board with a typo
    /// in its top row.
    BoardOrWall {
        size: usize,
    },
    /// A `// tilefall moves: K` comment comes after boards that were already answered with another
    /// number of moves.
    LateMoves {
        moves: usize,
    },
    /// A `// tilefall moves: K` comment gives a different number from an earlier one.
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
    /// Numbers that stand apart after the last brick wall were taken for scratch notes and ignored.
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
    /// An expected answer in the text comes more than `distance` cases after the case that it is
    /// for, too late to be compared with the solver's.
    UncheckedAnswers {
        distance: usize,
    },
}

/// The part of a puzzle that was expected: its header, one of its rows, or one of its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Header,
    Row { row: usize, height: usize },
    Number { number: usize, width: usize, height: usize },
}

/// A summary of one of the two ways to read an ambiguous text. `text` shows its cases in the
/// judge's form, from the first case in which the two differ, with `/` between lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    pub game: Game,
    pub cases: usize,
    pub text: String,
}

/// Advice on how to mend the text.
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
