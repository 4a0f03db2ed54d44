//! The cases of one file: solved side by side, printed in order.

use std::collections::{BTreeMap, HashSet};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use super::console::Console;
use super::format::Format;
use crate::engine::{Answer, Engine, Watch, lock};
use tilefall_input::{Diagnostic, Ledger};
use tilefall_model::AnyPuzzle;

/// The most cases held at once.
const CAPACITY: usize = 512;

struct Task {
    /// Counted from 1 in the file.
    case: u64,
    puzzle: AnyPuzzle,
    moves: usize,
}

pub struct Batch<'a> {
    engine: &'a Engine,
    console: &'a Console,
    format: Format,
    name: &'a str,
    tasks: Vec<Task>,
    cases: u64,
    results: Mutex<Results>,
}

#[derive(Default)]
struct Results {
    printed: u64,
    /// Answers that wait for an earlier case, by their place in the batch.
    early: BTreeMap<usize, Answer>,
    ledger: Ledger,
    unproven: HashSet<u64>,
}

impl<'a> Batch<'a> {
    pub fn new(engine: &'a Engine, console: &'a Console, format: Format, name: &'a str) -> Self {
        Self {
            engine,
            console,
            format,
            name,
            tasks: Vec::new(),
            cases: 0,
            results: Mutex::default(),
        }
    }

    pub fn add(&mut self, moves: usize, puzzle: AnyPuzzle) {
        self.cases += 1;
        self.tasks.push(Task { case: self.cases, puzzle, moves });
        if self.tasks.len() == CAPACITY {
            self.solve();
        }
    }

    /// Solves and prints the cases in hand.
    pub fn solve(&mut self) {
        let next = AtomicUsize::new(0);
        let work = || {
            let watch = Arc::new(Watch::default());
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(task) = self.tasks.get(index).filter(|_| !self.console.is_broken()) else {
                    break;
                };
                watch.reset();
                self.console.begin(task.case, &watch);
                let answer =
                    self.engine.solve(&task.puzzle, task.moves, self.format.goal(), &watch);
                self.console.end(task.case);
                self.deliver(index, answer);
            }
        };
        match (self.tasks.len() > 1).then(|| self.engine.pool()).flatten() {
            Some(pool) => _ = pool.broadcast(|_| work()),
            None => work(),
        }
        self.tasks.clear();
    }

    fn deliver(&self, index: usize, answer: Answer) {
        let results = &mut *lock(&self.results);
        results.early.insert(index, answer);
        while let Some(first) = results.early.first_entry()
            && let task = &self.tasks[*first.key()]
            && task.case == results.printed + 1
        {
            let answer = first.remove();
            results.printed += 1;
            results.ledger.record(answer.value);
            self.console.print(|out| self.format.write(task.case, &task.puzzle, &answer, out));
            if !answer.proven {
                results.unproven.insert(task.case);
                self.console.tell(format_args!(
                    "warning: {}: case {} is unproven: {} is the best found within the time limit",
                    self.name, task.case, answer.value
                ));
            }
        }
    }

    /// Warns if a stated answer differs from a proven one.
    pub fn check_stated(&mut self, case: u64, value: u32, line: u64) {
        self.solve();
        let mut results = lock(&self.results);
        let warning =
            results.ledger.check(case, value, line).filter(|_| !results.unproven.contains(&case));
        drop(results);
        warning.inspect(|warning| self.report(warning));
    }

    /// Shows a warning or an error, after the answers to the cases before it.
    pub fn report(&mut self, diagnostic: &Diagnostic) {
        self.solve();
        self.console.tell(crate::cli::diagnostic::render(
            diagnostic,
            self.name,
            tilefall_messages::Language::English,
        ));
    }

    /// Solves what is left, and says whether every answer was proven.
    pub fn finish(mut self) -> bool {
        self.solve();
        let results = std::mem::take(&mut *lock(&self.results));
        results.ledger.finish().inspect(|warning| self.report(warning));
        results.unproven.is_empty()
    }
}
