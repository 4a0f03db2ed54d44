//! What the scanner hands to the grammars.

use super::text::Place;

#[derive(Clone, Copy)]
pub struct Number {
    pub value: u32,
    /// The index of its cell in the row.
    pub column: u32,
    pub at: Place,
}

/// The numbers of a line, or of one pair of brackets. Only a sheet's row can have none.
#[derive(Clone, Default)]
pub struct Row {
    pub numbers: Box<[Number]>,
    pub start: Place,
    pub end: Place,
    /// How many cells it has between a sheet's separators. 0 if it is no sheet's row.
    pub cells: usize,
    /// The lines just above it that are blank, or only a comment.
    pub blank_lines: u32,
    /// Whether a blank line, a title or an answer parts it from the row before.
    pub is_apart: bool,
    /// The title or labelled answer just above it.
    pub title: Option<Title>,
}

#[derive(Clone, Copy)]
pub struct Title {
    pub at: Place,
    pub kind: TitleKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TitleKind {
    Plain,
    /// Such as `Output`.
    Output,
    /// `N = 4`, or `4x4`.
    Size(u32),
    /// Some of a wall's `N`, `W` and `H`, but not all.
    PartOfHeader,
}

impl Row {
    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    pub fn is_empty(&self) -> bool {
        self.numbers.is_empty()
    }

    pub fn values(&self) -> impl Iterator<Item = u32> + Clone {
        self.numbers.iter().map(|number| number.value)
    }

    pub fn lone(&self) -> Option<Number> {
        match *self.numbers {
            [number] if number.column == 0 => Some(number),
            _ => None,
        }
    }

    /// Its cells, blank ones included.
    pub fn width(&self) -> usize {
        self.cells.max(self.len())
    }

    /// The columns from its first number to its last.
    pub fn columns(&self) -> std::ops::Range<usize> {
        match (self.numbers.first(), self.numbers.last()) {
            (Some(first), Some(last)) => first.column as usize..last.column as usize + 1,
            _ => 0..0,
        }
    }
}
