//! The exact search, which serves both games and runs in bounded slices of work.

mod beam;
pub mod cuts;
mod layers;
pub mod question;
mod role;
mod solution;
mod split;
mod table;
pub mod task;
pub mod tree;
pub mod walk;

use core::fmt;

pub use beam::Beam;
pub use question::Goal;
pub use solution::Solution;
pub use split::Split;

use self::question::{Aim, Question};
use self::role::Role;
use self::walk::{SizedWalk, Walk};
use crate::backend::{Backend, Portable};
use crate::{Error, MAX_MOVES, Puzzle};

/// Where a search stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[must_use]
#[non_exhaustive]
pub enum Status {
    /// There is more to do.
    Running,
    /// The search shares its work with others through a [`Split`], and needs a call to
    /// [`Search::sync`] before it can go on.
    Waiting,
    /// There is nothing left to do.
    Done,
}

/// An exact search of up to `DEPTH` moves that runs in bounded slices of work.
///
/// All its memory is inline, so it can live in a `static`, and it can be started again and again.
/// It never recurses. `B` is the [`Backend`], and `T` the storage of the transposition table.
///
/// ```
/// use tilefall_core::{Goal, Puzzle, Search, Status, tiles::Board5};
///
/// let board = Board5::from_rows(&[[2, 2, 4], [0, 0, 8], [16, 0, 0]])?;
/// let mut search = Search::<Board5, 10>::new();
/// search.start(&board, 10, Goal::Line)?;
/// while search.run(20) != Status::Done {
///     // Feed the watchdog, poll the buttons.
/// }
/// assert_eq!(search.value(), Some(32));
/// # Ok::<(), tilefall_core::Error>(())
/// ```
///
/// [`Play::hint`](crate::Play::hint), [`Level::run`](crate::Level::run) and
/// [`MoveValues::run`](crate::MoveValues::run) work in a search that you lend them, and each call
/// replaces any other work in it. A caller whose unfinished work was replaced gets
/// [`Error::Displaced`], so give callers that run side by side a search each. These calls also end
/// what [`Self::start`] began, and the search then gives no value or solution until the next start.
pub struct Search<P: Puzzle, const DEPTH: usize = MAX_MOVES, B: Backend = Portable, T = [u32; 0]>(
    SizedWalk<P, DEPTH, B, T>,
);

impl<P: Puzzle, const DEPTH: usize> Search<P, DEPTH> {
    /// An idle search on the portable backend, with no table. It is all zeros, so as a `static` it
    /// takes no flash.
    #[inline(always)]
    pub const fn new() -> Self {
        Self::with(Portable, [])
    }
}

impl<P: Puzzle, const DEPTH: usize> Default for Search<P, DEPTH> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P: Puzzle, const DEPTH: usize, B: Backend, T: AsMut<[u32]>> Search<P, DEPTH, B, T> {
    /// An idle search on a chosen backend, with storage for a transposition table.
    ///
    /// The storage is an array, a slice or a vector of any length and content; `[]` means no table.
    /// A table speeds up deep searches and never changes an answer.
    // Inlining builds the search in place, instead of copying it from a second stack frame.
    #[inline(always)]
    pub const fn with(backend: B, table: T) -> Self {
        const { assert!(DEPTH <= MAX_MOVES, "a search is at most MAX_MOVES deep") };
        Self(SizedWalk::new(backend, table))
    }

    /// Abandons any earlier search, and starts one for the best result in at most `moves` moves.
    ///
    /// # Errors
    /// If `moves` is above `DEPTH`. The search is then left unchanged.
    pub fn start(&mut self, puzzle: &P, moves: usize, goal: Goal) -> Result<(), Error> {
        self.walk().start(puzzle, moves, Aim::Best(goal))
    }

    /// Takes at most `steps` steps. A step makes at most one slide or blast, so its time is
    /// bounded. A call that finds a better line of marbles also plays it once. A table adds to
    /// the time when it grows, in proportion to its storage.
    pub fn run(&mut self, mut steps: u32) -> Status {
        if self.question().is_none() {
            return Status::Done;
        }
        let status = self.walk().run(&mut steps);
        self.walk().rescore_best();
        status
    }

    /// The value of [`Self::solution`], found without listing its moves.
    pub fn value(&self) -> Option<u32> {
        let puzzle = &self.question()?.puzzle;
        let best = &self.0.best;
        Some(if best.is_unplayed::<P>(self.0.pass) {
            puzzle.value()
        } else {
            P::value_of(best.score)
        })
    }

    /// The best line found so far, or `None` if no search has been started. Its value never gets
    /// worse as the search goes on.
    pub fn solution(&self) -> Option<Solution<P>> {
        self.question().map(|question| Solution::new(&question.puzzle, &self.0.best, self.0.pass))
    }

    /// The steps taken since the start.
    pub fn steps(&self) -> u64 {
        self.0.steps
    }

    /// Takes at most `steps` steps of a beam search, which finds good lines of moves early but
    /// proves nothing, and adopts any better line that it finds.
    ///
    /// Call it between calls to [`Self::run`], as often or as seldom as you like: a proven solution
    /// is the same either way. The beam carries on where it stopped, or starts again if the search
    /// has moved on. [`Status::Done`] says that it has nothing more to offer for now.
    pub fn run_beam<M: AsMut<[u32]>>(&mut self, beam: &mut Beam<P, B, M>, steps: u32) -> Status {
        if self.question().is_none() {
            return Status::Done;
        }
        let status = self.walk().run_beam(beam, steps);
        self.walk().rescore_best();
        status
    }

    /// Makes a [`Split`] through which other searches can share the rest of this one's work. This
    /// search becomes the split's first worker.
    ///
    /// Returns `None` if this search has not been started, or already works on a split.
    pub fn split(&mut self) -> Option<Split<P>> {
        self.walk().split()
    }

    /// Abandons any earlier search, and becomes one of the workers that share one search's work
    /// through `split`.
    ///
    /// # Errors
    /// If the split looks more than `DEPTH` moves ahead.
    pub fn join(&mut self, split: &mut Split<P>) -> Result<(), Error> {
        self.walk().join(split)
    }

    /// Exchanges best lines of moves with `split`, the state shared by the workers on one search,
    /// and takes more work from it.
    ///
    /// If this search is not a worker on the split's question, the call does nothing and returns
    /// [`Status::Done`].
    pub fn sync(&mut self, split: &mut Split<P>) -> Status {
        self.walk().sync(split)
    }

    /// Chooses which pruning rules the search uses, for tests and benchmarks.
    #[cfg(feature = "internals")]
    #[doc(hidden)]
    pub fn set_cuts(&mut self, cuts: cuts::Cuts) {
        self.0.cuts = cuts;
    }

    #[inline(always)]
    pub(crate) fn walk(&mut self) -> &mut Walk<P, B, T> {
        &mut self.0
    }

    /// The puzzle, move limit and aim that `start` or `join` set. It is `None` while the search is
    /// lent to `Play::hint`, `Level` or `MoveValues`, whose work the public methods must not run or
    /// read.
    fn question(&self) -> Option<&Question<P>> {
        if self.0.role == Role::Lent { None } else { self.0.question.first() }
    }
}

impl<P: Puzzle, const DEPTH: usize, B: Backend, T> fmt::Debug for Search<P, DEPTH, B, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("question", &self.0.question.first())
            .field("pass", &self.0.pass)
            .field("steps", &self.0.steps)
            .finish_non_exhaustive()
    }
}
