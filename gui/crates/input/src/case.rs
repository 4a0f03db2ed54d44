//! One puzzle of an input, and the way back to the judge's text.

use tilefall_core::text::{self, DEFAULT_MOVES, Either, write_number, write_puzzle};
use tilefall_core::{Error, Game};

use tilefall_model::AnyPuzzle;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub puzzle: AnyPuzzle,
    /// A wall's N. A board has none.
    pub marbles: Option<usize>,
    /// The answer pasted with it. Only [`read_all`](super::read_all) fills this in: a stream
    /// yields the case before its answer has been read.
    pub stated: Option<u32>,
    /// The line that it starts on, counted from 1; 0 if it was not read from text.
    pub line: u64,
}

impl Case {
    /// A case that was not read from text. A board ignores `marbles`.
    pub fn new(puzzle: AnyPuzzle, marbles: usize) -> Self {
        let marbles = (puzzle.game() == Game::Bricks).then_some(marbles);
        Self { puzzle, marbles, stated: None, line: 0 }
    }

    /// The empty case that a header announces: `[N]` or `[N, W, H]`.
    pub(super) fn from_header(header: &[u32], line: u64) -> Result<Self, Error> {
        let case = text::Case::<Either>::from_header(header)?;
        Ok(Self { line, ..Self::new(AnyPuzzle(case.puzzle), case.moves) })
    }

    pub fn moves(&self) -> usize {
        self.marbles.unwrap_or(DEFAULT_MOVES)
    }

    /// Appends its header and rows, but not the count that comes before a run of walls.
    pub fn write(&self, text: &mut String) {
        let out = |byte| text.push(char::from(byte));
        match &self.puzzle.0 {
            Either::Tiles(board) => write_puzzle(board, self.moves(), out),
            Either::Bricks(wall) => write_puzzle(wall, self.moves(), out),
        }
    }
}

/// The cases in the judge's format.
pub fn write(cases: &[Case]) -> String {
    let mut text = String::new();
    for run in cases.chunk_by(|a, b| a.puzzle.game() == b.puzzle.game()) {
        if run[0].puzzle.game() == Game::Bricks {
            write_number(run.len() as u32, |byte| text.push(char::from(byte)));
            text.push('\n');
        }
        run.iter().for_each(|case| case.write(&mut text));
    }
    text
}
