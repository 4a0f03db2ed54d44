//! One file's way through the engine's queue.
//!
//! This thread reads and prints while the helpers search, and searches too when the queue is full.

use std::io;

use tilefall_engine::Queue;
use tilefall_model::Question;

use super::printer::{Aside, Printer};
use crate::cli::status::Status;
use crate::host::threads::start_helpers;

/// The most stated answers and warnings that wait for their cases, so that memory stays flat.
const MOST_ASIDES: usize = 1 << 16;

pub struct Pipeline<'a> {
    queue: &'a mut Queue,
    printer: Printer<'a>,
    cases: u64,
}

impl<'a> Pipeline<'a> {
    pub fn new(queue: &'a mut Queue, printer: Printer<'a>) -> Self {
        Self { queue, printer, cases: 0 }
    }

    pub fn ask(&mut self, question: Question) {
        self.cases += 1;
        if self.queue.push(question) {
            self.advance();
            self.work_while(|pipeline| pipeline.queue.is_full());
        }
    }

    pub fn aside(&mut self, aside: Aside) {
        self.printer.aside(self.cases, aside);
        self.work_while(|pipeline| pipeline.printer.waiting_asides() > MOST_ASIDES);
    }

    /// Answers the cases in hand until more input `is_ready`. Whoever is typing, or is waiting for
    /// one answer before writing the next case, gets them all.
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

    fn advance(&mut self) {
        start_helpers(self.queue);
        self.queue.pop(|question, answer| self.printer.answer(question, &answer));
        self.printer.tick(|| self.queue.next_job());
    }
}
