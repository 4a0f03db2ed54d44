//! What outlasts the window, under the host's keys.

mod preferences;
mod shelf;
mod summary;
mod work;

pub use preferences::{Preference, Preferences, SPEEDS, StorageProblem, Theme, stored_size};
pub use shelf::Shelf;
pub use summary::Summary;
pub use work::Work;
