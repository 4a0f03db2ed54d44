//! The cases that are open, and where they came from.

use std::path::PathBuf;
use std::sync::Arc;

use tilefall_core::Game;

use super::worker::Question;
use crate::input::{self, Case};
use crate::puzzle::AnyPuzzle;

/// Text to be read as puzzles.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    pub path: Option<PathBuf>,
    pub bytes: Arc<[u8]>,
}

impl Source {
    pub fn text(name: impl Into<String>, text: &str) -> Self {
        Self { name: name.into(), path: None, bytes: text.as_bytes().into() }
    }
}

/// What came of reading a source.
#[derive(Debug)]
pub struct Reading {
    pub source: Source,
    pub found: input::Document,
}

impl Reading {
    pub fn of(source: Source, game: Option<Game>) -> Self {
        Self { found: input::read_all(&source.bytes, game), source }
    }
}

#[derive(Debug)]
pub struct Document {
    /// As last read or written.
    pub source: Source,
    /// Never empty.
    pub cases: Vec<Case>,
    pub current: usize,
    /// The moves for every 2048 case. A file has no place for them, so a change is not an edit.
    pub tile_moves: usize,
    /// What a built-in example is there to show.
    pub lesson: Option<&'static str>,
    /// Names the present contents: undo brings an old number back, and an edit takes a new one.
    pub(super) revision: u64,
    revisions: u64,
    saved_revision: u64,
}

impl Document {
    pub fn new(source: Source, cases: Vec<Case>, tile_moves: usize) -> Option<Self> {
        (!cases.is_empty()).then_some(Self {
            source,
            cases,
            current: 0,
            tile_moves,
            lesson: None,
            revision: 0,
            revisions: 0,
            saved_revision: 0,
        })
    }

    pub fn case(&self) -> &Case {
        &self.cases[self.current]
    }

    pub fn question(&self, index: usize) -> Question {
        let case = &self.cases[index];
        Question { puzzle: case.puzzle.clone(), moves: case.marbles.unwrap_or(self.tile_moves) }
    }

    pub fn is_edited(&self) -> bool {
        self.revision != self.saved_revision
    }

    pub(super) fn change(&mut self, puzzle: AnyPuzzle, marbles: Option<usize>) {
        let case = &mut self.cases[self.current];
        // The stated answer was for another puzzle.
        (case.puzzle, case.marbles, case.stated) = (puzzle, marbles, None);
        self.revisions += 1;
        self.revision = self.revisions;
    }

    pub(super) fn saved_as(&mut self, source: Source) {
        (self.source, self.saved_revision, self.lesson) = (source, self.revision, None);
    }
}
