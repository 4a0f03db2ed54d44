//! A position of the bricks game, and how a marble is played on it.

use super::blast::chain;
use super::packed::{self, Columns, SIDE, Spot};
use super::{Column, Event, MAX_BRICK};
use crate::puzzle::check_row;
use crate::{Cell, Error, Game, Puzzle};

/// A wall of bricks, up to 16×16.
///
/// ```
/// use tilefall_core::Puzzle;
/// use tilefall_core::bricks::{Column, Wall};
///
/// let mut wall = Wall::from_rows(&[[0, 0, 1], [1, 2, 1]])?;
/// assert_eq!(wall.solve(2)?.value(), 0);
/// wall.play(Column(1))?;
/// assert_eq!(wall.to_string(), "0 0 0\n0 0 1");
/// # Ok::<(), tilefall_core::Error>(())
/// ```
///
/// Make a wall with [`from_rows`](Puzzle::from_rows), [`from_slice`](Puzzle::from_slice) or
/// [`empty`](Puzzle::empty), or in a `const` with [`new`](Self::new). Most of its other methods are
/// those of [`Puzzle`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Wall {
    pub(super) columns: Columns,
    width: u8,
    height: u8,
}

impl Wall {
    /// Makes a wall for a `const` or a `static`, which stays in flash. Returns `None` where
    /// [`Puzzle::from_rows`] gives an error.
    ///
    /// ```
    /// use tilefall_core::{Puzzle, bricks::Wall};
    ///
    /// static LEVEL: Wall = Wall::new(&[[0, 0, 1], [1, 2, 1]]).expect("a valid wall");
    /// assert_eq!(LEVEL.solve(1)?.value(), 1);
    /// # Ok::<(), tilefall_core::Error>(())
    /// ```
    pub const fn new<const WIDTH: usize, const HEIGHT: usize>(
        rows: &[[u32; WIDTH]; HEIGHT],
    ) -> Option<Self> {
        let Ok(width) = Error::check_side(WIDTH, SIDE) else { return None };
        let Ok(height) = Error::check_side(HEIGHT, SIDE) else { return None };
        let mut columns = [0; SIDE];
        let mut cell = Cell::new(0, 0);
        while cell.row < HEIGHT {
            let brick = rows[cell.row][cell.column % WIDTH];
            if brick > MAX_BRICK {
                return None;
            }
            put(&mut columns[cell.column % SIDE], HEIGHT - 1 - cell.row, brick);
            cell = cell.next(WIDTH);
        }
        Some(Self { columns, width, height })
    }

    /// Whether no brick has an empty cell beneath it.
    ///
    /// Floating bricks stay where they are until the first marble has been played, even if it hits
    /// nothing, and then fall.
    #[inline]
    pub fn is_settled(&self) -> bool {
        self.columns.iter().all(|&column| packed::gaps(column) == 0)
    }

    /// Lets every floating brick fall.
    pub fn settle(&mut self) {
        for column in &mut self.columns {
            *column = packed::collapse(*column, packed::gaps(*column));
        }
    }

    /// The brick that a marble in this column hits, if there is one.
    pub(super) fn target(&self, column: Column) -> Result<Option<Spot>, Error> {
        let width = self.width();
        let bricks = if column.index() < width { self.columns.get(column.index()) } else { None };
        let height = packed::height(*bricks.ok_or(Error::NoSuchColumn { column, width })?);
        Ok(height.checked_sub(1).map(|level| Spot::new(column.index(), level)))
    }

    /// Plays a marble. Pass `may_float = false` if the wall is known to have no floating bricks.
    /// That skips the search for gaps, which is most of the work of a small blast.
    // Inlining this function saves a stack frame at the deepest point of a search.
    #[inline(always)]
    pub(super) fn drop_marble(&mut self, column: Column, may_float: bool) -> Result<(), Error> {
        let mut broken = [0; SIDE];
        if let Some(spot) = self.target(column)? {
            chain(&self.columns, spot, &mut broken);
        }
        for (column, broken) in self.columns.iter_mut().zip(&broken) {
            let gaps = if may_float { packed::gaps(*column) } else { 0 };
            *column = packed::collapse(*column, broken | gaps);
        }
        Ok(())
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        Cell::new(self.height() - 1 - spot.level(), spot.column())
    }

    fn spot(&self, cell: Cell) -> Option<Spot> {
        (cell.row < self.height() && cell.column < self.width())
            .then(|| Spot::new(cell.column, self.height() - 1 - cell.row))
    }
}

#[inline]
fn check_brick(cell: Cell, found: u32) -> Result<(), Error> {
    if found > MAX_BRICK { Err(Error::NotABrick { cell, found }) } else { Ok(()) }
}

#[inline]
const fn put(column: &mut u64, level: usize, brick: u32) {
    let shift = level % SIDE * 4;
    *column = *column & !(15 << shift) | (brick as u64) << shift;
}

impl Puzzle for Wall {
    type Move = Column;
    type Event = Event;

    const GAME: Game = Game::Bricks;
    const MAX_SIDE: usize = SIDE;

    #[inline]
    fn empty(width: usize, height: usize) -> Result<Self, Error> {
        let (width, height) = (Error::check_side(width, SIDE)?, Error::check_side(height, SIDE)?);
        Ok(Self { columns: [0; SIDE], width, height })
    }

    #[inline]
    fn width(&self) -> usize {
        self.width.into()
    }

    #[inline]
    fn height(&self) -> usize {
        self.height.into()
    }

    fn get(&self, cell: Cell) -> Option<u32> {
        self.spot(cell).map(|spot| spot.brick(&self.columns))
    }

    fn set(&mut self, cell: Cell, value: u32) -> Result<(), Error> {
        let spot = self.spot(cell).ok_or(Error::NoSuchCell(cell))?;
        check_brick(cell, value)?;
        put(&mut self.columns[spot.column()], spot.level(), value);
        Ok(())
    }

    #[inline]
    fn set_row(&mut self, row: usize, values: &[u32]) -> Result<(), Error> {
        check_row(self, row, values)?;
        for (column, &value) in values.iter().enumerate() {
            check_brick(Cell::new(row, column), value)?;
        }
        let level = self.height() - 1 - row;
        for (column, &value) in self.columns.iter_mut().zip(values) {
            put(column, level, value);
        }
        Ok(())
    }

    #[inline]
    fn value(&self) -> u32 {
        self.columns.iter().map(|&column| packed::levels(column).count_ones()).sum()
    }

    fn moves(&self) -> impl Iterator<Item = Column> + Send + use<> {
        (0..self.width).map(Column)
    }

    fn play(&mut self, column: Column) -> Result<(), Error> {
        self.drop_marble(column, true)
    }
}
