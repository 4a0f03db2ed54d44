//! The bookkeeping between cases: counts, and which case a stated answer belongs to.

use std::collections::VecDeque;
use std::mem;

use tilefall_core::Game;

use crate::fault::Fault;
use crate::scan::Number;
use crate::{Cause, Item, Severity};

/// The most answers that wait to be matched to cases. A longer list starts at the first case that
/// has none.
const LONGEST_HELD: usize = 1024;

/// A count, and the cases before it.
struct Count(Number, u64);

impl Count {
    fn end(&self) -> u64 {
        self.1 + u64::from(self.0.value)
    }
}

#[derive(Default)]
pub struct Tally {
    /// What is ready to be yielded.
    pub items: VecDeque<Item>,
    pub cases: u64,
    /// The last case that has an answer.
    pub answered: u64,
    game: Option<Game>,
    count: Option<Count>,
    /// A number that is a count if that many cases follow, and otherwise the answer above it.
    doubt: Option<Count>,
    /// The cases before the latest of several joined inputs, and before the one that `#1` meant.
    input_start: u64,
    numbering: u64,
    /// The answers since the last case that name no case.
    held: Vec<Number>,
    is_long_list: bool,
}

impl Tally {
    pub fn warn(&mut self, fault: Fault) {
        self.items.push_back(Item::Warning(fault.report(Severity::Warning)));
    }

    /// Cases that the count still promises.
    pub fn due(&self) -> u64 {
        self.count.as_ref().map_or(0, |count| count.end().saturating_sub(self.cases))
    }

    /// How many more answers the cases so far could take.
    pub fn unanswered(&self) -> u64 {
        (self.cases - self.answered).saturating_sub(self.held.len() as u64)
    }

    /// Notes a case before it is yielded, with any number that stands just before it.
    pub fn case(&mut self, game: Game, number: Option<Number>) {
        if number.is_some() {
            self.settle_doubt(false);
        }
        let follows_answer = !self.held.is_empty() || self.is_long_list;
        let is_next_input =
            game == Game::Bricks && (follows_answer || self.count.is_some() && self.due() == 0);
        let is_count = number.is_some() && (self.unanswered() == 0 || is_next_input);
        let mut number = number.map(|number| Count(number, self.cases));
        self.held.extend(number.take_if(|_| follows_answer && !is_count).map(|answer| answer.0));
        self.match_held();
        if self.game.replace(game).is_some_and(|last| last != game) || is_count {
            self.end_input();
        }
        if number.is_some() {
            *(if is_count { &mut self.count } else { &mut self.doubt }) = number;
        }
        (self.cases, self.is_long_list) = (self.cases + 1, false);
    }

    /// An answer that names no case.
    pub fn answer(&mut self, number: Number) {
        self.held.push(number);
        self.is_long_list |= self.held.len() == LONGEST_HELD;
        if self.is_long_list || self.unanswered() == 0 {
            self.match_held();
        }
    }

    /// `=> 16`, which may repeat an answer, or `#1 12`. In joined inputs the numbers may run on, or
    /// start again.
    pub fn labelled_answer(&mut self, case: Option<u32>, number: Number) {
        let case = match case {
            Some(case) => u64::from(case),
            None if self.cases > 0 && self.unanswered() == 0 => {
                return self.state(self.cases, &number);
            }
            None => return self.answer(number),
        };
        self.match_held();
        if case == 1 && (1..self.cases).contains(&self.answered) {
            self.numbering = self.answered.max(self.input_start);
        }
        let exists = |case: &u64| (1..=self.cases).contains(case);
        if let Some(case) = [self.numbering + case, case].into_iter().find(exists) {
            self.state(case, &number);
        } else if self.cases > 0 && case > self.cases + 1 {
            // Any nearer, it could be the title of the next case.
            self.warn(number.spot.fault(Cause::NoSuchCase { case }));
        }
    }

    fn state(&mut self, case: u64, Number { value, spot }: &Number) {
        self.answered = self.answered.max(case);
        self.items.push_back(Item::Stated { case, value: *value, line: spot.line });
    }

    /// One answer is for the last case, and a list as long as the latest input is for that input.
    /// Any other list starts at the first case without an answer.
    pub fn match_held(&mut self) {
        let length = self.held.len() as u64;
        if length > 1 {
            self.settle_doubt(false);
        }
        let is_for_last =
            [1, self.cases - self.input_start].contains(&length) && !self.is_long_list;
        let first = self.answered.max(self.cases.saturating_sub(length) * u64::from(is_for_last));
        for (number, case) in mem::take(&mut self.held).iter().zip(first + 1..) {
            match self.cases {
                0 => self.warn(number.spot.fault(Cause::AnswerBeforePuzzle)),
                last if case > last => self.warn(number.spot.fault(Cause::NoSuchCase { case })),
                _ => self.state(case, number),
            }
        }
    }

    fn settle_doubt(&mut self, is_last: bool) {
        let Some(doubt) = self.doubt.take() else { return };
        let outer_end = self.count.as_ref().map(Count::end).filter(|&end| end > doubt.1);
        let outer_fails =
            outer_end.is_none_or(|end| end < self.cases || is_last && end > self.cases);
        if doubt.end() == self.cases && outer_fails {
            self.close_count(doubt.1);
            self.count = Some(doubt);
        } else {
            if outer_end.is_none() && self.count.is_some() {
                self.close_count(doubt.1);
            }
            self.state(doubt.1, &doubt.0);
        }
    }

    pub fn end_input(&mut self) {
        self.match_held();
        self.settle_doubt(true);
        self.close_count(self.cases);
    }

    fn close_count(&mut self, end: u64) {
        self.input_start = end;
        if let Some(Count(number, start)) = self.count.take().filter(|count| count.end() != end) {
            let cause = Cause::WrongCount { count: number.value, found: end - start };
            self.warn(number.spot.fault(cause));
        }
    }
}
