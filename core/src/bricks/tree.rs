//! Bricks as a search tree. The score is 256 minus the bricks left.
//!
//! # Digging
//! On a settled wall, a marble that breaks a top brick of value 1 disturbs nothing else. If the
//! next marble goes to another column, the two can be swapped: either its blast takes that brick
//! anyway, or the brick is still on top afterwards. So such marbles can always wait until their own
//! column's *fuse* (its topmost brick of value 2 or more) is wanted, or until the end. An edge is
//! therefore "dig this column down to its fuse and set it off", and the marbles left at the end of
//! a line break one brick each.
//!
//! An edge is `16 * (bricks dug away) + column`, so cheap edges come first. A wall with floating
//! bricks, which can only be the root, has one plain drop for each column instead.

use super::node::{CLEARED, Node};
use super::packed::SIDE;
use super::{Column, Wall};
use crate::Puzzle;
use crate::backend::Backend;
use crate::key::KeyShape;
use crate::search::tree::{Edge, Ending, Next, Score, Target, Tree};

const fn column_of(edge: Edge) -> Column {
    Column(edge % SIDE as u8)
}

impl Wall {
    /// Makes the next child of the search's starting wall when it has floating bricks (bricks above
    /// an empty cell), by playing one marble in the next untried column.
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
        backend.load_bricks(&wall.columns, &mut child.bricks);
        child.reset(wall.value() as u16, 0);
        Next::Child(column.0)
    }
}

impl Tree for Wall {
    type Node<B: Backend> = Node<B::Bricks>;
    type LineMove = Column;

    const PART_DEPTH: usize = 2;
    const EDGE_BITS: u32 = Edge::BITS;
    const TABLE_MOVES: u8 = 2;
    const MAX_COST: u8 = SIDE as u8;
    const HAS_TAILS: bool = true;

    #[inline]
    fn blank<B: Backend>() -> Self::Node<B> {
        Node::new(B::blank_bricks())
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
        target: Target,
    ) -> Next {
        if target.score > CLEARED {
            Next::Exhausted
        } else if parent.floating {
            self.next_plain_drop(backend, parent, child)
        } else {
            parent.next_child(backend, child, target)
        }
    }

    #[inline]
    fn next_edge<B: Backend>(node: &Self::Node<B>) -> usize {
        node.next_edge()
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

    /// Only lines that clear the wall can differ in length. A best line that leaves bricks uses
    /// every marble, as each marble breaks at least one.
    fn lengths_vary(score: Score) -> bool {
        score == CLEARED
    }

    fn is_unbeatable(&self, value: u32) -> bool {
        value == 0
    }

    fn value_of(score: Score) -> u32 {
        (CLEARED - score).into()
    }

    fn score_of(&self, value: u32) -> Option<Score> {
        Some(u32::from(CLEARED).saturating_sub(value) as Score)
    }

    #[inline]
    fn key_shape<B: Backend>(&self) -> KeyShape {
        B::bricks_key_shape(&self.columns, self.width())
    }

    #[inline(always)]
    fn write_key<B: Backend>(backend: B, node: &Self::Node<B>, key: &mut [u32]) {
        backend.write_bricks_key(&node.bricks, key);
    }

    #[inline(always)]
    fn read_key<B: Backend>(&self, backend: B, key: &[u32], node: &mut Self::Node<B>) {
        let left = backend.read_bricks_key(key, &mut node.bricks);
        node.reset(left, 0);
    }

    /// A wall with fewer bricks rates higher. A brick that no blast can break counts as three.
    #[inline(always)]
    fn rating<B: Backend>(backend: B, node: &Self::Node<B>) -> u32 {
        let beyond = backend.beyond_blasts(&node.bricks);
        u32::from(3 * CLEARED - node.left - 2 * beyond)
    }

    /// Lists and plays the marbles that `path` stands for, then drops the rest of the `length`
    /// marbles into the leftmost column with a brick. Returns the number of bricks left. A brick
    /// breaks only once, so the whole line costs little more than the largest blast.
    fn replay(&self, path: &[Edge], _: Score, length: u8, push: &mut dyn FnMut(Column)) -> u32 {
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
