//! Lines to records: rows of numbers and stated answers, with everything else folded away.
//!
//! Nothing here knows which game is being read, or where in a puzzle a line stands.

mod classify;
mod fields;
mod record;
mod scanner;
mod scrub;
mod stated;

pub use record::{Gap, Number, Record, Row};
pub use scanner::Scanner;

/// The most numbers on a line that may still be meant as one row: the widest, and one too many.
pub const LONGEST_ROW: usize = <tilefall_core::tiles::Board as tilefall_core::Puzzle>::MAX_SIDE + 1;
