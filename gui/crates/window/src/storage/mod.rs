//! What is stored between runs, through the host: preferences and recent work.

mod autosave;
mod preferences;
mod summary;
mod work;

pub use autosave::Autosave;
pub use preferences::{Preference, Preferences, SPEEDS, StorageProblem, Theme, stored_size};
pub use summary::Summary;
pub use work::Work;
