//! The two judges' text formats.
