//! The loop that turns records into items.

use std::io::Read;

use tilefall_core::Game;

use super::ahead::Ahead;
use super::flow::Reading;
use super::shapes::{Found, has_floating_bricks};
use super::tally::Tally;
use crate::fault::{Fault, Spot};
use crate::scan::Record;
use crate::{Case, Diagnostic, Item, clean};
use crate::{Cause, Hint};

/// How many walls get a warning for floating bricks.
const FLOATING_WARNINGS: u32 = 20;

/// How the last case was laid out.
#[derive(Clone, Copy)]
pub enum Layout {
    Rows { width: usize, has_header: bool },
    Flow(Reading),
}

pub struct Parser<R> {
    pub(super) ahead: Ahead<R>,
    pub(super) tally: Tally,
    /// The game that the user named.
    pub(super) forced: Option<Game>,
    pub(super) layout: Option<Layout>,
    floating_walls: u32,
    is_done: bool,
}

impl<R: Read> Parser<R> {
    pub fn new(stream: R, forced: Option<Game>) -> Self {
        let (ahead, tally) = (Ahead::new(stream), Tally::default());
        Self { ahead, tally, forced, layout: None, floating_walls: 0, is_done: false }
    }

    pub fn keep_comments(&mut self) {
        self.ahead.scanner.comments = Some(Default::default());
    }

    pub fn has_notes(&self) -> bool {
        self.ahead.scanner.has_notes || self.tally.has_answers
    }

    pub fn next_item(&mut self) -> Option<Item> {
        loop {
            let comment = self.ahead.scanner.comments.as_mut().and_then(|queue| queue.pop_front());
            if let Some(item) = comment.or_else(|| self.tally.items.pop_front()) {
                return Some(item);
            } else if self.is_done {
                return None;
            } else if let Some(case) = self.clean_case() {
                return Some(Item::Case(case));
            } else if let Err(fault) = self.step() {
                self.tally.finish(false);
                self.tally.items.push_back(Item::Error(Diagnostic::error(fault)));
                self.is_done = true;
            }
        }
    }

    /// A case of the same game as the last, with its header, is always the preferred reading.
    fn clean_case(&mut self) -> Option<Case> {
        let game = self.tally.game.filter(|_| self.ahead.is_idle() && self.tally.is_quiet())?;
        let has_warned = self.floating_walls == FLOATING_WARNINGS;
        let needs_no_warning = |case: &Case| has_warned || !has_floating_bricks(case);
        let case = clean::case(&mut self.ahead.scanner.lines, game, needs_no_warning)?;
        self.tally.case(game);
        self.layout = Some(Layout::Rows { width: case.question.puzzle.width(), has_header: true });
        Some(case)
    }

    /// Takes at least one number or record.
    fn step(&mut self) -> Result<(), Fault> {
        match (self.ahead.get(0), self.layout) {
            (Record::Row(row), Some(Layout::Flow(reading)))
                if row.continued || self.ahead.used > 0 =>
            {
                return self.flow_on(reading);
            }
            (Record::Row(row), _) if row.len() == 1 => return self.lone(&row),
            (Record::Row(row), _) => return self.headless(&row),
            (Record::Answer { case: Some(case), number }, _) => {
                self.tally.numbered_answer(case, &number);
            }
            (Record::Answer { case: None, number }, _) => self.tally.answer(&number),
            (Record::Fault(fault), _) => return Err(fault),
            (Record::End { spot, .. }, _) if self.tally.cases == 0 => {
                return Err(self.no_puzzle(&spot));
            }
            (Record::End { .. }, _) => {
                self.tally.finish(true);
                self.is_done = true;
            }
        }
        self.ahead.take(1);
        Ok(())
    }

    pub(super) fn no_puzzle(&self, end: &Spot) -> Fault {
        if let Some(row) = &self.ahead.scanner.commented_row {
            return row.fault(Cause::OnlyComments).hint(Hint::Uncomment);
        }
        let is_empty = !self.has_notes() && end.line.text.is_empty();
        end.fault(if is_empty { Cause::Empty } else { Cause::NoPuzzle }).hint(Hint::Formats)
    }

    pub(super) fn allows(&self, game: Game) -> bool {
        self.forced.is_none_or(|forced| forced == game)
    }

    /// The game that was named, or else that of the last case.
    pub(super) fn game(&self) -> Option<Game> {
        self.forced.or(self.tally.game)
    }

    /// Yields a case that was laid out in rows, and takes its records.
    pub(super) fn accept(&mut self, (found, end): (Found, usize), has_header: bool) {
        self.layout = Some(Layout::Rows { width: found.case.question.puzzle.width(), has_header });
        self.ahead.take(end);
        self.emit(found);
    }

    pub(super) fn emit(&mut self, Found { case, floating }: Found) {
        self.tally.case(case.question.puzzle.game());
        self.tally.items.push_back(Item::Case(case));
        if let Some(spot) = floating.filter(|_| self.floating_walls < FLOATING_WARNINGS) {
            self.floating_walls += 1;
            let is_last_warning = self.floating_walls == FLOATING_WARNINGS;
            let cause = Cause::FloatingBricks { case: self.tally.cases, is_last_warning };
            self.tally.warn(spot.fault(cause).hint(Hint::FloatingBricksFall));
        }
    }
}
