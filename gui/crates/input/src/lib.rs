//! Reads puzzles as people save, type and paste them. A text is either read in exactly one way, or
//! it is an error: the reader never guesses between two sets of puzzles.
//!
//! An *entry* is one thing that the text says: a count of cases, a case, an answer or a comment.
//!
//! | Module | Turns | Into |
//! |---|---|---|
//! | `stream` | bytes in the judge's form | entries, as they arrive |
//! | `whole` | any other bytes | entries, by way of the next three |
//! | `decode` | bytes | text |
//! | `scan` | text | rows of numbers, stated answers and study comments |
//! | `grammar` | rows | the one reading that fits, or the mismatch that got furthest |
//! | `tally` | entries | items: cases, their answers, and warnings |

mod buffer;
mod counts;
mod decode;
mod grammar;
mod item;
pub mod link;
mod mismatch;
mod moves;
pub mod printed;
mod problem;
mod reader;
mod scan;
mod stream;
mod tally;
mod whole;

pub use decode::decode;
pub use item::{Case, Comment, Item};
pub use problem::{Cause, Diagnostic, Excerpt, Hint, Part, Severity, Sketch};
pub use reader::Reader;
