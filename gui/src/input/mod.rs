//! Puzzles as people paste them.

mod case;
mod diagnostic;
mod ledger;
mod reader;
mod source;

pub use case::{Case, write};
pub use diagnostic::Diagnostic;
pub use ledger::Ledger;
pub use reader::{Document, Item, Reader, read_all};
pub use source::Source;
