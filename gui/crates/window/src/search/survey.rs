//! Finds the answers to all the cases of a document.

use std::collections::HashMap;

use tilefall_engine::{Goal, Job};
use tilefall_model::Question;

use super::worker::Worker;
use crate::document::{Content, Document};
use crate::tasks::Tasks;

/// A hard case is left unproven after this many steps, a few seconds' worth, so that it does not
/// hold up the rest. Selecting it searches it to the end.
const STEPS_PER_CASE: u64 = 20_000_000;
const BATCH: usize = 2048;

pub struct Survey {
    worker: Worker,
    /// The questions that the worker has, each with the cases that ask it.
    asked: HashMap<Question, Vec<usize>>,
    /// What they were taken from.
    content: Option<Content>,
}

impl Survey {
    pub fn new() -> Self {
        let enough = |job: &Job| job.progress().is_some_and(|done| done.steps >= STEPS_PER_CASE);
        Self {
            worker: Worker::new(1, 32, Goal::Value, enough),
            asked: HashMap::new(),
            content: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.worker.is_busy()
    }

    pub fn pause(&self) {
        self.worker.pause();
        self.worker.take_answers();
    }

    /// Takes in answers, and asks for more.
    pub fn advance(&mut self, document: &mut Document, tasks: &mut Tasks) {
        let is_current = self.content.as_ref() == Some(document.content());
        for (question, answer) in self.worker.take_answers() {
            for index in self.asked.remove(&question).filter(|_| is_current).unwrap_or_default() {
                document.record(index, (&answer).into());
            }
        }
        if is_current && self.worker.is_busy() {
            return;
        }
        // A lone case is left to the main search.
        let limit = if document.cases().len() > 1 { BATCH } else { 0 };
        let mut batch = Vec::new();
        self.asked = HashMap::new();
        self.content = Some(document.content().clone());
        for index in document.unanswered().take(limit) {
            let cases = self.asked.entry(document.question(index)).or_insert_with_key(|question| {
                batch.push(question.clone());
                Vec::new()
            });
            cases.push(index);
        }
        self.worker.assign(batch, tasks);
    }
}
