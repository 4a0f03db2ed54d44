//! What a move does, for a puzzle of either game.

use tilefall_core::{Effect, Motion, Trace};

use crate::{AnyMove, AnyPuzzle, Either};

/// What one move does to each tile or brick, for an animation.
#[derive(Clone, Debug)]
pub struct AnyTrace {
    pub mv: AnyMove,
    /// The motion of each tile or brick, in order of stage. A stage is a slide, one wave of a chain
    /// of exploding bricks, or the fall after it.
    pub motions: Vec<Motion>,
    /// How many waves of breaking bricks the move sets off. It is 0 for a slide.
    pub waves: usize,
}

impl AnyTrace {
    /// Traces a move. `None` if the puzzle has no such move.
    pub fn new(puzzle: &AnyPuzzle, mv: AnyMove) -> Option<Self> {
        let motions: Vec<_> = match (&puzzle.0, mv) {
            (Either::Tiles(board), AnyMove::Slide(way)) => Trace::new(board, way).ok()?.collect(),
            (Either::Bricks(wall), AnyMove::Drop(at)) => Trace::new(wall, at).ok()?.collect(),
            _ => return None,
        };
        let last_break = motions.iter().rfind(|motion| motion.effect == Effect::Breaks);
        let waves = last_break.map_or(0, |motion| motion.stage + 1);
        Some(Self { mv, motions, waves })
    }

    /// The motions that have this effect.
    pub fn with(&self, effect: Effect) -> impl Iterator<Item = &Motion> + Clone {
        self.motions.iter().filter(move |motion| motion.effect == effect)
    }

    /// The bricks that break in this wave, counted from 0.
    pub fn wave(&self, wave: usize) -> impl Iterator<Item = &Motion> {
        self.with(Effect::Breaks).filter(move |motion| motion.stage == wave)
    }

    /// The pairs of tiles that merge with each other.
    pub fn pairs(&self) -> Vec<[Motion; 2]> {
        let mut tiles: Vec<_> = self.with(Effect::Merges).copied().collect();
        tiles.sort_by_key(|tile| (tile.to.row, tile.to.column));
        tiles.as_chunks().0.to_vec()
    }
}
