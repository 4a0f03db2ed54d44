//! Why the check of a learner's program can end early, with no report on its answers.

use crate::note::Note;
use crate::source::SourceLanguage;

/// Why a check ended with no report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    Cancelled,
    /// The solver could not prove the answer to one of the user's own puzzles in time.
    Unproven,
    /// The program's output fits neither 2048 nor the brick puzzle, and nothing else shows which it
    /// is meant for.
    UnknownGame,
    CompileError {
        output: String,
        cause: Option<Note>,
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
    /// The command to be checked names a source file. Such a file belongs before any `--` on
    /// tilefall's command line, and not after it as a command does.
    GiveAsSource,
    /// The program is in the current folder, so its name needs `./`.
    AddFolder,
    /// The command is several words in one pair of quotes.
    Unquote,
}

impl Stop {
    /// What the compiler or the interpreter said.
    pub fn output(&self) -> Option<&str> {
        match self {
            Self::CompileError { output, .. } | Self::NotLoaded { output } => Some(output),
            _ => None,
        }
    }

    /// The verdict's name in JSON output for a check that ended in this way; `None` if the
    /// learner's program was not the reason.
    pub fn verdict_id(&self) -> Option<&'static str> {
        match self {
            Self::Cancelled | Self::Unproven => None,
            Self::CompileError { .. } => Some("compile-error"),
            _ => Some("could-not-start"),
        }
    }
}
