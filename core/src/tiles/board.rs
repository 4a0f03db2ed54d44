//! A position of 2048, in three sizes of type, and how a move is played on it.

use super::packed::{BITS, CELLS, Packed, mirrored, rank_in, rank_of, tile_of, words_for};
use super::slide::slide;
use super::{Direction, Event, SUM_LIMIT};
use crate::puzzle::check_row;
use crate::{Cell, Error, Game, Puzzle};

/// A 2048 board of up to 20×20.
///
/// ```
/// use tilefall_core::{Puzzle, tiles::Board};
///
/// let board = Board::from_rows(&[[2, 2, 0], [0, 4, 0], [8, 0, 0]])?;
/// assert_eq!(board.solve(5)?.value(), 16);
/// # Ok::<(), tilefall_core::Error>(())
/// ```
///
/// Make a board with [`from_rows`](Puzzle::from_rows), [`from_slice`](Puzzle::from_slice) or
/// [`empty`](Puzzle::empty), or in a `const` with [`new`](SizedBoard::new). The other methods are
/// those of [`Puzzle`].
pub type Board = SizedBoard<4>;

/// A 2048 board of up to 10×10, in about a quarter of the memory of a [`Board`].
///
/// ```
/// use tilefall_core::{Puzzle, tiles::Board10};
///
/// let board = Board10::from_slice(8, 8, &[2; 64])?;
/// assert_eq!(board.solve(3)?.value(), 16);
/// # Ok::<(), tilefall_core::Error>(())
/// ```
///
/// It is made and used just as a [`Board`] is.
pub type Board10 = SizedBoard<2>;

/// A 2048 board of up to 5×5, in about a twelfth of the memory of a [`Board`].
///
/// ```
/// use tilefall_core::Puzzle;
/// use tilefall_core::tiles::{Board5, Direction};
///
/// const START: Board5 = Board5::new(&[[2, 2], [4, 8]]).expect("a valid board");
///
/// let mut board = START;
/// board.play(Direction::Left)?;
/// assert_eq!(board, Board5::from_rows(&[[4, 0], [4, 8]])?);
/// assert_eq!(board.solve(2)?.value(), 16);
/// # Ok::<(), tilefall_core::Error>(())
/// ```
///
/// Make a board with [`from_rows`](Puzzle::from_rows), [`from_slice`](Puzzle::from_slice) or
/// [`empty`](Puzzle::empty), or in a `const` with [`new`](SizedBoard::new). The other methods are
/// those of [`Puzzle`].
pub type Board5 = SizedBoard<1>;

/// A 2048 board whose rows are each packed into `WORDS` 32-bit words (1 to 4) of five cells.
///
/// Name it as [`Board`], [`Board10`] or [`Board5`], whose pages have examples.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SizedBoard<const WORDS: usize> {
    pub(super) cells: Packed<WORDS>,
    pub(super) sum: u32,
    pub(super) size: u8,
}

impl<const WORDS: usize> SizedBoard<WORDS> {
    /// Makes a board for a `const` or a `static`, which stays in flash. Returns `None` where
    /// [`Puzzle::from_rows`] gives an error.
    ///
    /// ```
    /// use tilefall_core::{Puzzle, tiles::Board5};
    ///
    /// static LEVEL: Board5 = Board5::new(&[[2, 2], [4, 8]]).expect("a valid board");
    /// assert_eq!(LEVEL.solve(3)?.value(), 16);
    /// # Ok::<(), tilefall_core::Error>(())
    /// ```
    pub const fn new<const SIDE: usize>(rows: &[[u32; SIDE]; SIDE]) -> Option<Self> {
        let Ok(size) = Error::check_side(SIDE, Self::MAX_SIDE) else { return None };
        let mut board = Self { cells: Packed::EMPTY, sum: 0, size };
        let mut cell = Cell::new(0, 0);
        while cell.row < SIDE {
            let tile = rows[cell.row][cell.column % SIDE];
            let Ok(sum) = add_tile(board.sum, cell, tile) else { return None };
            board.sum = sum;
            board.cells.set_rank(cell.row, cell.column, rank_of(tile));
            cell = cell.next(SIDE);
        }
        Some(board)
    }
}

/// The first `words` words of a row, with their cells in the opposite order.
#[inline]
fn reversed<const WORDS: usize>(row: &[u32; WORDS], words: usize) -> [u32; WORDS] {
    let mut reversed = [0; WORDS];
    for (to, &from) in reversed.iter_mut().zip(row.iter().take(words).rev()) {
        *to = mirrored(from);
    }
    reversed
}

/// Returns `sum + tile`, after checking that `tile` is 0 or a power of two and that the result is
/// under [`SUM_LIMIT`]. `cell` is only for the error.
#[inline]
const fn add_tile(sum: u32, cell: Cell, tile: u32) -> Result<u32, Error> {
    if tile & tile.wrapping_sub(1) != 0 {
        Err(Error::NotATile { cell, found: tile })
    } else if tile >= SUM_LIMIT - sum {
        Err(Error::SumTooLarge { cell, found: tile })
    } else {
        Ok(sum + tile)
    }
}

impl<const WORDS: usize> Puzzle for SizedBoard<WORDS> {
    type Move = Direction;
    type Event = Event;

    const GAME: Game = Game::Tiles;
    const MAX_SIDE: usize = {
        assert!(matches!(WORDS, 1..=4), "a row has 1 to 4 words");
        WORDS * CELLS
    };

    #[inline]
    fn empty(width: usize, height: usize) -> Result<Self, Error> {
        let size = Error::check_side(height, Self::MAX_SIDE)?;
        if width != height {
            return Err(Error::NotSquare { width, height });
        }
        Ok(Self { cells: Packed::EMPTY, sum: 0, size })
    }

    fn width(&self) -> usize {
        self.size.into()
    }

    fn height(&self) -> usize {
        self.size.into()
    }

    fn get(&self, cell: Cell) -> Option<u32> {
        (cell.row.max(cell.column) < self.width())
            .then(|| tile_of(self.cells.rank(cell.row, cell.column)))
    }

    fn set(&mut self, cell: Cell, value: u32) -> Result<(), Error> {
        let old = self.get(cell).ok_or(Error::NoSuchCell(cell))?;
        self.sum = add_tile(self.sum - old, cell, value)?;
        self.cells.set_rank(cell.row, cell.column, rank_of(value));
        Ok(())
    }

    #[inline]
    fn set_row(&mut self, row: usize, values: &[u32]) -> Result<(), Error> {
        check_row(self, row, values)?;
        let old = self.cells.rows().get(row).copied().unwrap_or([0; WORDS]);
        let mut sum = self.sum;
        if old != [0; WORDS] {
            sum -= (0..values.len()).map(|column| tile_of(rank_in(&old, column))).sum::<u32>();
        }
        let pack =
            |tiles: &[u32]| tiles.iter().rfold(0, |word, &tile| word << BITS | rank_of(tile));
        for (column, &tile) in values.iter().enumerate() {
            sum = add_tile(sum, Cell::new(row, column), tile)?;
        }
        let (whole, rest) = values.as_chunks::<CELLS>();
        let mut new = [0; WORDS];
        for (word, tiles) in new.iter_mut().zip(whole) {
            *word = pack(tiles);
        }
        if let Some(word) = new.get_mut(whole.len()) {
            *word = pack(rest);
        }
        if let Some(words) = self.cells.rows_mut().get_mut(row) {
            *words = new;
            self.sum = sum;
        }
        Ok(())
    }

    fn value(&self) -> u32 {
        let rows = self.cells.rows().iter().take(self.height());
        let ranks = rows.flat_map(|row| (0..self.width()).map(|column| rank_in(row, column)));
        tile_of(ranks.max().unwrap_or(0))
    }

    fn moves(&self) -> impl Iterator<Item = Direction> + Send + use<WORDS> {
        Direction::ALL.into_iter()
    }

    fn play(&mut self, direction: Direction) -> Result<(), Error> {
        let size = self.width();
        let words = words_for(size);
        if direction.is_vertical() {
            self.cells.transpose(words);
        }
        let backward = direction.is_backward();
        // A reversed row begins with the empty cells that pad its last word.
        let first = if backward { words * CELLS - size } else { 0 };
        let turned = |row: [u32; WORDS]| if backward { reversed(&row, words) } else { row };
        for row in self.cells.rows_mut().iter_mut().take(size) {
            *row = turned(slide(&turned(*row), first));
        }
        if direction.is_vertical() {
            self.cells.transpose(words);
        }
        Ok(())
    }
}
