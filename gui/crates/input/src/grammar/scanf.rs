//! Numbers as `scanf` reads them, with no regard for rows.

use tilefall_core::Game;

use super::breaks::{Breaks, Layout, Span};
use super::found::{Found, Header};
use super::reading::{Before, Piece, Rank, Reading};
use crate::fault::Fault;
use crate::scan::{Number, Place, Row};
use crate::{Cause, Part};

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

    /// Whether the lines are plainly not rows, so that a fault here is the one to show.
    pub fn are_flat(&self) -> bool {
        self.breaks.are_flat()
    }

    /// Reads cases of one game, which `is_named` if the user gave it.
    pub fn read(&self, game: Game, is_counted: bool, is_named: bool) -> Reading {
        let is_usual = is_counted == (game == Game::Bricks);
        let rank = if is_usual { Rank::Usual } else { Rank::Unusual };
        let mut reading = Reading { rank, ..Reading::default() };
        let layout = match self.walk(game, is_counted, &mut reading.pieces) {
            Ok(spans) => self.breaks.layout(&spans, is_usual),
            Err(fault) => {
                let reach = if is_usual && self.are_flat() { fault.reach } else { 0 };
                return Reading { fault: Some(fault.reaching(reach)), ..Reading::default() };
            }
        };
        reading.settle(&Before::default(), true);
        let has_answers = reading.pieces.iter().any(|piece| piece.lone().is_some());
        if layout == Layout::Doubtful || has_answers {
            reading.lower(Rank::Unusual);
        }
        let is_doubtful = layout == Layout::Doubtful || reading.rank == Rank::Forgiven;
        if layout == Layout::Rows || is_doubtful && !is_named || reading.fault.is_some() {
            return Reading { fault: Some(Fault::new(0, Cause::NoPuzzle)), ..Reading::default() };
        }
        reading
    }

    fn walk(
        &self,
        game: Game,
        is_counted: bool,
        pieces: &mut Vec<Piece>,
    ) -> Result<Vec<Span>, Fault> {
        let mut spans = Vec::new();
        let mut next = 0;
        // Under a count, the cases that it still promises.
        let mut due = 0u32;
        while let Some(&number) = self.all.get(next) {
            let is_alone = self.breaks.is_alone(next);
            // Inputs of walls may be joined, each starting a line.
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
                Err(fault) if !is_alone || spans.is_empty() => return Err(fault),
                _ => {
                    pieces.push(Piece::Lone(number));
                    next += 1;
                }
            }
        }
        if spans.is_empty() {
            return Err(Fault::new(self.end, Cause::EndsEarly(Part::Header)));
        }
        Ok(spans)
    }

    fn case(&self, game: Game, start: usize) -> Result<(Found, Span), Fault> {
        let cells = start + if game == Game::Tiles { 1 } else { 3 };
        let ends_early = || Fault::new(self.end, Cause::EndsEarly(Part::Header));
        let header = Header::read(self.all.get(start..cells).ok_or_else(ends_early)?)?;
        let end = self.all.len().min(cells + header.width * header.height);
        let last = if end == self.all.len() { self.end } else { self.all[end - 1].at };
        let found = Found::new(header, self.all[start].at..last, &self.all[cells..end])?;
        Ok((found, Span { start, cells, end, width: header.width }))
    }
}
