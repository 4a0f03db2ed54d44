//! A *task* is work that borrows a search for each slice, such as finding a level. This module also
//! runs a task to its end, for the blocking calls.

use core::task::Poll;

use super::question::{Aim, Pass};
use super::role::Role;
use super::walk::Walk;
use super::{Goal, Search, Solution, Status};
use crate::backend::{Backend, Portable};
use crate::{Error, MAX_MOVES, Puzzle};

pub trait Task<P: Puzzle> {
    type Output;

    /// Works on the task in `walk` for at most `steps` steps, and gives its output once it is done.
    fn poll<B: Backend, T: AsMut<[u32]>>(
        &mut self,
        walk: &mut Walk<P, B, T>,
        steps: u32,
    ) -> Result<Poll<Self::Output>, Error>;
}

/// Runs a task's questions in a search that others may use too, and notices if one of them has
/// replaced the task's unfinished work.
#[derive(Clone, Copy, Debug, Default)]
pub struct Borrower {
    /// The steps spent on the task's unfinished question, with the one that started it, or 0 if
    /// there is no such question.
    progress: u32,
}

impl Borrower {
    /// Starts or continues the search of a question, and subtracts the steps taken from `steps`.
    /// Starting takes one step. Returns whether the search has finished.
    ///
    /// # Errors
    /// If the search has no room for the moves, or has lost the work of an earlier call.
    pub fn resume<P: Puzzle, B: Backend, T: AsMut<[u32]>>(
        &mut self,
        walk: &mut Walk<P, B, T>,
        puzzle: &P,
        moves: usize,
        aim: Aim,
        steps: &mut u32,
    ) -> Result<bool, Error> {
        Error::check_moves(moves, walk.most_moves())?;
        let is_asked = walk.role == Role::Lent
            && walk.question.first().is_some_and(|asked| {
                usize::from(asked.moves) == moves && asked.aim == aim && asked.puzzle == *puzzle
            });
        // Another task may have started the same question again, which loses this one's work too.
        let has_work =
            is_asked && (walk.pass == Pass::Finished || progress_of(walk) >= self.progress);
        if !has_work && core::mem::take(&mut self.progress) > 0 {
            return Err(Error::Displaced);
        }
        if !is_asked {
            if *steps == 0 {
                return Ok(false);
            }
            walk.start(puzzle, moves, aim)?;
            walk.role = Role::Lent;
            *steps -= 1;
        }
        let is_done = walk.run(steps) == Status::Done;
        self.progress = if is_done { 0 } else { progress_of(walk) };
        Ok(is_done)
    }
}

/// The steps that a search has spent on its question, with the one that started it.
fn progress_of<P: Puzzle, B: Backend, T>(walk: &Walk<P, B, T>) -> u32 {
    u32::try_from(walk.steps).unwrap_or(u32::MAX).saturating_add(1)
}

/// The task of [`Puzzle::solve`].
pub struct Solve<'a, P> {
    pub puzzle: &'a P,
    pub moves: usize,
}

impl<P: Puzzle> Task<P> for Solve<'_, P> {
    type Output = Solution<P>;

    fn poll<B: Backend, T: AsMut<[u32]>>(
        &mut self,
        walk: &mut Walk<P, B, T>,
        mut steps: u32,
    ) -> Result<Poll<Solution<P>>, Error> {
        // A new `Borrower` will do for each call, as no other task can displace this search's work.
        let aim = Aim::Best(Goal::Line);
        if !Borrower::default().resume(walk, self.puzzle, self.moves, aim, &mut steps)? {
            return Ok(Poll::Pending);
        }
        Ok(Poll::Ready(Solution::new(self.puzzle, &walk.best, walk.pass)))
    }
}

/// Runs a task to its end on the fastest backend there is, with stack for about `moves` moves.
pub fn block_on<P: Puzzle, K: Task<P>>(task: &mut K, moves: usize) -> Result<K::Output, Error> {
    #[cfg(feature = "vector")]
    if let Some(vector) = crate::backend::Vector::detect() {
        return on_backend(task, moves, vector);
    }
    on_backend(task, moves, Portable)
}

fn on_backend<P: Puzzle, K: Task<P>, B: Backend>(
    task: &mut K,
    moves: usize,
    backend: B,
) -> Result<K::Output, Error> {
    match moves {
        0..=5 => at_depth::<P, K, B, 5>(task, backend),
        6..=10 => at_depth::<P, K, B, 10>(task, backend),
        11..=20 => at_depth::<P, K, B, 20>(task, backend),
        _ => at_depth::<P, K, B, MAX_MOVES>(task, backend),
    }
}

// If this were inlined, every caller would reserve the stack that the deepest search needs.
#[inline(never)]
fn at_depth<P: Puzzle, K: Task<P>, B: Backend, const DEPTH: usize>(
    task: &mut K,
    backend: B,
) -> Result<K::Output, Error> {
    let mut search = Search::<P, DEPTH, B>::with(backend, []);
    finish(task, search.walk())
}

#[inline(never)]
fn finish<P: Puzzle, K: Task<P>, B: Backend>(
    task: &mut K,
    walk: &mut Walk<P, B, [u32; 0]>,
) -> Result<K::Output, Error> {
    loop {
        if let Poll::Ready(output) = task.poll(walk, u32::MAX)? {
            return Ok(output);
        }
    }
}
