//! Runs the core's search on a desktop: backend choice, tables, threads, time limits and progress.

mod job;
mod tables;
mod watch;

use std::num::NonZero;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuilder};
pub use tilefall_core::Goal;
use tilefall_core::backend::{Portable, Vector};
use tilefall_core::{MAX_MOVES, Puzzle, Solution};
pub use watch::{Progress, Watch};

use tilefall_model::{AnyMove, AnyPuzzle, either};

pub const MIB: usize = 1 << 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum BackendChoice {
    /// The fastest that this processor has
    #[default]
    Auto,
    /// The code that a microcontroller runs
    Portable,
}

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub threads: usize,
    pub backend: BackendChoice,
    /// The most bytes that the tables of all threads take together.
    pub memory: usize,
    /// For each puzzle.
    pub time_limit: Option<Duration>,
}

impl Options {
    pub const DEFAULT_MEMORY: usize = 256 * MIB;

    pub fn all_cores() -> usize {
        std::thread::available_parallelism().map_or(1, NonZero::get)
    }
}

impl Default for Options {
    fn default() -> Self {
        let (threads, memory) = (Self::all_cores(), Self::DEFAULT_MEMORY);
        Self { threads, backend: BackendChoice::Auto, memory, time_limit: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub value: u32,
    /// Only to be relied on with [`Goal::Line`].
    pub line: Vec<AnyMove>,
    pub proven: bool,
}

impl<P: Puzzle<Move: Into<AnyMove>>> From<Solution<P>> for Answer {
    fn from(solution: Solution<P>) -> Self {
        let line = solution.moves().iter().map(|&step| step.into()).collect();
        Self { value: solution.value(), line, proven: solution.is_proven() }
    }
}

#[derive(Debug)]
pub struct Engine {
    options: Options,
    vector: Option<Vector>,
    /// Started on first use, as most solves are over sooner than a thread starts.
    pool: OnceLock<Option<ThreadPool>>,
    tables: Arc<tables::Tables>,
}

impl Engine {
    pub fn new(options: Options) -> Self {
        let vector = Vector::detect().filter(|_| options.backend == BackendChoice::Auto);
        let tables = tables::Tables::new(options.memory, options.threads.max(1)).into();
        Self { options, vector, pool: OnceLock::new(), tables }
    }

    /// Searches until the answer is proven, the time is up or the watch is cancelled.
    /// More moves than the limit are searched to the limit and left unproven.
    pub fn solve(&self, puzzle: &AnyPuzzle, moves: usize, goal: Goal, watch: &Watch) -> Answer {
        let job = job::Job { engine: self, moves: moves.min(MAX_MOVES), goal, watch };
        let mut answer = either!(&puzzle.0, puzzle => match self.vector {
            Some(vector) => job.run(puzzle, vector),
            None => job.run(puzzle, Portable),
        });
        answer.proven &= moves <= MAX_MOVES;
        answer
    }

    /// The threads, unless only one is wanted or the system will not start them.
    pub fn pool(&self) -> Option<&ThreadPool> {
        let threads = self.options.threads;
        let start = || ThreadPoolBuilder::new().num_threads(threads).build().ok();
        self.pool.get_or_init(|| (threads > 1).then(start).flatten()).as_ref()
    }
}

/// The best value, found on this thread.
pub fn value(puzzle: &AnyPuzzle, moves: usize) -> u32 {
    solve_here(puzzle, moves, Goal::Value).value
}

/// The best value and a shortest line, found on this thread.
pub fn solve(puzzle: &AnyPuzzle, moves: usize) -> Answer {
    solve_here(puzzle, moves, Goal::Line)
}

fn solve_here(puzzle: &AnyPuzzle, moves: usize, goal: Goal) -> Answer {
    let options =
        Options { threads: 1, backend: BackendChoice::Auto, memory: 16 * MIB, time_limit: None };
    Engine::new(options).solve(puzzle, moves, goal, &Watch::default())
}

/// What these locks guard is whole between statements, so a panic elsewhere spoils nothing.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
