//! Moves, undo and hints.

use core::hash::{Hash, Hasher};
use core::task::Poll;

use heapless::Vec;

use crate::backend::Backend;
use crate::search::question::Aim;
use crate::search::task::Borrower;
use crate::{Error, MAX_MOVES, Puzzle, Search, Solution};

/// Whether a game in play is still going, solved or stuck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Outcome {
    /// There is a move to make. Only [`Play::hint`] knows whether the target is still in reach.
    Playing,
    /// The target is reached.
    Solved,
    /// The target is not reached, and no move is left or none changes anything.
    Stuck,
}

/// A game in play: a puzzle, a value to reach, a limit on the moves, and the moves made so far.
///
/// ```
/// use tilefall_core::tiles::{Board5, Direction};
/// use tilefall_core::{Outcome, Play, Puzzle};
///
/// let mut play = Play::new(&Board5::from_rows(&[[2, 2], [4, 0]])?, 2, 8)?;
/// play.play(Direction::Right)?;
/// play.undo();
/// play.play(Direction::Left)?;
/// play.play(Direction::Up)?;
/// assert_eq!(play.outcome(), Outcome::Solved);
/// # Ok::<(), tilefall_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Play<P: Puzzle> {
    pub(super) start: P,
    position: P,
    line: Vec<P::Move, MAX_MOVES, u8>,
    limit: u8,
    target: u32,
    hint: Hint<P::Move>,
}

/// The hint for the current position: still to be found, or ready.
#[derive(Clone, Debug)]
enum Hint<M> {
    Wanted(Borrower),
    Ready(Option<M>),
}

impl<M> Default for Hint<M> {
    fn default() -> Self {
        Self::Wanted(Borrower::default())
    }
}

// A game is the same game whether or not a hint was asked for.
impl<M> PartialEq for Hint<M> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<M> Eq for Hint<M> {}

impl<M> Hash for Hint<M> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl<P: Puzzle> Play<P> {
    /// A game to make a tile of at least `target`, or leave at most `target` bricks, in `moves`
    /// moves. [`Level`](crate::Level) makes random ones.
    ///
    /// # Errors
    /// If `moves` is above [`MAX_MOVES`].
    pub fn new(puzzle: &P, moves: usize, target: u32) -> Result<Self, Error> {
        Error::check_moves(moves, MAX_MOVES)?;
        let start = puzzle.clone();
        let position = puzzle.clone();
        Ok(Self {
            start,
            position,
            line: Vec::new(),
            limit: moves as u8,
            target,
            hint: Hint::default(),
        })
    }

    /// The puzzle after the moves made so far.
    pub fn position(&self) -> &P {
        &self.position
    }

    /// The tile to make, or the number of bricks that may be left.
    pub fn target(&self) -> u32 {
        self.target
    }

    /// The moves made so far.
    pub fn line(&self) -> &[P::Move] {
        &self.line
    }

    /// How many more moves may be made.
    pub fn moves_left(&self) -> usize {
        usize::from(self.limit) - self.line.len()
    }

    /// Whether the game goes on, is solved or is stuck.
    pub fn outcome(&self) -> Outcome {
        if self.is_solved() {
            Outcome::Solved
        } else if self.position.moves().any(|mv| self.can_play(mv)) {
            Outcome::Playing
        } else {
            Outcome::Stuck
        }
    }

    /// Whether [`Self::play`] would make this move: the game is not over, and the move changes
    /// something.
    pub fn can_play(&self, mv: P::Move) -> bool {
        let mut after = self.position.clone();
        after.play(mv).is_ok() && self.would_count(&after)
    }

    /// Makes a move and returns true. If the game is over or the move changes nothing, it returns
    /// false and the move does not count.
    ///
    /// # Errors
    /// As for [`Puzzle::play`].
    pub fn play(&mut self, mv: P::Move) -> Result<bool, Error> {
        let mut after = self.position.clone();
        after.play(mv)?;
        let counts = self.would_count(&after) && self.line.push(mv).is_ok();
        if counts {
            self.position = after;
            self.hint = Hint::default();
        }
        Ok(counts)
    }

    /// Takes back the last move, if there is one, by playing the others again from the start.
    pub fn undo(&mut self) -> Option<P::Move> {
        let last = self.line.pop()?;
        self.hint = Hint::default();
        self.position = self.start.clone();
        for &mv in &self.line {
            self.position.play(mv).ok();
        }
        Some(last)
    }

    /// Takes back every move.
    pub fn restart(&mut self) {
        if !self.line.is_empty() {
            self.hint = Hint::default();
        }
        self.line.clear();
        self.position = self.start.clone();
    }

    /// Looks for the first move of a shortest line to the target, for at most `steps` steps. Call
    /// it until it is ready.
    ///
    /// The hint is `None` if the target is reached already or is out of reach. The work so far is
    /// kept in `search`. A hint that is ready stays ready, with no more work, until the position
    /// changes.
    ///
    /// # Errors
    /// If more than `DEPTH` moves are left and the target is not within `DEPTH` moves.
    /// [`Error::Displaced`] if `search` was used for something else before the hint was ready; the
    /// next call starts again.
    pub fn hint<const DEPTH: usize, B: Backend, T: AsMut<[u32]>>(
        &mut self,
        search: &mut Search<P, DEPTH, B, T>,
        mut steps: u32,
    ) -> Result<Poll<Option<P::Move>>, Error> {
        let Some(score) = self.position.score_of(self.target) else {
            return Ok(Poll::Ready(None));
        };
        let walk = search.walk();
        let moves = self.moves_left().min(DEPTH);
        let borrower = match &mut self.hint {
            Hint::Ready(hint) => return Ok(Poll::Ready(*hint)),
            Hint::Wanted(borrower) => borrower,
        };
        if !borrower.resume(walk, &self.position, moves, Aim::Reach(score), &mut steps)? {
            return Ok(Poll::Pending);
        }
        if walk.best.score < score {
            Error::check_moves(self.moves_left(), DEPTH)?;
        }
        let hint = Solution::new(&self.position, &walk.best, walk.pass).moves().first().copied();
        self.hint = Hint::Ready(hint);
        Ok(Poll::Ready(hint))
    }

    fn is_solved(&self) -> bool {
        !P::GAME.prefers(self.target, self.position.value())
    }

    /// Whether a move that leads to `after` may be made: the game is not over, and `after` differs
    /// from the current position.
    fn would_count(&self, after: &P) -> bool {
        self.moves_left() > 0 && *after != self.position && !self.is_solved()
    }
}

#[cfg(feature = "defmt")]
impl<P: Puzzle<Move: defmt::Format> + defmt::Format> defmt::Format for Play<P> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(
            f,
            "Play {{ target: {}, moves_left: {}, line: {}, position: {} }}",
            self.target,
            self.moves_left(),
            self.line(),
            self.position
        );
    }
}
