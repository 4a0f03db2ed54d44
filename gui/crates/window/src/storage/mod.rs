//! What the window stores between runs: preferences, and autosaved copies of puzzles and edits.

mod autosave;
mod preferences;
mod summary;
mod work;

pub use autosave::Autosave;
pub use preferences::{Preference, Preferences, SPEEDS, StorageProblem, Theme, stored_size};
pub use summary::Summary;
pub use work::Work;
