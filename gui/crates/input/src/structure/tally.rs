//! The bookkeeping between cases: counts, and which case a stated answer belongs to.

use std::collections::VecDeque;
use std::mem;

use tilefall_core::Game;

use crate::Cause;
use crate::fault::Fault;
use crate::scan::Number;
use crate::{Diagnostic, Item};

/// The most answers that wait to be matched to cases. A longer list starts at the first case that
/// has none.
const LONGEST_HELD: usize = 1024;

struct Count {
    number: Number,
    /// The cases before it.
    start: u64,
}

impl Count {
    fn end(&self) -> u64 {
        self.start + u64::from(self.number.value)
    }
}

#[derive(Default)]
pub struct Tally {
    /// What is ready to be yielded.
    pub items: VecDeque<Item>,
    pub cases: u64,
    /// The game of the last case.
    pub game: Option<Game>,
    pub has_answers: bool,
    count: Option<Count>,
    /// A number that is a count if that many cases follow, and otherwise the answer to the case
    /// before it.
    doubt: Option<Count>,
    /// The cases before the latest of several joined inputs.
    input_start: u64,
    /// The last case that has an answer.
    answered: u64,
    /// The cases before the one that `#1` meant.
    numbering: u64,
    /// Values and lines of the answers without a case number since the last case.
    held: Vec<(u32, u64)>,
    is_long_list: bool,
}

impl Tally {
    pub fn warn(&mut self, fault: Fault) {
        self.items.push_back(Item::Warning(Diagnostic::warning(fault)));
    }

    /// Cases that the count still promises.
    pub fn due(&self) -> u64 {
        self.count.as_ref().map_or(0, |count| count.end().saturating_sub(self.cases))
    }

    /// How many more answers the cases so far could take.
    pub fn unanswered(&self) -> u64 {
        // A doubt that turns out to be an answer may take a case that a held one counted on.
        (self.cases - self.answered).saturating_sub(self.held.len() as u64)
    }

    /// Whether a count has been read and no case since.
    pub fn awaits_first_case(&self) -> bool {
        self.count.as_ref().is_some_and(|count| count.start == self.cases)
    }

    /// Whether the number just read may be a count.
    pub fn is_in_doubt(&self) -> bool {
        self.doubt.as_ref().is_some_and(|doubt| doubt.start == self.cases)
    }

    pub fn is_quiet(&self) -> bool {
        self.held.is_empty() && !self.is_long_list
    }

    /// Notes a case, before it is yielded.
    pub fn case(&mut self, game: Game) {
        self.match_held();
        self.is_long_list = false;
        if self.game.replace(game).is_some_and(|last| last != game) && !self.awaits_first_case() {
            let doubt = self.doubt.take_if(|doubt| doubt.start == self.cases);
            self.end_input();
            self.doubt = doubt;
        }
        self.cases += 1;
    }

    pub fn count(&mut self, number: Number) {
        self.match_held();
        self.end_input();
        self.count = Some(Count { number, start: self.cases });
    }

    /// A lone number just before a case of `game`.
    pub fn count_or_answer(&mut self, number: Number, game: Game) {
        self.settle_doubt(false);
        let follows_answer = !self.is_quiet();
        let is_next_input = self.count.is_some() && self.due() == 0 || follows_answer;
        if self.unanswered() == 0 || game == Game::Bricks && is_next_input {
            self.count(number);
        } else if follows_answer {
            self.answer(&number);
        } else {
            self.doubt = Some(Count { number, start: self.cases });
        }
    }

    /// An answer that names no case.
    pub fn answer(&mut self, number: &Number) {
        let (value, line) = (number.value, number.spot.line.number);
        if self.cases == 0 {
            self.warn(number.spot.fault(Cause::AnswerBeforePuzzle));
        } else if self.unanswered() == 0 {
            self.state(self.cases, value, line);
        } else {
            self.held.push((value, line));
            self.is_long_list |= self.held.len() == LONGEST_HELD;
            if self.is_long_list || self.unanswered() == 0 {
                self.match_held();
            }
        }
    }

    /// `#1 12`. In joined inputs the numbers may run on, or start again.
    pub fn numbered_answer(&mut self, case: u32, number: &Number) {
        self.match_held();
        let case = u64::from(case);
        if case == 1 && (1..self.cases).contains(&self.answered) {
            self.numbering = self.answered.max(self.input_start);
        }
        let exists = |case: &u64| (1..=self.cases).contains(case);
        if let Some(case) = [self.numbering + case, case].into_iter().find(exists) {
            self.state(case, number.value, number.spot.line.number);
        } else if self.cases > 0 && case > self.cases + 1 {
            // Any nearer, it could be the title of the next case.
            self.warn(number.spot.fault(Cause::NoSuchCase { case }));
        }
    }

    /// Ends the text. After an error the counts say nothing.
    pub fn finish(&mut self, is_whole: bool) {
        self.match_held();
        if is_whole {
            self.end_input();
        }
    }

    fn state(&mut self, case: u64, value: u32, line: u64) {
        self.has_answers = true;
        self.answered = self.answered.max(case);
        self.items.push_back(Item::Stated { case, value, line });
    }

    /// One answer is for the last case, and so is the end of a list as long as the latest input.
    /// Any other list starts at the first case without an answer.
    fn match_held(&mut self) {
        let length = self.held.len() as u64;
        if length == 0 {
            return;
        }
        if length > 1 && self.unanswered() > 0 {
            self.settle_doubt(false);
        }
        let ends_at_last =
            !self.is_long_list && (length == 1 || length == self.cases - self.input_start);
        let first =
            if ends_at_last { self.cases - length } else { self.answered.min(self.cases - length) };
        for ((value, line), case) in mem::take(&mut self.held).into_iter().zip(first + 1..) {
            self.state(case, value, line);
        }
    }

    fn settle_doubt(&mut self, is_last: bool) {
        let Some(doubt) = self.doubt.take() else { return };
        let outer_end = self.count.as_ref().map(Count::end).filter(|&end| end > doubt.start);
        let outer_fails =
            outer_end.is_none_or(|end| end < self.cases || is_last && end > self.cases);
        if doubt.end() == self.cases && outer_fails {
            self.close_count(doubt.start);
            self.count = Some(doubt);
        } else {
            if outer_end.is_none() && self.count.is_some() {
                self.close_count(doubt.start);
            }
            self.state(doubt.start, doubt.number.value, doubt.number.spot.line.number);
        }
    }

    fn end_input(&mut self) {
        self.settle_doubt(true);
        self.close_count(self.cases);
    }

    fn close_count(&mut self, end: u64) {
        self.input_start = end;
        if let Some(count) = self.count.take().filter(|count| count.end() != end) {
            let cause = Cause::WrongCount { count: count.number.value, found: end - count.start };
            self.warn(count.number.spot.fault(cause));
        }
    }
}
