//! The values that the parts of the program pass to each other.

mod level;
mod moves;
mod puzzle;
mod question;
mod random;
mod study;
mod trace;

pub use level::{Grade, Level, level, level_size};
pub use moves::{AnyMove, MoveError};
pub use puzzle::AnyPuzzle;
pub use question::{Answer, Question, judge_input};
pub use random::{Generator, Recipe, RecipeError, Shape};
pub use study::{DamagedComment, Study, StudyComment};
pub use tilefall_core::text::Either;
pub use trace::AnyTrace;
