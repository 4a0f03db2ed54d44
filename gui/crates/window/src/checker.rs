//! A check of the user's own program: what to run, how far it has come, and what it found.

use std::any::Any;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use tilefall_check::{CheckEvent, Program, Progress, Report, Settings, Stop};
use tilefall_core::Game;
use tilefall_core::text::DEFAULT_MOVES;

use crate::host::Host;
use crate::session::Snapshot;

/// The settings that the user fills in for a check of their own program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CheckForm {
    pub program: Option<Program>,
    /// The game that the program solves. With `None`, the check finds out by running the program.
    pub game: Option<Game>,
    /// The number of moves that a 2048 program is written for.
    pub moves: usize,
    /// Whether the user's program is tested on the puzzles open in the window, not on generated
    /// ones.
    pub uses_open_cases: bool,
    /// Whether the user runs the program themselves, by copying its input and pasting its output.
    pub is_by_hand: bool,
}

impl Default for CheckForm {
    fn default() -> Self {
        Self {
            program: None,
            game: None,
            moves: DEFAULT_MOVES,
            uses_open_cases: false,
            is_by_hand: false,
        }
    }
}

#[derive(Default)]
pub enum CheckState {
    #[default]
    Idle,
    Running(Running),
    Ended(Box<Result<Report, Stop>>),
}

pub struct Running {
    pub progress: Progress,
    /// The first failure of the user's program, while the checker is still making the failing input
    /// smaller and looking for the cause.
    pub found: Option<Box<Report>>,
    events: Receiver<CheckEvent>,
    /// Dropping this handle ends the check.
    _handle: Box<dyn Any>,
}

#[derive(Default)]
pub struct Checker {
    pub form: CheckForm,
    /// The program that is being checked, or was checked last.
    pub program: Option<Program>,
    pub stage: CheckState,
    /// Whether the side panel shows the check of the user's program while the window is in analysis
    /// mode.
    pub is_shown: bool,
    /// The id and state of the session (the open document) when the check started. A failing puzzle
    /// opens by itself at the end only if the user has not changed or opened anything since.
    pub started_on: Option<(u64, Snapshot)>,
    /// The id of the session (an open document) that shows the puzzle which the user's program
    /// failed on.
    pub counterexample: Option<u64>,
}

impl Checker {
    pub fn is_running(&self) -> bool {
        matches!(self.stage, CheckState::Running(_))
    }

    pub fn report(&self) -> Option<&Report> {
        let CheckState::Ended(outcome) = &self.stage else { return None };
        outcome.as_ref().as_ref().ok()
    }

    pub fn start(&mut self, program: Program, settings: Settings, host: &dyn Host) {
        self.cancel();
        let (sender, events) = mpsc::channel();
        let Some(_handle) = host.check(program.clone(), settings, sender) else { return };
        let progress = Progress::default();
        self.stage = CheckState::Running(Running { progress, found: None, events, _handle });
        self.program = Some(program);
        self.is_shown = true;
        self.counterexample = None;
    }

    /// Ends a running check. If it has already found a failure, that failure becomes its report.
    pub fn cancel(&mut self) {
        if let CheckState::Running(running) = &mut self.stage {
            let outcome = running.found.take().map(|report| *report).ok_or(Stop::Cancelled);
            self.stage = CheckState::Ended(outcome.into());
        }
    }

    /// Reads the events of a running check. Returns true only in the call that sees the check end.
    pub fn collect(&mut self) -> bool {
        let CheckState::Running(running) = &mut self.stage else { return false };
        let outcome = loop {
            match running.events.try_recv() {
                Ok(CheckEvent::Progress(progress)) => running.progress = progress,
                Ok(CheckEvent::Found(report)) => running.found = Some(report),
                Ok(CheckEvent::Ended(outcome)) => break outcome,
                Err(TryRecvError::Disconnected) => break Err(Stop::Cancelled).into(),
                Err(TryRecvError::Empty) => return false,
            }
        };
        self.stage = CheckState::Ended(outcome);
        true
    }
}
