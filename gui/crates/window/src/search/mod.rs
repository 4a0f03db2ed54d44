//! The searches behind everything on show. They can be stopped, and go on from where they were.

mod analysis;
mod case_solver;

pub use analysis::Analysis;
use case_solver::CaseSolver;
use tilefall_engine::{Engine, Goal, Limit, MIB, Options, Queue};
use tilefall_model::Question;

use crate::document::Document;
use crate::tasks::Tasks;

pub struct Searches {
    pub analysis: Analysis,
    case_solver: CaseSolver,
    /// The puzzle on which the user stopped the searches. Showing another puzzle resumes them.
    stopped_on: Option<Question>,
    /// For how long some search has been under way without a break.
    busy_seconds: f32,
}

impl Searches {
    pub fn new(cores: usize) -> Self {
        let analysis = Analysis::new(cores);
        let case_solver = CaseSolver::new(cores);
        Self { analysis, case_solver, stopped_on: None, busy_seconds: 0.0 }
    }

    pub fn is_busy(&self) -> bool {
        self.analysis.is_busy() || self.case_solver.is_busy()
    }

    pub fn is_slow(&self) -> bool {
        self.busy_seconds >= 1.0
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped_on.is_some()
    }

    pub fn stop(&mut self, start: &Question) {
        self.stopped_on = Some(start.clone());
    }

    pub fn resume(&mut self) {
        self.stopped_on = None;
    }

    /// Schedules the searches: for the answer to `start`, for the positions in `details`, and for
    /// the document's other cases. `seconds` is the time since the last call.
    pub fn schedule(
        &mut self,
        document: &mut Document,
        (start, details): (&Question, Vec<Question>),
        seconds: f32,
        tasks: &mut Tasks,
    ) {
        self.stopped_on.take_if(|stopped| stopped != start);
        if let Some(answer) = self.analysis.optimal(start) {
            document.record(document.current(), answer.into());
        }
        if self.is_stopped() {
            self.analysis.pause();
            self.case_solver.pause();
        } else {
            self.analysis.schedule(start, details, seconds, tasks);
            self.case_solver.advance(document, tasks);
        }
        self.busy_seconds = if self.is_busy() { self.busy_seconds + seconds } else { 0.0 };
    }
}

fn new_queue(threads: usize, memory_mib: usize, goal: Goal, limit: Limit) -> Queue {
    let options = Options { threads, memory: memory_mib * MIB, ..Options::default() };
    Queue::new(&Engine::new(options), goal, limit)
}
