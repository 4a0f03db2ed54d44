//! One puzzle of a document, and what is known about it.

use tilefall_core::Game;
use tilefall_model::{Answer, AnyPuzzle, Question, Study};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DocumentCase {
    pub puzzle: AnyPuzzle,
    /// A wall's. All the boards of a document share one number of moves.
    pub marbles: Option<usize>,
    pub study: Study,
    /// A text that was typed for it, and is not yet a puzzle.
    pub draft: Option<String>,
    pub stated: Option<Given>,
    /// The case as it was when it last had a stated answer, which returns if the puzzle does.
    answered: Option<Box<Self>>,
}

/// An answer that someone gave, or `None` if their output had none for the case that can be read.
pub type Given = Option<i32>;

impl DocumentCase {
    pub fn new(Question { puzzle, moves }: Question) -> Self {
        let marbles = (puzzle.game() == Game::Bricks).then_some(moves);
        Self { puzzle, marbles, study: Study::default(), draft: None, stated: None, answered: None }
    }

    pub fn question(&self, board_moves: usize) -> Question {
        Question { puzzle: self.puzzle.clone(), moves: self.marbles.unwrap_or(board_moves) }
    }

    pub fn game(&self) -> Game {
        self.puzzle.game()
    }

    pub fn set_puzzle(&mut self, puzzle: AnyPuzzle, marbles: Option<usize>) {
        if self.stated.is_some() {
            self.answered = Some(Self { answered: None, ..self.clone() }.into());
        }
        self.puzzle = puzzle;
        self.marbles = marbles;
        let answered = self.answered.take();
        self.stated =
            answered.as_ref().filter(|old| old.has_same_puzzle(self)).and_then(|old| old.stated);
        self.answered = answered.filter(|_| self.stated.is_none());
    }

    pub fn has_same_puzzle(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle && self.marbles == other.marbles
    }
}

/// A value that can be reached. Only if it is optimal is nothing better possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestValue {
    pub value: u32,
    pub optimal: bool,
}

impl BestValue {
    /// Whether `stated` is the answer, if this is enough to tell.
    pub fn judge(self, game: Game, stated: Given) -> Option<bool> {
        let Some(Ok(stated)) = stated.map(u32::try_from) else { return Some(false) };
        (self.optimal || game.prefers(self.value, stated)).then_some(self.value == stated)
    }
}

impl From<&Answer> for BestValue {
    fn from(answer: &Answer) -> Self {
        Self { value: answer.value, optimal: answer.optimal }
    }
}
