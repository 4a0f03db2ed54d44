//! One exact search for both games: branch and bound on an explicit stack, in slices of work.

mod beam;
pub mod cuts;
mod layers;
mod resume;
mod solution;
mod split;
mod table;
mod task;
pub mod tree;
mod walk;

use core::fmt;

pub use beam::Beam;
use heapless::Vec;
pub use solution::Solution;
pub use split::Split;
pub use task::Goal;

use self::cuts::Cuts;
use self::split::WorkerState;
use self::table::Table;
use self::task::{BestLine, Pass, Question, Threshold};
use self::tree::Edge;
use crate::backend::{Backend, Portable};
use crate::{Error, MAX_MOVES, Puzzle};

/// Where a search stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
#[non_exhaustive]
pub enum Status {
    /// There is more to do.
    Running,
    /// Only in a [`Split`]: this worker has nothing to do until others catch up.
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
pub struct Search<P: Puzzle, const DEPTH: usize = MAX_MOVES, B: Backend = Portable, T = [u32; 0]> {
    // This and `root` hold one item or none. Unlike a `None`, an empty `Vec` is sure to be zeros.
    question: Vec<Question<P>, 1, u8>,
    pass: Pass,
    best: BestLine,
    threshold: Threshold,
    /// The position at the root, and those on the way down from it. Frames past `depth` are kept
    /// for reuse, so that children are built in place.
    root: Vec<P::Node<B>, 1, u8>,
    frames: Vec<Frame<P::Node<B>>, DEPTH, u8>,
    depth: u8,
    state: WorkerState,
    steps: u64,
    backend: B,
    table: Table<T>,
    cuts: Cuts,
}

struct Frame<N> {
    node: N,
    /// The edge that led here.
    edge: Edge,
    /// The moves made to get here.
    made: u8,
}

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
    /// It speeds up deep searches and never changes an answer.
    // Inlined, it is built in place and not copied there from a second stack frame.
    #[inline(always)]
    pub const fn with(backend: B, table: T) -> Self {
        const { assert!(DEPTH <= MAX_MOVES, "a search is at most MAX_MOVES deep") };
        Self {
            question: Vec::new(),
            pass: Pass::Finished,
            best: BestLine::NONE,
            threshold: Threshold { score: 0, moves: 0 },
            root: Vec::new(),
            frames: Vec::new(),
            depth: 0,
            state: WorkerState::Alone,
            steps: 0,
            backend,
            table: Table::new(table),
            cuts: Cuts::ALL,
        }
    }

    /// Abandons any earlier search, and starts one for the best result in at most `moves` moves.
    ///
    /// # Errors
    /// If `moves` is above `DEPTH`. The search is then as it was.
    pub fn start(&mut self, puzzle: &P, moves: usize, goal: Goal) -> Result<(), Error> {
        Error::check_moves(moves, DEPTH)?;
        self.set_question(Question { puzzle: puzzle.clone(), moves: moves as u8, goal });
        self.best = BestLine::NONE;
        (self.state, self.steps) = (WorkerState::Alone, 0);
        self.begin(Pass::Improve);
        Ok(())
    }

    /// Takes at most `steps` steps. A step makes at most one slide or blast, so its time is
    /// bounded. A table adds to that when it grows, in proportion to its storage.
    pub fn run(&mut self, mut steps: u32) -> Status {
        loop {
            if self.pass == Pass::Finished {
                return Status::Done;
            }
            let backend = self.backend;
            let walked_all = backend.accelerate(
                #[inline(always)]
                || self.walk(&mut steps),
            );
            match (self.question.first(), self.state) {
                (Some(question), WorkerState::Alone) if walked_all => {
                    self.begin(question.pass_after(self.pass, &self.best));
                }
                (_, WorkerState::Alone | WorkerState::Working) => return Status::Running,
                _ => return Status::Waiting,
            }
        }
    }

    /// The best value found so far, or `None` before the first [`Self::start`].
    pub fn value(&self) -> Option<u32> {
        self.question.first().map(|_| P::value_of(self.best.score))
    }

    /// The best line found so far, or `None` before the first [`Self::start`].
    pub fn solution(&self) -> Option<Solution<P>> {
        self.question.first().map(|question| Solution::new(&question.puzzle, &self.best, self.pass))
    }

    /// The steps taken since the start.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// A rough guess, from 0 to 1, at how much of the work is done.
    pub fn progress(&self) -> f32 {
        let Some(question) = self.question.first().filter(|_| self.pass != Pass::Finished) else {
            return 1.0;
        };
        let (mut done, mut scale) = (0.0, 1.0);
        for edge in self.path() {
            let (before, own) = question.puzzle.share(edge);
            done += scale * before;
            scale *= own;
        }
        // A second pass is at least one move shallower, and so several times shorter.
        let first = if question.goal == Goal::Line { 0.85 } else { 1.0 };
        if self.pass == Pass::Improve { first * done } else { first + (1.0 - first) * done }
    }

    /// Chooses the cuts, for tests and benchmarks.
    #[cfg(feature = "internals")]
    #[doc(hidden)]
    pub fn set_cuts(&mut self, cuts: Cuts) {
        self.cuts = cuts;
    }

    #[inline(always)]
    fn set_question(&mut self, question: Question<P>) {
        self.question.clear();
        self.question.push(question).ok();
    }

    /// The edges from the root to the current position.
    fn path(&self) -> impl Iterator<Item = Edge> {
        self.frames.iter().take(self.depth.into()).map(|frame| frame.edge)
    }
}

impl<P: Puzzle, const DEPTH: usize, B: Backend, T> fmt::Debug for Search<P, DEPTH, B, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("question", &self.question.first())
            .field("pass", &self.pass)
            .field("steps", &self.steps)
            .finish_non_exhaustive()
    }
}

/// Runs one search to its end on the fastest backend there is.
pub fn solve<P: Puzzle>(puzzle: &P, moves: usize, goal: Goal) -> Result<Solution<P>, Error> {
    fn on<P: Puzzle>(
        backend: impl Backend,
        puzzle: &P,
        moves: usize,
        goal: Goal,
    ) -> Result<Solution<P>, Error> {
        let mut search = Search::<P, MAX_MOVES, _>::with(backend, []);
        search.start(puzzle, moves, goal)?;
        while search.run(u32::MAX) != Status::Done {}
        Ok(Solution::new(puzzle, &search.best, search.pass))
    }
    #[cfg(feature = "vector")]
    if let Some(vector) = crate::backend::Vector::detect() {
        return on(vector, puzzle, moves, goal);
    }
    on(Portable, puzzle, moves, goal)
}
