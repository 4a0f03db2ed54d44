//! 2048 as a search tree, and its cuts. The score is the rank of the largest tile.
//!
//! The edges are: 0 and 1, forward and backward across the last move; 2 and 3, likewise along it.
//! Trying the more promising axis first would save no steps: most of a search is the proof that
//! nothing better exists, and that must visit both.

use super::kernel::{Axis, Kernel, Slide};
use super::packed::tile_of;
use super::{Direction, SizedBoard};
use crate::Puzzle;
use crate::backend::Backend;
use crate::search::cuts::{Cut, Cuts};
use crate::search::tree::{Edge, Ending, KeyShape, Next, Score, Target, Tree};

const EDGES: Edge = 4;
/// The ranks, from the largest down, that count toward a board's rating.
const RATED_RANKS: u8 = 8;
/// A [`slack_key`] that matches no target, so that the slack is worked out again.
const STALE: u8 = u8::MAX;

const fn axis_of(edge: Edge) -> Axis {
    if edge < 2 { Axis::Across } else { Axis::Along }
}

const fn is_backward(edge: Edge) -> bool {
    edge % 2 == 1
}

/// Identifies a target in one byte. A pass changes the score or the moves, never both.
const fn slack_key(target: Score, moves: u8) -> u8 {
    target as u8 + moves
}

/// When a second move on the axis of the last one can lead anywhere new.
///
/// - After a move with no merge, never: the second move gives what it would have given alone.
/// - With no three equal tiles in a row, the two moves on an axis make the same pairs, so a second
///   move gives the same after either. It is tried after the forward one only, and only if it
///   merges, as otherwise it gives what one of the two already gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SameAxis {
    Never,
    IfItMerges,
    Always,
}

#[derive(Debug)]
pub struct Node<K: Kernel, const WORDS: usize> {
    grid: K::Grid<WORDS>,
    /// The slack that a move on each axis leaves.
    slack_after: [i32; 2],
    /// The [`slack_key`] of the target for which that was worked out.
    slack_key: u8,
    largest: u8,
    next_edge: Edge,
    same_axis: SameAxis,
}

// The mass bound. A tile at most doubles in a move, so with k moves left the first tile of rank T
// can only be made of tiles of rank T − k or more, and they must sum to it. The *slack* is their
// surplus. A move raises the lowest useful rank by one, so it takes from the slack exactly the tiles
// of that rank that it leaves unmerged, and those are as many for both moves on an axis.
impl<K: Kernel, const WORDS: usize> Node<K, WORDS> {
    /// Readies a node whose grid has just been loaded.
    #[inline(always)]
    fn reset(&mut self, kernel: K, sum: u32) {
        self.largest = (u32::BITS - sum.leading_zeros()) as u8;
        while self.largest > 0 && !kernel.reaches(&self.grid, self.largest) {
            self.largest -= 1;
        }
        (self.slack_key, self.next_edge, self.same_axis) = (STALE, 0, SameAxis::Always);
    }

    /// The slack, from scratch. `sum` is that of all the tiles.
    #[inline(always)]
    fn slack(&self, kernel: K, sum: u32, target: u8, moves: u8) -> i32 {
        let mut useful = sum;
        if target > moves + 1 {
            useful = 0;
            for rank in target - moves..self.largest + 1 {
                useful += kernel.count_rank(&self.grid, rank) * tile_of(rank.into());
            }
        }
        useful as i32 - tile_of(target.into()) as i32
    }

    /// Looks a move ahead on both axes, given a way to count the unpaired tiles of a rank.
    #[inline(always)]
    fn update_slack(
        &mut self,
        slack: i32,
        Target { score: target, moves, cuts }: Target,
        unpaired: impl FnOnce(&mut K::Grid<WORDS>, u8) -> [u32; 2],
    ) {
        let lowest = (target as u8).saturating_sub(moves);
        self.slack_key = slack_key(target, moves);
        self.slack_after = [slack; 2];
        if lowest > 0 && slack >= 0 && cuts.has(Cut::Mass) {
            let unpaired = unpaired(&mut self.grid, lowest);
            for (slack, unpaired) in self.slack_after.iter_mut().zip(unpaired) {
                *slack -= (unpaired * tile_of(lowest.into())) as i32;
            }
        }
    }

    /// Whether a move on this axis can still reach the target.
    #[inline(always)]
    fn is_open(&self, axis: Axis, cuts: Cuts) -> bool {
        (self.slack_after[axis as usize] >= 0 || !cuts.has(Cut::Mass))
            & (axis == Axis::Across || self.same_axis != SameAxis::Never)
    }
}

impl<const WORDS: usize> Tree for SizedBoard<WORDS> {
    type Node<B: Backend> = Node<B, WORDS>;
    type LineMove = Direction;

    const PART_DEPTH: usize = 5;
    const TABLE_MOVES: u8 = 10;
    const MAX_COST: u8 = 1;

    #[inline]
    fn blank<B: Backend>() -> Self::Node<B> {
        Node {
            grid: B::blank_grid(),
            slack_after: [0; 2],
            slack_key: STALE,
            largest: 0,
            next_edge: 0,
            same_axis: SameAxis::Always,
        }
    }

    #[inline(always)]
    fn load_root<B: Backend>(&self, backend: B, root: &mut Self::Node<B>) {
        backend.load_grid(&self.cells, self.size, &mut root.grid);
        root.reset(backend, self.sum);
    }

    #[inline(always)]
    fn next_child<B: Backend>(
        &self,
        backend: B,
        parent: &mut Self::Node<B>,
        child: &mut Self::Node<B>,
        wanted: Target,
    ) -> Next {
        let (target, Target { moves, cuts, .. }) = (wanted.score as u8, wanted);
        if parent.slack_key != slack_key(wanted.score, moves) {
            let slack = parent.slack(backend, self.sum, target, moves);
            parent.update_slack(
                slack,
                wanted,
                #[inline(always)]
                |grid, rank| backend.unpaired(grid, rank),
            );
            return Next::Skipped;
        }
        while parent.next_edge < EDGES && !parent.is_open(axis_of(parent.next_edge), cuts) {
            parent.next_edge = (parent.next_edge | 1) + 1;
        }
        let edge = parent.next_edge;
        if edge >= EDGES {
            return Next::Exhausted;
        }
        parent.next_edge += 1;
        let (axis, backward) = (axis_of(edge), is_backward(edge));
        let slide = Slide { from: &parent.grid, axis, backward };
        let flags = backend.slide(slide, &mut child.grid);
        child.same_axis = SameAxis::Always;
        if cuts.has(Cut::Repeats) {
            if axis == Axis::Along && parent.same_axis == SameAxis::IfItMerges && !flags.merged {
                return Next::Exhausted;
            }
            if !flags.moved {
                return Next::Skipped;
            }
            child.same_axis = match (flags.merged, flags.triple, backward) {
                (true, true, _) => SameAxis::Always,
                (true, false, false) => SameAxis::IfItMerges,
                _ => SameAxis::Never,
            };
        }
        child.largest = parent.largest
            + u8::from(flags.merged && backend.reaches(&child.grid, parent.largest + 1));
        (child.next_edge, child.slack_key) = (0, STALE);
        if moves > 1 && child.largest < target {
            let slack = parent.slack_after[axis as usize];
            child.update_slack(
                slack,
                Target { moves: moves - 1, ..wanted },
                #[inline(always)]
                |grid, rank| backend.unpaired_after(slide, grid, rank),
            );
            if !(child.is_open(Axis::Across, cuts) | child.is_open(Axis::Along, cuts)) {
                let last = edge + 1 == EDGES || backward && !parent.is_open(Axis::Along, cuts);
                return if last { Next::Exhausted } else { Next::Skipped };
            }
        }
        backend.finish_slide(slide, &mut child.grid);
        Next::Child(edge)
    }

    #[inline]
    fn cost(_: Edge) -> u8 {
        1
    }

    #[inline]
    fn ending<B: Backend>(node: &Self::Node<B>, _: u8) -> Ending {
        Ending { score: node.largest.into(), tail: 0 }
    }

    fn lengths_vary(_: Score) -> bool {
        true
    }

    fn is_unbeatable(&self, value: u32) -> bool {
        value > self.sum / 2 || self.sum == 0
    }

    fn value_of(score: Score) -> u32 {
        tile_of(score.into())
    }

    fn share(&self, edge: Edge) -> (f32, f32) {
        (f32::from(edge) / f32::from(EDGES), 1.0 / f32::from(EDGES))
    }

    #[inline]
    fn key_shape<B: Backend>(&self) -> KeyShape {
        KeyShape { exact: B::grid_key_words::<WORDS>(self.width()), loose: 0 }
    }

    #[inline(always)]
    fn write_key<B: Backend>(backend: B, node: &Self::Node<B>, key: &mut [u32]) {
        backend.write_grid_key(&node.grid, key);
    }

    #[inline(always)]
    fn read_key<B: Backend>(&self, backend: B, key: &[u32], node: &mut Self::Node<B>) {
        backend.read_grid_key(key, self.size, &mut node.grid);
        node.reset(backend, self.sum);
    }

    /// The sum of the squares of the tiles, to which only the largest few ranks add much. The bits
    /// of a positive float sort as it does.
    #[inline(always)]
    fn rating<B: Backend>(backend: B, node: &Self::Node<B>) -> u32 {
        let mut squares = 0;
        for rank in node.largest.saturating_sub(RATED_RANKS) + 1..node.largest + 1 {
            squares += u64::from(backend.count_rank(&node.grid, rank)) << (2 * (rank - 1));
        }
        (squares as f32).to_bits()
    }

    fn replay(&self, path: &[Edge], score: Score, _: u8, mut push: impl FnMut(Direction)) -> u32 {
        // "Forward" is the way that the last move on the same axis went.
        let (mut vertical, mut went_right, mut went_down) = (false, false, false);
        for &edge in path {
            vertical ^= axis_of(edge) == Axis::Across;
            *(if vertical { &mut went_down } else { &mut went_right }) ^= is_backward(edge);
            push(match (vertical, went_right, went_down) {
                (false, false, _) => Direction::Left,
                (false, true, _) => Direction::Right,
                (true, _, false) => Direction::Up,
                (true, _, true) => Direction::Down,
            });
        }
        Self::value_of(score)
    }
}
