//! The core's search as a [`Job`] that is polled.
//!
//! Nothing here starts a thread, sleeps or reads a clock. The caller polls a job from as many
//! threads as it likes, pauses it by not polling, and resumes it by polling again.

mod job;
mod memory;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use job::{Job, Progress};
use memory::Memory;
use tilefall_core::backend::{Portable, Vector};
pub use tilefall_core::{Goal, Status};
use tilefall_model::{Answer, Question, either};

pub const MIB: usize = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// How many searches will run at once. Any more run with no table.
    pub threads: usize,
    /// The most bytes that their transposition tables and beams take together.
    pub memory: usize,
    /// Use the code that a microcontroller runs, even if this processor has vectors.
    pub portable: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { threads: 1, memory: 64 * MIB, portable: false }
    }
}

/// What jobs share: the choice of backend, and the memory.
#[derive(Clone, Debug)]
pub struct Engine {
    vector: Option<Vector>,
    memory: Memory,
}

impl Engine {
    pub fn new(Options { threads, memory, portable }: Options) -> Self {
        let vector = Vector::detect().filter(|_| !portable);
        Self { vector, memory: Memory::new(memory, threads.max(1)) }
    }

    /// Starts a job and works on it for one slice, which is all that most puzzles need.
    pub fn start(&self, &Question { ref puzzle, moves }: &Question, goal: Goal) -> Job {
        either!(&puzzle.0, puzzle => match self.vector {
            Some(vector) => Job::start(puzzle, moves, goal, vector, &self.memory),
            None => Job::start(puzzle, moves, goal, Portable, &self.memory),
        })
    }

    /// Searches to the end on this thread.
    pub fn solve(&self, question: &Question, goal: Goal) -> Answer {
        let job = self.start(question, goal);
        while job.poll() != Status::Done {}
        job.answer()
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(Options::default())
    }
}

/// What these locks guard is valid between any two statements, so a panic elsewhere spoils nothing.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
