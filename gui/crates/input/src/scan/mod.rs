//! Lines to records: rows of numbers and stated answers, with everything else folded away.
//!
//! Nothing here knows which game is being read, or where in a puzzle a line stands.

mod classify;
mod comments;
mod fields;
mod labels;
mod record;
mod scanner;
mod spelling;

pub use record::{LONGEST_ROW, Number, Record, Row};
pub use scanner::Scanner;
