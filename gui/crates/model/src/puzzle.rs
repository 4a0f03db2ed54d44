//! A puzzle of either game, for code that learns which one at run time.

use tilefall_core::bricks::Wall;
use tilefall_core::text::Either;
use tilefall_core::tiles::Board;
use tilefall_core::{Cell, Error, Game, Puzzle};

use crate::moves::{AnyMove, MoveError};

/// A 2048 board or a wall of bricks. It wraps the core's [`Either`], and adds the methods that both
/// games have.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AnyPuzzle(pub Either);

/// Evaluates the same expression for a board or a wall:
/// `either!(&any.0, puzzle => puzzle.value())`.
#[macro_export]
macro_rules! either {
    ($either:expr, $puzzle:ident => $body:expr) => {
        match $either {
            $crate::Either::Tiles($puzzle) => $body,
            $crate::Either::Bricks($puzzle) => $body,
        }
    };
}

impl AnyPuzzle {
    pub fn empty(game: Game, width: usize, height: usize) -> Result<Self, Error> {
        match game {
            Game::Tiles => Board::empty(width, height).map(Self::from),
            Game::Bricks => Wall::empty(width, height).map(Self::from),
        }
    }

    pub fn from_rows(game: Game, rows: &[impl AsRef<[u32]>]) -> Result<Self, Error> {
        match game {
            Game::Tiles => Board::from_rows(rows).map(Self::from),
            Game::Bricks => Wall::from_rows(rows).map(Self::from),
        }
    }

    pub fn game(&self) -> Game {
        match self.0 {
            Either::Tiles(_) => Game::Tiles,
            Either::Bricks(_) => Game::Bricks,
        }
    }

    pub fn width(&self) -> usize {
        either!(&self.0, puzzle => puzzle.width())
    }

    pub fn height(&self) -> usize {
        either!(&self.0, puzzle => puzzle.height())
    }

    pub fn get(&self, cell: Cell) -> Option<u32> {
        either!(&self.0, puzzle => puzzle.get(cell))
    }

    pub fn set(&mut self, cell: Cell, value: u32) -> Result<(), Error> {
        either!(&mut self.0, puzzle => puzzle.set(cell, value))
    }

    pub fn set_row(&mut self, row: usize, values: &[u32]) -> Result<(), Error> {
        either!(&mut self.0, puzzle => puzzle.set_row(row, values))
    }

    pub fn rows(&self) -> Vec<Vec<u32>> {
        let row = |row| (0..).map_while(|column| self.get(Cell::new(row, column))).collect();
        (0..self.height()).map(row).collect()
    }

    /// The largest tile, or the number of bricks.
    pub fn value(&self) -> u32 {
        either!(&self.0, puzzle => puzzle.value())
    }

    /// Whether the puzzle is a wall with bricks in mid-air.
    pub fn is_floating(&self) -> bool {
        matches!(&self.0, Either::Bricks(wall) if !wall.is_settled())
    }

    /// The puzzle after any floating bricks have fallen.
    pub fn settled(mut self) -> Self {
        if let Either::Bricks(wall) = &mut self.0 {
            wall.settle();
        }
        self
    }

    /// Every move, including those that change nothing.
    pub fn moves(&self) -> Vec<AnyMove> {
        either!(&self.0, puzzle => puzzle.moves().map(AnyMove::from).collect())
    }

    /// The puzzle after a move.
    pub fn after(&self, mv: AnyMove) -> Result<Self, MoveError> {
        let mut next = self.clone();
        match (&mut next.0, mv) {
            (Either::Tiles(board), AnyMove::Slide(direction)) => board.play(direction),
            (Either::Bricks(wall), AnyMove::Drop(column)) => wall.play(column),
            _ => return Err(MoveError::OtherGame(mv)),
        }
        .map_err(MoveError::Refused)?;
        Ok(next)
    }

    /// This position and the one after each move. A move that cannot be made ends the list.
    pub fn positions(&self, line: &[AnyMove]) -> Vec<Self> {
        let mut line = line.iter();
        std::iter::successors(Some(self.clone()), |last| last.after(*line.next()?).ok()).collect()
    }
}

impl From<Board> for AnyPuzzle {
    fn from(board: Board) -> Self {
        Self(Either::Tiles(board))
    }
}

impl From<Wall> for AnyPuzzle {
    fn from(wall: Wall) -> Self {
        Self(Either::Bricks(wall))
    }
}
