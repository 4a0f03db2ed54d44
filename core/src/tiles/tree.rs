//! 2048 as a search tree, and its cuts. The score is the rank of the largest tile.
//!
//! The edges are: 0 and 1, forward and backward across the last move; 2 and 3, likewise along it.

use super::kernel::{Axis, Kernel};
use super::packed::tile_of;
use super::{Direction, SizedBoard};
use crate::Puzzle;
use crate::backend::Backend;
use crate::search::cuts::{Cut, Cuts};
use crate::search::tree::{Edge, Ending, Next, Score, Target, Tree};

const EDGES: Edge = 4;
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

    /// Looks a move ahead on both axes, without making one.
    #[inline(always)]
    fn update_slack(
        &mut self,
        kernel: K,
        slack: i32,
        Target { score: target, moves, cuts }: Target,
    ) {
        let lowest = (target as u8).saturating_sub(moves);
        self.slack_key = slack_key(target, moves);
        self.slack_after = [slack; 2];
        if lowest > 0 && slack >= 0 && cuts.has(Cut::Mass) {
            let unpaired = kernel.unpaired(&self.grid, lowest);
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
        root.largest = (u32::BITS - self.sum.leading_zeros()) as u8;
        while root.largest > 0 && !backend.reaches(&root.grid, root.largest) {
            root.largest -= 1;
        }
        (root.slack_key, root.next_edge, root.same_axis) = (STALE, 0, SameAxis::Always);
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
            parent.update_slack(backend, parent.slack(backend, self.sum, target, moves), wanted);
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
        let outcome = backend.slide(&parent.grid, axis, backward, &mut child.grid);
        child.same_axis = SameAxis::Always;
        if cuts.has(Cut::Repeats) {
            if axis == Axis::Along && parent.same_axis == SameAxis::IfItMerges && !outcome.merged {
                return Next::Exhausted;
            }
            if !outcome.moved {
                return Next::Skipped;
            }
            child.same_axis = match (outcome.merged, outcome.triple, backward) {
                (true, true, _) => SameAxis::Always,
                (true, false, false) => SameAxis::IfItMerges,
                _ => SameAxis::Never,
            };
        }
        child.largest = parent.largest
            + u8::from(outcome.merged && backend.reaches(&child.grid, parent.largest + 1));
        (child.next_edge, child.slack_key) = (0, STALE);
        if moves > 1 && child.largest < target {
            let slack = parent.slack_after[axis as usize];
            child.update_slack(backend, slack, Target { moves: moves - 1, ..wanted });
            if !(child.is_open(Axis::Across, cuts) | child.is_open(Axis::Along, cuts)) {
                return Next::Child { edge, dead_end: true };
            }
        }
        backend.finish_slide(&mut child.grid);
        Next::Child { edge, dead_end: false }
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
    fn key_words<B: Backend>(&self) -> usize {
        B::grid_key_words::<WORDS>(self.width())
    }

    #[inline(always)]
    fn write_key<B: Backend>(backend: B, node: &Self::Node<B>, key: &mut [u32]) {
        backend.write_grid_key(&node.grid, key);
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
