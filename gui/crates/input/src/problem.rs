//! What can be wrong with a text, and what might mend it.

use tilefall_core::{Error, Game};

/// Rows and cases are counted from 1. A `String` is the user's own text, cut short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The stream failed, for the reason that the system gave.
    Unreadable(String),
    Binary,
    LongLine {
        limit_mib: usize,
    },
    Empty,
    NoPuzzle,
    OnlyComments,
    NotANumber(String),
    HugeNumber(String),
    EmptyCell,
    /// The game does not allow this size or value.
    Puzzle(Error),
    TooManyMarbles {
        found: usize,
        limit: usize,
    },
    WrongLength {
        part: Part,
        found: usize,
        expected: usize,
    },
    /// Other text stands where a part belongs, or with `None`, the input ends there.
    Missing {
        part: Part,
        found: Option<String>,
    },
    TwoWays,
    RowsBetweenCases {
        after: u64,
    },
    /// It was read as a board, but other puzzles fit as well.
    AlsoOtherPuzzles,
    WrongCount {
        count: u32,
        found: u64,
    },
    StrayRows {
        count: u64,
    },
    FloatingBricks {
        case: u64,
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
    /// Answers more than `distance` cases late, and too few or out of order for a checksum.
    UncheckedAnswers {
        count: u64,
        distance: usize,
    },
    SomeWrongAnswer {
        count: u64,
    },
}

/// A part of the judge's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A board's N.
    Size,
    /// A wall's `N W H`.
    Header,
    Row {
        row: usize,
        height: usize,
    },
    /// Where the lines are not rows.
    Number {
        number: usize,
        width: usize,
        height: usize,
    },
    Case,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    NameTheGame,
    /// The text was taken for this game, which may be the mistake.
    ReadAs(Game),
    Formats,
    SaveAsUtf8,
    Uncomment,
    MarkRemarks,
    LetterForDigit,
    NoNegatives,
    WholeNumbers,
    Swapped {
        width: usize,
        height: usize,
    },
    WrongSize {
        size: usize,
        width: usize,
    },
    AddSize {
        size: usize,
    },
    MustBeSquare,
    SizeOnItsOwnLine,
    CheckSize {
        case: u64,
    },
    FloatingBricksFall,
}
