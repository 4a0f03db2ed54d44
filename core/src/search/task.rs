//! A *task* is a longer job, such as generating a level, that runs a few steps at a time in a
//! `Search` lent to it for each call. This module also runs a task to its end, for the blocking
//! calls.

use core::task::Poll;

use super::question::{Aim, Pass};
use super::role::Role;
use super::walk::Walk;
use super::{Goal, Search, Solution, Status};
use crate::backend::{Backend, Portable};
use crate::{Error, MAX_MOVES, Puzzle};

pub trait Task<P: Puzzle> {
    type Output;

    /// Runs the task (such as generating a level) for at most `steps` steps, in the borrowed search
    /// state `walk`, and gives its output once it is done.
    fn poll<B: Backend, T: AsMut<[u32]>>(
        &mut self,
        walk: &mut Walk<P, B, T>,
        steps: u32,
    ) -> Result<Poll<Self::Output>, Error>;
}

/// Solves puzzles for a task, such as finding a hint, in a borrowed search that others may use
/// between calls, and notices if one of them has replaced the task's unfinished work.
#[derive(Clone, Copy, Debug, Default)]
pub struct Borrower {
    /// The search steps spent on the borrower's unfinished puzzle, counting one for starting it, or
    /// 0 if no puzzle is unfinished.
    progress: u32,
}

impl Borrower {
    /// Starts or continues solving `puzzle` in the borrowed search `walk`, and subtracts the steps
    /// taken from `steps`. Starting takes one step. Returns whether the search has finished.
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
        // Another user of this search may have restarted it on the same puzzle and aim, which loses
        // our work too. The step count shows that.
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

/// The steps that a search has spent on its current puzzle, counting one for starting it.
fn progress_of<P: Puzzle, B: Backend, T>(walk: &Walk<P, B, T>) -> u32 {
    u32::try_from(walk.steps).unwrap_or(u32::MAX).saturating_add(1)
}

/// The work of [`Puzzle::solve`] as a `Task`, so that `block_on` can run it to its end.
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
        // A `Borrower` notices when someone else has used the search between calls. Nobody else can
        // use this one, so a new `Borrower` will do for each call.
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
