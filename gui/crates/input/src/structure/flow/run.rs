//! One reading, followed for as long as it takes to judge it.

use std::io::Read;

use tilefall_core::Game::Tiles;

use super::cursor::Cursor;
use super::{Counts, Reading};
use crate::fault::Fault;
use crate::scan::{LONGEST_ROW, Number, Record};
use crate::structure::ahead::Ahead;
use crate::structure::shapes::{Found, missing};
use crate::{Cause, Part};

/// A reading that holds for this many numbers is believed.
const WINDOW: usize = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Failed,
    /// It ends with a line, but does not explain the numbers on the next.
    Partial,
    Whole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// It needs a warning, or may yet.
    Forgiven,
    /// Boards with a count, walls without, or several inputs joined.
    Tolerated,
    Format,
}

pub struct Step {
    pub count: Option<Number>,
    pub found: Found,
}

pub struct Run {
    pub grade: Grade,
    pub rank: Rank,
    /// How many numbers it explains.
    pub reach: usize,
    /// Why it failed.
    pub fault: Option<Fault>,
    /// The cases up to the first that ends with its line; the place and the reading after them.
    pub steps: Vec<Step>,
    pub stop: Cursor,
    pub reading: Reading,
    /// One number more, on the last line of the input.
    pub leftover: Option<Number>,
    /// Whether a lone number and then one whole line make its first case.
    pub has_own_line: bool,
    /// As far as it went.
    pub end: Cursor,
}

impl Reading {
    fn step<R: Read>(&mut self, cursor: &mut Cursor, ahead: &mut Ahead<R>) -> Result<Step, Fault> {
        let mut count = None;
        if self.counts != Counts::Absent && self.due == 0 {
            let number = cursor.next(ahead, true).map_err(|found| missing(found, Part::Case))?;
            if number.value == 0 {
                return Err(number
                    .spot
                    .fault(Cause::Missing { part: Part::Case, found: Some("0".into()) }));
            }
            self.due = number.value.into();
            count = Some(number);
        }
        if self.counts == Counts::Loose {
            (self.counts, self.due) = (Counts::Absent, 0);
        }
        self.due = self.due.saturating_sub(1);
        Ok(Step { count, found: cursor.case(ahead, self.game)? })
    }
}

impl Run {
    /// A reading that `is_trusted` has held so far, and is not followed past the end of a line.
    /// None is followed into the record at `limit`.
    pub fn new<R: Read>(
        ahead: &mut Ahead<R>,
        reading: Reading,
        is_trusted: bool,
        limit: usize,
    ) -> Self {
        let rank = match reading.counts {
            _ if reading.is_format() => Rank::Format,
            Counts::Loose => Rank::Forgiven,
            _ => Rank::Tolerated,
        };
        let stop = Cursor { limit, ..Cursor::new(ahead) };
        let (grade, steps) = (Grade::Whole, Vec::new());
        let mut run = Self {
            grade,
            rank,
            reach: 0,
            fault: None,
            steps,
            stop,
            reading,
            leftover: None,
            has_own_line: false,
            end: stop,
        };
        run.follow(ahead, is_trusted);
        run.has_own_line = run.steps.len() == 1
            && run.stop.record == 2
            && run.stop.at_line_start
            && ahead.width(0) == 1
            && ahead.width(1) > 1;
        run
    }

    fn follow<R: Read>(&mut self, ahead: &mut Ahead<R>, is_trusted: bool) {
        let (mut reading, mut cursor) = (self.reading, self.stop);
        // The last place where a case ended with its line.
        let mut line_end: Option<Cursor> = None;
        for cases in 1.. {
            let before = cursor;
            let step = match reading.step(&mut cursor, ahead) {
                Ok(step) => step,
                Err(fault) => {
                    self.reach = cursor.taken;
                    return self.break_off(ahead, fault, line_end, before);
                }
            };
            (self.reach, self.end) = (cursor.taken, cursor);
            if cases > 1 && step.count.is_some() {
                self.rank = self.rank.min(Rank::Tolerated);
            }
            if line_end.is_none() {
                self.steps.push(step);
                (self.stop, self.reading) = (cursor, reading);
            }
            if cursor.taken >= WINDOW {
                return;
            } else if !cursor.at_line_start {
                continue;
            }
            line_end = Some(cursor);
            // A line too long to be a row leaves no doubt for the next one to settle.
            let is_long = ahead
                .row(cursor.record - 1)
                .is_some_and(|row| row.continued || row.len() > LONGEST_ROW);
            let fills_line = cursor.taken - before.taken >= 5
                && cursor.taken - before.taken <= ahead.width(cursor.record - 1) + 1
                && before.at_line_start;
            if is_trusted || is_long && (reading.due == 0 || cases == 1) {
                return self.stop_owing(reading.due);
            }
            match ahead.get(cursor.record) {
                // After a case that fills one line, a lone number is a count or an answer.
                Record::Row(row) if row.len() == 1 && fills_line => {
                    return self.stop_owing(reading.due);
                }
                Record::Row(row) if row.gap.title().is_none() => {}
                end @ Record::End { .. } if reading.due > 0 && reading.game == Tiles => {
                    return self.fail(missing(end, Part::Case));
                }

                Record::Fault(fault) if !fills_line || cursor.record == 1 && !is_long => {
                    return self.fail(fault);
                }
                _ => return self.stop_owing(reading.due),
            }
        }
    }

    /// Cases that a count still promises may never come.
    fn stop_owing(&mut self, due: u64) {
        if due > 0 {
            self.rank = Rank::Forgiven;
        }
    }

    /// Grades a reading whose case at `before` has a fault.
    fn break_off<R: Read>(
        &mut self,
        ahead: &mut Ahead<R>,
        fault: Fault,
        line_end: Option<Cursor>,
        mut before: Cursor,
    ) {
        if let Some(end) = line_end {
            // Lines of about the same length are rows: it stopped among them by chance.
            let (last, next) = (ahead.width(end.record - 1), ahead.width(end.record));
            let is_chance = match last {
                1 => next > 1 && self.stop.taken > 3,
                _ => last <= LONGEST_ROW && last.abs_diff(next) <= 1,
            };
            if is_chance {
                return self.fail(fault);
            }
            (self.grade, self.reach) = (Grade::Partial, end.taken);
            return;
        }
        let is_after_case = before.taken > 4 || before.taken == 0 && !before.at_line_start;
        if is_after_case
            && ahead.width(0) > 1
            && let Ok(number) = before.next(ahead, false)
            && before.at_line_start
            && matches!(ahead.get(before.record), Record::End { .. })
        {
            (self.rank, self.stop, self.leftover) = (Rank::Forgiven, before, Some(number));
        } else {
            (self.grade, self.fault) = (Grade::Failed, Some(fault));
        }
    }

    /// How well it agrees with the lines.
    pub fn tidiness(&self) -> u8 {
        u8::from(!self.end.splits_rows) + u8::from(self.has_own_line)
    }

    /// Rules the reading out, with all its cases.
    pub fn fail(&mut self, fault: Fault) {
        (self.grade, self.fault, self.leftover) = (Grade::Failed, Some(fault), None);
        self.steps.clear();
        self.stop.taken = 0;
    }

    /// Whether it starts with a 1×1 board on two lines.
    pub fn is_lone_tile<R: Read>(&self, ahead: &mut Ahead<R>) -> bool {
        self.stop.taken == 2 && ahead.width(0) == 1
    }
}
