//! The reader's two faces: a stream of items, and a whole document.

use std::fmt;
use std::io::Read;

use tilefall_core::Game;

use super::structure::Parser;
use super::{Case, Diagnostic};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Case(Case),
    /// An answer pasted on `line` for an earlier case, which is counted from 1.
    Stated {
        case: u64,
        value: u32,
        line: u64,
    },
    /// A line that is only a comment, without its `#` or `//`: see [`Reader::with_comments`].
    Comment {
        line: u64,
        text: String,
    },
    Warning(Diagnostic),
    /// Always the last item.
    Error(Diagnostic),
}

/// Reads a stream in constant memory. It buffers, and reads only when it cannot go on without.
pub struct Reader<R>(Parser<R>);

impl<R: Read> Reader<R> {
    /// With no `game`, each puzzle's is recognised.
    pub fn new(stream: R, game: Option<Game>) -> Self {
        Self(Parser::new(stream, game))
    }

    /// Also yields comments. One may come before a case that starts above it.
    pub fn with_comments(mut self) -> Self {
        self.0.keep_comments();
        self
    }

    /// Whether anything read so far, other than comments that were yielded, would be lost by
    /// writing the cases back.
    pub fn has_notes(&self) -> bool {
        self.0.has_notes()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        self.0.next_item()
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Document {
    /// The cases before the error, if there is one.
    pub cases: Vec<Case>,
    pub warnings: Vec<Diagnostic>,
    pub error: Option<Diagnostic>,
    /// Whether it has comments, titles or answers, which writing the cases back would lose.
    pub has_notes: bool,
}

impl Document {
    pub fn read(stream: impl Read, game: Option<Game>) -> Self {
        let mut document = Self::default();
        let mut reader = Reader::new(stream, game);
        for item in &mut reader {
            match item {
                Item::Case(case) => document.cases.push(case),
                Item::Stated { case, value, .. } => {
                    document.cases[case as usize - 1].stated = Some(value);
                }
                Item::Comment { .. } => {}
                Item::Warning(warning) => document.warnings.push(warning),
                Item::Error(error) => document.error = Some(error),
            }
        }
        document.has_notes = reader.has_notes();
        document
    }
}

pub fn read_all(bytes: &[u8], game: Option<Game>) -> Document {
    Document::read(bytes, game)
}

/// Whether the whole text reads with no error once its game is named.
pub fn reads_as(bytes: &[u8], game: Game) -> bool {
    Reader::new(bytes, Some(game)).all(|item| !matches!(item, Item::Error(_)))
}
