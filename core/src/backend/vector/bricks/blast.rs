//! Spreads a chain of blasts one *wave* at a time. A wave is all the bombs that the wave before it
//! hit.

use fearless_simd::prelude::*;

use super::plane::{Plane, is_empty, large_bombs};

/// Returns `covered` plus every cell that is hit when the bombs (bricks of 2 or more) in `wave` go
/// off and start a chain of blasts. `digits` holds the four binary digits of the bricks' values.
#[inline(always)]
pub fn spread(digits: [Plane; 4], bombs: Plane, wave: Plane, covered: Plane) -> Plane {
    let [one, two, four, eight] = digits;
    let threes = one & two | four | eight;
    // Walls with no brick above 2 are the slowest to search, so they get a shorter loop, in which a
    // blast hits only the four neighbouring cells.
    if is_empty(threes) {
        return chain(bombs, wave, covered, cross::<1>);
    }
    chain(
        bombs,
        wave,
        covered,
        #[inline(always)]
        |wave| {
            // Usually no exploding brick is 4 or more, and blasts that reach that far take several
            // times as long to work out.
            let mut reached = cross::<1>(wave) | cross::<2>(wave & threes);
            if !is_empty(wave & (four | eight)) {
                core::hint::cold_path();
                reached |= long_arms(digits, wave);
            }
            reached
        },
    )
}

/// Follows a chain of blasts: sets off the bombs in `wave`, then the bombs that those hit, and so
/// on until no new bomb is hit. `reach` gives the cells that a set of bombs hits. Returns `covered`
/// plus all the cells that were hit.
#[inline(always)]
fn chain(
    bombs: Plane,
    mut wave: Plane,
    mut covered: Plane,
    reach: impl Fn(Plane) -> Plane,
) -> Plane {
    loop {
        let reached = reach(wave);
        wave = reached & bombs & !covered;
        covered |= reached;
        if is_empty(wave) {
            return covered;
        }
    }
}

/// The cells that lie exactly `DISTANCE` above, below, left or right of any of `cells`.
#[inline(always)]
fn cross<const DISTANCE: usize>(cells: Plane) -> Plane {
    (cells << DISTANCE as u32 | cells >> DISTANCE as u32)
        | (cells.shift_elements_left::<DISTANCE>(0) | cells.shift_elements_right::<DISTANCE>(0))
}

/// The cells that the blasts of the exploding bricks in `wave` hit at a distance of 3 to 8.
#[inline(always)]
fn long_arms(digits: [Plane; 4], wave: Plane) -> Plane {
    let [nine, eight, seven, six, five, four] = large_bombs(digits);
    (cross::<8>(wave & nine) | cross::<7>(wave & eight) | cross::<6>(wave & seven))
        | (cross::<5>(wave & six) | cross::<4>(wave & five) | cross::<3>(wave & four))
}
