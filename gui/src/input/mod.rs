//! Puzzles as people paste them.
