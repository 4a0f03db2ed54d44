//! Running a search that is borrowed for each slice, and may have been used for something else.

use core::task::Poll;

use super::split::WorkerState;
use super::{Goal, Search, Status};
use crate::backend::Backend;
use crate::{Error, Puzzle};

impl<P: Puzzle, const DEPTH: usize, B: Backend, T: AsMut<[u32]>> Search<P, DEPTH, B, T> {
    /// Spends some of `steps` on this question, and gives its best value once that is proven.
    /// Starting, which is needed if the search holds another question, takes a step.
    pub(crate) fn resume(
        &mut self,
        puzzle: &P,
        moves: usize,
        goal: Goal,
        steps: &mut u32,
    ) -> Result<Poll<u32>, Error> {
        let same = self.question.first().is_some_and(|asked| {
            (usize::from(asked.moves), asked.goal) == (moves, goal) && asked.puzzle == *puzzle
        });
        if !same || self.state != WorkerState::Alone {
            let Some(left) = steps.checked_sub(1) else { return Ok(Poll::Pending) };
            self.start(puzzle, moves, goal)?;
            *steps = left;
        }
        let before = self.steps();
        let status = self.run(*steps);
        *steps = steps.saturating_sub((self.steps() - before) as u32);
        Ok(self.value().filter(|_| status == Status::Done).map_or(Poll::Pending, Poll::Ready))
    }
}
