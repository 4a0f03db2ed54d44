//! Buffered answers, messages and the progress bar, kept from getting in each other's way.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::Context;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use crate::engine::{Watch, lock};

const TICK: Duration = Duration::from_millis(100);
/// How long a run may be silent before the bar appears.
const PATIENCE: Duration = Duration::from_secs(1);
const BAR_LENGTH: u64 = 1000;

#[derive(Default)]
pub struct Console(Mutex<State>);

#[derive(Default)]
struct State {
    buffer: Vec<u8>,
    failure: Option<io::Error>,
    /// The cases being searched.
    running: Vec<(u64, Arc<Watch>)>,
    bar: Option<ProgressBar>,
}

impl Console {
    /// Runs `work` beside a timer that draws progress, and flushes so that answers never sit in
    /// the buffer behind a slow case.
    pub fn open<T>(work: impl FnOnce(&Self) -> T) -> T {
        let console = &Self::default();
        let (alive, ended) = mpsc::channel::<()>();
        let started = Instant::now();
        let timer = move || {
            while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                let mut state = lock(&console.0);
                state.flush();
                if started.elapsed() >= PATIENCE {
                    state.draw_progress();
                }
            }
            lock(&console.0).hide_progress();
        };
        std::thread::scope(|scope| {
            let _alive = alive;
            // Without the timer there are still answers.
            _ = std::thread::Builder::new().spawn_scoped(scope, timer);
            work(console)
        })
    }

    pub fn begin(&self, case: u64, watch: &Arc<Watch>) {
        lock(&self.0).running.push((case, watch.clone()));
    }

    pub fn end(&self, case: u64) {
        lock(&self.0).running.retain(|&(running, _)| running != case);
    }

    pub fn print(&self, write: impl FnOnce(&mut Vec<u8>)) {
        let mut state = lock(&self.0);
        write(&mut state.buffer);
        if state.buffer.len() >= 1 << 16 {
            state.flush();
        }
    }

    pub fn tell(&self, message: impl Display) {
        let mut state = lock(&self.0);
        state.flush();
        state.hide_progress();
        crate::cli::tell(message);
    }

    /// Writes out the answers so far. A failure is kept for [`Self::flush`].
    pub fn try_flush(&self) {
        lock(&self.0).flush();
    }

    pub fn flush(&self) -> anyhow::Result<()> {
        let mut state = lock(&self.0);
        state.flush();
        state.failure.take().map_or(Ok(()), Err).context("cannot write the answers")
    }

    /// Whether answers can no longer be written.
    pub fn is_broken(&self) -> bool {
        lock(&self.0).failure.is_some()
    }
}

impl State {
    fn flush(&mut self) {
        if self.failure.is_none() && !self.buffer.is_empty() {
            self.hide_progress();
            let mut stdout = io::stdout().lock();
            self.failure = stdout.write_all(&self.buffer).and_then(|()| stdout.flush()).err();
        }
        self.buffer.clear();
        if self.failure.is_some() {
            self.running.iter().for_each(|(_, watch)| watch.cancel());
        }
    }

    /// Shows the earliest case being searched. The bar draws only on a terminal.
    fn draw_progress(&mut self) {
        let Some((case, watch)) = self.running.iter().min_by_key(|(case, _)| case) else {
            return self.hide_progress();
        };
        let progress = watch.progress();
        let bar = self.bar.get_or_insert_with(|| {
            let style =
                ProgressStyle::with_template("{prefix} [{bar:24}] {percent:>3}% {wide_msg}");
            let style =
                style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
            ProgressBar::new(BAR_LENGTH).with_style(style)
        });
        let best =
            progress.best.map(|best| format!("best so far {}, ", best.value)).unwrap_or_default();
        bar.set_prefix(format!("case {case}"));
        bar.set_position((progress.fraction * BAR_LENGTH as f32) as u64);
        bar.set_message(format!("{best}{} steps", HumanCount(progress.steps)));
    }

    fn hide_progress(&mut self) {
        self.bar.take().inspect(ProgressBar::finish_and_clear);
    }
}
