//! Something to mend or to know, besides the verdict.

use std::time::Duration;

use crate::output::Flaw;
use crate::problem::Basis;

/// Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    OpensInputFile,
    WritesFile,
    PackageLine,
    /// Its `main` is not in the class of this name.
    ClassName(&'static str),
    ImportsSys,
    /// It compiles only with these extras of Visual Studio's.
    VisualStudio(Vec<String>),
    /// SWEA's version of the language refuses it.
    TooNew(Refusal),
    /// It compiles only as C++14, and C++17 refuses it.
    TooOld(Refusal),
    NoJavaScript,
    DebugPrints,
    /// The function at this line has more local variables than SWEA's stack holds.
    LargeArray {
        line: usize,
    },
    /// Its slowest run, or for bricks, the estimate for a judge's input.
    OverTime(Duration),
    NoBreakSpace {
        line: usize,
    },
    CppInC,
    NeedsNewJava,
    NeverReads,
    /// The same input gave another result.
    Erratic,
    /// The output has a flaw too, though the verdict is about something else.
    Format(Flaw),
    /// The time cap came before the inputs ran out.
    CutShort,
    /// Its answers do not show which problem it solves.
    GuessedProblem(Basis),
}

/// An error that only one version of a language gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// Such as `C++14`.
    pub version: &'static str,
    /// In the compiler's own words.
    pub error: String,
}

impl Note {
    /// Its name in JSON.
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
