//! Simulates learners' known mistakes. A *variant* is the rules with one mistake in them.
//!
//! `table.rs` lists the variants, and the other files work out the answers that they would give.
//! Probes (tiny test puzzles) are chosen so that a variant changes their answer. A report names a
//! mistake if the program gives the same answers as one of its variants.

mod blast;
mod grid;
mod search;
mod slide;
mod table;

pub use grid::can_model;
pub use search::{Predictor, UNRECORDED};
pub use slide::mistaken_slide;
pub use table::{Mistake, Pruning, Sharing, Topic, Variant, variants};
