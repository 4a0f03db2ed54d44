//! What every reading does with a header and cells, once it has found them.

use tilefall_core::{Error, Game};

use crate::ahead::Position;
use crate::fault::{Fault, Spot};
use crate::scan::{Number, Record, Row};
use crate::{Case, Cause, Hint, Part};

/// How a case stood in the text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// A header line, then rows.
    Headed,
    /// Rows alone.
    Square,
    /// Lines that break anywhere.
    Flowed,
}

pub struct Found {
    pub case: Case,
    pub layout: Layout,
    /// A count before it, in the same flow of numbers.
    pub count: Option<Number>,
    pub width: usize,
    pub height: usize,
    /// Row after row. A blank one has an empty span.
    pub cells: Vec<Number>,
    pub end: Position,
    /// Why it may not be what was meant.
    pub doubt: Option<Fault>,
}

impl Found {
    /// The empty case that a header announces.
    pub fn new(header: &[Number], layout: Layout) -> Result<Self, Fault> {
        let case = Case::from_header(&values(header), header[0].spot.line);
        let case = case.map_err(|error| match error {
            Error::TooManyMoves { found, limit } => {
                header[0].spot.fault(Cause::TooManyMarbles { found, limit })
            }
            Error::Size { found, .. } if header.len() == 3 => {
                let side = if header[1].value as usize == found { 1 } else { 2 };
                header[side].spot.fault(Cause::Puzzle(error))
            }
            _ => header[0].spot.fault(Cause::Puzzle(error)),
        })?;
        let (width, height) = (case.question.puzzle.width(), case.question.puzzle.height());
        let (cells, end) = (Vec::with_capacity(width * height), Position::default());
        Ok(Self { case, layout, count: None, width, height, cells, end, doubt: None })
    }

    /// The empty board of a square that starts with this row.
    pub fn square(first: &Row, side: usize) -> Result<Self, Fault> {
        Self::new(&[Number { value: side as u32, spot: first.start.clone() }], Layout::Square)
    }

    pub fn push_row(&mut self, cells: &[Number], end: Position) -> Result<(), Fault> {
        let row = self.cells.len() / self.width;
        self.cells.extend_from_slice(cells);
        self.end = end;
        self.case.question.puzzle.set_row(row, &values(cells)).map_err(|error| match error {
            Error::NotATile { cell, .. }
            | Error::SumTooLarge { cell, .. }
            | Error::NotABrick { cell, .. } => cells[cell.column].spot.fault(Cause::Puzzle(error)),
            _ => cells[0].spot.fault(Cause::Puzzle(error)),
        })
    }

    pub fn last_line(&self) -> u64 {
        self.cells.last().map_or(0, |cell| cell.spot.line)
    }

    /// The highest brick with an empty cell right beneath it.
    pub fn floating_brick(&self) -> Option<&Spot> {
        let mut pairs = self.cells.iter().zip(&self.cells[self.width..]);
        let (brick, _) = pairs.find(|(upper, lower)| upper.value > 0 && lower.value == 0)?;
        self.case.question.puzzle.is_floating().then_some(&brick.spot)
    }
}

fn values(numbers: &[Number]) -> Vec<u32> {
    numbers.iter().map(|number| number.value).collect()
}

pub fn is_tile(value: u32) -> bool {
    value == 0 || value.is_power_of_two()
}

/// How many numbers a game's header has, and its name.
pub fn header_of(game: Game) -> (usize, Part) {
    if game == Game::Tiles { (1, Part::Size) } else { (3, Part::Header) }
}

/// The fault of finding something else where a part belongs.
pub fn missing(found: &Record, part: Part) -> Fault {
    let text = |spot: &Spot| Cause::Missing { part, found: Some(spot.quote()) };
    let title = match found {
        Record::Fault(fault) => return fault.clone(),
        Record::Answer(_, number) => return number.spot.fault(text(&number.spot)),
        Record::End(spot, None) => return spot.fault(Cause::Missing { part, found: None }),
        Record::End(_, Some(title)) => title,
        Record::Row(row) => row.title.as_ref().unwrap_or(&row.start),
    };
    title.fault(text(title)).hint(Hint::MarkRemarks)
}
