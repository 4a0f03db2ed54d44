//! What the two games have in common.

use core::fmt::{self, Debug, Display};
use core::hash::Hash;

use crate::cell_change::CellChanges;
use crate::search::task::{Solve, block_on};
use crate::search::tree::Tree;
use crate::{Cell, Error, MoveValues, Solution, Trace};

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
/// ```
/// use tilefall_core::{Puzzle, tiles::Board5};
///
/// let mut board = Board5::from_rows(&[[2, 2], [4, 8]])?;
/// let solution = board.solve(5)?;
/// for &direction in solution.moves() {
///     board.play(direction)?;
/// }
/// assert_eq!(board.value(), 16);
/// assert_eq!(board.to_string(), "16  0\n 0  0");
/// # Ok::<(), tilefall_core::Error>(())
/// ```
///
/// A value of these types is always valid, and a call that fails leaves it as it was. The trait
/// cannot be implemented outside this crate.
#[expect(private_bounds, reason = "they seal the trait, and hide their methods")]
pub trait Puzzle:
    Tree<LineMove = <Self as Puzzle>::Move>
    + CellChanges<<Self as Puzzle>::Move, <Self as Puzzle>::Event>
    + Clone
    + Debug
    + Display
    + Eq
    + Hash
    + Send
    + Sync
    + 'static
{
    /// A direction, or a column for a marble.
    type Move: Copy + Debug + Display + Default + Eq + Hash + Send + Sync;
    /// One thing that happens during a move.
    type Event: Copy + Debug + Eq + Hash + Send + Sync;

    /// The game that this type plays.
    const GAME: Game;
    /// The largest width and height that this type holds.
    const MAX_SIDE: usize;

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

    /// A puzzle from one flat list of its cells, row by row from the top left.
    ///
    /// ```
    /// use tilefall_core::{Puzzle, bricks::Wall};
    ///
    /// let wall = Wall::from_slice(3, 2, &[0, 0, 1, 1, 2, 1])?;
    /// assert_eq!(wall, Wall::from_rows(&[[0, 0, 1], [1, 2, 1]])?);
    /// # Ok::<(), tilefall_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Self::empty`] and [`Self::set`], and if there is not one value for each cell.
    fn from_slice(width: usize, height: usize, cells: &[u32]) -> Result<Self, Error> {
        let mut puzzle = Self::empty(width, height)?;
        if cells.len() != width * height {
            return Err(Error::CellCount { found: cells.len(), expected: width * height });
        }
        let mut cell = Cell::new(0, 0);
        for &value in cells {
            puzzle.set(cell, value)?;
            cell = cell.next(width);
        }
        Ok(puzzle)
    }

    /// A puzzle with every cell empty.
    ///
    /// # Errors
    /// If a side is 0 or above [`Self::MAX_SIDE`], or a 2048 board is not square.
    fn empty(width: usize, height: usize) -> Result<Self, Error>;

    /// The best value within `moves` moves, and a shortest line to it.
    ///
    /// The call blocks, and keeps a search on the call stack that is 5, 10, 20 or 32 moves deep,
    /// whichever is the least that will do. Each move of depth takes at most 350 bytes, or 2 KiB
    /// with the `vector` feature. Use a [`Search`](crate::Search) to choose the memory, work in
    /// slices, or add a table.
    ///
    /// # Errors
    /// If `moves` is above [`MAX_MOVES`].
    fn solve(&self, moves: usize) -> Result<Solution<Self>, Error> {
        block_on(&mut Solve { puzzle: self, moves }, moves)
    }

    /// Makes a move.
    ///
    /// # Errors
    /// If a marble is aimed beside the wall. A slide never fails.
    fn play(&mut self, mv: Self::Move) -> Result<(), Error>;

    /// The answer if no more moves are made: the largest tile, or the number of bricks.
    fn value(&self) -> u32;

    /// Every move that can be made, including those that change nothing. The iterator does not
    /// borrow the puzzle:
    ///
    /// ```
    /// # use tilefall_core::{Puzzle, tiles::Board5};
    /// let mut board = Board5::from_rows(&[[2, 2], [4, 0]])?;
    /// for direction in board.moves() {
    ///     board.play(direction)?;
    /// }
    /// assert_eq!(board.value(), 8);
    /// # Ok::<(), tilefall_core::Error>(())
    /// ```
    fn moves(&self) -> impl Iterator<Item = Self::Move> + Send + use<Self>;

    /// The number of columns.
    fn width(&self) -> usize;

    /// The number of rows.
    fn height(&self) -> usize;

    /// The value in a cell: 0 if it is empty, `None` if it lies outside the puzzle.
    fn get(&self, cell: Cell) -> Option<u32>;

    /// Every cell with its value, row by row from the top left.
    fn cells(&self) -> impl Iterator<Item = (Cell, u32)> + Send {
        let mut next = Cell::new(0, 0);
        core::iter::from_fn(move || {
            let cell = next;
            let value = self.get(cell)?;
            next = cell.next(self.width());
            Some((cell, value))
        })
    }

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

    /// What [`Self::play`] would do, as events in the game's own terms. They are read off a
    /// [`Trace`], which tells the same in terms that both games share.
    ///
    /// # Errors
    /// As for [`Self::play`].
    fn trace(
        &self,
        mv: Self::Move,
    ) -> Result<impl Iterator<Item = Self::Event> + Send + use<Self>, Error> {
        Trace::new(self, mv).map(Trace::events)
    }

    /// Each first move, with the best value within `moves` moves of a line that begins with it.
    /// With no moves to make there are none. Each item takes a search, as in [`Self::solve`];
    /// [`MoveValues`] works in slices.
    ///
    /// # Errors
    /// If `moves` is above [`MAX_MOVES`].
    fn move_values(
        &self,
        moves: usize,
    ) -> Result<impl Iterator<Item = (Self::Move, u32)> + Send + use<Self>, Error> {
        let mut values = MoveValues::new(self, moves)?;
        let after_first = moves.saturating_sub(1);
        Ok(core::iter::from_fn(move || block_on(&mut values, after_first).unwrap_or(None)))
    }
}

/// A test that the methods which the search needs from a game cannot be called from outside:
///
/// ```compile_fail,E0624
/// fn value<P: tilefall_core::Puzzle>() -> u32 {
///     P::value_of(1)
/// }
/// ```
#[cfg(doctest)]
struct Sealed;

/// Checks that `row` exists and that `values` has one value a column, for [`Puzzle::set_row`].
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
