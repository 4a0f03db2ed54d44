//! Finds the best value that each first move leads to, in bounded slices of work.

use core::task::Poll;

use crate::backend::Backend;
use crate::search::question::Aim;
use crate::search::task::{Borrower, Task};
use crate::search::walk::Walk;
use crate::{Error, Goal, MAX_MOVES, Puzzle, Search};

/// [`Puzzle::move_values`] in bounded slices of work, in a [`Search`] of your own.
///
/// ```
/// use core::task::Poll;
/// use tilefall_core::{MoveValues, Puzzle, Search, bricks::Wall};
///
/// let mut values = MoveValues::new(&Wall::from_rows(&[[2, 1, 1]])?, 1)?;
/// let mut search = Search::<Wall, 4>::new();
/// let mut left = Vec::new();
/// loop {
///     match values.run(&mut search, 1)? {
///         Poll::Ready(Some((_column, bricks))) => left.push(bricks),
///         Poll::Ready(None) => break,
///         Poll::Pending => { /* other work */ }
///     }
/// }
/// assert_eq!(left, [1, 2, 2]);
/// # Ok::<(), tilefall_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct MoveValues<P: Puzzle> {
    puzzle: P,
    moves: usize,
    /// The number of first moves whose value has been returned.
    done: usize,
    /// The position after the first move that is now being searched, once that move is played.
    after: Option<P>,
    borrower: Borrower,
}

impl<P: Puzzle> MoveValues<P> {
    /// Prepares to find, for each first move, the best value within `moves` moves.
    ///
    /// # Errors
    /// If `moves` is above [`MAX_MOVES`].
    pub fn new(puzzle: &P, moves: usize) -> Result<Self, Error> {
        Error::check_moves(moves, MAX_MOVES)?;
        Ok(Self {
            puzzle: puzzle.clone(),
            moves,
            done: 0,
            after: None,
            borrower: Borrower::default(),
        })
    }

    /// Takes at most `steps` steps toward the next first move and its value. After the last, or
    /// with no moves to make, it gives `None`.
    ///
    /// # Errors
    /// If `search` has no room for the moves after the first. [`Error::Displaced`] if it was used
    /// for something else in the middle of a value; the next call starts that value again.
    #[expect(clippy::type_complexity, reason = "an alias would only hide it from readers")]
    pub fn run<const DEPTH: usize, B: Backend, T: AsMut<[u32]>>(
        &mut self,
        search: &mut Search<P, DEPTH, B, T>,
        steps: u32,
    ) -> Result<Poll<Option<(P::Move, u32)>>, Error> {
        self.poll(search.walk(), steps)
    }
}

impl<P: Puzzle> Task<P> for MoveValues<P> {
    type Output = Option<(P::Move, u32)>;

    fn poll<B: Backend, T: AsMut<[u32]>>(
        &mut self,
        walk: &mut Walk<P, B, T>,
        mut steps: u32,
    ) -> Result<Poll<Self::Output>, Error> {
        if self.moves == 0 {
            return Ok(Poll::Ready(None));
        }
        let Some(mv) = self.puzzle.moves().nth(self.done) else { return Ok(Poll::Ready(None)) };
        if self.after.is_none() && steps > 0 {
            steps -= 1;
            self.after.insert(self.puzzle.clone()).play(mv)?;
        }
        let Some(after) = &self.after else { return Ok(Poll::Pending) };
        let aim = Aim::Best(Goal::Value);
        if !self.borrower.resume(walk, after, self.moves - 1, aim, &mut steps)? {
            return Ok(Poll::Pending);
        }
        self.done += 1;
        self.after = None;
        Ok(Poll::Ready(Some((mv, P::value_of(walk.best.score)))))
    }
}
