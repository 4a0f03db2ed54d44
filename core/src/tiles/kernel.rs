//! The arithmetic that the 2048 search needs from a backend.
//!
//! A *grid* is a board up to rotation, mirroring and empty margins, none of which changes what can
//! be merged. It is a set of parallel lines, and a slide always leaves its lines packed toward
//! their first cell. So moves are named relative to the last one, and nothing is ever turned back.

use core::fmt::Debug;

use super::packed::Packed;

/// The axis of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// At right angles to the grid's lines.
    Across,
    /// That of the grid's lines, and so of the last move.
    Along,
}

/// What happened in a slide.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    /// False only if nothing changed.
    pub moved: bool,
    pub merged: bool,
    /// False only if no three equal tiles stood in a row.
    pub triple: bool,
}

pub trait Kernel: Copy {
    type Grid<const WORDS: usize>: Debug + Send;

    fn blank_grid<const WORDS: usize>() -> Self::Grid<WORDS>;

    /// Makes a grid whose lines are the board's rows.
    fn load_grid<const WORDS: usize>(
        self,
        cells: &Packed<WORDS>,
        size: u8,
        grid: &mut Self::Grid<WORDS>,
    );

    /// The number of tiles of a rank.
    fn count_rank<const WORDS: usize>(self, grid: &Self::Grid<WORDS>, rank: u8) -> u32;

    /// Whether there is a tile of this rank, given that there is none above it.
    fn reaches<const WORDS: usize>(self, grid: &Self::Grid<WORDS>, rank: u8) -> bool;

    /// For each axis, the number of tiles of a rank that a move on it leaves unmerged.
    fn unpaired<const WORDS: usize>(self, grid: &Self::Grid<WORDS>, rank: u8) -> [u32; 2];

    /// Slides toward the first cell on an axis, or toward the last if `backward`.
    ///
    /// Only [`Self::reaches`] and [`Self::unpaired`] may read the result before it is finished.
    fn slide<const WORDS: usize>(
        self,
        grid: &Self::Grid<WORDS>,
        axis: Axis,
        backward: bool,
        result: &mut Self::Grid<WORDS>,
    ) -> Outcome;

    /// Does what a slide put off, which is wasted on a dead end.
    #[inline(always)]
    fn finish_slide<const WORDS: usize>(self, _: &mut Self::Grid<WORDS>) {}

    fn grid_key_words<const WORDS: usize>(size: usize) -> usize;

    fn write_grid_key<const WORDS: usize>(self, grid: &Self::Grid<WORDS>, key: &mut [u32]);
}
