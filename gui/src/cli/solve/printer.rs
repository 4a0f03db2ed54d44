//! The answers and the messages of one file, printed in the order of the file.

use std::collections::{BTreeSet, VecDeque};
use std::io;

use tilefall_engine::Job;
use tilefall_input::Diagnostic;
use tilefall_messages::{Language, say};
use tilefall_model::{Answer, Question};

use super::console::Console;
use super::format::Format;
use super::ledger::Ledger;
use crate::cli::diagnostic;
use crate::cli::status::Status;

/// What a file holds between its cases.
pub enum Aside {
    StatedAnswer { case: u64, value: u32, line: u64 },
    Diagnostic(Box<Diagnostic>),
}

pub struct Printer<'a> {
    format: Format,
    name: &'a str,
    language: Language,
    pub console: Console,
    printed: u64,
    /// Each waits until so many answers have been printed.
    asides: VecDeque<(u64, Aside)>,
    ledger: Ledger,
    /// The cases whose value may not be the best.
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
            asides: VecDeque::new(),
            ledger: Ledger::default(),
            doubtful: BTreeSet::new(),
            status: Status::Done,
        }
    }

    /// Prints the answer to the next case, and then what stood below that case.
    pub fn answer(&mut self, question: &Question, answer: &Answer) {
        self.printed += 1;
        let case = self.printed;
        let language = self.language;
        let name = self.name;
        let value = answer.value;
        self.ledger.record(value);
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
        self.print_asides();
    }

    /// Deals with `aside` as soon as the `cases` above it have been answered.
    pub fn aside(&mut self, cases: u64, aside: Aside) {
        self.asides.push_back((cases, aside));
        self.print_asides();
    }

    pub fn waiting_asides(&self) -> usize {
        self.asides.len()
    }

    /// Writes out the answers now and then, and shows the progress of the `next` case's search.
    pub fn tick(&mut self, next: impl FnOnce() -> Option<Job>) {
        self.console.tick(self.printed + 1, next);
    }

    pub fn finish(self) -> io::Result<Status> {
        self.console.finish().map(|()| self.status)
    }

    fn print_asides(&mut self) {
        while let Some((_, aside)) = self.asides.pop_front_if(|(cases, _)| *cases <= self.printed) {
            match aside {
                Aside::Diagnostic(diagnostic) => self.report(&diagnostic),
                Aside::StatedAnswer { case, value, line } => {
                    if let Some(warning) = self.ledger.check(case, value, line)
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
