//! A line of moves from a puzzle, and the place reached in it.

use tilefall_model::{AnyMove, Question};

#[derive(Clone, Debug)]
pub struct Line {
    steps: Vec<AnyMove>,
    /// The position before each step and after the last, with the moves that are left there.
    positions: Vec<Question>,
    cursor: usize,
    /// Whether it is the user's. If not, it follows the answer.
    is_own: bool,
}

impl Line {
    /// Takes as many of the steps as there are moves for.
    pub fn new(start: Question, steps: &[AnyMove], is_own: bool) -> Self {
        let mut rest = steps.iter();
        let positions: Vec<_> =
            std::iter::successors(Some(start), |last| last.after(*rest.next()?)).collect();
        Self { steps: steps[..positions.len() - 1].into(), positions, cursor: 0, is_own }
    }

    pub fn at(mut self, cursor: usize) -> Self {
        self.go_to(cursor);
        self
    }

    pub fn go_to(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.steps.len());
    }

    pub fn is_own(&self) -> bool {
        self.is_own
    }

    pub fn steps(&self) -> &[AnyMove] {
        &self.steps
    }

    /// The steps that have been made.
    pub fn path(&self) -> &[AnyMove] {
        &self.steps[..self.cursor]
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

    pub fn here(&self) -> &Question {
        &self.positions[self.cursor]
    }

    pub fn next_step(&self) -> Option<AnyMove> {
        self.steps.get(self.cursor).copied()
    }

    /// The steps as `tilefall apply` takes them.
    pub fn text(&self) -> String {
        self.steps.iter().map(AnyMove::to_string).collect::<Vec<_>>().join(" ")
    }
}
