//! One puzzle of a document, and what is known about it.

use tilefall_core::Game;
use tilefall_model::{Answer, AnyPuzzle, Question, Study};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DocumentCase {
    pub puzzle: AnyPuzzle,
    /// The number of marbles, if the puzzle is a wall. A board has `None`, as all the boards of a
    /// document share one number of moves.
    pub marbles: Option<usize>,
    pub study: Study,
    /// Text that was typed for this case in the editor, and does not yet read as a puzzle.
    pub draft: Option<String>,
    /// The answer that a file or a program's output gave for this case, if any was read.
    pub stated: Option<StatedAnswer>,
    /// This case as it was when a file or a program's output last gave an answer for it. If the
    /// puzzle is edited back to what it was then, that answer is restored.
    answered: Option<Box<Self>>,
}

/// The answer that an output gives for a case, or `None` if it is missing or cannot be read.
pub type StatedAnswer = Option<i32>;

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
        if self.stated.is_none() {
            self.answered = answered;
        }
    }

    pub fn has_same_puzzle(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle && self.marbles == other.marbles
    }
}

/// The best result found so far for a puzzle: its largest tile, or the bricks left. Unless
/// `optimal` is set, a better one may exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestValue {
    pub value: u32,
    pub optimal: bool,
}

impl BestValue {
    /// Whether `stated`, an answer from a file or a program's output, is right. `None` if the best
    /// value found so far is not enough to tell.
    pub fn judge(self, game: Game, stated: StatedAnswer) -> Option<bool> {
        let Some(Ok(stated)) = stated.map(u32::try_from) else { return Some(false) };
        (self.optimal || game.prefers(self.value, stated)).then_some(self.value == stated)
    }
}

impl From<&Answer> for BestValue {
    fn from(answer: &Answer) -> Self {
        Self { value: answer.value, optimal: answer.optimal }
    }
}
