//! Records to cases.
//!
//! Between cases the parser tries readings of the records ahead, in order of preference, and takes
//! the first that fits. A reading looks no further than the first record that rules it out.
//!
//! - `parser` is the loop; `lone` and `headless` give the order, by what the first line is.
//! - `shapes` has the readings that follow the lines, and `flow` those that disregard them.
//! - `slip` refuses a reading that fits by chance; `blame` picks the error when none fits.
//! - `tally` keeps counts and stated answers.

mod ahead;
mod blame;
mod flow;
mod headless;
mod lone;
mod parser;
mod shapes;
mod slip;
mod tally;

pub use parser::Parser;
