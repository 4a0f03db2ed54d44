//! A walk over the numbers ahead that reads one case at a time, and notes how it met the lines.

use std::io::Read;

use tilefall_core::Game;

use crate::fault::Fault;
use crate::scan::{LONGEST_ROW, Number, Record};
use crate::structure::ahead::Ahead;
use crate::structure::shapes::{Found, announce, missing, set_row};
use crate::{Cause, Part};

#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    pub record: usize,
    pub offset: usize,
    /// Numbers passed.
    pub taken: usize,
    /// Whether the next number is the first of its line.
    pub at_line_start: bool,
    /// The first record that it may not look at.
    pub limit: usize,
    /// Whether a line of several numbers has ended in the middle of a row or header.
    pub splits_rows: bool,
    /// Whether a case that spans several lines has shared a short one with something else, or a
    /// header has shared it with cells. The rows of a different puzzle read like this.
    pub is_untidy: bool,
}

impl Cursor {
    pub fn new<R>(ahead: &Ahead<R>) -> Self {
        Self {
            record: 0,
            offset: ahead.used,
            taken: 0,
            at_line_start: ahead.used == 0,
            limit: usize::MAX,
            splits_rows: false,
            is_untidy: false,
        }
    }

    /// The next number, or the record that is there instead.
    pub fn next<R: Read>(
        &mut self,
        ahead: &mut Ahead<R>,
        may_pass_title: bool,
    ) -> Result<Number, Record> {
        if self.record >= self.limit {
            return Err(ahead.get(self.record - 1));
        }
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

    /// The record of the last number passed.
    pub fn last_record(&self) -> usize {
        self.record - usize::from(self.offset == 0)
    }

    /// A header and its cells.
    pub fn case<R: Read>(&mut self, ahead: &mut Ahead<R>, game: Game) -> Result<Found, Fault> {
        let start = *self;
        let header = self.header(ahead, game)?;
        let has_header_line = self.at_line_start && self.record == start.record + 1;
        let mut case = announce(&header)?;
        let (width, height) = (case.question.puzzle.width(), case.question.puzzle.height());
        let mut cells = Vec::with_capacity(width * height);
        // For each line with cells, how many numbers it has from the first of them on.
        let mut lines = Vec::new();
        let mut splits_rows = false;
        for row in 0..height {
            for column in 0..width {
                splits_rows |= self.at_line_start && column > 0;
                if self.at_line_start || cells.is_empty() {
                    lines.push(ahead.width(self.record).saturating_sub(self.offset));
                }
                let may_pass_title = cells.is_empty() && width * height > 1;
                let number = self.next(ahead, may_pass_title).map_err(|found| {
                    missing(found, Part::Number { number: cells.len() + 1, width, height })
                })?;
                cells.push(number);
            }
            set_row(&mut case, row, &cells[row * width..])?;
        }

        let rows: Vec<_> =
            (start.record..=self.last_record()).filter_map(|at| ahead.row(at)).collect();
        let is_short =
            |index: usize| (2..=LONGEST_ROW).contains(&rows[index].len()) && !rows[index].continued;
        let is_exact = lines.iter().all(|&length| length == width);
        let is_spread = rows.len() > 1 && rows.iter().any(|row| row.len() > 1);
        let starts_tidily = has_header_line && (start.at_line_start || is_exact);
        let is_evidently_wrapped = self.splits_rows || !has_header_line;
        self.splits_rows |= is_spread && splits_rows;
        self.is_untidy |= is_spread
            && (!starts_tidily && (0..rows.len().min(3)).any(is_short)
                || !self.at_line_start && is_short(rows.len() - 1));
        let crosses_bracket = is_spread && !has_header_line && rows[0].enclosed;
        if crosses_bracket
            || !is_exact && are_faulty_rows(&lines, width, height, is_evidently_wrapped)
        {
            let message = Cause::WrongLength {
                part: Part::Row { row: 1, height },
                found: lines[0],
                expected: width,
            };
            return Err(cells[0].spot.fault(message));
        }
        Ok(Found::new(case, |cell| cells[cell.row * width + cell.column].spot.clone()))
    }

    fn header<R: Read>(&mut self, ahead: &mut Ahead<R>, game: Game) -> Result<Vec<Number>, Fault> {
        let (length, name) = match game {
            Game::Tiles => (1, Part::Size),
            Game::Bricks => (3, Part::Header),
        };
        let mut header = Vec::new();
        for index in 0..length {
            self.splits_rows |= index > 0 && self.at_line_start && ahead.width(self.record - 1) > 1;
            header.push(self.next(ahead, index == 0).map_err(|found| missing(found, name))?);
        }
        Ok(header)
    }
}

/// Whether lines of these lengths plainly are rows, though not all are as the header announced.
fn are_faulty_rows(
    lines: &[usize],
    width: usize,
    height: usize,
    is_evidently_wrapped: bool,
) -> bool {
    let exact = lines.iter().filter(|&&length| length == width).count();
    if is_evidently_wrapped {
        // Wrapping at the width itself leaves both the first line and the last one short.
        return exact > 1 && exact + 1 == lines.len() && lines.len() == height;
    }
    let is_swapped = lines.len() == width && lines.iter().all(|&length| length == height);
    let is_aligned = lines.iter().all(|length| length % width == 0);
    let are_most_exact = 2 * exact >= lines.len() + usize::from(is_aligned);
    let are_all_near = lines.len() >= height
        && lines[..height].iter().all(|length| length.abs_diff(width) <= 1)
        && (lines.len() == height || exact > 0);
    is_swapped || are_most_exact || are_all_near
}
