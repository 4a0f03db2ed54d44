//! Checks a learner's program on a background thread, so that the window need not wait.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use tilefall_check::{CheckEvent, Program, Settings};

use super::runner::check;
use crate::host::cores;

/// A handle to a running check. Dropping the handle cancels the check, and waits until the checked
/// program's processes and files are gone.
#[derive(Debug)]
pub struct BackgroundCheck {
    cancel: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl BackgroundCheck {
    /// Starts the check. `send` is called with each event, and last with the outcome. It must not
    /// block on the thread that owns the handle, as dropping the handle waits for the check.
    pub fn start(
        program: Program,
        settings: Settings,
        send: impl Fn(CheckEvent) + Send + Sync + 'static,
    ) -> Self {
        let cancel = Arc::new(AtomicBool::new(false));
        let cancelled = cancel.clone();
        let thread = thread::spawn(move || {
            let outcome = check(&program, &settings, cores(), &cancelled, &send);
            send(CheckEvent::Ended(Box::new(outcome)));
        });
        Self { cancel, thread: Some(thread) }
    }
}

impl Drop for BackgroundCheck {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
        _ = self.thread.take().map(JoinHandle::join);
    }
}
