//! The board arithmetic that the 2048 search needs from a backend (the code for one instruction
//! set).
//!
//! A *grid* is a board up to rotation, mirroring and empty margins, none of which changes what can
//! be merged. It is a set of parallel *lines* (rows or columns), and a slide always leaves its
//! lines packed toward their first cell. So a move is named relative to the last move, and a grid
//! is never turned back to the board's orientation.

use super::packed::Packed;

/// The axis of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// At right angles to the rows or columns that the last move slid along.
    Across,
    /// Parallel to the rows or columns that the last move slid along.
    Along,
}

/// The longest run of equal tiles that a slide meets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Run {
    /// Nothing merges.
    #[default]
    One,
    Two,
    ThreeOrMore,
}

impl Run {
    #[inline(always)]
    pub const fn new(has_pair: bool, has_triple: bool) -> Self {
        match (has_pair, has_triple) {
            (false, _) => Self::One,
            (true, false) => Self::Two,
            (true, true) => Self::ThreeOrMore,
        }
    }
}

/// What a slide merges. This is the same for both directions of an axis.
#[derive(Clone, Copy, Debug, Default)]
pub struct Merges {
    pub run: Run,
    /// Whether the merges make a new largest tile.
    pub grow: bool,
}

/// For each [`Axis`] of a 2048 move, how many tiles of one value a move on it leaves unmerged.
pub type Unpaired = [u16; 2];

pub(crate) trait Kernel: Copy {
    type Grid<const WORDS: usize>: Send + Sync;
    /// Working memory for a slide. The caller provides it, as returning it would copy it.
    type Scratch: Default;

    fn blank_grid<const WORDS: usize>() -> Self::Grid<WORDS>;

    /// Fills `grid`, the search's own form of a board, from `cells`. Its lines are the board's
    /// rows.
    fn load_grid<const WORDS: usize>(
        self,
        cells: &Packed<WORDS>,
        size: u8,
        grid: &mut Self::Grid<WORDS>,
    );

    fn largest_rank<const WORDS: usize>(self, grid: &Self::Grid<WORDS>) -> u8;

    /// The number of tiles of one rank, where the tile 2^e has rank `e + 1`.
    fn count_rank<const WORDS: usize>(self, grid: &Self::Grid<WORDS>, rank: u8) -> u32;

    /// For each axis, how many tiles of `rank` (`e + 1` for the tile 2^e) a move on that axis would
    /// leave unmerged.
    fn unpaired<const WORDS: usize>(self, grid: &Self::Grid<WORDS>, rank: u8) -> Unpaired;

    /// Begins a move toward the first cell on an axis, or toward the last if `backward`.
    fn slide<'a, const WORDS: usize>(
        self,
        from: &'a Self::Grid<WORDS>,
        axis: Axis,
        backward: bool,
        result: &'a mut Self::Grid<WORDS>,
        scratch: &'a mut Self::Scratch,
    ) -> impl Slide;

    fn grid_key_words<const WORDS: usize>(size: usize) -> usize;

    fn write_grid_key<const WORDS: usize>(self, grid: &Self::Grid<WORDS>, key: &mut [u32]);

    fn read_grid_key<const WORDS: usize>(self, key: &[u32], size: u8, grid: &mut Self::Grid<WORDS>);
}

/// A slide that has merged its tiles, but may not have closed its gaps yet. The search cuts most
/// slides, so the rest of the work waits for [`Self::finish`]. A slide borrows its result until
/// then, and depends on no other slide.
pub trait Slide {
    /// Whether the slide may change the board. An implementation may say true when unsure, but
    /// false is certain.
    fn moves(&self) -> bool;

    /// What the slide merges, given the rank (exponent plus 1) of the `largest` tile before it. A
    /// slide toward the last cell may return `None`; the caller then uses the opposite slide's
    /// answer.
    fn merges(&self, largest: u8) -> Option<Merges>;

    /// For each axis, how many tiles of `rank` a further move would leave unmerged after this
    /// slide, as in [`Kernel::unpaired`]. The second item is the same for the slide in the opposite
    /// direction, if that comes cheaply.
    ///
    /// The two slides on an axis make the same tiles in the same lines. They leave them in the same
    /// order too, except where three equal tiles stand in a row.
    fn look_ahead(&self, rank: u8) -> (Unpaired, Option<Unpaired>);

    /// Does the work that was put off, such as closing gaps, so that the result is a valid board.
    fn finish(self);
}
