//! Creates the queue of puzzles to solve, and starts the threads that search them.

use std::thread;
use std::time::Duration;

use tilefall_engine::{Engine, Goal, Limit, Options, Queue};

use super::cores;

/// Creates a queue of puzzles to solve on as many threads as `options` asks for, but no more than
/// there are cores.
pub fn queue(mut options: Options, goal: Goal, time_limit: Option<Duration>) -> Queue {
    if options.threads > 1 {
        options.threads = options.threads.min(cores());
    }
    Queue::new(&Engine::new(options), goal, time_limit.map_or(Limit::Never, Limit::Time))
}

/// Starts a thread for each further worker that the queue of puzzles has work for. The threads end
/// when the queue is dropped.
pub fn start_helpers(queue: &Queue) {
    for helper in queue.helpers() {
        // If the system refuses a thread, the others do its share.
        _ = thread::Builder::new().spawn(|| helper.run());
    }
}
