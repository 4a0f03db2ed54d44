//! The answers and the messages of one file, printed in the order of the file.

use std::collections::{BTreeSet, VecDeque};
use std::io;

use tilefall_engine::Job;
use tilefall_input::Diagnostic;
use tilefall_messages::{Language, say};
use tilefall_model::{Answer, Question};

use super::answer_log::AnswerLog;
use super::console::Console;
use super::format::Format;
use crate::cli::diagnostic;
use crate::cli::status::Status;

/// An item of the input that must wait until the cases before it have been answered, so that
/// messages come out in the input's order.
pub enum Deferred {
    StatedAnswer { case: u64, value: u32, line: u64 },
    Diagnostic(Box<Diagnostic>),
}

pub struct Printer<'a> {
    format: Format,
    name: &'a str,
    language: Language,
    pub console: Console,
    printed: u64,
    /// The input's messages and expected answers that wait for earlier cases, each with the number
    /// of answers that must be printed before it.
    deferred: VecDeque<(u64, Deferred)>,
    answer_log: AnswerLog,
    /// The numbers of the cases whose search stopped early, so that their value may not be the
    /// best. If the input gives a different expected answer for one, there is no warning.
    doubtful: BTreeSet<u64>,
    status: Status,
}

impl<'a> Printer<'a> {
    pub fn new(format: Format, name: &'a str, language: Language) -> Self {
        Self {
            format,
            name,
            language,
            console: Console::new(language),
            printed: 0,
            deferred: VecDeque::new(),
            answer_log: AnswerLog::default(),
            doubtful: BTreeSet::new(),
            status: Status::Done,
        }
    }

    /// Prints the answer to the next case, and then handles the input's messages and expected
    /// answers that were waiting for it.
    pub fn answer(&mut self, question: &Question, answer: &Answer) {
        self.printed += 1;
        let case = self.printed;
        let language = self.language;
        let name = self.name;
        let value = answer.value;
        self.answer_log.record(value);
        self.format.write(case, &question.puzzle, answer, language, self.console.buffer());
        if !answer.proven {
            self.status = Status::Unproven;
            let message = if answer.optimal {
                say!(language, solve_line_unproven, name = name, case = case, value = value)
            } else {
                self.doubtful.insert(case);
                say!(language, solve_unproven, name = name, case = case, value = value)
            };
            self.console.tell(say!(language, terminal_warning, message = message));
        }
        self.print_deferred();
    }

    /// Holds `item` back until `cases` answers have been printed, and then handles it.
    pub fn defer(&mut self, cases: u64, item: Deferred) {
        self.deferred.push_back((cases, item));
        self.print_deferred();
    }

    pub fn deferred_count(&self) -> usize {
        self.deferred.len()
    }

    /// Writes out the answers now and then, and shows the progress of the `next` case's search.
    pub fn tick(&mut self, next: impl FnOnce() -> Option<Job>) {
        self.console.tick(self.printed + 1, next);
    }

    pub fn finish(self) -> io::Result<Status> {
        self.console.finish().map(|()| self.status)
    }

    fn print_deferred(&mut self) {
        while let Some((_, item)) = self.deferred.pop_front_if(|(cases, _)| *cases <= self.printed)
        {
            match item {
                Deferred::Diagnostic(diagnostic) => self.report(&diagnostic),
                Deferred::StatedAnswer { case, value, line } => {
                    if let Some(warning) = self.answer_log.check(case, value, line)
                        && !self.doubtful.contains(&case)
                    {
                        self.report(&warning);
                    }
                }
            }
        }
    }

    fn report(&mut self, diagnostic: &Diagnostic) {
        self.console.tell(diagnostic::render(diagnostic, self.name, self.language));
    }
}
