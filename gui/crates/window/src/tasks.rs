//! Runs slow work on the host's threads if it has any, and otherwise on the window's own thread, a
//! few milliseconds at a time.

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use tilefall_engine::{Queue, Status};

use crate::host::{Host, Task};

/// How long tasks may run on the window's thread at a time. A key press or a frame may be delayed
/// that long.
const TIME_PER_TURN: Duration = Duration::from_millis(5);

pub struct Tasks {
    host: Rc<dyn Host>,
    /// The tasks that the host had no thread for, which take turns on the window's thread.
    local: VecDeque<Task>,
}

impl Tasks {
    pub fn new(host: Rc<dyn Host>) -> Self {
        Self { host, local: VecDeque::new() }
    }

    pub fn spawn(&mut self, task: impl FnMut() -> Status + Send + 'static) {
        self.local.extend(self.host.spawn(Box::new(task)).err());
    }

    /// Starts a task for each search worker that `queue` now has puzzles for. Each task ends when
    /// it finds no more.
    pub fn serve(&mut self, queue: &Queue) {
        for worker in queue.workers() {
            self.spawn(move || worker.work());
        }
    }

    /// Runs work that cannot be split into slices. Drop the receiver to ignore the result.
    pub fn run<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Receiver<T> {
        self.run_in_slices(async { work() })
    }

    /// Runs a future that does one slice of its work each time it is polled. Drop the receiver to
    /// ignore the result.
    pub fn run_in_slices<T: Send + 'static>(
        &mut self,
        work: impl Future<Output = T> + Send + 'static,
    ) -> Receiver<T> {
        let (sender, receiver) = mpsc::channel();
        let mut work = Box::pin(work);
        self.spawn(move || match work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Pending => Status::Running,
            Poll::Ready(result) => {
                sender.send(result).ok();
                Status::Done
            }
        });
        receiver
    }

    pub fn has_any(&self) -> bool {
        !self.local.is_empty()
    }

    /// Runs the tasks that have no thread of their own for about [`TIME_PER_TURN`], and returns
    /// whether any of them ended.
    pub fn work(&mut self) -> bool {
        let end = self.host.now() + TIME_PER_TURN;
        let mut has_ended = false;
        while let Some(mut task) = self.local.pop_front() {
            if task() == Status::Done {
                has_ended = true;
            } else {
                self.local.push_back(task);
            }
            if self.host.now() >= end {
                break;
            }
        }
        has_ended
    }
}
