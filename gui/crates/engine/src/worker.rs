//! A worker thread's side of the queue of puzzles: take a short piece of search, run it without
//! holding the queue's lock, and hand back the result.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::schedule::{Schedule, Work};
use crate::{Engine, Goal, Limit, Status, lock};

/// A handle with which one thread does a queue's work. Once it is dropped, the queue may hand out
/// another.
#[derive(Debug)]
pub struct Worker(pub(crate) Arc<Shared>);

impl Worker {
    /// Searches for one slice (a fixed number of steps). Returns [`Status::Done`] if the queue has
    /// no work at present.
    pub fn work(&self) -> Status {
        let work = self.0.schedule().next_work();
        let Some(work) = work else { return Status::Done };
        self.0.perform(work);
        Status::Running
    }

    /// Works until the queue is dropped, and sleeps while there is nothing to do.
    pub fn run(self) {
        while let Some(work) = self.0.wait_for_work() {
            self.0.perform(work);
        }
    }
}

/// The state that a queue and its workers share.
#[derive(Debug)]
pub struct Shared {
    engine: Engine,
    goal: Goal,
    is_timed: bool,
    schedule: Mutex<Schedule>,
    /// Wakes one sleeping worker, which wakes the next if there is still work.
    has_work: Condvar,
    /// Wakes the thread that waits for answers, each time that a worker finishes a piece of work.
    pub slice_ended: Condvar,
}

impl Shared {
    pub fn new(engine: &Engine, goal: Goal, limit: Limit) -> Self {
        Self {
            engine: engine.clone(),
            goal,
            is_timed: matches!(limit, Limit::Time(_)),
            schedule: Mutex::new(Schedule::new(engine.threads, limit)),
            has_work: Condvar::new(),
            slice_ended: Condvar::new(),
        }
    }

    pub fn schedule(&self) -> MutexGuard<'_, Schedule> {
        lock(&self.schedule)
    }

    /// Sleeps until there is work, and takes it. `None` once the queue has been dropped.
    fn wait_for_work(&self) -> Option<Work> {
        let is_idle = |schedule: &mut Schedule| !schedule.has_work() && !schedule.is_closed;
        let schedule = self.has_work.wait_while(self.schedule(), is_idle);
        schedule.unwrap_or_else(PoisonError::into_inner).next_work()
    }

    /// How many [`Worker`]s there are. Only they and the queue hold the `Arc`, so its count tells.
    pub fn workers(self: &Arc<Self>) -> usize {
        Arc::strong_count(self) - 1
    }

    /// Wakes one sleeping worker if there is work. Waking is a system call, so it is skipped if the
    /// queue has no workers.
    pub fn wake_a_worker(self: &Arc<Self>) {
        if self.workers() > 0 && self.schedule().has_work() {
            self.has_work.notify_one();
        }
    }

    pub fn close(self: &Arc<Self>) {
        let mut schedule = self.schedule();
        schedule.is_paused = true;
        schedule.is_closed = true;
        if self.workers() > 0 {
            self.has_work.notify_all();
        }
    }

    /// Does one slice of work without holding the lock, and then gives the result to the schedule.
    pub fn perform(self: &Arc<Self>, work: Work) {
        self.wake_a_worker();
        let start = self.is_timed.then(Instant::now);
        let time = || start.map_or(Duration::ZERO, |start| start.elapsed());
        match work {
            Work::Start(span) => {
                let started = self.engine.start(span.questions(), self.goal);
                self.schedule().started(span, started, time());
            }
            Work::Continue(job) => {
                let is_done = job.poll() == Status::Done;
                self.schedule().continued(&job, is_done, time());
            }
        }
        if self.workers() > 0 {
            self.slice_ended.notify_one();
        }
    }
}
