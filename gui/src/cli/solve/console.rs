//! The terminal output of `solve`. Answers are buffered for standard output, and messages and the
//! progress line go to standard error, without breaking into each other.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar};
use tilefall_engine::Job;
use tilefall_messages::{Language, say};

use crate::cli::status::tell;

/// How often buffered answers are written out and the progress line is redrawn.
const TICK: Duration = Duration::from_millis(100);
/// How long `solve` works on an input before it starts to show its progress.
const PROGRESS_DELAY: Duration = Duration::from_secs(1);

pub struct Console {
    language: Language,
    buffer: Vec<u8>,
    /// The first error in writing to standard output.
    failure: Option<io::Error>,
    started: Instant,
    last_tick: Instant,
    /// The progress line, while it is shown. `indicatif` draws it only on a terminal.
    progress: Option<ProgressBar>,
}

impl Console {
    pub fn new(language: Language) -> Self {
        let now = Instant::now();
        Self {
            language,
            buffer: Vec::new(),
            failure: None,
            started: now,
            last_tick: now,
            progress: None,
        }
    }

    /// The buffer to which answers are appended until the next flush.
    pub fn buffer(&mut self) -> &mut Vec<u8> {
        &mut self.buffer
    }

    /// Once per [`TICK`], writes out the buffered answers and shows the progress of `job`, the
    /// search for case number `case`. Call this between short stretches of searching, so that no
    /// answer waits behind a long search.
    pub fn tick(&mut self, case: u64, job: impl FnOnce() -> Option<Job>) {
        if self.last_tick.elapsed() < TICK {
            return;
        }
        self.last_tick = Instant::now();
        self.flush();
        if self.started.elapsed() >= PROGRESS_DELAY
            && let Some(job) = job()
        {
            let steps = HumanCount(job.steps()).to_string();
            let best = job.answer().value;
            let line = say!(self.language, solve_progress, case = case, best = best, steps = steps);
            let progress = self.progress.get_or_insert_with(ProgressBar::new_spinner);
            progress.set_message(line);
            progress.tick();
        }
    }

    /// Writes out the buffered answers, and then `message` to standard error. Once standard output
    /// has failed, messages are dropped too.
    pub fn tell(&mut self, message: String) {
        self.flush();
        self.hide_progress();
        if !self.is_broken() {
            tell(message);
        }
    }

    /// Writes out the answers so far. A failure is kept for [`Self::finish`].
    pub fn flush(&mut self) {
        if self.failure.is_none() && !self.buffer.is_empty() {
            self.hide_progress();
            let mut stdout = io::stdout().lock();
            self.failure = stdout.write_all(&self.buffer).and_then(|()| stdout.flush()).err();
        }
        self.buffer.clear();
    }

    /// Whether a write to standard output has failed.
    pub fn is_broken(&self) -> bool {
        self.failure.is_some()
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.flush();
        self.hide_progress();
        self.failure.map_or(Ok(()), Err)
    }

    fn hide_progress(&mut self) {
        self.progress.take().inspect(ProgressBar::finish_and_clear);
    }
}
