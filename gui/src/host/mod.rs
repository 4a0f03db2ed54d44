//! What the operating system provides: files, threads, clocks and processes.

mod source;

use std::hash::{BuildHasher, RandomState};

pub use source::Source;

/// A seed that differs from run to run, and is short enough to retype.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}
