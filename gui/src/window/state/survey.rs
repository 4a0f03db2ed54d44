//! The answers to all the cases of a file, found in the background.

use std::collections::HashMap;
use std::time::Duration;

use super::Waker;
use super::analysis::Outcome;
use super::document::Document;
use super::worker::{Question, Worker};
use crate::engine::Options;

/// A hard case is left unproven after this long, so that it does not hold up the rest.
/// Selecting it searches it to the end.
const TIME_PER_CASE: Duration = Duration::from_secs(2);
const BATCH: usize = 512;

#[derive(Debug)]
pub struct Survey {
    outcomes: Vec<Option<Outcome>>,
    /// The questions that the worker has, each with the cases that ask it.
    asked: HashMap<Question, Vec<usize>>,
    worker: Worker,
}

impl Survey {
    pub fn start(waker: &Waker) -> anyhow::Result<Self> {
        let options = Options { threads: 1, time_limit: Some(TIME_PER_CASE), ..Options::default() };
        let worker = Worker::start(options, waker.clone())?;
        Ok(Self { outcomes: Vec::new(), asked: HashMap::new(), worker })
    }

    pub fn outcome(&self, index: usize) -> Option<Outcome> {
        self.outcomes.get(index).copied().flatten()
    }

    pub fn answered(&self) -> usize {
        self.outcomes.iter().flatten().count()
    }

    pub fn is_busy(&self) -> bool {
        !self.asked.is_empty()
    }

    /// Whether the answer stated for a case is known to be wrong.
    pub fn differs(&self, document: &Document, index: usize) -> bool {
        let case = &document.cases[index];
        case.stated
            .zip(self.outcome(index))
            .is_some_and(|(stated, found)| found.refutes(case.question.game(), stated))
    }

    pub fn reset(&mut self, cases: usize) {
        self.stop();
        self.outcomes = vec![None; cases];
    }

    pub fn forget(&mut self, index: usize) {
        self.outcomes[index] = None;
    }

    pub fn record(&mut self, index: usize, outcome: Outcome) {
        if self.outcome(index).is_none_or(|old| !old.proven) {
            self.outcomes[index] = Some(outcome);
        }
    }

    pub fn stop(&mut self) {
        self.asked.clear();
        self.worker.assign(Vec::new());
    }

    /// Takes in answers and asks for more. The case on show is left to the main search.
    pub fn advance(&mut self, document: &Document) {
        for (question, answer) in self.worker.take_answers() {
            for index in self.asked.remove(&question).unwrap_or_default() {
                if document.question(index) == question {
                    self.record(index, Outcome::from(&answer));
                }
            }
        }
        if self.is_busy() {
            return;
        }
        let open = |&index: &usize| self.outcomes[index].is_none() && index != document.current;
        let mut batch = Vec::new();
        for index in (0..self.outcomes.len()).filter(open).take(BATCH) {
            let question = document.question(index);
            let cases = self.asked.entry(question.clone()).or_default();
            if cases.is_empty() {
                batch.push(question);
            }
            cases.push(index);
        }
        self.worker.assign(batch);
    }
}
