//! A move of either game.

use std::fmt;

use tilefall_core::Error;
use tilefall_core::bricks::Column;
use tilefall_core::tiles::Direction;

/// A move of either game. It displays as it is typed, in every language: `left`, or a column
/// counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AnyMove {
    Slide(Direction),
    Drop(Column),
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    OtherGame(AnyMove),
    Refused(Error),
}

impl AnyMove {
    /// Reads a direction or its first letter, in any case, or a column counted from 1.
    pub fn parse(word: &str) -> Option<Self> {
        let is_named = |direction: &Direction| {
            let name = direction.name();
            word.eq_ignore_ascii_case(name) || word.eq_ignore_ascii_case(&name[..1])
        };
        match Direction::ALL.into_iter().find(is_named) {
            Some(direction) => Some(Self::Slide(direction)),
            None => Some(Self::Drop(Column(word.parse::<u8>().ok()?.checked_sub(1)?))),
        }
    }
}

impl From<Direction> for AnyMove {
    fn from(direction: Direction) -> Self {
        Self::Slide(direction)
    }
}

impl From<Column> for AnyMove {
    fn from(column: Column) -> Self {
        Self::Drop(column)
    }
}

impl fmt::Display for AnyMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Slide(direction) => direction.fmt(f),
            Self::Drop(column) => column.fmt(f),
        }
    }
}
