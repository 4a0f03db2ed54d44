//! Example firmware that reads puzzles from a serial port, in the text format of the online judges
//! that set these problems, and sends back the answers.
//!
//! Only `board` knows the hardware. The rest also builds on a host, where it is tested.

#![no_std]
#![warn(missing_docs)]

#[cfg(feature = "board")]
pub mod board;
pub mod link;
pub mod meter;
mod moves_line;
pub mod protocol;
pub mod session;
