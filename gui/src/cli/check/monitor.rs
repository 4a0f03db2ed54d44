//! Running a check in the terminal: its progress, its first failure, and Ctrl+C.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};
use tilefall_check::{CheckEvent, Program, Report, Settings, Stop};
use tilefall_messages::{Describe, Language};

use super::text;
use crate::cli::status::tell;
use crate::host::check::check;

/// The progress spinner and the cancel flag that all checks of one command share.
pub struct Monitor {
    pub language: Language,
    cancel: Arc<AtomicBool>,
    spinner: ProgressBar,
}

impl Monitor {
    /// Starts the spinner, and makes signals such as Ctrl+C cancel the check. The checked program
    /// has its own process group, so the terminal's signals reach only tilefall, which must end it.
    pub fn start(language: Language) -> io::Result<Self> {
        let cancel = Arc::new(AtomicBool::new(false));
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGHUP, cancel.clone())?;
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, cancel.clone())?;
        }
        let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        spinner.enable_steady_tick(Duration::from_millis(100));
        Ok(Self { language, cancel, spinner })
    }

    /// Checks one program, and shows its progress after the text `prefix`. If `tells_early` is set,
    /// the first failure is printed as soon as it is found.
    pub fn check(
        &self,
        program: &Program,
        settings: &Settings,
        threads: usize,
        prefix: &str,
        tells_early: bool,
    ) -> Result<Report, Stop> {
        let language = self.language;
        let show = |event| match event {
            CheckEvent::Progress(it) => {
                self.spinner.set_message(format!("{prefix}{}", it.describe(language)));
            }
            CheckEvent::Found(report) if tells_early => {
                self.pause(|| tell(text::first_failure(&report, language)));
            }
            _ => {}
        };
        check(program, settings, threads, &self.cancel, &show)
    }

    /// Hides the progress while something is printed.
    pub fn pause<T>(&self, print: impl FnOnce() -> T) -> T {
        self.spinner.suspend(print)
    }

    pub fn finish(&self) {
        self.spinner.finish_and_clear();
    }

    /// Ends the checks that are under way.
    pub fn cancel(&self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}
