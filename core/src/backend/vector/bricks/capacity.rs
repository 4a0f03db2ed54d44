//! A bound on what a wall's bombs can break, in whatever order they go off.
//!
//! A bomb never leaves its column and never rises, so it has a known number of *hits* for each
//! column: one for each cell of its cross that can ever hold a brick. Some hits must be wasted.
//!
//! - Two bombs that touch in a column go off in one chain, and the later one hits a broken brick.
//! - A stack of such bombs is set off by a bomb or by a marble. In the first case its hit on the
//!   next cell toward that bomb comes too late, and in the second there is nothing above it.
//!
//! The second wasted hit falls in the stack's column or in one beside it. So in any set of columns,
//! the number of bricks that no blast breaks is at least: the set's bricks, minus its hits, plus
//! the stacks whose three columns are all in the set. The bound is the largest such number.

use fearless_simd::{Bytes, i16x16, prelude::*};

use super::plane::{Plane, empty_columns, is_empty, large_bombs};
use crate::backend::vector::SimdToken;
use crate::bricks::packed::SIDE;

/// A lower bound on the number of bricks that no blast can break.
#[inline(always)]
pub fn beyond_blasts(digits: [Plane; 4], present: Plane, bombs: Plane) -> u16 {
    let [one, two, four, eight] = digits;
    let mut hits = Hits::new(present);
    if !is_empty(four | eight) {
        for (reach, bombs) in (3..=8).rev().zip(large_bombs(digits)) {
            hits.add(bombs, reach);
        }
    }
    hits.add(one & two | four | eight, 2);
    hits.add(bombs, 1);
    let covered = bombs & present >> 1;
    let touching = covered & bombs >> 1;
    let stacks = covered & !(bombs >> 1);
    let hits = hits.upright + hits.leftward + hits.rightward - touching.count_ones();
    let unhit: [i16; SIDE] = (present.count_ones() - hits).bitcast::<i16x16<SimdToken>>().into();
    let stacks: [u16; SIDE] = stacks.count_ones().into();

    // Find the set of columns in which the most bricks must escape all blasts, by dynamic
    // programming from the left. `open` is the best total if the set also takes the next column,
    // and `closed` if it need not. No chain comes from beyond the outermost bricks, so the columns
    // there count as part of any set.
    let mut open = 0;
    let mut closed = 0;
    let occupied = !empty_columns(present);
    let columns = occupied.trailing_zeros() as usize..SIDE - occupied.leading_zeros() as usize;
    for column in columns {
        let unhit = i32::from(unhit[column % SIDE]);
        let stacks = i32::from(stacks[column % SIDE]);
        open = (open + stacks).max(closed) + unhit;
        closed = (closed + unhit.max(0)).max(open - stacks);
    }
    open.max(closed) as u16
}

/// For each column, the number of cells in it that bombs can hit. Call `add` once for each
/// distance, longest first. Each call shifts the sideways counts by one column, so the bombs added
/// for distance `d` end up counted `d` columns away.
struct Hits {
    present: Plane,
    upright: Plane,
    leftward: Plane,
    rightward: Plane,
}

impl Hits {
    #[inline(always)]
    fn new(present: Plane) -> Self {
        let none = Plane::splat(present.simd, 0);
        Self { present, upright: none, leftward: none, rightward: none }
    }

    #[inline(always)]
    fn add(&mut self, bombs: Plane, distance: u32) {
        let count = bombs.count_ones();
        self.leftward = (self.leftward + count).shift_elements_left::<1>(0);
        self.rightward = (self.rightward + count).shift_elements_right::<1>(0);
        self.upright +=
            (bombs << distance & self.present).count_ones() + (bombs >> distance).count_ones();
    }
}
