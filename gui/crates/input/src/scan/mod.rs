//! Scans an input text into rows of numbers, the answers written in it (such as `=> 16`), and the
//! `// tilefall` comments that store moves and notes.
//!
//! The scanner knows how numbers are spelled and decorated, and nothing of what makes a puzzle.

mod cells;
mod classify;
mod comments;
mod labels;
mod literal;
mod names;
mod outline;
mod row;
mod scanner;
mod spacing;
mod text;
mod tokens;

pub use row::{Number, Row, Title, TitleKind};
pub use scanner::scan;
pub use text::{Place, Text, plain};
pub use tokens::{Token, TokenKind, tokens};

use crate::Comment;
use crate::mismatch::Mismatch;

/// All that the scanner found in a text.
pub struct Scan {
    pub text: Text,
    pub rows: Vec<Row>,
    pub notes: Vec<Note>,
    /// The first word that stands among numbers but is none, such as the `x` of `2 x 4`, or else
    /// unwanted line numbers. The rows have a 0 in place of such a word.
    pub damage: Option<Mismatch>,
    /// Whether some comment looks like a row, as `// 2 0 4` does.
    has_commented_row: bool,
}

/// An answer written in the input, such as `=> 16`, or a `// tilefall` comment that stores moves or
/// notes, with its place in the text.
pub struct Note {
    pub at: Place,
    pub kind: NoteKind,
}

pub enum NoteKind {
    /// A stated answer, such as `=> 16`. `case` is given if it has a case number, as `#1 12` has.
    Answer {
        case: Option<u32>,
        value: u32,
    },
    Comment(Comment),
}

impl Scan {
    pub fn has_numbers(&self) -> bool {
        self.rows.iter().any(|row| !row.is_empty())
    }
}
