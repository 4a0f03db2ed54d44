//! Tests a user's solution as an online judge would, and looks for the cause of a failure.
//!
//! [`check`] is handed a [`Runner`], which owns the processes and the clock, and returns a
//! [`Report`]. The work is counted in runs of the program, so a seed gives the same report on any
//! machine, unless a time limit is reached.

mod check;
mod diagnose;
mod inputs;
mod judge;
mod leads;
mod limits;
mod mistakes;
mod note;
mod output;
mod printed_boards;
mod problem;
mod report;
mod rows;
mod run;
mod runner;
mod settings;
mod shrink;
mod site;
mod source;
mod stop;
mod tester;
mod trial;

pub use check::check;
pub use inputs::{RandomInputs, hand_test, pack, probes};
pub use judge::Judge;
pub use leads::{Lead, Pattern, Share};
pub use limits::{Oddity, oddities};
pub use mistakes::{Mistake, Predictor, Pruning, Sharing, Topic, Variant, variants};
pub use note::{Note, Refusal};
pub use output::{Flaw, Output, judge_output};
pub use printed_boards::{BadMove, PrintedBoards};
pub use problem::{Basis, Problem};
pub use report::{CheckEvent, Failure, Progress, Report};
pub use rows::{Rows, differing_cells};
pub use run::{Ending, Exit, InputUse, Job, OUTPUT_LIMIT, Run, Timeout};
pub use runner::{Runner, Subject};
pub use settings::{Program, Settings};
pub use site::{CrashKind, Site};
pub use source::{INPUT_FILE, OUTPUT_FILE, Source, SourceLanguage};
pub use stop::{Advice, Stop};
pub use tester::ANSWER_TIME;
pub use trial::{Trial, Verdict};
