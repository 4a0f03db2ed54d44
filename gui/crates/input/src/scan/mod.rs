//! A text as rows of numbers, stated answers and study comments.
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
pub use tokens::{Kind, Token, tokens};

use crate::Comment;
use crate::fault::Fault;

pub struct Scan {
    pub text: Text,
    pub rows: Vec<Row>,
    pub notes: Vec<Note>,
    /// The first word that stands among numbers. The rows have a 0 for each such word.
    pub damage: Option<Fault>,
    /// Whether a comment looks like a row.
    has_commented_row: bool,
}

pub struct Note {
    pub at: Place,
    pub kind: NoteKind,
}

pub enum NoteKind {
    /// `=> 16`, or with the number of its case, `#1 12`.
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
