//! Levels: random puzzles that take exactly a given number of moves.
//!
//! Random candidate puzzles are tried until one passes. A candidate that is too easy makes the next
//! harder, and one that is too hard makes the next easier. Only proven best values decide anything,
//! so a faster search never changes a seed's level.

mod candidate;
mod greedy;
mod random;

use core::task::Poll;

use self::greedy::{Greedy, Ties};
use self::random::Random;
use crate::backend::Backend;
use crate::search::question::Aim;
use crate::search::task::{Borrower, Task, block_on};
use crate::search::walk::Walk;
use crate::{Error, Goal, MAX_MOVES, Play, Puzzle, Search};

/// The number of candidate puzzles to try before giving up.
const CANDIDATES: u16 = 3000;
/// For this many of its first random puzzles, the level generator rejects any that a greedy player
/// solves. Later ones skip that test, as some tiny sizes have no puzzle that passes it.
const STRICT_CANDIDATES: u16 = 1000;
/// Levels of at least this many moves are rejected if greedy play solves them.
const STRICT_MOVES: usize = 3;

/// The search for a random puzzle that takes exactly a given number of moves.
///
/// In 2048, making the largest tile that the board allows takes all the moves. In bricks, clearing
/// the wall takes all the moves. From three moves on, a greedy player who always takes the largest
/// tile, most merges or most bricks fails, unless the size is too small for such a puzzle.
///
/// The same game, seed, size and moves give the same puzzle on every platform and in every version.
///
/// ```
/// use tilefall_core::{Level, Puzzle, tiles::Board5};
///
/// let play = Level::<Board5>::new(7, 4, 4, 5)?.find()?;
/// let best = play.position().solve(5)?;
/// assert_eq!((best.value(), best.moves().len()), (play.target(), 5));
/// # Ok::<(), tilefall_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Level<P: Puzzle> {
    random: Random,
    moves: usize,
    difficulty: usize,
    drawn: u16,
    candidate: P,
    target: u32,
    stage: Stage<P>,
    borrower: Borrower,
}

/// What is to be done next with the candidate puzzle.
#[derive(Clone, Debug)]
enum Stage<P: Puzzle> {
    /// The level generator must draw a new random puzzle to test.
    Draw,
    /// Check that the target is out of reach with one move fewer than the level has.
    SolveOneFewer,
    /// Check that the target can be reached with all the level's moves.
    SolveFull,
    /// Check that greedy play misses the target.
    PlayGreedily(Greedy<P>),
    Found,
}

impl<P: Puzzle> Level<P> {
    /// Prepares to find the level of this seed, size and number of moves.
    ///
    /// # Errors
    /// Fails as [`Puzzle::empty`] does, or if `moves` is above [`MAX_MOVES`]. Gives
    /// [`Error::NoLevel`] if `moves` is 0 or plainly too many for the size.
    pub fn new(seed: u64, width: usize, height: usize, moves: usize) -> Result<Self, Error> {
        let candidate = P::empty(width, height)?;
        Error::check_moves(moves, MAX_MOVES)?;
        let (easiest, hardest) = candidate::difficulties(&candidate, moves).into_inner();
        if easiest > hardest {
            return Err(Error::NoLevel { width, height, moves });
        }
        Ok(Self {
            random: Random(seed ^ (moves as u64) << 56),
            moves,
            difficulty: (easiest + hardest).div_ceil(2),
            drawn: 0,
            candidate,
            target: 0,
            stage: Stage::Draw,
            borrower: Borrower::default(),
        })
    }

    /// Takes at most `steps` steps, and gives the level as a new game once it is found.
    ///
    /// # Errors
    /// If `search` has no room for the moves, and [`Error::NoLevel`] if no candidate passed.
    /// [`Error::Displaced`] if `search` was used for something else in the middle of a candidate.
    /// The next call tries that candidate again, and the level is the same.
    pub fn run<const DEPTH: usize, B: Backend, T: AsMut<[u32]>>(
        &mut self,
        search: &mut Search<P, DEPTH, B, T>,
        steps: u32,
    ) -> Result<Poll<Play<P>>, Error> {
        self.poll(search.walk(), steps)
    }

    /// Blocks until the level is found, with a search on the call stack as in [`Puzzle::solve`].
    ///
    /// # Errors
    /// [`Error::NoLevel`] if no candidate passed.
    pub fn find(mut self) -> Result<Play<P>, Error> {
        let moves = self.moves;
        block_on(&mut self, moves)
    }

    fn draw(&mut self) -> Result<(), Error> {
        let width = self.candidate.width();
        let height = self.candidate.height();
        let moves = self.moves;
        if self.drawn == CANDIDATES {
            return Err(Error::NoLevel { width, height, moves });
        }
        self.drawn += 1;
        self.candidate = P::empty(width, height)?;
        self.target =
            candidate::fill(&mut self.candidate, &mut self.random, moves, self.difficulty)?;
        self.stage = Stage::SolveOneFewer;
        Ok(())
    }

    fn after_search(&mut self, value: u32, moves: usize) {
        let (easiest, hardest) = candidate::difficulties(&self.candidate, self.moves).into_inner();
        let strict = self.moves >= STRICT_MOVES && self.drawn <= STRICT_CANDIDATES;
        self.stage = match (moves == self.moves, value == self.target) {
            // The candidate is too easy: it is solved with a move to spare.
            (false, true) => {
                self.difficulty = hardest.min(self.difficulty + 1);
                Stage::Draw
            }
            (false, false) => Stage::SolveFull,
            // The candidate is too hard: all the moves do not solve it.
            (true, false) => {
                self.difficulty = easiest.max(self.difficulty - 1);
                Stage::Draw
            }
            (true, true) if strict => self.play_greedily(Ties::First),
            (true, true) => Stage::Found,
        };
    }

    fn after_greedy_play(&mut self, value: u32, ties: Ties) {
        self.stage = match ties {
            _ if value == self.target => Stage::Draw,
            Ties::First => self.play_greedily(Ties::Last),
            Ties::Last => Stage::Found,
        };
    }

    fn play_greedily(&self, ties: Ties) -> Stage<P> {
        Stage::PlayGreedily(Greedy::new(self.candidate.clone(), self.moves, ties))
    }
}

impl<P: Puzzle> Task<P> for Level<P> {
    type Output = Play<P>;

    // If this were inlined, its copies of the puzzle would take up stack for as long as the
    // caller's game loop runs.
    #[inline(never)]
    fn poll<B: Backend, T: AsMut<[u32]>>(
        &mut self,
        walk: &mut Walk<P, B, T>,
        mut steps: u32,
    ) -> Result<Poll<Play<P>>, Error> {
        Error::check_moves(self.moves, walk.most_moves())?;
        loop {
            match &mut self.stage {
                Stage::Found => {
                    return Play::new(&self.candidate, self.moves, self.target).map(Poll::Ready);
                }
                _ if steps == 0 => return Ok(Poll::Pending),
                Stage::Draw => {
                    steps -= 1;
                    self.draw()?;
                }
                Stage::PlayGreedily(greedy) => {
                    steps -= 1;
                    if let (Poll::Ready(value), ties) = (greedy.step(), greedy.ties) {
                        self.after_greedy_play(value, ties);
                    }
                }
                stage @ (Stage::SolveOneFewer | Stage::SolveFull) => {
                    let moves = self.moves - usize::from(matches!(stage, Stage::SolveOneFewer));
                    let aim = Aim::Best(Goal::Value);
                    if !self.borrower.resume(walk, &self.candidate, moves, aim, &mut steps)? {
                        return Ok(Poll::Pending);
                    }
                    self.after_search(P::value_of(walk.best.score), moves);
                }
            }
        }
    }
}
