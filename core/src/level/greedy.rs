//! A player who always makes the move that looks best now.

use core::task::Poll;

use crate::{Game, Puzzle};

/// Which of several equally good moves the player takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    First,
    Last,
}

#[derive(Clone, Debug)]
pub struct Greedy<P: Puzzle> {
    pub ties: Ties,
    position: P,
    moves_left: usize,
    /// The number of moves tried from this position.
    tried: usize,
    /// The best move tried so far, with its merit: the largest tile (0 in bricks), then the number
    /// of empty cells.
    best: Option<(P::Move, (u32, usize))>,
}

impl<P: Puzzle> Greedy<P> {
    pub fn new(position: P, moves_left: usize, ties: Ties) -> Self {
        Self { ties, position, moves_left, tried: 0, best: None }
    }

    /// Advances the greedy player: rates one possible move or, once all are rated, makes the best.
    /// When no moves are left, gives the value reached: the largest tile, or the bricks left.
    pub fn step(&mut self) -> Poll<u32> {
        if self.moves_left == 0 {
            return Poll::Ready(self.position.value());
        }
        let next = self.position.moves().nth(self.tried);
        if let Some(mv) = next {
            self.consider(mv);
            self.tried += 1;
        } else {
            if let Some((mv, _)) = self.best.take() {
                self.position.play(mv).ok();
            }
            self.moves_left -= 1;
            self.tried = 0;
        }
        Poll::Pending
    }

    fn consider(&mut self, mv: P::Move) {
        let mut after = self.position.clone();
        if after.play(mv).is_err() || after == self.position {
            return;
        }
        // Moves are compared by the largest tile first, and then by the number of empty cells.
        let largest = if P::GAME == Game::Tiles { after.value() } else { 0 };
        let merit = (largest, after.cells().filter(|&(_, value)| value == 0).count());
        if self
            .best
            .is_none_or(|(_, best)| merit > best || merit == best && self.ties == Ties::Last)
        {
            self.best = Some((mv, merit));
        }
    }
}
