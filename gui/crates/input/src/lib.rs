//! Puzzles as people paste them, read in layers that each see only the one below.
//!
//! | Layer | Turns | Into |
//! |---|---|---|
//! | `lines` | bytes | lines |
//! | `scan` | lines | records: rows of numbers, and stated answers |
//! | `readings` | records | the case that they could be, in each of several ways |
//! | `choose` | readings | the one that wins |
//! | `tally` | cases and lone numbers | counts, and answers with their cases |
//!
//! `clean` is a shortcut past the first four for a case in exactly the judge's form.

mod ahead;
mod choose;
mod clean;
mod fault;
mod item;
mod lines;
mod problem;
mod reader;
mod readings {
    //! The ways in which records can be a case. None takes anything, or knows which is preferred.
    pub mod flow;
    pub mod found;
    pub mod rows;
    pub mod sheet;
    pub mod typo;
}
mod scan;
mod tally;

pub use item::{Case, Item};
pub use problem::{Cause, Diagnostic, Excerpt, Hint, Part, Severity};
pub use reader::Reader;
