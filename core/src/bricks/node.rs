//! A wall as a node of the search tree: it yields its children one blast at a time, and prunes
//! them. An *edge* to a child removes the bricks above one column's *fuse* (its topmost brick of
//! value 2 or more), a marble each, and then sets the fuse off.

use super::kernel::{ColumnSet, Kernel, members};
use super::packed::SIDE;
use crate::search::cuts::Cut;
use crate::search::tree::{Edge, Next, Score, Target};

/// The score of a wall with no bricks.
pub const CLEARED: Score = (SIDE * SIDE) as Score;
/// The most bricks that a brick of value 2 on top of its column breaks besides itself, if they are
/// all 1s and so do not explode: one to each side and one below.
const LONE_TWO: u16 = 3;
/// [`Cut::Capacity`], which prunes walls with too many bricks that no blast can break, is tried
/// only if the search aims to leave fewer bricks than this. For easier targets its bound is too
/// loose to be worth the time.
const NEARLY_CLEARED: u16 = 32;

#[derive(Debug)]
pub struct Node<W> {
    pub bricks: W,
    /// For each column in `tried` or `asleep`, its *footprint*: the columns that lose a brick when
    /// marbles dig down to its topmost brick of value 2 or more and set that off.
    footprints: [ColumnSet; SIDE],
    /// For each column in `exposed` (already tried, with a brick of value 2 or more on top), the
    /// columns whose topmost such brick explodes in the chain that a marble there starts.
    triggered: [ColumnSet; SIDE],
    /// The number of bricks in the wall.
    pub left: u16,
    /// The columns that the search need not try from this wall (a *sleep set*). Two blasts that
    /// break bricks in no common column give the same wall in either order, so only the earlier
    /// order is searched. A column tried at a position sleeps in that position's later children,
    /// until a blast breaks a brick in a column that its own blast would touch.
    asleep: ColumnSet,
    /// The columns into which the search has already tried dropping marbles from this wall.
    pub tried: ColumnSet,
    /// The columns already tried from this wall whose top brick has value 2 or more, so that the
    /// first marble sets off a blast.
    exposed: ColumnSet,
    /// The columns whose topmost bomb (brick of value 2 or more) goes off in the chain started by
    /// any column in `exposed`, which holds the columns already tried that have a bomb on top.
    triggered_by_exposed: ColumnSet,
    /// The columns still to try in which it takes exactly `cost` marbles to dig down to the topmost
    /// brick of value 2 or more and set it off.
    waiting: ColumnSet,
    /// The number of marbles that it takes to dig down to an exploding brick and set it off, in the
    /// columns now being tried. Columns that take fewer are tried first.
    cost: u8,
    /// Whether some brick has an empty cell beneath it, which only the root's wall can have.
    pub floating: bool,
}

impl<W> Node<W> {
    #[inline]
    pub fn new(bricks: W) -> Self {
        Self {
            bricks,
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
    pub fn reset(&mut self, left: u16, asleep: ColumnSet) {
        self.left = left;
        self.asleep = asleep;
        self.floating = false;
        self.tried = 0;
        self.exposed = 0;
        self.triggered_by_exposed = 0;
        self.waiting = 0;
        self.cost = 0;
    }

    /// The lowest edge that this wall may still yield.
    #[inline]
    pub fn next_edge(&self) -> usize {
        if self.floating {
            return self.tried.trailing_ones() as usize;
        }
        // With no column waiting this gives `SIDE`, and so the first edge of the next cost.
        let column = (self.waiting.trailing_zeros() as usize).min(SIDE);
        (usize::from(self.cost) * SIDE + column).saturating_sub(SIDE)
    }

    /// Takes one step of the search toward the next child, which is built in `child`. The target's
    /// score must be at most [`CLEARED`].
    #[inline(always)]
    pub fn next_child<K: Kernel<Bricks = W>>(
        &mut self,
        kernel: K,
        child: &mut Self,
        Target { score, moves, cuts }: Target,
    ) -> Next {
        // To reach the target, at most `allowed` bricks may remain, so `needed` more must break.
        let allowed = CLEARED - score;
        let needed = self.left.saturating_sub(allowed);
        while self.waiting == 0 {
            if self.cost >= moves.min(SIDE as u8) {
                return Next::Exhausted;
            }
            self.waiting = kernel.fuses_at(&self.bricks, self.cost) & !self.asleep;
            self.cost += 1;
            if self.cost == moves
                && cuts.has(Cut::LastDrop)
                && let Some(next) = self.bound_last_drops(kernel, needed)
            {
                return next;
            }
        }
        let Some(spare) = moves.checked_sub(self.cost) else { return Next::Exhausted };
        let column = self.waiting.trailing_zeros() as usize % SIDE;
        let bit = 1 << column;
        let edge = (self.cost - 1) * SIDE as Edge + column as Edge;
        self.waiting &= !bit;
        let blast = kernel.blast(&self.bricks, bit);
        let size = kernel.size(&blast);
        let triggered = kernel.triggered(&self.bricks, &blast);
        if spare == 0 {
            if cuts.has(Cut::LastDrop) && size < needed {
                self.waiting &= if moves == 1 { !triggered } else { !0 };
                return if self.waiting == 0 { Next::Exhausted } else { Next::Skipped };
            }
            child.reset(self.left - size, 0);
            return Next::Child(edge);
        }
        let footprint = kernel.footprint(&blast);
        let earlier =
            (self.asleep | self.tried) & kernel.disjoint_from(&self.footprints, footprint);
        // A plain assignment links `memmove`, which is over a KiB on a Cortex-M0.
        child.footprints.copy_from_slice(&self.footprints);
        self.footprints[column] = footprint;
        self.tried |= bit;
        if cuts.has(Cut::SameChain) && self.repeats_chain(column, triggered) {
            return Next::Skipped;
        }
        if self.cost == 1 {
            self.triggered[column] = triggered;
            self.exposed |= bit;
            self.triggered_by_exposed |= triggered;
        }
        kernel.settle(&self.bricks, &blast, &mut child.bricks);
        if cuts.has(Cut::Capacity)
            && allowed < NEARLY_CLEARED
            && spare > 1
            && kernel.beyond_blasts(&child.bricks) > allowed + u16::from(spare)
        {
            return Next::Skipped;
        }
        child.reset(self.left - size, if cuts.has(Cut::Sleep) { earlier } else { 0 });
        Next::Child(edge)
    }

    /// For blasts that use the last marble: drops from `waiting`, the columns still to try, those
    /// that cannot break `needed` bricks. If checking that took a blast, returns the result of this
    /// search step, as a step may compute only one. Returns `None` if the step may go on.
    #[inline(always)]
    fn bound_last_drops(&mut self, kernel: impl Kernel<Bricks = W>, needed: u16) -> Option<Next> {
        // Skip a column whose topmost bomb (brick of value 2 or more) is set off by a bomb on top
        // of another column. That other column was tried already, and does at least as well.
        self.waiting &= !self.triggered_by_exposed;
        if needed > u16::from(self.cost) + LONE_TWO {
            self.waiting &= !kernel.lone_twos(&self.bricks, self.waiting);
        }
        if self.waiting & self.waiting.wrapping_sub(1) == 0 {
            return None;
        }
        // No single column's blast breaks more bricks than the blasts of all the columns still to
        // try, set off together.
        let together = kernel.size(&kernel.blast(&self.bricks, self.waiting));
        Some(if together < needed { Next::Exhausted } else { Next::Skipped })
    }

    /// Whether a column tried earlier, with a bomb (a brick of value 2 or more) on top, starts the
    /// same chain as the topmost bomb of `column`: each sets off the other. The earlier column
    /// leaves the same wall except for the bricks above this bomb, and saves a marble for each.
    #[inline(always)]
    fn repeats_chain(&self, column: usize, triggered: ColumnSet) -> bool {
        self.triggered_by_exposed >> column & 1 == 1
            && members(triggered & self.exposed)
                .any(|other| self.triggered[other] >> column & 1 == 1)
    }
}
