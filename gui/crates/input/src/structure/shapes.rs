//! Readings in which each line is one row: a board, a board with no N line, and a wall.

use std::io::Read;
use std::rc::Rc;

use tilefall_core::{Cell, Error, Game};

use super::ahead::Ahead;
use crate::Case;
use crate::fault::{Fault, Spot, counted, quoted};
use crate::scan::{Number, Record, Row};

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
            header[0].spot.fault(format!("{found} marbles is over the limit of {limit}"))
        }
        Error::Size { found, .. } => {
            let sides = &header[usize::from(header.len() > 1)..];
            let side = sides.iter().find(|side| side.value as usize == found);
            side.unwrap_or(&header[0]).spot.fault(error.to_string())
        }
        _ => header[0].spot.fault(error.to_string()),
    })
}

pub fn set_row(case: &mut Case, row: usize, numbers: &[Number]) -> Result<(), Fault> {
    let values: Vec<u32> = numbers.iter().map(|number| number.value).collect();
    case.puzzle.set_row(row, &values).map_err(|error| {
        let column = match error {
            Error::NotATile { cell, .. }
            | Error::SumTooLarge { cell, .. }
            | Error::NotABrick { cell, .. } => cell.column,
            _ => 0,
        };
        numbers[column].spot.fault(error.to_string())
    })
}

impl Found {
    pub fn new(case: Case, spot: impl FnOnce(Cell) -> Spot) -> Self {
        let floating = has_floating_bricks(&case).then(|| floating_brick(&case.puzzle)).flatten();
        Self { case, floating: floating.map(spot) }
    }
}

pub fn has_floating_bricks(case: &Case) -> bool {
    case.puzzle.is_floating()
}

fn floating_brick(wall: &tilefall_model::AnyPuzzle) -> Option<Cell> {
    let row = |row| (0..wall.width()).map(move |column| Cell::new(row, column));
    (0..wall.height()).flat_map(row).find(|&cell| {
        wall.get(cell) != Some(0) && wall.get(Cell::new(cell.row + 1, cell.column)) == Some(0)
    })
}

pub fn noun(game: Game) -> &'static str {
    match game {
        Game::Tiles => "board",
        Game::Bricks => "wall",
    }
}

/// The fault of finding something else where `expected` belongs.
pub fn missing(found: Record, expected: &str) -> Fault {
    let spot = match found {
        Record::Fault(fault) => return fault,
        Record::Answer { number, .. } => {
            return number.spot.fault(format!("expected {expected}, found an answer"));
        }
        Record::End { spot, title: None } => {
            return spot.fault(format!("the input ends early: expected {expected}"));
        }
        Record::End { title: Some(title), .. } => title,
        Record::Row(row) => row.gap.title().unwrap_or(&row.first().spot).clone(),
    };
    let text = quoted(spot.line.text.get(spot.span.clone()).unwrap_or("text"));
    spot.fault(format!("expected {expected}, found {text}"))
        .hint("inside a puzzle, put `#` or `//` before a remark")
}

/// The fault of a row that does not have `expected` numbers.
pub fn wrong_length(row: &Row, expected: usize, name: &str) -> Fault {
    let spot =
        row.numbers.get(expected).map_or(row.last().spot.after(), |extra| extra.spot.clone());
    let (over, found) = (if row.continues { "over " } else { "" }, counted(row.len(), "number"));
    spot.fault(format!("{name} has {over}{found}, expected {expected}"))
}

impl<R: Read> Ahead<R> {
    /// `N`, then N rows.
    pub fn board(&mut self, at: usize) -> Fit {
        let header = self.header(at, 1, "the N line")?;
        self.rows(announce(&header.numbers)?, at + 1, at == 0 && header.first().value > 1)
    }

    /// `N W H`, then H rows.
    pub fn wall(&mut self, at: usize) -> Fit {
        let header = self.header(at, 3, "the header `N W H`")?;
        let case = announce(&header.numbers)?;
        let (width, height) = (case.puzzle.width(), case.puzzle.height());
        self.rows(case, at + 1, true).map_err(|fault| {
            if width != height && self.width(at + 1) == height {
                fault.hint(format!(
                    "are W and H swapped? The header is `N W H`, and this one says {} of {width}",
                    counted(height, "row")
                ))
            } else {
                fault
            }
        })
    }

    /// As many rows as the first has numbers.
    pub fn square(&mut self, at: usize) -> Fit {
        let first = match self.get(at) {
            Record::Row(first) if first.len() > 1 => first,
            other => return Err(missing(other, "a row of two or more numbers")),
        };
        let side = Number { value: first.len() as u32, spot: first.first().spot.clone() };
        self.rows(announce(&[side])?, at, false)
    }

    fn header(&mut self, at: usize, length: usize, name: &str) -> Result<Rc<Row>, Fault> {
        match self.get(at) {
            Record::Row(row) if row.len() == length => Ok(row),
            Record::Row(row) => Err(wrong_length(&row, length, name)),
            other => Err(missing(other, name)),
        }
    }

    fn rows(&mut self, mut case: Case, at: usize, is_likely: bool) -> Fit {
        let (width, height) = (case.puzzle.width(), case.puzzle.height());
        let mut rows = Vec::with_capacity(height);
        for index in 0..height {
            if is_likely {
                self.drop_comment(at + index, |row| row.len() == width && row.gap.is_none());
            }
            let row = match self.get(at + index) {
                Record::Row(row) if index == 0 || row.gap.title().is_none() => row,
                other => {
                    let noun = noun(case.puzzle.game());
                    let expected = format!("row {} of the {noun}'s {height}", index + 1);
                    return Err(missing(other, &expected));
                }
            };
            if row.len() != width {
                return Err(wrong_length(&row, width, &format!("row {}", index + 1)));
            }
            set_row(&mut case, index, &row.numbers)?;
            rows.push(row);
        }
        let found = Found::new(case, |cell| rows[cell.row].numbers[cell.column].spot.clone());
        Ok((found, at + height))
    }
}
