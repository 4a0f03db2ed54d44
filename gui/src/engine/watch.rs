//! A view of a running search from another thread.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Answer, lock};

#[derive(Clone, Debug, Default)]
pub struct Progress {
    pub steps: u64,
    /// A rough guess, from 0 to 1, that never goes down.
    pub fraction: f32,
    pub best: Option<Answer>,
}

#[derive(Debug, Default)]
pub struct Watch {
    cancelled: AtomicBool,
    progress: Mutex<Progress>,
}

impl Watch {
    /// Makes the search return its best so far, unproven, within about a millisecond.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// Forgets the progress of the last search, for use with another.
    pub fn reset(&self) {
        *lock(&self.progress) = Progress::default();
    }

    pub fn progress(&self) -> Progress {
        lock(&self.progress).clone()
    }

    pub(super) fn report(&self, more_steps: u64, fraction: f32, best: Option<Answer>) {
        let mut progress = lock(&self.progress);
        progress.steps += more_steps;
        progress.fraction = progress.fraction.max(fraction);
        progress.best = best.or(progress.best.take());
    }
}
