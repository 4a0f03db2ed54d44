//! What the scanner hands on.

use std::rc::Rc;

use tilefall_core::Puzzle;
use tilefall_core::tiles::Board;

use super::labels;
use crate::fault::{Fault, Spot};

/// The most numbers on a line that may still be meant as one row: the widest, and one too many.
pub const LONGEST_ROW: usize = Board::MAX_SIDE + 1;

#[derive(Clone)]
pub enum Record {
    Row(Rc<Row>),
    /// `=> 16`, or with the number of its case, `#1 12`.
    Answer(Option<u32>, Number),
    /// A row with a typo in it, or text that cannot be read. Nothing follows.
    Fault(Fault),
    /// The end of the input: the place just after its last number, and any title since.
    End(Spot, Option<Spot>),
}

#[derive(Clone)]
pub struct Number {
    pub value: u32,
    pub spot: Spot,
}

/// The numbers of a line, or of one pair of brackets. Only a sheet's row can have none.
#[derive(Default)]
pub struct Row {
    pub numbers: Vec<Number>,
    pub start: Spot,
    /// Whether a blank line or a title lies between it and the record before, and that title.
    pub has_gap: bool,
    pub title: Option<Spot>,
    /// Whether a closing bracket ended it.
    pub is_enclosed: bool,
    /// A very long line comes in pieces: whether another follows.
    pub continues: bool,
    /// As a sheet's row, how many cells it has and which of them hold its numbers. Else 0 and none.
    pub cells: usize,
    pub columns: Vec<usize>,
    /// Outside a sheet, the fault of `2,,4`.
    pub hole: Option<Fault>,
}

impl Row {
    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    pub fn values(&self) -> Vec<u32> {
        self.numbers.iter().map(|number| number.value).collect()
    }

    /// The place just after its last number.
    pub fn end(&self) -> Spot {
        let last = self.numbers.last().map_or(&self.start, |last| &last.spot);
        last.at(last.span.end..last.span.end)
    }

    /// Whether it has more blank cells than one separator at its start or end would make.
    pub fn has_blanks(&self) -> bool {
        self.cells > self.len() + 1 || self.columns.windows(2).any(|pair| pair[1] > pair[0] + 1)
    }

    /// The side that its title gives.
    pub fn titled_size(&self) -> Option<usize> {
        labels::size(self.title_text()?)
    }

    /// Whether its title is one such as `Output`.
    pub fn is_titled_answer(&self) -> bool {
        self.title_text().and_then(labels::vocabulary).is_some()
    }

    fn title_text(&self) -> Option<&str> {
        self.title.as_ref()?.line_text.split(['#', '/']).next()
    }
}
