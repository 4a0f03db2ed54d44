//! How a command ends, and what it says on standard error.

use std::fmt::Display;
use std::io::Write;
use std::process::ExitCode;

use tilefall_check::{Report, Stop};
use tilefall_messages::{Language, say};

/// The exit status of a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    /// `check` found an input that the program fails on.
    FoundFailure = 1,
    BadInput = 2,
    /// A search stopped before its answer was proven.
    Unproven = 3,
    /// The user cancelled the command. Shells report 130 for a command that Ctrl+C has ended.
    Interrupted = 130,
}

impl Status {
    pub fn of_check(outcome: &Result<Report, Stop>) -> Self {
        match outcome {
            Ok(Report { failure: None, .. }) => Self::Done,
            Ok(_) => Self::FoundFailure,
            Err(Stop::Cancelled) => Self::Interrupted,
            Err(Stop::Unproven) => Self::Unproven,
            Err(_) => Self::BadInput,
        }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Writes a line to standard error, and strips its colours if the stream should have none. Unlike
/// `eprintln!`, this does not panic on a closed stream.
pub fn tell(message: impl Display) {
    writeln!(anstream::stderr().lock(), "{message}").ok();
}

pub fn tell_error(language: Language, message: String) -> Status {
    tell(say!(language, terminal_error, message = message));
    Status::BadInput
}
