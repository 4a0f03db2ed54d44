//! Remarks on a learner's program that a check reports besides its verdict: things to mend or know.

use std::time::Duration;

use crate::output::Flaw;
use crate::problem::Basis;

/// A remark in a report, besides the verdict. Line numbers count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    OpensInputFile,
    WritesFile,
    PackageLine,
    /// The Java `main` is not in the class that the judge requires, which has this name.
    ClassName(&'static str),
    ImportsSys,
    /// The source compiles only with these extensions of Visual Studio.
    VisualStudio(Vec<String>),
    /// The SWEA online judge uses an older version of the language, which refuses the source.
    TooNew(Refusal),
    /// The source compiles as C++14, but not as C++17.
    TooOld(Refusal),
    NoJavaScript,
    DebugPrints,
    /// The function at this line has more local variables than the stack holds on the SWEA online
    /// judge.
    LargeArray {
        line: usize,
    },
    /// The program may be too slow for the judge. The time is that of its slowest run, or for
    /// bricks, the estimate for a judge's input.
    OverTime(Duration),
    NoBreakSpace {
        line: usize,
    },
    CppInC,
    NeedsNewJava,
    NeverReads,
    /// The program gave different answers when it was run again on the same input.
    Erratic,
    /// The output has a flaw too, though the verdict is about something else.
    Format(Flaw),
    /// The check reached its own time limit before it had run all of its inputs.
    CutShort,
    /// The problem was guessed, as the program's answers do not show which one it solves.
    GuessedProblem(Basis),
}

/// An error that only one version of a language gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// The version of the language, such as `C++14`.
    pub version: &'static str,
    /// The error, in the compiler's own words.
    pub error: String,
}

impl Note {
    /// The note's category in JSON.
    pub const fn id(&self) -> &'static str {
        match self {
            Self::OpensInputFile
            | Self::WritesFile
            | Self::PackageLine
            | Self::ClassName(_)
            | Self::ImportsSys
            | Self::VisualStudio(_)
            | Self::TooNew(_)
            | Self::TooOld(_)
            | Self::NoJavaScript
            | Self::DebugPrints => "submit",
            Self::OverTime(_) => "time",
            Self::LargeArray { .. }
            | Self::NoBreakSpace { .. }
            | Self::CppInC
            | Self::NeedsNewJava => "source",
            Self::NeverReads => "input",
            Self::Erratic => "erratic",
            Self::Format(_) => "format",
            Self::CutShort => "cut-short",
            Self::GuessedProblem(_) => "game",
        }
    }
}
