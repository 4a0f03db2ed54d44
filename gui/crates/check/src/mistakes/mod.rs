//! Variants of the rules, each with one mistake, and the answers that they would give.
//!
//! The one table of variants drives everything. A probe is a puzzle whose answer a variant changes.
//! A mistake is named if the program's answers are its variant's own.

mod blast;
mod grid;
mod search;
mod slide;
mod table;

pub use grid::can_model;
pub use search::{Predictor, UNRECORDED};
pub use slide::mistaken_slide;
pub use table::{Mistake, Pruning, Sharing, Topic, Variant, variants};
