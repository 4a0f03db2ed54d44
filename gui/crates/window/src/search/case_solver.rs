//! Solves all the puzzles (cases) of the open document in the background.

use std::collections::HashMap;

use tilefall_engine::{Goal, Limit, Queue};
use tilefall_model::Question;

use super::new_queue;
use crate::document::{Content, Document};
use crate::tasks::Tasks;

/// In a document of many puzzles, a hard one is left unproven after this many search steps, a few
/// seconds' worth, so that it does not hold up the rest. Selecting it searches it to the end.
const STEPS_PER_CASE: u64 = 20_000_000;
/// The most cases that are put in the queue in one frame.
const BATCH: usize = 2048;

pub struct CaseSolver {
    queue: Queue,
    /// Each queued question (a puzzle and a number of moves), with the indices of the document's
    /// cases that ask it.
    asked: HashMap<Question, Vec<usize>>,
    /// The content that the queued questions came from, to notice when the document changes.
    content: Option<Content>,
}

impl CaseSolver {
    pub fn new(cores: usize) -> Self {
        Self {
            queue: new_queue(cores / 2, 32, Goal::Value, Limit::Steps(STEPS_PER_CASE)),
            asked: HashMap::new(),
            content: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.queue.is_busy()
    }

    /// Pauses the searches. Answers that arrive during the pause are dropped, and are searched for
    /// again afterwards.
    pub fn pause(&self) {
        self.queue.pause();
        self.queue.drain();
    }

    /// Records finished answers in the document, and queues more of its unanswered cases.
    pub fn advance(&mut self, document: &mut Document, tasks: &mut Tasks) {
        let is_current = self.content.as_ref() == Some(document.content());
        let answers = self.queue.drain();
        if is_current {
            for (question, answer) in answers {
                for index in self.asked.remove(&question).unwrap_or_default() {
                    document.record(index, (&answer).into());
                }
            }
        }
        if !is_current || !self.queue.is_busy() {
            self.ask(document);
        }
        tasks.serve(&self.queue);
    }

    fn ask(&mut self, document: &Document) {
        // A document's only puzzle is not queued, as `Analysis` already searches the puzzle on
        // show.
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
        self.queue.replace(batch);
    }
}
