//! Tests of the reader, through its public interface.

mod answers;
mod comments;
mod errors;
mod forms;
mod printed;
mod properties;
mod sheets;
mod streaming;
mod structure;
mod support;
