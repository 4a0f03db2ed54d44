//! The errors of reading puzzles from text, in the input formats of the online judges that set
//! them.

use core::fmt;

use crate::Error;

/// Where text was refused, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct ReadError {
    /// The line, counted from 1.
    pub line: u32,
    /// The byte in that line, counted from 1.
    pub column: u32,
    /// What is wrong there.
    pub fault: Fault,
}

/// What is wrong with a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Fault {
    /// A byte that is neither a digit nor white space.
    Byte(u8),
    /// A number of 2^32 or more.
    NumberTooLarge,
    /// The line ends early.
    ShortLine {
        /// How many numbers belong on the line.
        expected: usize,
    },
    /// The line has a number too many.
    LongLine {
        /// How many numbers belong on the line.
        expected: usize,
    },
    /// The text ends before the last row of a puzzle.
    MissingRows,
    /// The text has fewer walls of bricks than the count at its start promised.
    MissingCases,
    /// The text ends without a puzzle.
    Empty,
    /// The game does not allow this size or value.
    Puzzle(Error),
}

impl Fault {
    /// A short fixed description of the fault, for a program that does not link `core::fmt`.
    pub const fn summary(&self) -> &'static str {
        match self {
            Self::Byte(_) => "expected a digit or a space",
            Self::NumberTooLarge => "the number is too large",
            Self::ShortLine { .. } => "too few numbers on the line",
            Self::LongLine { .. } => "too many numbers on the line",
            Self::MissingRows => "the input ends before the last row",
            Self::MissingCases => "the input has fewer walls than its count",
            Self::Empty => "no puzzle in the input",
            Self::Puzzle(Error::NotATile { .. }) => "a tile is 0 or a power of two",
            Self::Puzzle(Error::SumTooLarge { .. }) => "the tiles must sum to under 2^29",
            Self::Puzzle(Error::NotABrick { .. }) => "a brick is 0 to 9",
            Self::Puzzle(Error::TooManyMoves { .. }) => "too many marbles",
            Self::Puzzle(_) => "the size is outside the limits",
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let summary = self.summary();
        match self {
            Self::Byte(byte) => write!(f, "{summary}, found `{}`", byte.escape_ascii()),
            Self::ShortLine { expected } | Self::LongLine { expected } => {
                write!(f, "{summary}: expected {expected}")
            }
            Self::Puzzle(error) => error.fmt(f),
            _ => f.write_str(summary),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.fault)
    }
}

impl core::error::Error for ReadError {}
