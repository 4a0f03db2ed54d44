//! The move of 2048.

use core::fmt;

use crate::Cell;

/// A move in 2048: the side of the board that the tiles slide toward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Direction {
    /// Toward the first column.
    #[default]
    Left,
    /// Toward the last column.
    Right,
    /// Toward the first row.
    Up,
    /// Toward the last row.
    Down,
}

impl Direction {
    /// The four directions.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// `left`, `right`, `up` or `down`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
        }
    }

    /// Whether the tiles travel along columns.
    pub(crate) const fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// Whether the tiles travel toward the last row or column.
    pub(crate) const fn is_backward(self) -> bool {
        matches!(self, Self::Right | Self::Down)
    }

    /// The cell of row or column `line` that is `offset` cells from the side that tiles slide
    /// toward.
    pub(crate) const fn cell(self, size: usize, line: usize, offset: usize) -> Cell {
        let along = if self.is_backward() { size - 1 - offset } else { offset };
        if self.is_vertical() { Cell::new(along, line) } else { Cell::new(line, along) }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
