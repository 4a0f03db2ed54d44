//! Finds an input on which another solver is wrong, and measures which rule it breaks.
//!
//! [`check`] is handed a [`Runner`], which owns the processes and the clock, and returns a
//! [`Report`].

mod check;
mod diagnose;
mod inputs;
mod leads;
mod limits;
mod mistakes;
mod output;
mod report;
mod rows;
mod runner;
mod session;
mod shrink;
mod site;
mod source;
mod trace;

pub use check::{Settings, check};
pub use inputs::pack;
pub use leads::{Clue, Feature, Lead, Tally};
pub use limits::{Oddity, oddities};
pub use mistakes::{Mistake, Topic, Variant};
pub use output::{Flaw, Output, judge_output};
pub use report::{Event, Failure, JudgeLimit, Note, Report};
pub use rows::{Rows, differing_cells};
pub use runner::{Advice, Ending, Exit, InputUse, OUTPUT_LIMIT, Progress, Run, Runner, Stop};
pub use session::{ANSWER_TIME, Trial, Verdict};
pub use site::{Fault, Site};
pub use source::{INPUT_FILE, OUTPUT_FILE, Source, SourceLanguage};
pub use trace::{BadMove, Trace};
