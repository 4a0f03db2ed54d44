//! What the tests, benchmarks and fuzz targets share.

pub mod baseline;
pub mod boards;
pub mod oracle;
pub mod reference;
pub mod workloads;

/// Rows from the top, with 0 for an empty cell.
pub type Grid = Vec<Vec<u32>>;

/// Runs the README's Rust example as a doctest.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
