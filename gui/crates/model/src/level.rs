//! Practice levels for either game: puzzles made from a seed, whose target takes an exact number of
//! moves. `gen --level` and the window's practice mode offer them.

use serde::{Deserialize, Serialize};
use tilefall_core::bricks::Wall;
use tilefall_core::tiles::Board;
use tilefall_core::{Error, Game, Puzzle};

use crate::{AnyPuzzle, Question};

/// How hard a level is. From `Medium` on, greedy play does not solve it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// How many moves a level of this grade takes.
    pub fn moves(self, game: Game) -> usize {
        let moves = match game {
            Game::Tiles => [2, 4, 6, 8],
            Game::Bricks => [2, 3, 4, 5],
        };
        moves[self as usize]
    }
}

/// Names a puzzle for practice. The same game, grade and seed always give the same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Level {
    pub game: Game,
    pub grade: Grade,
    pub seed: u64,
}

impl Level {
    pub fn question(self) -> Result<Question, Error> {
        let moves = self.grade.moves(self.game);
        Ok(level(self.game, self.seed, level_size(self.game, moves), moves)?.0)
    }
}

/// The default width and height of a level. People keep seeds to get the same level again, so these
/// sizes must never change.
pub fn level_size(game: Game, moves: usize) -> (usize, usize) {
    match (game, moves) {
        (Game::Tiles, ..=2) => (3, 3),
        (Game::Tiles, ..=6) => (4, 4),
        (Game::Tiles, _) => (5, 5),
        (Game::Bricks, _) => ((moves + 3).min(12), (moves + 2).min(15)),
    }
}

/// A puzzle that takes exactly `moves` moves, and the value to reach.
pub fn level(
    game: Game,
    seed: u64,
    size: (usize, usize),
    moves: usize,
) -> Result<(Question, u32), Error> {
    fn find<P: Puzzle + Into<AnyPuzzle>>(
        seed: u64,
        (width, height): (usize, usize),
        moves: usize,
    ) -> Result<(Question, u32), Error> {
        let play = tilefall_core::Level::<P>::new(seed, width, height, moves)?.find()?;
        Ok((Question { puzzle: play.position().clone().into(), moves }, play.target()))
    }
    match game {
        Game::Tiles => find::<Board>(seed, size, moves),
        Game::Bricks => find::<Wall>(seed, size, moves),
    }
}
