//! What is known about the positions on show, and the searches that find out the rest.

use std::collections::HashMap;

use tilefall_engine::{Goal, Limit, Queue};
use tilefall_model::{Answer, Question};

use super::new_queue;
use crate::document::BestValue;
use crate::tasks::Tasks;

/// When more answers than this are cached, all are forgotten. One screen needs about a hundred.
const CAPACITY: usize = 20_000;
/// A search that ends in fewer seconds than this shows no progress, which would only flicker.
const PROGRESS_DELAY: f32 = 0.15;

pub struct Analysis {
    answers: HashMap<Question, Answer>,
    /// The search for the open puzzle's best value, and the fewest moves that reach it.
    main: Queue,
    /// The searches for the best value after each move, and for the plot of best value against
    /// moves allowed. They have their own queue, so that a long main search does not hold them up.
    details: Queue,
    /// How long the search for the open puzzle's own answer has run.
    seconds: f32,
}

impl Analysis {
    pub fn new(cores: usize) -> Self {
        Self {
            answers: HashMap::new(),
            // One core is left for drawing.
            main: new_queue(cores.max(2) - 1, 64, Goal::Line, Limit::Never),
            details: new_queue(cores / 2, 64, Goal::Line, Limit::Optimal),
            seconds: 0.0,
        }
    }

    pub fn answer(&self, question: &Question) -> Option<&Answer> {
        self.answers.get(question)
    }

    pub fn best_value(&self, question: &Question) -> Option<BestValue> {
        self.answer(question).map(BestValue::from)
    }

    /// The question's answer, if its value is known to be the best. Its line may not be the
    /// shortest.
    pub fn optimal(&self, question: &Question) -> Option<&Answer> {
        self.answer(question).filter(|answer| answer.optimal)
    }

    pub fn proven(&self, question: &Question) -> Option<&Answer> {
        self.answer(question).filter(|answer| answer.proven)
    }

    /// The best value before and after a move, if the move is proven to worsen it.
    pub fn loss(&self, before: &Question, after: &Question) -> Option<(u32, u32)> {
        let values = (self.optimal(before)?.value, self.optimal(after)?.value);
        (values.0 != values.1).then_some(values)
    }

    /// The steps and the seconds that the main search has spent on this question, once it has run
    /// for [`PROGRESS_DELAY`].
    pub fn progress(&self, question: &Question) -> Option<(u64, f32)> {
        let steps = self.main.job(question)?.steps();
        (self.seconds >= PROGRESS_DELAY).then_some((steps, self.seconds))
    }

    pub(super) fn is_busy(&self) -> bool {
        self.main.is_busy() || self.details.is_busy()
    }

    /// Collects the answers of finished searches, and the main search's best line so far.
    pub fn collect(&mut self, start: &Question) {
        if self.answers.len() > CAPACITY {
            self.answers.clear();
        }
        for (question, answer) in [self.main.drain(), self.details.drain()].concat() {
            self.learn(question, answer);
        }
        if self.seconds < PROGRESS_DELAY {
            return;
        }
        let Some(job) = self.main.job(start) else { return };
        // A value that fewer moves reach can be reached with more moves too, and the plot's
        // searches have often found a better value than the main search has so far.
        let fewer = (0..start.moves).rev().find_map(|moves| self.optimal(&start.with_moves(moves)));
        if let Some(answer) = fewer.cloned() {
            self.learn(start.clone(), Answer { optimal: false, proven: false, ..answer });
        }
        self.learn(start.clone(), job.answer());
    }

    /// Searches for whichever of `start` and `details` are not yet answered, and drops all other
    /// searches.
    pub(super) fn schedule(
        &mut self,
        start: &Question,
        mut details: Vec<Question>,
        seconds: f32,
        tasks: &mut Tasks,
    ) {
        self.seconds = if self.main.job(start).is_some() { self.seconds + seconds } else { 0.0 };
        let is_proven = self.proven(start).is_some();
        self.main.replace(if is_proven { Vec::new() } else { vec![start.clone()] });
        tasks.serve(&self.main);
        details.retain(|question| question != start && self.optimal(question).is_none());
        // Positions with fewer moves left go first, so that a very long search does not block them.
        details.sort_by_key(|question| question.moves);
        details.dedup();
        self.details.replace(details);
        tasks.serve(&self.details);
    }

    pub(super) fn pause(&self) {
        self.main.pause();
        self.details.pause();
    }

    /// Caches an answer, with those that follow from it: each tail of a best sequence of moves is
    /// best from where it starts, and the answer still holds without the moves that it leaves
    /// unused.
    fn learn(&mut self, question: Question, answer: Answer) {
        if answer.optimal {
            for moves in answer.line.len()..question.moves {
                self.keep(question.with_moves(moves), answer.clone());
            }
        }
        if let Some((&first, rest)) = answer.line.split_first()
            && let Some(next) = question.after(first)
        {
            self.learn(next, Answer { line: rest.to_vec(), ..answer.clone() });
        }
        self.keep(question, answer);
    }

    /// Caches an answer, if it is more certain or has a better value than the cached one.
    fn keep(&mut self, question: Question, answer: Answer) {
        let certainty = |answer: &Answer| (answer.proven, answer.optimal);
        let improves = |old: &Answer| {
            certainty(&answer) > certainty(old) || question.game().prefers(answer.value, old.value)
        };
        if self.answers.get(&question).is_none_or(improves) {
            self.answers.insert(question, answer);
        }
    }
}
