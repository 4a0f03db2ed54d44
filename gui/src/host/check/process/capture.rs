//! Captures a child process's standard output or error, on a thread of its own in bounded memory.

use std::io::Read;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use tilefall_check::OUTPUT_LIMIT;

/// How long to wait for the pipe to close after a run. A process that escaped being killed may hold
/// it open for ever.
const PIPE_GRACE: Duration = Duration::from_secs(1);

pub struct Capture {
    /// The bytes read so far. Once they exceed `OUTPUT_LIMIT`, by at most one chunk, the rest of
    /// the stream is read and dropped.
    kept: Arc<Mutex<Vec<u8>>>,
    closed: Receiver<()>,
}

impl Capture {
    pub fn start(mut stream: Option<impl Read + Send + 'static>) -> Self {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let (sender, closed) = mpsc::channel();
        let shared = Arc::downgrade(&kept);
        thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Some(stream) = &mut stream
                && let Ok(count @ 1..) = stream.read(&mut chunk)
                && let Some(kept) = shared.upgrade()
                && let Ok(mut kept) = kept.lock()
            {
                if kept.len() <= OUTPUT_LIMIT {
                    kept.extend_from_slice(&chunk[..count]);
                }
            }
            sender.send(())
        });
        Self { kept, closed }
    }

    pub fn has_overflowed(&self) -> bool {
        self.kept.lock().is_ok_and(|kept| kept.len() > OUTPUT_LIMIT)
    }

    /// Waits for the stream to close. Returns its text, and whether it exceeded `OUTPUT_LIMIT`.
    pub fn finish(self) -> (String, bool) {
        _ = self.closed.recv_timeout(PIPE_GRACE);
        let kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        (String::from_utf8_lossy(&kept).into_owned(), kept.len() > OUTPUT_LIMIT)
    }
}
