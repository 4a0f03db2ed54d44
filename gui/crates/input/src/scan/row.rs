//! Rows of numbers found in an input text, before they are grouped into puzzles.

use super::text::Place;

#[derive(Clone, Copy)]
pub struct Number {
    pub value: u32,
    /// The index of the number's cell in its row. Blank cells count: the 4 of `2,,4` is in column
    /// 2.
    pub column: u32,
    pub at: Place,
}

/// The numbers of one line, or of one pair of brackets. Only a spreadsheet's row, such as `,,`, can
/// have no numbers.
#[derive(Clone, Default)]
pub struct Row {
    pub numbers: Box<[Number]>,
    pub start: Place,
    pub end: Place,
    /// How many cells the row has if it is a spreadsheet's: 3 for `2,,4`. For any other row it is
    /// 0.
    pub cells: usize,
    /// How many lines just above the row are blank, or hold only a comment.
    pub blank_lines: u32,
    /// Whether a blank line, a title or an answer separates this row from the row before.
    pub is_apart: bool,
    /// The title just above the row. A stated answer such as `=> 16` counts as a title.
    pub title: Option<Title>,
}

#[derive(Clone, Copy)]
pub struct Title {
    pub at: Place,
    pub kind: TitleKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TitleKind {
    /// A title that says nothing about the rows below it, such as `Case 2:`.
    Plain,
    /// A title that announces answers, such as `Output`.
    Output,
    /// A title that gives a board's size, such as `N = 4` or `4x4`.
    Size(u32),
    /// A title that gives some of a wall's `N`, `W` and `H` but not all, or that mentions marbles.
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

    /// The row's number, if it has only one, and no blank cell before it.
    pub fn lone(&self) -> Option<Number> {
        match *self.numbers {
            [number] if number.column == 0 => Some(number),
            _ => None,
        }
    }

    /// How many cells the row has, blank ones included.
    pub fn width(&self) -> usize {
        self.cells.max(self.len())
    }

    /// The range of columns from the row's first number to its last.
    pub fn columns(&self) -> std::ops::Range<usize> {
        match (self.numbers.first(), self.numbers.last()) {
            (Some(first), Some(last)) => first.column as usize..last.column as usize + 1,
            _ => 0..0,
        }
    }
}
