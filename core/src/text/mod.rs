//! The puzzles' text formats, as the two online judges that set these problems define them. Text is
//! read in chunks of any size and written a byte at a time.
//!
//! ```text
//! 2048:    N, then N rows of N numbers. Further boards may follow.
//! Bricks:  T, then T times: "N W H", then H rows of W numbers. Further inputs may follow.
//! ```
//!
//! Each count, header and row has a line of its own. Spaces and tabs separate numbers, any line
//! ending will do, and blank lines are skipped. Nothing here divides or needs `core::fmt`.
//!
//! ```
//! use tilefall_core::Puzzle;
//! use tilefall_core::text::{Reader, write_puzzle};
//! use tilefall_core::tiles::{Board, Direction};
//!
//! let mut reader = Reader::<Board>::new();
//! let mut output = Vec::new();
//! for mut chunk in [&b"2\n8 8\n0 1"[..], b"6\n"] {
//!     while let Some(case) = reader.read(&mut chunk)? {
//!         let mut board = case.puzzle.clone();
//!         board.play(Direction::Left)?;
//!         write_puzzle(&board, 0, |byte| output.push(byte));
//!     }
//! }
//! assert!(reader.finish()?.is_none());
//! assert_eq!(output, b"2\n16 0\n16 0\n");
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```

mod case;
mod error;
mod grammar;
mod lexer;
mod reader;
mod recognise;
mod row;
mod write;

pub use case::{Case, DEFAULT_MOVES, Either, Readable};
pub use error::{Fault, ReadError};
pub use reader::Reader;
pub use write::{write_answer, write_number, write_puzzle};
