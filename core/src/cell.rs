//! A place in a puzzle.

use core::fmt::{self, Display};

/// A place in a puzzle, counted from 0 at the top left. `Display` counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// The number of rows above this cell.
    pub row: usize,
    /// The number of columns to the left of this cell.
    pub column: usize,
}

impl Cell {
    /// The cell at `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The next cell in reading order, in rows of this width.
    #[inline]
    pub(crate) const fn next(self, width: usize) -> Self {
        if self.column + 1 < width {
            Self::new(self.row, self.column + 1)
        } else {
            Self::new(self.row + 1, 0)
        }
    }
}

impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row.saturating_add(1), self.column.saturating_add(1))
    }
}
