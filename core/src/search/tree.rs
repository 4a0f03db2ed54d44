//! What the search needs from a game.
//!
//! # Why the cuts are exact
//! Order the lines that reach the best value by length, then by their edges, and call the first
//! *the* line. Every cut drops a line only if it cannot reach the target, or if another line that
//! comes earlier in this order does at least as well. So no mix of cuts, table entries and
//! threads ever drops *the* line, and every run returns it.
//!
//! # Why a step is short
//! A step is one call to [`Tree::next_child`], and nothing in it depends on the number of moves.
//!
//! - In 2048 it counts the tiles of each rank, or it makes one slide and looks one move ahead.
//!   Either is a fixed number of passes over at most 400 cells.
//! - In bricks it looks for fuses at up to 16 depths, makes one blast and lets the wall fall once.
//!   A blast is linear in the 256 cells, however large its bombs, and so is the fall.

use super::cuts::Cuts;
use crate::MAX_MOVES;
use crate::backend::Backend;
use crate::key::KeyShape;

/// How good a position is. Higher is better in both games.
pub type Score = u16;

/// A step from a position to a child. A position yields its edges in rising order.
pub type Edge = u8;

/// The edges from the root to a position.
pub type Path = heapless::Vec<Edge, MAX_MOVES, u8>;

/// What is wanted of the position being expanded.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    /// Lines that score less are of no interest.
    pub score: Score,
    /// The moves left; at least 1.
    pub moves: u8,
    pub cuts: Cuts,
}

/// What one step of a position's expansion gave.
#[derive(Clone, Copy, Debug)]
pub enum Next {
    /// A child has been built.
    Child(Edge),
    /// The step went on a bound, or on a child that a cut dropped.
    Skipped,
    /// No child is left.
    Exhausted,
}

/// Where a line that takes no further edge ends.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    pub score: Score,
    /// The moves that it makes after its last edge.
    pub tail: u8,
}

/// A game as a tree. `self` is the position at the root.
pub(crate) trait Tree: Clone {
    /// A position, and how far its expansion has come.
    type Node<B: Backend>: Send;
    /// A move.
    type LineMove;

    /// Work is shared out as the subtrees this many edges down.
    const PART_DEPTH: usize;
    /// The bits that an edge needs.
    const EDGE_BITS: u32;
    /// With fewer moves left, searching a position costs less than looking it up.
    const TABLE_MOVES: u8;
    /// The most moves that an edge stands for.
    const MAX_COST: u8;
    /// Whether a line can make moves after its last edge: see [`Ending`].
    const HAS_TAILS: bool;

    /// A node to be filled by [`Self::load_root`] or [`Self::next_child`].
    fn blank<B: Backend>() -> Self::Node<B>;

    fn load_root<B: Backend>(&self, backend: B, root: &mut Self::Node<B>);

    /// Works toward the next child of `parent` that may reach the target. This is one step of the
    /// search, so it makes at most one slide or blast.
    fn next_child<B: Backend>(
        &self,
        backend: B,
        parent: &mut Self::Node<B>,
        child: &mut Self::Node<B>,
        target: Target,
    ) -> Next;

    /// The moves that an edge stands for.
    fn cost(edge: Edge) -> u8;

    /// The best that a line can do from here with `moves` moves left, and no further edge.
    fn ending<B: Backend>(node: &Self::Node<B>, moves: u8) -> Ending;

    /// Whether optimal lines with this score can differ in length, so that a second pass is needed.
    fn lengths_vary(score: Score) -> bool;

    /// Whether no line of any length could do better than this value.
    fn is_unbeatable(&self, value: u32) -> bool;

    fn value_of(score: Score) -> u32;

    /// The least score that is as good as this value, unless it is plainly out of reach.
    fn score_of(&self, value: u32) -> Option<Score>;

    /// The shape of every key in this tree.
    fn key_shape<B: Backend>(&self) -> KeyShape;

    /// Writes to the zeroed `key` so that equal keys mean equal positions.
    fn write_key<B: Backend>(backend: B, node: &Self::Node<B>, key: &mut [u32]);

    /// Makes the position of a key, as if it were a root.
    fn read_key<B: Backend>(&self, backend: B, key: &[u32], node: &mut Self::Node<B>);

    /// A guess at which of the positions after as many moves will do best. Higher is better.
    fn rating<B: Backend>(backend: B, node: &Self::Node<B>) -> u32;

    /// Lists the `length` moves of a line, and returns the value that they reach.
    fn replay(
        &self,
        path: &[Edge],
        score: Score,
        length: u8,
        push: &mut dyn FnMut(Self::LineMove),
    ) -> u32;
}
