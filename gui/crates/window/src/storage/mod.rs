//! What outlasts the window, under the host's keys.

mod preferences;
mod recovery;

pub use preferences::{Preference, Preferences, SPEEDS, Theme, Trouble, stored_size};
pub use recovery::{Recovery, Unsaved};
