//! What a search is asked, and what it answers.

use tilefall_core::text::write_puzzle;
use tilefall_core::{Game, Puzzle, Solution};

use crate::{AnyMove, AnyPuzzle, either};

/// What is the best value from this position in at most this many moves?
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    pub puzzle: AnyPuzzle,
    pub moves: usize,
}

/// A value, and a line of moves that reaches it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub value: u32,
    /// Empty if only the value was asked for.
    pub line: Vec<AnyMove>,
    /// No line reaches a better value.
    pub optimal: bool,
    /// The search is over: the value is optimal, and no shorter line reaches it.
    pub proven: bool,
}

impl Question {
    pub fn game(&self) -> Game {
        self.puzzle.game()
    }

    /// The same question one move later, if a move is left and this one can be made.
    pub fn after(&self, step: AnyMove) -> Option<Self> {
        Some(Self { moves: self.moves.checked_sub(1)?, puzzle: self.puzzle.after(step).ok()? })
    }

    pub fn with_moves(&self, moves: usize) -> Self {
        Self { puzzle: self.puzzle.clone(), moves }
    }

    /// Appends its header and rows in the judge's format. A board's has no place for the moves.
    pub fn write(&self, text: &mut String) {
        either!(&self.puzzle.0, puzzle => write_puzzle(puzzle, self.moves, |byte| text.push(byte.into())));
    }
}

impl<P: Puzzle<Move: Into<AnyMove>>> From<Solution<P>> for Answer {
    fn from(solution: Solution<P>) -> Self {
        Self {
            value: solution.value(),
            line: solution.moves().iter().map(|&step| step.into()).collect(),
            optimal: solution.is_optimal(),
            proven: solution.is_proven(),
        }
    }
}

/// The questions in the judge's format, with its count before each run of walls.
pub fn judge_input(questions: &[Question]) -> String {
    let mut text = String::new();
    for run in questions.chunk_by(|a, b| a.game() == b.game()) {
        if run[0].game() == Game::Bricks {
            text += &format!("{}\n", run.len());
        }
        run.iter().for_each(|question| question.write(&mut text));
    }
    text
}
