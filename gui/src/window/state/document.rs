//! The cases that are open, and where they came from.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use tilefall_core::Game;

use super::worker::Question;
use tilefall_input::{self as input, Case};
use tilefall_model::AnyPuzzle;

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

/// Names a state of the cases: undo brings an old one back, and an edit makes a new one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision {
    number: u64,
    /// Whether any edit up to here changed a puzzle, and not just its marbles.
    redrawn: bool,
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
    pub(super) revision: Revision,
    revisions: u64,
    saved_revision: Revision,
    /// The edited cases as they were read.
    originals: HashMap<usize, Case>,
}

pub fn marbles(case: &Case) -> Option<usize> {
    (case.question.game() == Game::Bricks).then_some(case.question.moves)
}

impl Document {
    pub fn new(source: Source, cases: Vec<Case>, tile_moves: usize) -> Option<Self> {
        (!cases.is_empty()).then_some(Self {
            source,
            cases,
            current: 0,
            tile_moves,
            lesson: None,
            revision: Revision::default(),
            revisions: 0,
            saved_revision: Revision::default(),
            originals: HashMap::new(),
        })
    }

    pub fn case(&self) -> &Case {
        &self.cases[self.current]
    }

    pub fn question(&self, index: usize) -> Question {
        let case = &self.cases[index];
        Question {
            puzzle: case.question.puzzle.clone(),
            moves: marbles(case).unwrap_or(self.tile_moves),
        }
    }

    /// Trying other marbles on a puzzle that has no file leaves nothing to save.
    pub fn is_edited(&self) -> bool {
        self.revision != self.saved_revision
            && (self.revision.redrawn || self.source.path.is_some())
    }

    pub(super) fn change(&mut self, puzzle: AnyPuzzle, marbles: Option<usize>) {
        let case = &mut self.cases[self.current];
        let original = self.originals.entry(self.current).or_insert_with(|| case.clone());
        // A stated answer holds only for the puzzle that it came with.
        let stated = original
            .stated
            .filter(|_| original.question.puzzle == puzzle && self::marbles(original) == marbles);
        let redrawn = self.revision.redrawn || case.question.puzzle != puzzle;
        case.question.moves = marbles.unwrap_or(case.question.moves);
        (case.question.puzzle, case.stated) = (puzzle, stated);
        self.revisions += 1;
        self.revision = Revision { number: self.revisions, redrawn };
    }

    pub(super) fn saved_as(&mut self, source: Source) {
        (self.source, self.saved_revision, self.lesson) = (source, self.revision, None);
    }
}
