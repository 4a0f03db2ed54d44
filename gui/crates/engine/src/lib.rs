//! The core's search, for a program that has many questions and perhaps many threads.
//!
//! Questions go into a [`Queue`], and their answers come out of it. Nothing here starts a thread:
//! the queue hands out [`Worker`]s, and its owner runs them on threads, or between frames.
//!
//! | Module | Holds |
//! |---|---|
//! | `queue` | the owner's side: asking, and taking answers |
//! | `worker` | a thread's side: one slice of work at a time |
//! | `schedule` | what both sides share, and which work comes next |
//! | `start` | the first slice of each search, which is all that most need |
//! | `job` | a longer search, which threads can share |
//! | `memory` | the tables that searches borrow |

mod job;
mod memory;
mod queue;
mod schedule;
mod start;
mod worker;

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use job::Job;
use memory::Memory;
pub use queue::Queue;
use tilefall_core::backend::Vector;
pub use tilefall_core::{Goal, Status};
use tilefall_model::{Answer, Question};
pub use worker::Worker;

pub const MIB: usize = 1 << 20;

/// The search steps in a slice, which is the work that a thread does before it looks at the queue
/// again. A slice takes a few hundred microseconds with vectors, and some milliseconds without. A
/// longer one would take the lock less often, but be slower to stop.
const SLICE: u32 = 4096;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// The most threads that work on a queue.
    pub threads: usize,
    /// The most bytes that the transposition tables and beams of all threads take together.
    pub memory: usize,
    /// Search with the plain code that a microcontroller runs, even if this processor has SIMD
    /// instructions.
    pub portable: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { threads: 1, memory: 64 * MIB, portable: false }
    }
}

/// When the search for one question ends early, with the best answer that it has found.
#[derive(Clone, Copy, Debug)]
pub enum Limit {
    Never,
    /// End once the score is proven to be the best, even if fewer moves may reach it too.
    Optimal,
    /// End once the search has taken this many steps. This is checked only after each slice of work
    /// (`SLICE` steps), so it may take more.
    Steps(u64),
    /// End after this long. Only the time in which a thread works on the question counts. This
    /// cannot be used in a browser, where `Instant` has no clock.
    Time(Duration),
}

/// How to search: the backend, the number of threads, and the memory. Clones share the memory.
#[derive(Clone, Debug)]
pub struct Engine {
    vector: Option<Vector>,
    threads: usize,
    memory: Memory,
}

impl Engine {
    pub fn new(Options { threads, memory, portable }: Options) -> Self {
        let threads = threads.max(1);
        let vector = if portable { None } else { Vector::detect() };
        Self { vector, threads, memory: Memory::new(memory, threads) }
    }

    /// Searches to the end on this thread.
    pub fn solve(&self, question: &Question, goal: Goal) -> Answer {
        Queue::new(self, goal, Limit::Never).solve(question, |_| true)
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(Options::default())
    }
}

/// Locks a mutex even if it is poisoned. The data behind this crate's locks is valid between any
/// two statements, so a panic on another thread spoils nothing.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
