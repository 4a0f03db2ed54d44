//! The input grammar, through the reader and through the program.

mod answers;
mod errors;
mod forms;
mod program;
mod properties;
mod streaming;
mod structure;
mod support;
