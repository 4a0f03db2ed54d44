//! The rule of bricks: a breaking brick's cross, and the chain that it sets off.

use heapless::Vec;

use super::packed::{Cells, Columns, SIDE, Spot};

/// Adds the bricks in the cross of the one at `centre` to `broken`, and reports each new one with
/// its value.
#[inline]
pub fn strike(
    columns: &Columns,
    centre: Spot,
    broken: &mut Cells,
    mut report: impl FnMut(Spot, u32),
) {
    let reach = centre.brick(columns).saturating_sub(1) as usize;
    let span = |middle: usize| middle.saturating_sub(reach)..SIDE.min(middle + reach + 1);
    let mut hit = |spot: Spot| {
        let brick = spot.brick(columns);
        if brick != 0 && !spot.is_in(broken) {
            spot.add_to(broken);
            report(spot, brick);
        }
    };
    for column in span(centre.column()) {
        hit(Spot::new(column, centre.level()));
    }
    for level in span(centre.level()) {
        hit(Spot::new(centre.column(), level));
    }
}

/// Breaks the brick at `first`, unless it is broken already, and all that it sets off.
pub fn chain(columns: &Columns, first: Spot, broken: &mut Cells) {
    // The bricks whose crosses are still to strike, and a stack of the columns that have any. A
    // column is on it once at most, so it cannot fill.
    let mut waiting = [0; SIDE];
    let mut stack = Vec::<u8, SIDE, u8>::new();
    let mut next = Some(first).filter(|first| !first.is_in(broken));
    first.add_to(broken);
    while let Some(centre) = next {
        strike(columns, centre, broken, |spot, brick| {
            if brick > 1 {
                if waiting[spot.column()] == 0 {
                    stack.push(spot.column() as u8).ok();
                }
                spot.add_to(&mut waiting);
            }
        });
        next = stack.last().copied().map(|column| {
            let levels = &mut waiting[usize::from(column) % SIDE];
            let spot = Spot::new(column.into(), levels.trailing_zeros() as usize);
            *levels &= levels.wrapping_sub(1);
            if *levels == 0 {
                stack.pop();
            }
            spot
        });
    }
}
