//! Readings in which each line is one row: a board, a board with no N line, and a wall.

use std::io::Read;
use std::rc::Rc;

use tilefall_core::{Cell, Error};

use super::ahead::Ahead;
use crate::fault::{Fault, Spot, quoted};
use crate::scan::{Number, Record, Row};
use crate::{Case, Cause, Hint, Part};

/// A case that a reading found.
pub struct Found {
    pub case: Case,
    /// The highest brick with an empty cell right beneath it.
    pub floating: Option<Spot>,
}

/// A case, and the index of the record after it.
pub type Fit = Result<(Found, usize), Fault>;

/// The empty case that a header announces.
pub fn announce(header: &[Number]) -> Result<Case, Fault> {
    let values: Vec<u32> = header.iter().map(|number| number.value).collect();
    Case::from_header(&values, header[0].spot.line.number).map_err(|error| match error {
        Error::TooManyMoves { found, limit } => {
            header[0].spot.fault(Cause::TooManyMarbles { found, limit })
        }
        Error::Size { found, .. } => {
            let sides = &header[usize::from(header.len() > 1)..];
            let side = sides.iter().find(|side| side.value as usize == found);
            side.unwrap_or(&header[0]).spot.fault(Cause::Puzzle(error))
        }
        _ => header[0].spot.fault(Cause::Puzzle(error)),
    })
}

pub fn set_row(case: &mut Case, row: usize, numbers: &[Number]) -> Result<(), Fault> {
    let values: Vec<u32> = numbers.iter().map(|number| number.value).collect();
    case.question.puzzle.set_row(row, &values).map_err(|error| {
        let column = match error {
            Error::NotATile { cell, .. }
            | Error::SumTooLarge { cell, .. }
            | Error::NotABrick { cell, .. } => cell.column,
            _ => 0,
        };
        numbers[column].spot.fault(Cause::Puzzle(error))
    })
}

impl Found {
    pub fn new(case: Case, spot: impl FnOnce(Cell) -> Spot) -> Self {
        let floating =
            has_floating_bricks(&case).then(|| floating_brick(&case.question.puzzle)).flatten();
        Self { case, floating: floating.map(spot) }
    }
}

pub fn has_floating_bricks(case: &Case) -> bool {
    case.question.puzzle.is_floating()
}

fn floating_brick(wall: &tilefall_model::AnyPuzzle) -> Option<Cell> {
    let row = |row| (0..wall.width()).map(move |column| Cell::new(row, column));
    (0..wall.height()).flat_map(row).find(|&cell| {
        wall.get(cell) != Some(0) && wall.get(Cell::new(cell.row + 1, cell.column)) == Some(0)
    })
}

/// The fault of finding something else where `expected` belongs.
pub fn missing(found: Record, part: Part) -> Fault {
    let spot = match found {
        Record::Fault(fault) => return fault,
        Record::Answer { number, .. } => number.spot,
        Record::End { spot, title: None } => {
            return spot.fault(Cause::Missing { part, found: None });
        }
        Record::End { title: Some(title), .. } => title,
        Record::Row(row) => row.gap.title().unwrap_or(&row.first().spot).clone(),
    };
    let text = quoted(spot.line.text.get(spot.span.clone()).unwrap_or_default());
    spot.fault(Cause::Missing { part, found: Some(text) }).hint(Hint::MarkRemarks)
}

/// The fault of a row that does not have `expected` numbers.
pub fn wrong_length(row: &Row, expected: usize, part: Part) -> Fault {
    let spot =
        row.numbers.get(expected).map_or(row.last().spot.after(), |extra| extra.spot.clone());
    spot.fault(Cause::WrongLength { part, found: row.len(), expected })
}

impl<R: Read> Ahead<R> {
    /// `N`, then N rows.
    pub fn board(&mut self, at: usize) -> Fit {
        let header = self.header(at, 1, Part::Size)?;
        self.rows(announce(&header.numbers)?, at + 1, at == 0 && header.first().value > 1)
    }

    /// `N W H`, then H rows.
    pub fn wall(&mut self, at: usize) -> Fit {
        let header = self.header(at, 3, Part::Header)?;
        let case = announce(&header.numbers)?;
        let (width, height) = (case.question.puzzle.width(), case.question.puzzle.height());
        self.rows(case, at + 1, true).map_err(|fault| {
            if width != height && self.width(at + 1) == height {
                fault.hint(Hint::Swapped { width, height })
            } else {
                fault
            }
        })
    }

    /// As many rows as the first has numbers.
    pub fn square(&mut self, at: usize) -> Fit {
        let first = match self.get(at) {
            Record::Row(first) if first.len() > 1 => first,
            other => return Err(missing(other, Part::Case)),
        };
        let side = Number { value: first.len() as u32, spot: first.first().spot.clone() };
        self.rows(announce(&[side])?, at, false)
    }

    fn header(&mut self, at: usize, length: usize, part: Part) -> Result<Rc<Row>, Fault> {
        match self.get(at) {
            Record::Row(row) if row.len() == length => Ok(row),
            Record::Row(row) => Err(wrong_length(&row, length, part)),
            other => Err(missing(other, part)),
        }
    }

    fn rows(&mut self, mut case: Case, at: usize, is_likely: bool) -> Fit {
        let (width, height) = (case.question.puzzle.width(), case.question.puzzle.height());
        let mut rows = Vec::with_capacity(height);
        for index in 0..height {
            if is_likely {
                self.drop_comment(at + index, |row| row.len() == width && row.gap.is_none());
            }
            let row = match self.get(at + index) {
                Record::Row(row) if index == 0 || row.gap.title().is_none() => row,
                other => {
                    return Err(missing(other, Part::Row { row: index + 1, height }));
                }
            };
            if row.len() != width {
                return Err(wrong_length(&row, width, Part::Row { row: index + 1, height }));
            }
            set_row(&mut case, index, &row.numbers)?;
            rows.push(row);
        }
        let found = Found::new(case, |cell| rows[cell.row].numbers[cell.column].spot.clone());
        Ok((found, at + height))
    }
}
