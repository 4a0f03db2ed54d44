//! Puzzles as people paste them: one grammar, in layers that each see only the one below.
//!
//! | Layer | Turns | Into |
//! |---|---|---|
//! | `decode`, `lines` | bytes | lines of text |
//! | `scan` | lines | records: rows of numbers, and stated answers |
//! | `structure` | records | cases, warnings and errors |
//!
//! `clean` is a shortcut past all three for a whole case in exactly the judge's form.

mod case;
mod clean;
mod decode;
mod diagnostic;
mod fault;
mod ledger;
mod lines;
mod problem;
mod reader;
mod scan;
mod structure;

pub use case::Case;
pub use diagnostic::{Diagnostic, Excerpt, Severity};
pub use ledger::Ledger;
pub use problem::{Cause, Hint, Part};
pub use reader::{Document, Item, Reader, read_all, reads_as};
