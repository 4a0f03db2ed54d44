//! The input grammar.

mod answers;
mod errors;
mod forms;
mod properties;
mod sheets;
mod streaming;
mod structure;
mod support;
