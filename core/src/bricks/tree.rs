//! Bricks as a search tree, and its cuts. The score is 256 less the bricks left.
//!
//! # Digging
//! On a settled wall, a marble that breaks a top brick of value 1 disturbs nothing else. If the
//! next marble goes to another column, the two can be swapped: either its blast takes that brick
//! anyway, or the brick is still on top afterwards. So such marbles can always wait until their own
//! column's fuse is wanted, or until the end. An edge is therefore "dig this column down to its
//! fuse and set it off", and the marbles left at the end of a line break one brick each.
//!
//! An edge is `16 * (bricks dug away) + column`, so cheap edges come first. A wall with floating
//! bricks, which can only be the root, has one plain drop for each column instead.

use super::kernel::{ColumnSet, members};
use super::packed::SIDE;
use super::{Column, Wall};
use crate::Puzzle;
use crate::backend::Backend;
use crate::search::cuts::Cut;
use crate::search::tree::{Edge, Ending, Next, Score, Target, Tree};

const CLEARED: Score = (SIDE * SIDE) as Score;

const fn column_of(edge: Edge) -> Column {
    Column(edge % SIDE as u8)
}

#[derive(Debug)]
pub struct Node<W> {
    bricks: W,
    /// For each column that is tried or asleep, the columns that its edge disturbs.
    footprints: [ColumnSet; SIDE],
    /// For each column in `exposed`, the columns whose fuses its chain sets off.
    triggered: [ColumnSet; SIDE],
    left: u16,
    /// Edges that disturb none of the same columns give the same wall in either order, so only the
    /// earlier order is searched: a column tried at one position sleeps in its later children, until
    /// an edge disturbs its footprint.
    asleep: ColumnSet,
    tried: ColumnSet,
    /// The tried columns whose fuse is on top, and all that their chains set off.
    exposed: ColumnSet,
    triggered_by_exposed: ColumnSet,
    /// The columns still to try whose edges take `cost` marbles.
    waiting: ColumnSet,
    cost: u8,
    floating: bool,
}

impl<W> Node<W> {
    #[inline(always)]
    fn reset(&mut self, left: u16, asleep: ColumnSet) {
        (self.left, self.asleep, self.floating) = (left, asleep, false);
        (self.tried, self.exposed, self.triggered_by_exposed, self.waiting, self.cost) =
            (0, 0, 0, 0, 0);
    }

    /// Whether an exposed fuse, tried earlier, sets off the same chain as this column's. It leaves
    /// the same wall but for the bricks dug here, and has a marble to spare for each of those.
    #[inline(always)]
    fn repeats_chain(&self, column: usize, triggered: ColumnSet) -> bool {
        self.triggered_by_exposed >> column & 1 == 1
            && members(triggered & self.exposed)
                .any(|other| self.triggered[other] >> column & 1 == 1)
    }
}

impl Wall {
    #[inline(never)]
    fn next_plain_drop<B: Backend>(
        &self,
        backend: B,
        root: &mut Node<B::Bricks>,
        child: &mut Node<B::Bricks>,
    ) -> Next {
        let column = Column(root.tried.trailing_ones() as u8);
        let mut wall = self.clone();
        if wall.play(column).is_err() {
            return Next::Exhausted;
        }
        root.tried = root.tried << 1 | 1;
        wall.load_root(backend, child);
        Next::Child { edge: column.0, dead_end: false }
    }
}

impl Tree for Wall {
    type Node<B: Backend> = Node<B::Bricks>;
    type LineMove = Column;

    const PART_DEPTH: usize = 2;
    const TABLE_MOVES: u8 = 4;

    #[inline]
    fn blank<B: Backend>() -> Self::Node<B> {
        Node {
            bricks: B::blank_bricks(),
            footprints: [0; SIDE],
            triggered: [0; SIDE],
            left: 0,
            asleep: 0,
            tried: 0,
            exposed: 0,
            triggered_by_exposed: 0,
            waiting: 0,
            cost: 0,
            floating: false,
        }
    }

    #[inline(always)]
    fn load_root<B: Backend>(&self, backend: B, root: &mut Self::Node<B>) {
        backend.load_bricks(&self.columns, &mut root.bricks);
        root.reset(self.value() as u16, 0);
        root.floating = !self.is_settled();
    }

    #[inline(always)]
    fn next_child<B: Backend>(
        &self,
        backend: B,
        parent: &mut Self::Node<B>,
        child: &mut Self::Node<B>,
        Target { score: target, moves, cuts }: Target,
    ) -> Next {
        let Some(allowed) = CLEARED.checked_sub(target) else { return Next::Exhausted };
        // The bricks that the rest of the line must break.
        let needed = parent.left.saturating_sub(allowed);
        if parent.floating {
            return self.next_plain_drop(backend, parent, child);
        }
        while parent.waiting == 0 {
            if parent.cost >= moves.min(SIDE as u8) {
                return Next::Exhausted;
            }
            parent.waiting = backend.fuses_at(&parent.bricks, parent.cost) & !parent.asleep;
            parent.cost += 1;
            if parent.cost == moves && cuts.has(Cut::LastDrop) {
                // These edges end the line. One whose fuse an exposed one sets off does no better
                // than that one, and none breaks more than all of them together.
                parent.waiting &= !parent.triggered_by_exposed;
                let hopeless = parent.waiting == 0
                    || backend.size(&backend.blast(&parent.bricks, parent.waiting)) < needed;
                return if hopeless { Next::Exhausted } else { Next::Skipped };
            }
        }
        if parent.cost > moves {
            return Next::Exhausted;
        }
        let column = parent.waiting.trailing_zeros() as usize % SIDE;
        let bit = 1 << column;
        parent.waiting &= !bit;
        let blast = backend.blast(&parent.bricks, bit);
        let (size, triggered) = (backend.size(&blast), backend.triggered(&parent.bricks, &blast));
        let edge = (parent.cost - 1) * SIDE as u8 + column as u8;
        if parent.cost == moves {
            if cuts.has(Cut::LastDrop) && size < needed {
                parent.waiting &= if moves == 1 { !triggered } else { !0 };
                return Next::Skipped;
            }
            child.reset(parent.left - size, 0);
            return Next::Child { edge, dead_end: false };
        }
        let footprint = backend.footprint(&blast);
        let earlier =
            (parent.asleep | parent.tried) & backend.disjoint_from(&parent.footprints, footprint);
        // A plain assignment links `memmove`, which is over a KiB on a Cortex-M0.
        child.footprints.copy_from_slice(&parent.footprints);
        parent.footprints[column] = footprint;
        parent.tried |= bit;
        if cuts.has(Cut::SameChain) && parent.repeats_chain(column, triggered) {
            return Next::Skipped;
        }
        if parent.cost == 1 {
            parent.triggered[column] = triggered;
            parent.exposed |= bit;
            parent.triggered_by_exposed |= triggered;
        }
        backend.settle(&parent.bricks, &blast, &mut child.bricks);
        child.reset(parent.left - size, if cuts.has(Cut::Sleep) { earlier } else { 0 });
        Next::Child { edge, dead_end: false }
    }

    #[inline]
    fn cost(edge: Edge) -> u8 {
        edge / SIDE as u8 + 1
    }

    #[inline]
    fn ending<B: Backend>(node: &Self::Node<B>, moves: u8) -> Ending {
        let tail = node.left.min(moves.into());
        Ending { score: CLEARED - (node.left - tail), tail: tail as u8 }
    }

    /// While a brick is left, one more marble would do better.
    fn lengths_vary(score: Score) -> bool {
        score == CLEARED
    }

    fn is_unbeatable(&self, value: u32) -> bool {
        value == 0
    }

    fn value_of(score: Score) -> u32 {
        (CLEARED - score).into()
    }

    /// Sleep makes later columns cheaper, and each brick dug takes a marble from the subtree.
    fn share(&self, edge: Edge) -> (f32, f32) {
        let width = self.width() as f32;
        let rest =
            |column: u8| (1.0 - f32::from(column) / width) * (1.0 - f32::from(column) / width);
        let scale = (1..Self::cost(edge)).fold(1.0, |scale, _| scale * 0.2);
        let Column(column) = column_of(edge);
        (1.0 - scale * (0.2 + 0.8 * rest(column)), scale * 0.8 * (rest(column) - rest(column + 1)))
    }

    #[inline]
    fn key_words<B: Backend>(&self) -> usize {
        2 * self.width()
    }

    #[inline(always)]
    fn write_key<B: Backend>(backend: B, node: &Self::Node<B>, key: &mut [u32]) {
        backend.write_bricks_key(&node.bricks, key);
    }

    /// The marbles after the last edge may hit bombs, so an unfinished search's line can beat its
    /// score. A brick breaks only once, so the whole line costs little more than the largest blast.
    fn replay(&self, path: &[Edge], _: Score, length: u8, mut push: impl FnMut(Column)) -> u32 {
        let mut wall = self.clone();
        let mut dug =
            path.iter().flat_map(|&edge| (0..Self::cost(edge)).map(move |_| column_of(edge)));
        for made in 0..length {
            let leftmost = || {
                wall.columns.iter().position(|&column| column != 0).map(|index| Column(index as u8))
            };
            let Some(column) = dug.next().or_else(leftmost) else { break };
            wall.drop_marble(column, made == 0).ok();
            push(column);
        }
        wall.value()
    }
}
