//! What the operating system provides: files, threads, clocks and processes.

pub mod check;
pub mod files;
mod source;
pub mod threads;
#[cfg(feature = "window")]
pub mod window;

use std::hash::{BuildHasher, RandomState};

pub use source::{BeforeEachRead, Source, Stream};
use tilefall_messages::Language;

/// The first of the user's preferred languages that tilefall has messages in.
pub fn system_language() -> Language {
    sys_locale::get_locales().find_map(|tag| Language::from_tag(&tag)).unwrap_or_default()
}

/// How many threads can run at once.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, Into::into)
}

/// A seed that differs from run to run, and is short enough to retype.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}
