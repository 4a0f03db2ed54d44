//! The last stage of reading an input. It checks counts of cases, warns of bricks in mid-air, and
//! matches each answer written in the text, such as `#1 12` or `=> 16`, with its puzzle.

use std::collections::VecDeque;
use std::mem;

use tilefall_model::AnyPuzzle;

use crate::counts::Counts;
use crate::grammar::{EarlierCases, Header};
use crate::item::Entry;
use crate::{Case, Cause, Diagnostic, Hint, Item};

/// The most walls that get a warning for floating bricks, so that a long input cannot flood the
/// output.
const FLOATING_WARNINGS: u32 = 20;

/// Takes the parsed parts of an input in order, checks them against each other, and queues the
/// puzzles, answers, comments, warnings and errors that the caller will get.
#[derive(Default)]
pub struct Tally {
    /// The items that the reader has yet to yield.
    pub items: VecDeque<Item>,
    counts: Counts,
    /// How many cases there have been. Cases are numbered from 1.
    cases: u64,
    /// The header of the latest case.
    last: Option<Header>,
    /// The number of the last case whose answer the input gives, as in `#1 12`, or 0 if none.
    answered: u64,
    /// How many cases come before the case that the answer `#1` refers to. It is above 0 where
    /// inputs were joined and the answers' numbers start again.
    number_offset: u64,
    /// The value and line of each answer in the current run of answers without a case number, such
    /// as `=> 16`. They are matched with cases when the run ends.
    unnumbered_answers: Vec<(u32, u64)>,
    /// How many warnings for floating bricks have been given.
    floating_walls: u32,
}

impl Tally {
    /// Sums up the puzzles read so far, as context for parsing the rest of the input.
    pub fn before(&self) -> EarlierCases {
        EarlierCases {
            last: self.last,
            waiting: self.cases - self.answered,
            counts: self.counts.clone(),
        }
    }

    pub fn take(&mut self, entry: Entry) {
        if !matches!(entry, Entry::Answer { case: None, .. } | Entry::Comment(_)) {
            self.match_unnumbered_answers();
        }
        match entry {
            Entry::Count { value, line } => {
                self.items.extend(self.counts.count(value, line).map(Item::Warning));
            }
            Entry::Case(case) => self.case(case),
            Entry::Answer { case: None, value, line } => {
                self.unnumbered_answers.push((value, line));
            }
            Entry::Answer { case: Some(case), value, line } => {
                self.numbered_answer(case.into(), value, line);
            }
            Entry::Comment(comment) => self.items.push_back(Item::Comment(comment)),
            Entry::Warning(warning) => self.items.push_back(Item::Warning(warning)),
            Entry::Error(error) => self.items.push_back(Item::Error(error)),
            Entry::End => self.items.extend(self.counts.end().map(Item::Warning)),
        }
    }

    fn case(&mut self, case: Case) {
        self.items.extend(self.counts.case(case.question.game()).map(Item::Warning));
        self.cases += 1;
        self.last = Some(Header::of(&case.question));
        let warning = self.floating_warning(&case.question.puzzle, case.line);
        self.items.push_back(Item::Case(case));
        self.items.extend(warning.map(Item::Warning));
    }

    /// The warning that names a puzzle's first brick in mid-air, if it has one and the limit on
    /// such warnings has not been reached.
    fn floating_warning(&mut self, puzzle: &AnyPuzzle, line: u64) -> Option<Diagnostic> {
        if self.floating_walls == FLOATING_WARNINGS || !puzzle.is_floating() {
            return None;
        }
        self.floating_walls += 1;
        let (row, column) = puzzle.rows().windows(2).enumerate().find_map(|(row, pair)| {
            let mut columns = pair[0].iter().zip(&pair[1]);
            Some((row + 1, columns.position(|(&brick, &below)| brick > 0 && below == 0)? + 1))
        })?;
        let is_last_warning = self.floating_walls == FLOATING_WARNINGS;
        let cause = Cause::FloatingBricks { case: self.cases, row, column, is_last_warning };
        Some(Diagnostic::warning(line, cause).with_hint(Hint::FloatingBricksFall))
    }

    /// Matches an answer such as `#2 12` with its case. In joined inputs the numbers may run on, or
    /// start again: `#1` means the case after the last one that has an answer, if there is such a
    /// case.
    fn numbered_answer(&mut self, number: u64, value: u32, line: u64) {
        if number == 1 && self.answered < self.cases {
            self.number_offset = self.answered;
        }
        let exists = |case: &u64| number > 0 && *case <= self.cases;
        match [self.number_offset + number, number].into_iter().find(exists) {
            Some(case) => self.state(case, value, line),
            // A line such as `#3 2048` may be the title of the next case, so it gets no warning.
            None if self.cases == 0 || number == self.cases + 1 => {}
            None => self.warn(line, Cause::NoSuchCase { case: number }),
        }
    }

    /// Matches the pending answers without a case number with their cases. A single answer belongs
    /// to the case just above it. Several go, in order, to the cases after the last answered one.
    fn match_unnumbered_answers(&mut self) {
        let first = if self.unnumbered_answers.len() == 1 { self.cases } else { self.answered + 1 };
        for ((value, line), case) in
            mem::take(&mut self.unnumbered_answers).into_iter().zip(first..)
        {
            if self.cases == 0 {
                self.warn(line, Cause::AnswerBeforePuzzle);
            } else if case > self.cases {
                self.warn(line, Cause::NoSuchCase { case });
            } else {
                self.state(case, value, line);
            }
        }
    }

    /// Queues `value` as the answer that the input gives for this case.
    fn state(&mut self, case: u64, value: u32, line: u64) {
        self.answered = self.answered.max(case);
        self.items.push_back(Item::Stated { case, value, line });
    }

    fn warn(&mut self, line: u64, cause: Cause) {
        self.items.push_back(Item::Warning(Diagnostic::warning(line, cause)));
    }
}
