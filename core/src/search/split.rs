//! One search shared among workers.
//!
//! Every worker walks the top of the tree in the same order. The subtrees a few edges down are the
//! *parts*, and each goes to the first worker that reaches it. As the order is common, the path to
//! the latest part given out is all that need be remembered.

use super::task::{BestLine, Pass, Question};
use super::tree::Edge;
use super::{Goal, Search, Solution, Status};
use crate::backend::Backend;
use crate::{Error, Puzzle};

/// What a search is doing, as a worker on a [`Split`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkerState {
    Alone,
    Working,
    /// It has entered a part, and must ask whether another worker has taken it.
    AtPart,
    /// It has reached the end of the pass, and has yet to say so.
    AtEnd,
    /// It waits for the next pass.
    Idle,
}

impl WorkerState {
    #[inline]
    pub fn is_active(self) -> bool {
        matches!(self, Self::Alone | Self::Working)
    }

    pub fn finish_pass(&mut self) {
        if *self == Self::Working {
            *self = Self::AtEnd;
        }
    }
}

/// What the workers on one search share. It is plain data: put it behind any lock.
///
/// Each worker calls [`Search::sync`] between its slices of work until that says
/// [`Status::Done`]. Workers may join at any time. Once all are done, the split holds the solution
/// that one search alone would have found.
///
/// ```
/// use std::sync::Mutex;
/// use tilefall_core::{Goal, Puzzle, Search, Split, Status, bricks::Wall};
///
/// let wall = Wall::from_rows(&[[1, 2, 1, 1], [2, 1, 1, 2], [1, 1, 2, 1]])?;
/// let mut first = Search::<Wall>::new();
/// first.start(&wall, 3, Goal::Line)?;
/// let split = Mutex::new(first.split().unwrap());
/// let mut second = Search::<Wall>::new();
/// second.join(&mut split.lock().unwrap())?;
///
/// let work = |mut search: Search<Wall>| {
///     while search.sync(&mut split.lock().unwrap()) != Status::Done {
///         let _ = search.run(1000);
///     }
/// };
/// std::thread::scope(|scope| {
///     scope.spawn(|| work(second));
///     work(first);
/// });
/// assert_eq!(split.lock().unwrap().solution(), wall.solve(3)?);
/// # Ok::<(), tilefall_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Split<P: Puzzle> {
    question: Question<P>,
    pass: Pass,
    best: BestLine,
    /// The latest part given out in this pass.
    claimed: u64,
    /// The workers that have yet to finish this pass.
    working: usize,
}

impl<P: Puzzle> Split<P> {
    /// The best line that any worker has reported.
    pub fn solution(&self) -> Solution<P> {
        Solution::new(&self.question.puzzle, &self.best, self.pass)
    }
}

/// Numbers the parts in the order of the walk. A position above them numbers below all its parts.
fn part_number(mut path: impl Iterator<Item = Edge>, depth: usize) -> u64 {
    (0..depth).fold(0, |number, _| number << 9 | path.next().map_or(0, |edge| u64::from(edge) + 1))
}

impl<P: Puzzle, const DEPTH: usize, B: Backend, T: AsMut<[u32]>> Search<P, DEPTH, B, T> {
    /// Opens the rest of this search to other workers, and makes it the first of them.
    ///
    /// Returns `None` if it has not been started, or already works on a split.
    pub fn split(&mut self) -> Option<Split<P>> {
        let question = self.question.first().filter(|_| self.state == WorkerState::Alone)?.clone();
        self.state = WorkerState::Working;
        let claimed = part_number(self.path(), P::PART_DEPTH);
        Some(Split { question, pass: self.pass, best: self.best.clone(), claimed, working: 1 })
    }

    /// Abandons any earlier search, and becomes one of the split's workers.
    ///
    /// # Errors
    /// If the split looks more than `DEPTH` moves ahead.
    pub fn join(&mut self, split: &mut Split<P>) -> Result<(), Error> {
        Error::check_moves(split.question.moves.into(), DEPTH)?;
        self.set_question(split.question.clone());
        self.steps = 0;
        self.enter_pass(split);
        Ok(())
    }

    /// Exchanges best lines with the split that this search made or joined, and takes more work from it.
    ///
    /// With any other split it does nothing and says [`Status::Done`].
    pub fn sync(&mut self, split: &mut Split<P>) -> Status {
        if self.state == WorkerState::Alone || self.question.first() != Some(&split.question) {
            return Status::Done;
        }
        if self.best.beats(&split.best) {
            split.best.clone_from(&self.best);
        } else {
            self.best.clone_from(&split.best);
        }
        match self.state {
            WorkerState::AtPart => {
                let part = part_number(self.path(), P::PART_DEPTH);
                // Leave the part if it is taken.
                self.depth -= u8::from(part <= split.claimed);
                split.claimed = split.claimed.max(part);
                self.state = WorkerState::Working;
            }
            WorkerState::AtEnd => {
                self.state = WorkerState::Idle;
                split.working = split.working.saturating_sub(1);
                if split.working == 0 {
                    split.pass = split.question.pass_after(split.pass, &split.best);
                    split.claimed = 0;
                }
            }
            _ => {}
        }
        if self.pass != split.pass {
            self.enter_pass(split);
        }
        let last_pass = split.pass != Pass::Improve || split.question.goal == Goal::Value;
        match self.state {
            _ if self.pass == Pass::Finished => Status::Done,
            WorkerState::Idle if last_pass => Status::Done,
            WorkerState::Idle => Status::Waiting,
            _ => {
                self.update_threshold();
                Status::Running
            }
        }
    }

    fn enter_pass(&mut self, split: &mut Split<P>) {
        split.working = split.working.saturating_add(1);
        self.best.clone_from(&split.best);
        self.state = WorkerState::Working;
        self.begin(split.pass);
    }
}
