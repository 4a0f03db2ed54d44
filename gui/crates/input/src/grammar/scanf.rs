//! The grammar that reads numbers as `scanf` does, one after another, with no regard for rows.

use tilefall_core::Game;

use super::breaks::{Breaks, CaseSpan, Layout};
use super::found::{FoundCase, Header};
use super::reading::{EarlierCases, Piece, Reading, Tier};
use crate::mismatch::Mismatch;
use crate::scan::{Number, Place, Row};
use crate::{Cause, Part};

/// All the numbers of a text in one list, with where its lines break.
pub struct Numbers<'a> {
    all: Vec<Number>,
    breaks: Breaks<'a>,
    end: Place,
}

impl<'a> Numbers<'a> {
    pub fn of(rows: &'a [Row]) -> Self {
        let all = rows.iter().flat_map(|row| row.numbers.iter().copied()).collect();
        Self { all, breaks: Breaks::of(rows), end: rows.last().map_or(0, |row| row.end) }
    }

    /// Whether the lines are plainly not a puzzle's rows, as when all the numbers are on one line.
    /// If such a text cannot be parsed, the error from reading it as `scanf` does is the most
    /// useful.
    pub fn are_flat(&self) -> bool {
        self.breaks.are_flat()
    }

    /// Reads the numbers as cases of `game`. `is_counted` says that the first number is a count of
    /// cases, and `is_named` that the user named the game, which allows more doubtful layouts.
    pub fn read(&self, game: Game, is_counted: bool, is_named: bool) -> Reading {
        let is_usual = is_counted == (game == Game::Bricks);
        let tier = if is_usual { Tier::Usual } else { Tier::Unusual };
        let mut reading = Reading { tier, ..Reading::default() };
        let layout = match self.walk(game, is_counted, &mut reading.pieces) {
            Ok(spans) => self.breaks.layout(&spans, is_usual),
            Err(mismatch) => {
                let reach = if is_usual && self.are_flat() { mismatch.reach } else { 0 };
                return Reading { mismatch: Some(mismatch.reaching(reach)), ..Reading::default() };
            }
        };
        reading.resolve_lone_numbers(&EarlierCases::default(), true);
        let has_answers = reading.pieces.iter().any(|piece| piece.lone().is_some());
        if layout == Layout::Doubtful || has_answers {
            reading.demote(Tier::Unusual);
        }
        let is_doubtful = layout == Layout::Doubtful || reading.tier == Tier::Forgiven;
        if layout == Layout::Rows || is_doubtful && !is_named || reading.mismatch.is_some() {
            return Reading {
                mismatch: Some(Mismatch::new(0, Cause::NoPuzzle)),
                ..Reading::default()
            };
        }
        reading
    }

    /// Adds the counts, cases and lone numbers to `pieces`, and returns where each case lies.
    fn walk(
        &self,
        game: Game,
        is_counted: bool,
        pieces: &mut Vec<Piece>,
    ) -> Result<Vec<CaseSpan>, Mismatch> {
        let mut spans = Vec::new();
        let mut next = 0;
        // How many more cases the latest count promises.
        let mut due = 0u32;
        while let Some(&number) = self.all.get(next) {
            let is_alone = self.breaks.is_alone(next);
            // Several inputs for the brick puzzle may be pasted one after another, so a new count
            // of cases may come at the start of a line.
            let may_join = game == Game::Bricks && !is_alone && self.breaks.starts_line(next);
            let is_count = is_counted && due == 0 && (next == 0 || may_join);
            if is_count {
                pieces.push(Piece::Count(number));
                due = number.value;
                next += 1;
                continue;
            }
            match self.case(game, next) {
                Ok((found, mut span)) if !(is_alone && is_counted && due == 0) => {
                    let is_after_count = matches!(pieces.last(), Some(Piece::Count(_)));
                    span.start -= usize::from(is_after_count && !self.breaks.starts_line(next));
                    next = span.end;
                    due = due.saturating_sub(1);
                    pieces.push(Piece::Case(found));
                    spans.push(span);
                }
                Err(mismatch) if !is_alone || spans.is_empty() => return Err(mismatch),
                _ => {
                    pieces.push(Piece::Lone(number));
                    next += 1;
                }
            }
        }
        if spans.is_empty() {
            return Err(Mismatch::new(self.end, Cause::EndsEarly(Part::Header)));
        }
        Ok(spans)
    }

    fn case(&self, game: Game, start: usize) -> Result<(FoundCase, CaseSpan), Mismatch> {
        let cells = start + if game == Game::Tiles { 1 } else { 3 };
        let ends_early = || Mismatch::new(self.end, Cause::EndsEarly(Part::Header));
        let header = Header::read(self.all.get(start..cells).ok_or_else(ends_early)?)?;
        let end = self.all.len().min(cells + header.width * header.height);
        let last = if end == self.all.len() { self.end } else { self.all[end - 1].at };
        let found = FoundCase::new(header, self.all[start].at..last, &self.all[cells..end])?;
        Ok((found, CaseSpan { start, cells, end, width: header.width }))
    }
}
