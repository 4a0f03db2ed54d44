//! Finds out why another solver is wrong.
