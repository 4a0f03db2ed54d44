//! Spreads a chain of blasts one *wave* at a time. A wave is all the bombs that the wave before it
//! hit.

use fearless_simd::prelude::*;

use super::plane::{Plane, is_empty, large_bombs};

/// Returns `covered` plus every cell that is hit when the bombs in `wave` start a chain.
#[inline(always)]
pub fn spread(digits: [Plane; 4], bombs: Plane, wave: Plane, covered: Plane) -> Plane {
    let [one, two, four, eight] = digits;
    let threes = one & two | four | eight;
    // Walls with no bomb above 2 are the slowest to search, so they get a shorter loop.
    if is_empty(threes) {
        return chain(bombs, wave, covered, cross::<1>);
    }
    chain(
        bombs,
        wave,
        covered,
        #[inline(always)]
        |wave| {
            // Most waves have no bomb of 4 or more, and the longer arms take several times as long.
            let mut reached = cross::<1>(wave) | cross::<2>(wave & threes);
            if !is_empty(wave & (four | eight)) {
                core::hint::cold_path();
                reached |= long_arms(digits, wave);
            }
            reached
        },
    )
}

/// Sets off wave after wave, until a wave hits no new bomb. `reach` gives the cells that a wave
/// hits. Returns `covered` plus all the cells that were hit.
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

/// The cells that the bombs in `wave` hit at a distance of 3 to 8.
#[inline(always)]
fn long_arms(digits: [Plane; 4], wave: Plane) -> Plane {
    let [nine, eight, seven, six, five, four] = large_bombs(digits);
    (cross::<8>(wave & nine) | cross::<7>(wave & eight) | cross::<6>(wave & seven))
        | (cross::<5>(wave & six) | cross::<4>(wave & five) | cross::<3>(wave & four))
}
