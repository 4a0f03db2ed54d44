//! Feeds one input's puzzles to the solver's queue, and passes the answers on to be printed.
//!
//! The main thread reads and prints while helper threads search. It searches too when the queue is
//! full.

use std::io;

use tilefall_engine::Queue;
use tilefall_model::Question;

use super::printer::{Deferred, Printer};
use crate::cli::status::Status;
use crate::host::threads::start_helpers;

/// The most warnings and expected answers (such as `=> 16` in the input) that may wait for earlier
/// cases to be solved. Above this, reading pauses, so that memory stays bounded.
const MOST_DEFERRED: usize = 1 << 16;

pub struct Pipeline<'a> {
    queue: &'a mut Queue,
    printer: Printer<'a>,
    /// How many cases have been queued so far.
    cases: u64,
}

impl<'a> Pipeline<'a> {
    pub fn new(queue: &'a mut Queue, printer: Printer<'a>) -> Self {
        Self { queue, printer, cases: 0 }
    }

    /// Queues a case. If that fills the queue, searches until there is room again.
    pub fn ask(&mut self, question: Question) {
        self.cases += 1;
        if self.queue.push(question) {
            self.advance();
            self.work_while(|pipeline| pipeline.queue.is_full());
        }
    }

    /// Has the printer handle `item` once all the cases queued so far have been answered.
    pub fn defer(&mut self, item: Deferred) {
        self.printer.defer(self.cases, item);
        self.work_while(|pipeline| pipeline.printer.deferred_count() > MOST_DEFERRED);
    }

    /// Works on the queued cases until none is left or `is_ready` says that more input has come. So
    /// a person or program that waits for an answer before writing the next case is never stuck.
    pub fn before_read(&mut self, is_ready: impl Fn() -> bool) {
        self.work_while(|pipeline| !pipeline.queue.is_empty() && !is_ready());
        self.printer.console.flush();
    }

    /// Whether answers can no longer be written.
    pub fn is_broken(&self) -> bool {
        self.printer.console.is_broken()
    }

    /// Answers the cases that are left.
    pub fn finish(mut self) -> io::Result<Status> {
        self.work_while(|pipeline| !pipeline.queue.is_empty());
        self.printer.finish()
    }

    fn work_while(&mut self, condition: impl Fn(&Self) -> bool) {
        while !self.is_broken() && condition(self) {
            self.queue.work();
            self.advance();
        }
    }

    /// Starts any helper threads that are needed, prints the finished answers and shows progress.
    fn advance(&mut self) {
        start_helpers(self.queue);
        self.queue.pop(|question, answer| self.printer.answer(question, &answer));
        self.printer.tick(|| self.queue.next_job());
    }
}
