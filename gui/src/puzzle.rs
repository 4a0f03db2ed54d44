//! A puzzle of either game, for code that learns which one at run time.

use std::fmt;
use std::str::FromStr;

use tilefall_core::bricks::{Column, Wall};
use tilefall_core::tiles::{Board, Direction};
use tilefall_core::{Cell, Error, Game, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AnyPuzzle {
    Tiles(Board),
    Bricks(Wall),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AnyMove {
    Slide(Direction),
    Drop(Column),
}

/// Evaluates the same expression for either game.
macro_rules! either {
    ($any:expr, $puzzle:ident => $body:expr) => {
        match $any {
            $crate::puzzle::AnyPuzzle::Tiles($puzzle) => $body,
            $crate::puzzle::AnyPuzzle::Bricks($puzzle) => $body,
        }
    };
}
pub(crate) use either;

impl AnyPuzzle {
    pub fn empty(game: Game, width: usize, height: usize) -> Result<Self, Error> {
        match game {
            Game::Tiles => Board::empty(width, height).map(Self::Tiles),
            Game::Bricks => Wall::empty(width, height).map(Self::Bricks),
        }
    }

    pub fn from_rows(game: Game, rows: &[impl AsRef<[u32]>]) -> Result<Self, Error> {
        match game {
            Game::Tiles => Board::from_rows(rows).map(Self::Tiles),
            Game::Bricks => Wall::from_rows(rows).map(Self::Bricks),
        }
    }

    pub fn game(&self) -> Game {
        match self {
            Self::Tiles(_) => Game::Tiles,
            Self::Bricks(_) => Game::Bricks,
        }
    }

    pub fn width(&self) -> usize {
        either!(self, puzzle => puzzle.width())
    }

    pub fn height(&self) -> usize {
        either!(self, puzzle => puzzle.height())
    }

    pub fn get(&self, cell: Cell) -> Option<u32> {
        either!(self, puzzle => puzzle.get(cell))
    }

    pub fn set(&mut self, cell: Cell, value: u32) -> Result<(), Error> {
        either!(self, puzzle => puzzle.set(cell, value))
    }

    pub fn set_row(&mut self, row: usize, values: &[u32]) -> Result<(), Error> {
        either!(self, puzzle => puzzle.set_row(row, values))
    }

    pub fn rows(&self) -> Vec<Vec<u32>> {
        let row = |row| (0..).map_while(|column| self.get(Cell::new(row, column))).collect();
        (0..self.height()).map(row).collect()
    }

    pub fn value(&self) -> u32 {
        either!(self, puzzle => puzzle.value())
    }

    pub fn moves(&self) -> Vec<AnyMove> {
        either!(self, puzzle => puzzle.moves().map(AnyMove::from).collect())
    }

    /// The puzzle after a move.
    pub fn after(&self, step: AnyMove) -> Result<Self, MoveError> {
        let mut next = self.clone();
        match (&mut next, step) {
            (Self::Tiles(board), AnyMove::Slide(direction)) => board.play(direction),
            (Self::Bricks(wall), AnyMove::Drop(column)) => wall.play(column),
            _ => return Err(MoveError::OtherGame(step)),
        }
        .map_err(MoveError::Refused)?;
        Ok(next)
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

impl FromStr for AnyMove {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let names = |direction: &Direction| {
            let name = direction.name();
            word.eq_ignore_ascii_case(name) || word.eq_ignore_ascii_case(&name[..1])
        };
        match (Direction::ALL.into_iter().find(names), word.parse::<u8>()) {
            (Some(direction), _) => Ok(Self::Slide(direction)),
            (None, Ok(number @ 1..)) => Ok(Self::Drop(Column(number - 1))),
            _ => Err(format!(
                "expected left, right, up or down (or L, R, U, D), or a column from 1 to {}",
                Wall::MAX_SIDE
            )),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    OtherGame(AnyMove),
    Refused(Error),
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OtherGame(AnyMove::Slide(direction)) => {
                write!(f, "`{direction}` is a 2048 move, but this is a wall: give a column number")
            }
            Self::OtherGame(AnyMove::Drop(column)) => write!(
                f,
                "`{column}` is a column, but this is a 2048 board: give left, right, up or down"
            ),
            Self::Refused(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for MoveError {}
