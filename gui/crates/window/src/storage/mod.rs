//! What outlasts the window, under the host's keys.

mod preferences;
mod recovery;

pub use preferences::{Preference, Preferences, SPEEDS, StorageProblem, Theme, stored_size};
pub use recovery::{Recovery, Unsaved};
