//! The core's levels for either game, as `gen --level` and the window's practice offer them.

use tilefall_core::bricks::Wall;
use tilefall_core::tiles::Board;
use tilefall_core::{Error, Game, Level, Puzzle};

use crate::{AnyPuzzle, Question};

/// The usual width and height of a level. People keep seeds, so this may never change.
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
        let play = Level::<P>::new(seed, width, height, moves)?.find()?;
        Ok((Question { puzzle: play.position().clone().into(), moves }, play.target()))
    }
    match game {
        Game::Tiles => find::<Board>(seed, size, moves),
        Game::Bricks => find::<Wall>(seed, size, moves),
    }
}
