//! A line of moves from a puzzle, and the place reached in it.

use super::worker::Question;
use tilefall_model::AnyMove;

#[derive(Clone, Debug)]
pub struct Line {
    steps: Vec<AnyMove>,
    /// The position before each step and after the last, with the moves that are left there.
    positions: Vec<Question>,
    cursor: usize,
    /// Whether the user has played any of it. If not, it follows the answer.
    pub played: bool,
}

impl Line {
    pub fn new(start: Question) -> Self {
        Self { steps: Vec::new(), positions: vec![start], cursor: 0, played: false }
    }

    pub fn steps(&self) -> &[AnyMove] {
        &self.steps
    }

    pub fn positions(&self) -> &[Question] {
        &self.positions
    }

    /// How many steps have been made.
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

    pub fn go_to(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.steps.len());
    }

    /// Replaces what follows the cursor with as many of these steps as there are moves left for.
    pub fn continue_with(&mut self, steps: &[AnyMove]) {
        self.steps.truncate(self.cursor);
        self.positions.truncate(self.cursor + 1);
        for &step in steps {
            let Some(next) = self.positions[self.steps.len()].after(step) else { break };
            self.steps.push(step);
            self.positions.push(next);
        }
    }

    /// The user's own moves, if any, under another limit.
    pub fn with_moves(&self, moves: usize) -> Self {
        let mut line = Self::new(self.start().with_moves(moves));
        if self.played {
            line.continue_with(&self.steps);
            line.go_to(self.cursor);
            line.played = true;
        }
        line
    }

    /// The steps as `tilefall apply` takes them.
    pub fn text(&self) -> String {
        self.steps.iter().map(AnyMove::to_string).collect::<Vec<_>>().join(" ")
    }
}
