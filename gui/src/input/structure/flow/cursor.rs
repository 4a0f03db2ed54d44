//! A walk over the numbers ahead that reads one case at a time.

use std::io::Read;

use tilefall_core::Game;

use crate::input::fault::Fault;
use crate::input::scan::{Number, Record};
use crate::input::structure::ahead::Ahead;
use crate::input::structure::shapes::{Found, announce, missing, noun, set_row};

#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    pub record: usize,
    pub offset: usize,
    /// Numbers passed.
    pub taken: usize,
    /// Whether the next number is the first of its line.
    pub at_line_start: bool,
}

impl Cursor {
    pub fn new<R>(ahead: &Ahead<R>) -> Self {
        Self { record: 0, offset: ahead.used, taken: 0, at_line_start: ahead.used == 0 }
    }

    /// The next number, or the record that is there instead.
    pub fn next<R: Read>(
        &mut self,
        ahead: &mut Ahead<R>,
        may_pass_title: bool,
    ) -> Result<Number, Record> {
        match ahead.get(self.record) {
            Record::Row(row) if may_pass_title || self.offset > 0 || row.gap.title().is_none() => {
                let number = row.numbers[self.offset].clone();
                (self.offset, self.taken) = (self.offset + 1, self.taken + 1);
                self.at_line_start = self.offset == row.len() && !row.continues;
                if self.offset == row.len() {
                    (self.record, self.offset) = (self.record + 1, 0);
                }
                Ok(number)
            }
            other => Err(other),
        }
    }

    /// A header and its cells.
    pub fn case<R: Read>(&mut self, ahead: &mut Ahead<R>, game: Game) -> Result<Found, Fault> {
        let (length, name) =
            if game == Game::Tiles { (1, "a board's N") } else { (3, "the header `N W H`") };
        let start = *self;
        let header = (0..length)
            .map(|index| self.next(ahead, index == 0).map_err(|found| missing(found, name)));
        let header = header.collect::<Result<Vec<_>, _>>()?;
        let has_header_line =
            start.at_line_start && self.at_line_start && self.record == start.record + 1;
        let mut case = announce(&header)?;
        let (width, height) = (case.puzzle.width(), case.puzzle.height());
        let mut cells = Vec::with_capacity(width * height);
        // For each line, the cells on it; or all its numbers, if a cell is the first.
        let mut lines = Vec::new();
        for row in 0..height {
            for _ in 0..width {
                if self.at_line_start || cells.is_empty() {
                    lines.push(ahead.width(self.record).saturating_sub(self.offset));
                }
                let number =
                    self.next(ahead, cells.is_empty() && width * height > 1).map_err(|found| {
                        let (noun, cell) = (noun(game), cells.len() + 1);
                        missing(
                            found,
                            &format!("number {cell} of the {noun}'s {height} rows of {width}"),
                        )
                    })?;
                cells.push(number);
            }
            set_row(&mut case, row, &cells[row * width..])?;
        }
        if (has_header_line || lines.len() > 1)
            && are_faulty_rows(&lines, width, height, has_header_line)
        {
            let message =
                format!("expected {height} rows of {width}, but these lines break elsewhere");
            return Err(cells[0].spot.fault(message));
        }
        Ok(Found::new(case, |cell| cells[cell.row * width + cell.column].spot.clone()))
    }
}

/// Whether lines of these lengths plainly are rows, though not the rows that the header announced.
fn are_faulty_rows(lines: &[usize], width: usize, height: usize, has_header_line: bool) -> bool {
    let exact = lines.iter().filter(|&&length| length == width).count();
    if exact == lines.len() {
        return false;
    }
    let is_swapped = lines.len() == width
        && lines.iter().all(|&length| length == height)
        && (has_header_line || height > 1);
    let is_aligned = lines.iter().all(|length| length % width == 0);
    let are_most_exact = 2 * exact >= lines.len() + usize::from(is_aligned);
    let are_all_near = lines.len() >= height
        && lines[..height].iter().all(|length| length.abs_diff(width) <= 1)
        && (lines.len() == height || exact > 0);
    is_swapped || are_most_exact || are_all_near
}
