//! The reader's two faces: a stream of items, and a whole document.

use std::io::Read;

use tilefall_core::Game;
use tilefall_core::text::{self, Either};

use super::{Case, Diagnostic};
use crate::puzzle::AnyPuzzle;

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "nearly every item is a case")]
pub enum Item {
    Case(Case),
    /// An answer pasted on `line` for an earlier case, which is counted from 1.
    Stated {
        case: u64,
        value: u32,
        line: u64,
    },
    Warning(Diagnostic),
    /// Always the last item.
    Error(Diagnostic),
}

/// Reads a stream in constant memory. It buffers, and reads only when it cannot go on without.
#[derive(Debug)]
pub struct Reader<R> {
    stream: R,
    inner: text::Reader<Either>,
    done: bool,
}

impl<R: Read> Reader<R> {
    pub fn new(stream: R, _game: Option<Game>) -> Self {
        Self { stream, inner: text::Reader::new(), done: false }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        while !self.done {
            let mut byte = [0];
            let ended = self.stream.read_exact(&mut byte).is_err();
            match if ended { self.inner.finish() } else { self.inner.read(&mut &byte[..]) } {
                Ok(None) => self.done = ended,
                Ok(Some(case)) => {
                    let puzzle = match case.puzzle.clone() {
                        Either::Tiles(board) => AnyPuzzle::Tiles(board),
                        Either::Bricks(wall) => AnyPuzzle::Bricks(wall),
                    };
                    return Some(Item::Case(Case::new(puzzle, case.moves)));
                }
                Err(error) => {
                    self.done = true;
                    let (line, column) = (error.line.into(), error.column as usize);
                    let message = error.fault.to_string();
                    return Some(Item::Error(Diagnostic { line, column, message }));
                }
            }
        }
        None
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
        for item in Reader::new(stream, game) {
            match item {
                Item::Case(case) => document.cases.push(case),
                Item::Stated { .. } => {}
                Item::Warning(warning) => document.warnings.push(warning),
                Item::Error(error) => document.error = Some(error),
            }
        }
        document
    }
}

pub fn read_all(bytes: &[u8], game: Option<Game>) -> Document {
    Document::read(bytes, game)
}
