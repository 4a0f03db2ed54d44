//! The loop that takes the records as they were chosen, and turns them into items.

use std::io::Read;

use tilefall_core::Game;

use crate::ahead::{Ahead, Position};
use crate::choose::{Context, Step, choose, starts_case};
use crate::fault::{Fault, Spot};
use crate::readings::found::{Found, Layout};
use crate::scan::{Number, Record};
use crate::tally::Tally;
use crate::{Case, Cause, Hint, Item, Severity, clean};

/// How many walls get a warning for floating bricks.
const FLOATING_WARNINGS: u32 = 20;

/// Reads a stream in constant memory. It buffers, and reads only when it cannot go on without.
#[expect(missing_debug_implementations, reason = "it holds a stream")]
pub struct Reader<'a> {
    ahead: Ahead<'a>,
    tally: Tally,
    context: Context,
    floating_walls: u32,
    /// The first stray number and how many lines have them, once no case may follow.
    strays: Option<(Spot, u64)>,
    is_done: bool,
}

impl<'a> Reader<'a> {
    /// With no game `named`, each puzzle's is recognised.
    pub fn new(stream: impl Read + 'a, named: Option<Game>) -> Self {
        let (ahead, tally) = (Ahead::new(stream), Tally::default());
        let context = Context { named, ..Context::default() };
        Self { ahead, tally, context, floating_walls: 0, strays: None, is_done: false }
    }

    /// Also yields comments. One may come before a case that starts above it.
    pub fn with_comments(mut self) -> Self {
        self.ahead.scanner.comments = Some(Default::default());
        self
    }

    /// Whether writing the cases back would lose anything read so far, but for yielded comments.
    pub fn has_notes(&self) -> bool {
        self.ahead.scanner.has_notes || self.tally.answered > 0 || self.strays.is_some()
    }

    /// At the start and after a header, a clean case is always the reading that wins.
    fn clean_case(&mut self) -> Option<Case> {
        let Context { named, game, layout, .. } = self.context;
        let is_idle = self.ahead.records.is_empty() && self.ahead.scanner.is_idle();
        let is_open = self.strays.is_none() && layout.is_none_or(|last| last == Layout::Headed);
        let game = game.or((named != Some(Game::Bricks)).then_some(Game::Tiles))?;
        let has_warned = self.floating_walls == FLOATING_WARNINGS;
        let is_quiet = |case: &Case| has_warned || !case.question.puzzle.is_floating();
        (is_idle && is_open).then(|| clean::case(&mut self.ahead.lines, game, is_quiet))?
    }

    /// Takes at least one number or record.
    fn step(&mut self) -> Result<(), Fault> {
        let case = self.tally.cases;
        (self.context.due, self.context.unanswered) = (self.tally.due(), self.tally.unanswered());
        match (self.ahead.get(0).clone(), &mut self.strays) {
            (Record::Row(_), None) => return self.take_choice(),
            (Record::Row(row), Some((first, lines))) => {
                *lines += 1;
                if row.continues || starts_case(&mut self.ahead, self.context) {
                    let cause = Cause::RowsBetweenCases { after: case };
                    return Err(first.fault(cause).hint(Hint::CheckSize { case }));
                }
            }
            (Record::Answer(case, number), _) => self.tally.labelled_answer(case, number),
            (Record::Fault(fault), _) => return Err(fault),
            // A sheet of blank cells alone is still a board.
            (Record::End(spot, _), _) if case == 0 => {
                return self.take_choice().map_err(|_| self.ahead.scanner.no_puzzle(&spot));
            }
            (Record::End(..), strays) => {
                if let Some((first, count)) = strays {
                    let rows = self.context.follows_rows().then_some(*count);
                    let cause = rows.map_or(Cause::StrayNumber, |count| Cause::StrayRows { count });
                    self.tally.warn(first.fault(cause).hint(Hint::CheckSize { case }));
                }
                self.tally.end_input();
                self.is_done = true;
            }
        }
        self.ahead.take(Position(1, 0), 0);
        Ok(())
    }

    fn take_choice(&mut self) -> Result<(), Fault> {
        // Between the first count and its case, `#1 12` is a comment.
        let is_first_count = self.tally.cases == 0 && self.ahead.width(0) == 1;
        if is_first_count && matches!(self.ahead.get(1), Record::Answer(Some(_), _)) {
            self.ahead.records.remove(1);
        }
        let mut steps = choose(&mut self.ahead, self.context).into_iter().peekable();
        let (mut end, mut last_line, mut count) = (Position(0, self.ahead.offset), 0, None);
        self.context.resume = None;
        while let Some(step) = steps.next() {
            match step {
                Step::Case(mut found) => {
                    (end, last_line) = (found.end, found.last_line());
                    self.note(&found.case, found.layout, count.take().or(found.count.take()));
                    self.emit(found);
                }
                Step::Lone(row) => {
                    end = Position(end.0 + 1, 0);
                    match steps.peek() {
                        Some(Step::Case(_)) => count = Some(row.numbers[0].clone()),
                        _ => self.tally.answer(row.numbers[0].clone()),
                    }
                }
                Step::Resume(format) => self.context.resume = Some(format),
                Step::Strays => {
                    let row = self.ahead.row(end.0);
                    self.strays = row.map(|row| (row.numbers[end.1].spot.clone(), 0));
                }
                Step::Error(fault) => return Err(fault),
            }
        }
        self.ahead.take(end, last_line);
        Ok(())
    }

    fn note(&mut self, Case { question, .. }: &Case, layout: Layout, count: Option<Number>) {
        self.tally.case(question.game(), count);
        (self.context.game, self.context.layout) = (Some(question.game()), Some(layout));
        self.context.width = question.puzzle.width();
    }

    fn emit(&mut self, found: Found) {
        self.tally.items.push_back(Item::Case(found.case.clone()));
        found.doubt.iter().for_each(|doubt| self.tally.warn(doubt.clone()));
        if let Some(brick) =
            found.floating_brick().filter(|_| self.floating_walls < FLOATING_WARNINGS)
        {
            self.floating_walls += 1;
            let is_last_warning = self.floating_walls == FLOATING_WARNINGS;
            let cause = Cause::FloatingBricks { case: self.tally.cases, is_last_warning };
            self.tally.warn(brick.fault(cause).hint(Hint::FloatingBricksFall));
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        loop {
            let comment = self.ahead.scanner.comments.as_mut().and_then(|queue| queue.pop_front());
            let item = comment.or_else(|| self.tally.items.pop_front());
            if item.is_some() || self.is_done {
                return item;
            } else if let Some(case) = self.clean_case() {
                self.note(&case, Layout::Headed, None);
                self.tally.items.push_back(Item::Case(case));
            } else if let Err(fault) = self.step() {
                self.tally.match_held();
                self.tally.items.push_back(Item::Error(fault.report(Severity::Error)));
                self.is_done = true;
            }
        }
    }
}
