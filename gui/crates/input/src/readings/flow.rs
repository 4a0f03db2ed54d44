//! Numbers as `scanf` reads them, wherever the lines break.

use std::ops::Range;

use tilefall_core::Game;

use super::found::{Found, Layout, header_of, missing};
use crate::Part;
use crate::ahead::{Ahead, LOOKAHEAD, Position};
use crate::fault::Fault;
use crate::scan::{LONGEST_ROW, Number, Record};

/// The least width, in bytes, at which text is taken to have been wrapped.
const WRAP_WIDTH: usize = 40;

#[derive(Clone, Copy)]
pub struct Format {
    pub game: Game,
    /// If cases have counts, how many more than a count says may come before the next.
    pub uncounted: Option<u64>,
    /// Cases before the next count.
    pub due: u64,
}

#[derive(Clone)]
pub enum Outcome {
    /// It uses every number up to a title, an answer, the end or the limit.
    Fits,
    /// It holds for the whole [`LOOKAHEAD`].
    GoesOn,
    /// The limit lies inside a case.
    NeedsMore,
    Fails(Fault),
}

/// One format, followed as far as it goes.
pub struct Flow {
    pub format: Format,
    pub outcome: Outcome,
    pub cases: Vec<(Found, Trail)>,
    pub trail: Trail,
    pub at: Position,
    limit: usize,
}

/// What was passed on the way to some place, and how the lines broke.
#[derive(Clone, Copy, Default)]
pub struct Trail {
    pub numbers: usize,
    pub due: u64,
    pub is_mid_line: bool,
    /// The most numbers on a line.
    pub widest: usize,
    /// Whether a line of several numbers, or even one short enough to be a row, ends inside a row.
    pub is_split: bool,
    is_split_early: bool,
    /// Whether a case of several lines shares one of them with another case.
    is_tangled: bool,
    /// In bytes: the longest line, and the shortest that a broken one would be with a number more.
    longest: usize,
    overflow: Option<usize>,
}

impl Trail {
    /// Whether rows are split, and only where the next number would not have fitted on the line.
    pub fn is_wrapped(&self) -> bool {
        self.is_split && self.overflow >= Some(WRAP_WIDTH.max(self.longest + 1))
    }

    /// Whether a line that could itself be a row ends inside one, for no reason.
    pub fn is_ragged(&self) -> bool {
        self.is_split_early && !self.is_wrapped()
    }

    /// Whether the lines break as a person or an editor would break them.
    pub fn is_tidy(&self) -> bool {
        !(self.is_split_early || self.is_tangled) || self.is_wrapped()
    }
}

impl Flow {
    /// It looks only at these records.
    pub fn follow(ahead: &mut Ahead, format: Format, Range { start, end }: Range<usize>) -> Self {
        let (at, cases, trail) = (Position(start, ahead.offset), Vec::new(), Trail::default());
        let mut flow = Self { format, outcome: Outcome::GoesOn, cases, trail, at, limit: end };
        while matches!(flow.outcome, Outcome::GoesOn) && flow.trail.numbers < LOOKAHEAD {
            flow.outcome = flow.case(ahead).unwrap_or_else(|outcome| outcome);
        }
        flow
    }

    pub fn fails(&self) -> bool {
        matches!(self.outcome, Outcome::Fails(_))
    }

    /// Whether it uses every number, and its count is right.
    pub fn is_whole(&self) -> bool {
        matches!((&self.outcome, self.trail.due), (Outcome::Fits, 0) | (Outcome::GoesOn, _))
    }

    /// Whether it is whole with no second count, as a judge's input is.
    pub fn is_valid(&self) -> bool {
        self.is_whole() && self.cases[1..].iter().all(|(found, _)| found.count.is_none())
    }

    fn case(&mut self, ahead: &mut Ahead) -> Result<Outcome, Outcome> {
        let (mut count, starts_mid_line) = (None, self.trail.is_mid_line);
        if let (0, Some(uncounted)) = (self.format.due, self.format.uncounted) {
            let start = missing(ahead.get(self.at.0), Part::Case);
            let number = self.row(ahead, 1, true, |_| Part::Case)?.remove(0);
            self.format.due = uncounted.saturating_add(number.value.into());
            count = Some((number.value > 0).then_some(number).ok_or(Outcome::Fails(start))?);
        }
        let (length, part) = header_of(self.format.game);
        let header = self.row(ahead, length, true, |_| part)?;
        let mut found = Found::new(&header, Layout::Flowed).map_err(Outcome::Fails)?;
        let Found { width, height, .. } = found;
        for row in 0..height {
            let part = |column| Part::Number { number: row * width + column + 1, width, height };
            let cells = self.row(ahead, width, row == 0 && width * height > 1, part)?;
            found.push_row(&cells, self.at).map_err(Outcome::Fails)?;
        }
        self.format.due = self.format.due.saturating_sub(1);
        self.trail.due = self.format.due;
        self.trail.is_tangled |=
            (starts_mid_line || self.trail.is_mid_line) && found.case.line < found.last_line();
        self.cases.push((Found { count, ..found }, self.trail));
        Ok(match (self.at.0 < self.limit).then(|| ahead.get(self.at.0)) {
            Some(Record::Row(row)) if self.at.1 > 0 || row.title.is_none() => Outcome::GoesOn,
            Some(Record::Fault(_)) => Outcome::GoesOn,
            _ => Outcome::Fits,
        })
    }

    /// A count, a header or a row. Only the first of a case's may follow a title.
    fn row(
        &mut self,
        ahead: &mut Ahead,
        length: usize,
        is_first: bool,
        part: impl Fn(usize) -> Part,
    ) -> Result<Vec<Number>, Outcome> {
        let mut numbers = Vec::with_capacity(length);
        for column in 0..length {
            let (Position(at, offset), trail) = (self.at, &mut self.trail);
            let is_broken =
                column > 0 && !trail.is_mid_line && (at == self.limit || ahead.width(at) > 0);
            let broken = is_broken.then(|| ahead.row(at - 1)).flatten();
            trail.is_split |= broken.as_ref().is_some_and(|line| line.len() > 1);
            trail.is_split_early |=
                broken.iter().any(|line| (2..=LONGEST_ROW).contains(&line.len()));
            let row = (at < self.limit).then(|| ahead.row(at)).ok_or(Outcome::NeedsMore)?;
            // A closing bracket or a sheet's layout says that the row really ended there.
            let row =
                row.filter(|_| !broken.iter().any(|line| line.is_enclosed || line.has_blanks()));
            let row =
                row.filter(|row| offset > 0 || is_first && column == 0 || row.title.is_none());
            let row = row.ok_or_else(|| Outcome::Fails(missing(ahead.get(at), part(column))))?;
            row.hole.clone().map_or(Ok(()), |hole| Err(Outcome::Fails(hole)))?;
            let (number, is_last) = (&row.numbers[offset], offset + 1 == row.len());
            let overflow = broken.map(|line| line.end().span.end + 1 + number.spot.span.len());
            trail.overflow = trail.overflow.into_iter().chain(overflow).min();
            trail.longest = trail.longest.max(number.spot.span.end);
            trail.widest = trail.widest.max(row.len());
            (trail.numbers, trail.is_mid_line) = (trail.numbers + 1, !is_last || row.continues);
            self.at = if is_last { Position(at + 1, 0) } else { Position(at, offset + 1) };
            numbers.push(number.clone());
        }
        Ok(numbers)
    }
}
