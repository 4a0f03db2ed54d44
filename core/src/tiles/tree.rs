//! 2048 as a search tree, and its cuts. The score is the rank of the largest tile.
//!
//! The edges are: 0 and 1, forward and backward across the last move; 2 and 3, likewise along it.

use super::kernel::Axis;
use super::packed::{rank_of, tile_of};
use super::{Direction, SizedBoard};
use crate::Puzzle;
use crate::backend::Backend;
use crate::search::cuts::Cut;
use crate::search::tree::{Edge, Ending, Quest, Score, Tree};

const EDGES: Edge = 4;

const fn axis_of(edge: Edge) -> Axis {
    if edge < 2 { Axis::Across } else { Axis::Along }
}

const fn is_backward(edge: Edge) -> bool {
    edge % 2 == 1
}

/// When a second move on the axis of the last one can lead anywhere new.
///
/// - After a move with no merge, never: the second move gives what it would have given alone.
/// - With no three equal tiles in a row, the two moves on an axis make the same pairs, so a second
///   move gives the same after either. It is tried after the forward one only, and only if it
///   merges, as otherwise it gives what one of the two already gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Again {
    Never,
    IfItMerges,
    Always,
}

/// The mass bound. A tile at most doubles in a move, so with k moves left the first tile of rank T
/// can only be made of tiles of rank T − k or more, and they must sum to it. `slack` is their
/// surplus. A move raises the lowest useful rank by one, so it takes from the slack exactly the
/// tiles of that rank that it leaves unmerged, and that is the same for both moves on an axis.
#[derive(Clone, Copy, Debug)]
struct Mass {
    slack: i32,
    /// The target and the moves left for which `slack` holds.
    quest: (u8, u8),
}

impl Mass {
    const UNKNOWN: Self = Self { slack: 0, quest: (0, 0) };
}

#[derive(Debug)]
pub struct Node<G> {
    grid: G,
    mass: Mass,
    /// The slack after a move on the axis being tried.
    next_slack: i32,
    largest: u8,
    next_edge: Edge,
    again: Again,
}

impl<const WORDS: usize> SizedBoard<WORDS> {
    #[inline(always)]
    fn slack<B: Backend>(
        &self,
        backend: B,
        node: &Node<B::Grid<WORDS>>,
        target: u8,
        moves: u8,
    ) -> i32 {
        let mut useful = self.sum;
        if target > moves + 1 {
            useful = 0;
            for rank in target - moves..node.largest + 1 {
                useful += backend.count_rank(&node.grid, rank) * tile_of(rank.into());
            }
        }
        useful as i32 - tile_of(target.into()) as i32
    }
}

impl<const WORDS: usize> Tree for SizedBoard<WORDS> {
    type Node<B: Backend> = Node<B::Grid<WORDS>>;
    type Step = Direction;

    const PART_DEPTH: usize = 5;
    const TABLE_MOVES: u8 = 7;

    #[inline]
    fn blank<B: Backend>() -> Self::Node<B> {
        let (grid, mass) = (B::blank_grid(), Mass::UNKNOWN);
        Node { grid, mass, next_slack: 0, largest: 0, next_edge: 0, again: Again::Always }
    }

    #[inline(always)]
    fn plant<B: Backend>(&self, backend: B, root: &mut Self::Node<B>) {
        backend.load_grid(&self.cells, self.size, &mut root.grid);
        root.largest = rank_of(self.sum) as u8;
        while root.largest > 0 && !backend.reaches(&root.grid, root.largest) {
            root.largest -= 1;
        }
        (root.mass, root.next_edge, root.again) = (Mass::UNKNOWN, 0, Again::Always);
    }

    #[inline(always)]
    fn next_child<B: Backend>(
        &self,
        backend: B,
        parent: &mut Self::Node<B>,
        child: &mut Self::Node<B>,
        Quest { target, moves, cuts }: Quest,
    ) -> Option<Edge> {
        let target = target as u8;
        let stale = parent.mass.quest != (target, moves);
        if stale {
            parent.mass =
                Mass { slack: self.slack(backend, parent, target, moves), quest: (target, moves) };
        }
        if parent.mass.slack < 0 && cuts.has(Cut::Mass) {
            return None;
        }
        while parent.next_edge < EDGES {
            let edge = parent.next_edge;
            let (axis, backward) = (axis_of(edge), is_backward(edge));
            if axis == Axis::Along && parent.again == Again::Never {
                break;
            }
            if stale || !backward {
                let lowest = target.saturating_sub(moves);
                let wasted =
                    if lowest == 0 { 0 } else { backend.unpaired(&parent.grid, axis, lowest) };
                parent.next_slack = parent.mass.slack - (wasted * tile_of(lowest.into())) as i32;
            }
            if parent.next_slack < 0 && cuts.has(Cut::Scan) {
                parent.next_edge = (edge | 1) + 1;
                continue;
            }
            parent.next_edge += 1;
            let outcome = backend.slide(&parent.grid, axis, backward, &mut child.grid);
            child.again = Again::Always;
            if cuts.has(Cut::Repeats) {
                if axis == Axis::Along && parent.again == Again::IfItMerges && !outcome.merged {
                    break;
                }
                if !outcome.moved {
                    continue;
                }
                child.again = match (outcome.merged, outcome.triple, backward) {
                    (true, true, _) => Again::Always,
                    (true, false, false) => Again::IfItMerges,
                    _ => Again::Never,
                };
            }
            child.largest =
                parent.largest + u8::from(backend.reaches(&child.grid, parent.largest + 1));
            child.mass = Mass { slack: parent.next_slack, quest: (target, moves - 1) };
            child.next_edge = 0;
            return Some(edge);
        }
        None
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

    fn spell(&self, path: &[Edge], score: Score, _: u8, mut push: impl FnMut(Direction)) -> u32 {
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
