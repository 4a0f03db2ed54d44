//! What the reader of puzzle text produces: a `Case`, which is one puzzle with its number of moves.

use crate::bricks::Wall;
use crate::tiles::{Board, SizedBoard};
use crate::{Cell, Error, Game, MAX_MOVES, Puzzle};

/// The number of moves in 2048 unless another is asked for. The input text of a 2048 board has no
/// field for it.
pub const DEFAULT_MOVES: usize = 5;

/// One puzzle of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Case<T> {
    /// The board or the wall.
    pub puzzle: T,
    /// A wall's number of marbles, or [`DEFAULT_MOVES`] for a board.
    pub moves: usize,
    /// The case's place in the input, counted from 1.
    pub number: u32,
}

impl<T: Readable> Case<T> {
    /// The first case of an input as a header line announces it, with every cell still empty. The
    /// header is `[N]` for a board and `[N, W, H]` for a wall.
    ///
    /// # Errors
    /// If a number is past its limit, or the header is not one of a game that `T` holds.
    #[inline]
    pub fn from_header(header: &[u32]) -> Result<Self, Error> {
        let (game, moves, width, height) = match *header {
            [side] if T::GAME != Some(Game::Bricks) => (Game::Tiles, DEFAULT_MOVES, side, side),
            [marbles, width, height] if T::GAME != Some(Game::Tiles) => {
                (Game::Bricks, marbles as usize, width, height)
            }
            _ => {
                let expected = header_length(T::GAME.unwrap_or(Game::Tiles));
                return Err(Error::RowLength { found: header.len(), expected });
            }
        };
        Error::check_moves(moves, MAX_MOVES)?;
        Ok(Self { puzzle: T::blank(game, width as usize, height as usize)?, moves, number: 1 })
    }
}

pub(super) const fn header_length(game: Game) -> usize {
    match game {
        Game::Tiles => 1,
        Game::Bricks => 3,
    }
}

/// A puzzle of the game that the text turned out to hold. `B` is the type of a 2048 board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Either<B = Board> {
    /// A 2048 board.
    Tiles(B),
    /// A wall of bricks.
    Bricks(Wall),
}

/// What a [`Reader`](super::Reader) can produce: any [`Puzzle`], or [`Either`].
#[expect(private_bounds, reason = "it seals the trait, and hides its methods")]
pub trait Readable: Cells {}

impl<T: Cells> Readable for T {}

/// How a reader makes an empty puzzle and fills it in.
pub(crate) trait Cells: Sized {
    /// The game that this type holds, or `None` if it holds either and the text decides.
    const GAME: Option<Game>;

    fn blank(game: Game, width: usize, height: usize) -> Result<Self, Error>;

    fn fill(&mut self, cell: Cell, value: u32) -> Result<(), Error>;

    fn fill_row(&mut self, row: usize, values: &[u32]) -> Result<(), Error>;
}

impl<P: Puzzle> Cells for P {
    const GAME: Option<Game> = Some(<P as Puzzle>::GAME);

    #[inline]
    fn blank(_: Game, width: usize, height: usize) -> Result<Self, Error> {
        Self::empty(width, height)
    }

    fn fill(&mut self, cell: Cell, value: u32) -> Result<(), Error> {
        self.set(cell, value)
    }

    #[inline]
    fn fill_row(&mut self, row: usize, values: &[u32]) -> Result<(), Error> {
        self.set_row(row, values)
    }
}

impl<const WORDS: usize> Cells for Either<SizedBoard<WORDS>> {
    const GAME: Option<Game> = None;

    #[inline]
    fn blank(game: Game, width: usize, height: usize) -> Result<Self, Error> {
        match game {
            Game::Tiles => SizedBoard::empty(width, height).map(Self::Tiles),
            Game::Bricks => Wall::empty(width, height).map(Self::Bricks),
        }
    }

    fn fill(&mut self, cell: Cell, value: u32) -> Result<(), Error> {
        match self {
            Self::Tiles(board) => board.set(cell, value),
            Self::Bricks(wall) => wall.set(cell, value),
        }
    }

    #[inline]
    fn fill_row(&mut self, row: usize, values: &[u32]) -> Result<(), Error> {
        match self {
            Self::Tiles(board) => board.set_row(row, values),
            Self::Bricks(wall) => wall.set_row(row, values),
        }
    }
}
