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

/// The number of a way from a position to one of its children. A position yields its edges in
/// rising order.
pub type Edge = u8;

/// The edges from the root to a position.
pub type Path = heapless::Vec<Edge, MAX_MOVES, u8>;

/// What a line through the position being expanded must achieve to be of interest.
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
    /// The step built no child: it was spent on working out a bound, or on a child that was cut.
    Skipped,
    /// No child is left.
    Exhausted,
}

/// The result of a line of moves that stops at a node of the search tree. In bricks, each marble
/// that is left over still breaks one brick.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    pub score: Score,
    /// The number of moves made after the line's last node in the tree: in bricks, the spare
    /// marbles that break one brick each.
    pub tail: u8,
}

/// A game as a tree. `self` is the position at the root.
pub(crate) trait Tree: Clone {
    /// A position, and how far its expansion has come.
    type Node<B: Backend>: Send;
    /// The game's move: the same type as `Puzzle::Move`.
    type LineMove;

    /// When workers share a search, each takes subtrees that lie this many edges below the root. A
    /// greater depth gives smaller subtrees, but workers must consult their `Split` more often.
    const PART_DEPTH: usize;
    /// The number of bits needed to store an `Edge`, the number that picks one child of a position.
    const EDGE_BITS: u32;
    /// A position is looked up in the transposition table only if at least this many moves are
    /// left. With fewer, searching it costs less than looking it up.
    const TABLE_MOVES: u8;
    /// The most moves that one edge of the tree stands for. In bricks an edge can take several
    /// marbles.
    const MAX_COST: u8;
    /// Whether a line can go on with moves that are not edges of the tree, as the spare marbles do
    /// in bricks: see [`Ending`].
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

    /// The lowest edge that `node` may still yield. Its expansion has passed every lower one.
    fn next_edge<B: Backend>(node: &Self::Node<B>) -> usize;

    /// The number of moves that an edge of the tree stands for: one slide in 2048, or in bricks the
    /// marbles that dig down to an exploding brick and set it off.
    fn cost(edge: Edge) -> u8;

    /// The result of stopping at `node` with `moves` moves left, without going deeper in the tree.
    /// In bricks, each marble left over counts as breaking one brick.
    fn ending<B: Backend>(node: &Self::Node<B>, moves: u8) -> Ending;

    /// Whether optimal lines with this score can differ in length, so that a second pass is needed.
    fn lengths_vary(score: Score) -> bool;

    /// Whether no line of any length could do better than this value.
    fn is_unbeatable(&self, value: u32) -> bool;

    fn value_of(score: Score) -> u32;

    /// The lowest score whose value is at least as good as `value`, or `None` if `value` is plainly
    /// out of reach.
    fn score_of(&self, value: u32) -> Option<Score>;

    /// The lengths of the parts of a key (a position encoded as words), which are the same for
    /// every position in this tree.
    fn key_shape<B: Backend>(&self) -> KeyShape;

    /// Encodes a node's position in `key`, which must be all zeros. Equal keys mean equal
    /// positions.
    fn write_key<B: Backend>(backend: B, node: &Self::Node<B>, key: &mut [u32]);

    /// Rebuilds in `node` the position that a key encodes, ready to be expanded as if it were a
    /// root.
    fn read_key<B: Backend>(&self, backend: B, key: &[u32], node: &mut Self::Node<B>);

    /// A guess at how promising a position is, by which the beam compares positions after the same
    /// number of moves. Higher is better.
    fn rating<B: Backend>(backend: B, node: &Self::Node<B>) -> u32;

    /// Turns a path of edges into its `length` moves, and calls `push` with each. Returns the value
    /// that the moves reach.
    fn replay(
        &self,
        path: &[Edge],
        score: Score,
        length: u8,
        push: &mut dyn FnMut(Self::LineMove),
    ) -> u32;
}
