//! A line of moves from a puzzle, and the place reached in it.

use tilefall_model::{AnyMove, Question};

#[derive(Clone, Debug)]
pub struct Line {
    moves: Vec<AnyMove>,
    /// The position before each move and after the last, each with the number of moves left there.
    positions: Vec<Question>,
    /// How many of the moves have been made, which is the index of the position on show.
    cursor: usize,
    /// Whether the user chose these moves. If not, they follow the best that the search has found.
    is_own: bool,
}

impl Line {
    /// Makes a line of as many of `moves` as `start` allows.
    pub fn new(start: Question, moves: &[AnyMove], is_own: bool) -> Self {
        let mut rest = moves.iter();
        let positions: Vec<_> =
            std::iter::successors(Some(start), |last| last.after(*rest.next()?)).collect();
        Self { moves: moves[..positions.len() - 1].into(), positions, cursor: 0, is_own }
    }

    pub fn at(mut self, cursor: usize) -> Self {
        self.go_to(cursor);
        self
    }

    pub fn go_to(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.moves.len());
    }

    pub fn is_own(&self) -> bool {
        self.is_own
    }

    /// All the moves of the line.
    pub fn moves(&self) -> &[AnyMove] {
        &self.moves
    }

    /// The moves that lead to the position on show.
    pub fn path(&self) -> &[AnyMove] {
        &self.moves[..self.cursor]
    }

    pub fn positions(&self) -> &[Question] {
        &self.positions
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn start(&self) -> &Question {
        &self.positions[0]
    }

    /// The position on show.
    pub fn here(&self) -> &Question {
        &self.positions[self.cursor]
    }

    pub fn next_move(&self) -> Option<AnyMove> {
        self.moves.get(self.cursor).copied()
    }

    /// The moves as text, in the form that `tilefall apply` takes.
    pub fn text(&self) -> String {
        self.moves.iter().map(AnyMove::to_string).collect::<Vec<_>>().join(" ")
    }
}
