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

/// A move on a grid: toward the first cell on an axis, or toward the last if `backward`.
#[derive(Debug)]
pub struct Slide<'a, G> {
    pub from: &'a G,
    pub axis: Axis,
    pub backward: bool,
}

// Derived impls would need `G: Copy`.
impl<G> Copy for Slide<'_, G> {}
impl<G> Clone for Slide<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

/// What happened in a slide.
#[derive(Clone, Copy, Debug)]
pub struct SlideFlags {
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

    /// Begins a slide. Until it is finished, only [`Self::reaches`] and [`Self::unpaired_after`] may
    /// read the result, so a backend can put off the work that a cut would waste.
    ///
    /// A backward slide must be the next into `result` after the forward one on the same grid and
    /// axis, so that the two can share work.
    fn slide<const WORDS: usize>(
        self,
        slide: Slide<'_, Self::Grid<WORDS>>,
        result: &mut Self::Grid<WORDS>,
    ) -> SlideFlags;

    /// [`Self::unpaired`] for the result of a slide that is not yet finished.
    #[inline(always)]
    fn unpaired_after<const WORDS: usize>(
        self,
        _: Slide<'_, Self::Grid<WORDS>>,
        result: &mut Self::Grid<WORDS>,
        rank: u8,
    ) -> [u32; 2] {
        self.unpaired(result, rank)
    }

    #[inline(always)]
    fn finish_slide<const WORDS: usize>(
        self,
        _: Slide<'_, Self::Grid<WORDS>>,
        _: &mut Self::Grid<WORDS>,
    ) {
    }

    fn grid_key_words<const WORDS: usize>(size: usize) -> usize;

    fn write_grid_key<const WORDS: usize>(self, grid: &Self::Grid<WORDS>, key: &mut [u32]);

    fn read_grid_key<const WORDS: usize>(self, key: &[u32], size: u8, grid: &mut Self::Grid<WORDS>);
}
