//! What the two games have in common.

use core::fmt::{self, Debug, Display};
use core::hash::Hash;

use crate::fate::Fates;
use crate::search::{self, tree::Tree};
use crate::{Cell, Error, Goal, Solution};

/// The most moves, or marbles, that a search looks ahead.
pub const MAX_MOVES: usize = 32;

/// One of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Game {
    /// 2048: see [`tiles`](crate::tiles).
    #[cfg_attr(feature = "serde", serde(rename = "2048"))]
    Tiles,
    /// Bricks: see [`bricks`](crate::bricks).
    Bricks,
}

impl Game {
    /// Whether `value` beats `other`: a larger tile, or fewer bricks.
    pub const fn prefers(self, value: u32, other: u32) -> bool {
        match self {
            Self::Tiles => value > other,
            Self::Bricks => value < other,
        }
    }
}

impl Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Tiles => "2048",
            Self::Bricks => "bricks",
        })
    }
}

/// A position in either game: a [`Board`](crate::tiles::Board) or a [`Wall`](crate::bricks::Wall).
///
/// A value of these types is always valid. A call that fails leaves it as it was. The trait cannot
/// be implemented outside this crate, and the methods of its private supertraits are not
/// part of the API.
pub trait Puzzle:
    Tree<LineMove = <Self as Puzzle>::Move>
    + Fates<<Self as Puzzle>::Move, <Self as Puzzle>::Event>
    + Clone
    + Debug
    + Eq
    + Hash
    + Send
    + Sync
    + 'static
{
    /// A direction, or a column for a marble.
    type Move: Copy + Debug + Display + Default + Eq + Hash + Send + Sync;
    /// One thing that happens during a move.
    type Event: Copy + Debug + Eq;

    /// The game that this type plays.
    const GAME: Game;
    /// The largest width and height that this type holds.
    const MAX_SIDE: usize;

    /// A puzzle with every cell empty.
    ///
    /// # Errors
    /// If a side is 0 or above [`Self::MAX_SIDE`], or a 2048 board is not square.
    fn empty(width: usize, height: usize) -> Result<Self, Error>;

    /// A puzzle with these rows, top first, and 0 for an empty cell.
    ///
    /// # Errors
    /// As for [`Self::empty`] and [`Self::set_row`].
    fn from_rows(rows: &[impl AsRef<[u32]>]) -> Result<Self, Error> {
        let width = rows.first().map_or(0, |row| row.as_ref().len());
        let mut puzzle = Self::empty(width, rows.len())?;
        for (row, values) in rows.iter().enumerate() {
            puzzle.set_row(row, values.as_ref())?;
        }
        Ok(puzzle)
    }

    /// The number of columns.
    fn width(&self) -> usize;

    /// The number of rows.
    fn height(&self) -> usize;

    /// The value in a cell: 0 if it is empty, `None` if it lies outside the puzzle.
    fn get(&self, cell: Cell) -> Option<u32>;

    /// Puts a value in a cell; 0 empties it.
    ///
    /// # Errors
    /// If the cell lies outside the puzzle, or the game does not allow the value.
    fn set(&mut self, cell: Cell, value: u32) -> Result<(), Error>;

    /// Replaces a whole row, faster than [`Self::set`] does cell by cell.
    ///
    /// # Errors
    /// As for [`Self::set`], and if there is not one value for each column.
    fn set_row(&mut self, row: usize, values: &[u32]) -> Result<(), Error>;

    /// The answer if no more moves are made: the largest tile, or the number of bricks.
    fn value(&self) -> u32;

    /// Every move that can be made, including those that change nothing.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// Makes a move.
    ///
    /// # Errors
    /// If a marble is aimed beside the wall. A slide never fails.
    fn play(&mut self, step: Self::Move) -> Result<(), Error>;

    /// What [`Self::play`] would do, as events to draw. They borrow the puzzle; a
    /// [`Trace`](crate::Trace) does not.
    ///
    /// # Errors
    /// As for [`Self::play`].
    fn trace(&self, step: Self::Move) -> Result<impl Iterator<Item = Self::Event>, Error>;

    /// The best value within `moves` moves, and a shortest line to it.
    ///
    /// This blocks, and keeps a search [`MAX_MOVES`] deep on the call stack: about 12 KiB, or 72 KiB
    /// with the `vector` feature. Use a [`Search`](crate::Search) to choose the memory, work in
    /// slices, or add a table.
    ///
    /// # Errors
    /// If `moves` is above [`MAX_MOVES`].
    fn solve(&self, moves: usize) -> Result<Solution<Self>, Error> {
        search::solve(self, moves, Goal::Line)
    }

    /// Each first move, with the best value within `moves` moves of a line that begins with it.
    /// With no moves to make there are none. Each item takes a search, as in [`Self::solve`];
    /// [`MoveValues`](crate::MoveValues) works in slices.
    ///
    /// # Errors
    /// If `moves` is above [`MAX_MOVES`].
    fn move_values(&self, moves: usize) -> Result<impl Iterator<Item = (Self::Move, u32)>, Error> {
        Error::check_moves(moves, MAX_MOVES)?;
        Ok(self.moves().map_while(move |step| {
            let mut next = self.clone();
            next.play(step).ok()?;
            Some((step, search::solve(&next, moves.checked_sub(1)?, Goal::Value).ok()?.value()))
        }))
    }
}

/// Checks the shape of a call to [`Puzzle::set_row`].
#[inline]
pub(crate) fn check_row(puzzle: &impl Puzzle, row: usize, values: &[u32]) -> Result<(), Error> {
    if row >= puzzle.height() {
        Err(Error::NoSuchCell(Cell::new(row, 0)))
    } else if values.len() != puzzle.width() {
        Err(Error::RowLength { found: values.len(), expected: puzzle.width() })
    } else {
        Ok(())
    }
}

/// Every cell with its value, row by row from the top left.
pub(crate) fn cells(puzzle: &impl Puzzle) -> impl Iterator<Item = (Cell, u32)> {
    let mut next = Cell::new(0, 0);
    core::iter::from_fn(move || {
        let cell = next;
        next = cell.next(puzzle.width());
        Some((cell, puzzle.get(cell)?))
    })
}
