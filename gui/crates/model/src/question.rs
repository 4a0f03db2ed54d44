//! What a search is asked, and what it answers.

use tilefall_core::text::write_puzzle;
use tilefall_core::{Game, Puzzle, Solution};

use crate::{AnyMove, AnyPuzzle, either};

/// A problem for the solver: find the best value (the largest tile, or the fewest bricks left) that
/// a puzzle can reach in at most a given number of moves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    pub puzzle: AnyPuzzle,
    pub moves: usize,
}

/// The solver's result: a value (the largest tile, or the bricks left) and moves that reach it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub value: u32,
    /// The moves that reach the value. It may be empty if only the value was asked for.
    pub line: Vec<AnyMove>,
    /// Whether it is known that no line reaches a better value.
    pub optimal: bool,
    /// Whether the search is over: the value is optimal, and no shorter line reaches it.
    pub proven: bool,
}

impl Question {
    pub fn game(&self) -> Game {
        self.puzzle.game()
    }

    /// The same question one move later, if a move is left and this one can be made.
    pub fn after(&self, mv: AnyMove) -> Option<Self> {
        Some(Self { moves: self.moves.checked_sub(1)?, puzzle: self.puzzle.after(mv).ok()? })
    }

    pub fn with_moves(&self, moves: usize) -> Self {
        Self { puzzle: self.puzzle.clone(), moves }
    }

    /// Appends the puzzle's header and rows in the online judge's input format. A 2048 board's
    /// header is only its size, so its number of moves is not written.
    pub fn write(&self, text: &mut String) {
        either!(&self.puzzle.0, puzzle => write_puzzle(puzzle, self.moves, |byte| text.push(byte.into())));
    }
}

impl<P: Puzzle<Move: Into<AnyMove>>> From<Solution<P>> for Answer {
    fn from(solution: Solution<P>) -> Self {
        Self {
            value: solution.value(),
            line: solution.moves().iter().map(|&mv| mv.into()).collect(),
            optimal: solution.is_optimal(),
            proven: solution.is_proven(),
        }
    }
}

/// The puzzles in the online judges' input format, with a count of cases before each run of brick
/// puzzles.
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
