//! The error type for puzzles, moves, searches and saved games.

use core::fmt;

use crate::Cell;
use crate::{bricks, tiles};

/// Why a puzzle, a move or a search was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Error {
    /// A side is 0, or longer than the puzzle's type holds.
    Size {
        /// The length that was asked for.
        found: usize,
        /// The longest side allowed.
        limit: usize,
    },
    /// A 2048 board's sides differ.
    NotSquare {
        /// The number of columns.
        width: usize,
        /// The number of rows.
        height: usize,
    },
    /// A row's length is not the puzzle's width.
    RowLength {
        /// The row's length.
        found: usize,
        /// The puzzle's width.
        expected: usize,
    },
    /// The cell lies outside the puzzle.
    NoSuchCell(Cell),
    /// The value is neither 0 nor a power of two.
    NotATile {
        /// Where the value was to go.
        cell: Cell,
        /// The value.
        found: u32,
    },
    /// The tile takes the board's sum to [`tiles::SUM_LIMIT`] or beyond.
    SumTooLarge {
        /// Where the tile was to go.
        cell: Cell,
        /// The tile.
        found: u32,
    },
    /// The value is above [`bricks::MAX_BRICK`].
    NotABrick {
        /// Where the value was to go.
        cell: Cell,
        /// The value.
        found: u32,
    },
    /// The marble is aimed beside the wall.
    NoSuchColumn {
        /// The column aimed at.
        column: bricks::Column,
        /// The wall's width.
        width: usize,
    },
    /// The search has no room for that many moves.
    TooManyMoves {
        /// The number of moves that was asked for.
        found: usize,
        /// The most moves allowed.
        limit: usize,
    },
    /// No puzzle of this size was found that takes exactly this many moves.
    NoLevel {
        /// The number of columns.
        width: usize,
        /// The number of rows.
        height: usize,
        /// The number of moves.
        moves: usize,
    },
    /// The buffer is too short for the saved game.
    NoRoom {
        /// The number of bytes that the saved game takes.
        needed: usize,
    },
    /// The bytes are not a saved game of this type.
    BadSave,
    /// The [`Search`](crate::Search) was used for something else before this caller's work in it
    /// was done. Call again to start over, or give each caller a search of its own.
    Displaced,
    /// A flat list does not have one value for each cell.
    CellCount {
        /// The list's length.
        found: usize,
        /// The width times the height.
        expected: usize,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Size { found, limit } => {
                write!(f, "a side of {found} is outside the limit of 1 to {limit}")
            }
            Self::NotSquare { width, height } => {
                write!(f, "a 2048 board is square, but this one is {width} by {height}")
            }
            Self::RowLength { found, expected } => {
                write!(f, "the row has {found} numbers, expected {expected}")
            }
            Self::NoSuchCell(cell) => write!(f, "{cell} is outside the puzzle"),
            Self::NotATile { found, .. } => {
                write!(f, "{found} is not a tile: expected 0 or a power of two")
            }
            Self::SumTooLarge { found, .. } => write!(
                f,
                "with {found} the tiles sum past the limit: the sum must be under 2^29 ({})",
                tiles::SUM_LIMIT
            ),
            Self::NotABrick { found, .. } => {
                write!(f, "{found} is not a brick: expected 0 to {}", bricks::MAX_BRICK)
            }
            Self::NoSuchColumn { column, width } => {
                write!(f, "there is no column {column}: the wall has columns 1 to {width}")
            }
            Self::TooManyMoves { found, limit } => {
                write!(f, "{found} moves is over the limit of {limit}")
            }
            Self::NoLevel { width, height, moves } => {
                write!(f, "found no {width} by {height} puzzle that takes exactly {moves} moves")
            }
            Self::NoRoom { needed } => write!(f, "the saved game needs {needed} bytes"),
            Self::BadSave => f.write_str("the bytes are damaged, or not a saved game of this type"),
            Self::Displaced => {
                f.write_str("another caller took the search: use a search of your own")
            }
            Self::CellCount { found, expected } => {
                write!(f, "there are {found} values for {expected} cells")
            }
        }
    }
}

impl core::error::Error for Error {}

impl Error {
    pub(crate) fn check_moves(found: usize, limit: usize) -> Result<(), Self> {
        if found > limit { Err(Self::TooManyMoves { found, limit }) } else { Ok(()) }
    }

    pub(crate) const fn check_side(found: usize, limit: usize) -> Result<u8, Self> {
        if found == 0 || found > limit { Err(Self::Size { found, limit }) } else { Ok(found as u8) }
    }
}
