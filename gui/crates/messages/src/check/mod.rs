//! Words for a check of the user's program.

mod lead;
mod mistake;
mod report;
mod run;

pub use report::{CheckText, excerpt};
