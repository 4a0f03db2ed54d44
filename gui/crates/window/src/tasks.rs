//! Slow work: on the host's threads if it has any, and otherwise within frames.

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use tilefall_engine::{Queue, Status};

use crate::host::{Host, Task};

/// The part of a frame that goes to tasks. The rest is enough to draw at 60 frames a second.
const FRAME_BUDGET: Duration = Duration::from_millis(10);

pub struct Tasks {
    host: Rc<dyn Host>,
    /// Those that the host handed back.
    in_frames: VecDeque<Task>,
}

impl Tasks {
    pub fn new(host: Rc<dyn Host>) -> Self {
        Self { host, in_frames: VecDeque::new() }
    }

    pub fn spawn(&mut self, task: impl FnMut() -> Status + Send + 'static) {
        self.in_frames.extend(self.host.spawn(Box::new(task)).err());
    }

    /// Starts the workers that the queue now has work for. Each ends when it finds no more.
    pub fn serve(&mut self, queue: &Queue) {
        for worker in queue.workers() {
            self.spawn(move || worker.work());
        }
    }

    /// Runs work that has no slices. Drop the receiver to ignore its result.
    pub fn run<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Receiver<T> {
        self.run_in_slices(async { work() })
    }

    /// As [`Self::run`], for work that does a slice at each poll.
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

    pub fn need_frames(&self) -> bool {
        !self.in_frames.is_empty()
    }

    /// Gives the tasks turns until this frame's budget is spent.
    pub fn work(&mut self) {
        let end = self.host.now() + FRAME_BUDGET;
        while let Some(mut task) = self.in_frames.pop_front() {
            if task() != Status::Done {
                self.in_frames.push_back(task);
            }
            if self.host.now() >= end {
                break;
            }
        }
    }
}
