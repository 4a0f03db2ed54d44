//! What a check needs from its host.

use std::time::Duration;

use crate::session::Trial;
use crate::site::Site;
use crate::source::SourceLanguage;

/// The bytes of each output stream that a runner keeps.
pub const OUTPUT_LIMIT: usize = 16 << 20;

/// The program under test, a clock, and the user who is waiting.
pub trait Runner {
    /// Runs the program on one input, and ends it if it passes the time limit.
    fn run(&mut self, input: &str, limit: Duration) -> Result<Run, Stop>;

    /// Where the program crashed or timed out in a trial. Finding that may take another run.
    fn locate(&mut self, trial: &Trial) -> Result<Site, Stop> {
        Ok(Site::read(&trial.run.stderr, None))
    }

    /// The time since the check began.
    fn elapsed(&self) -> Duration;

    fn is_cancelled(&self) -> bool;

    fn show(&mut self, progress: Progress);

    /// The program's language, if it is known.
    fn language(&self) -> Option<SourceLanguage>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub stdout: String,
    pub stderr: String,
    pub input: InputUse,
    /// It wrote to a file, which `stdout` includes.
    pub wrote_file: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Success,
    Failed(Exit),
    TimedOut,
    /// Its standard output passed [`OUTPUT_LIMIT`].
    Flooded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Status(i32),
    Signal(i32),
    /// A segmentation fault, an access violation or a stack overflow.
    MemoryFault,
}

/// How a program got its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputUse {
    Stdin,
    /// It left standard input alone, and its source opens a file, which held the input.
    OwnFile,
    Unread,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Progress {
    #[default]
    Compiling,
    /// Every answer so far is right.
    Trying {
        input: usize,
    },
    Shrinking {
        cells: usize,
    },
    Probing {
        puzzles: usize,
    },
}

/// Why a check ended with no report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    Cancelled,
    /// The right answer to one of the user's own puzzles is out of reach.
    Unproven,
    CompileError {
        output: String,
    },
    NoCompiler(SourceLanguage),
    /// The file's extension is none of a [`SourceLanguage`].
    NotSource {
        name: String,
    },
    /// The system refused to read or start something. `error` is in its own words.
    System {
        name: String,
        error: String,
        advice: Option<Advice>,
    },
    /// An interpreter started, but did not find the program.
    NotLoaded {
        output: String,
    },
}

/// What to do about a command that the system cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// It is a source file, and belongs before any `--`.
    GiveAsSource,
    /// It is in the current folder, so it needs `./`.
    AddFolder,
    /// It is several words in one pair of quotes.
    Unquote,
}

impl Stop {
    /// What the compiler or the interpreter said.
    pub fn output(&self) -> Option<&str> {
        match self {
            Self::CompileError { output } | Self::NotLoaded { output } => Some(output),
            _ => None,
        }
    }

    /// Its verdict in JSON, if it is the program's doing.
    pub fn verdict_id(&self) -> Option<&'static str> {
        match self {
            Self::Cancelled | Self::Unproven => None,
            Self::CompileError { .. } => Some("compile-error"),
            _ => Some("could-not-start"),
        }
    }
}
