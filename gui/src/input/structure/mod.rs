//! Records to cases.
//!
//! Between cases the parser tries readings of the records ahead, in order of preference, and takes
//! the first that fits. A reading looks no further than the first record that rules it out.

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
