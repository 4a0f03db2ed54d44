//! The rule of bricks: a breaking brick hits the cells in a *cross* around it, and the bricks there
//! break in turn.

use heapless::Vec;

use super::packed::{Cells, Columns, SIDE, Spot};

/// A mask of the bits from `middle - reach` to `middle + reach`, cut off at bits 0 and 15.
#[inline]
fn span(middle: usize, reach: usize) -> u16 {
    ((2u32 << ((middle + reach) % 32)).wrapping_sub(1 << middle.saturating_sub(reach))) as u16
}

/// Adds to `broken` the bricks that the blast of the brick at `centre` hits directly, and reports
/// each newly broken brick with its value.
#[inline]
pub fn strike(columns: &Columns, centre: Spot, broken: &mut Cells, report: impl FnMut(Spot, u32)) {
    strike_once(columns, centre, broken, &mut [0; SIDE], report);
}

/// Like [`strike`], but skips the cells that the horizontal arm of an earlier blast has covered.
/// `swept[level]` has a bit for each such cell in that row of the wall, and this call updates it.
#[inline(always)]
fn strike_once(
    columns: &Columns,
    centre: Spot,
    broken: &mut Cells,
    swept: &mut [u16; SIDE],
    mut report: impl FnMut(Spot, u32),
) {
    let (column, level) = (centre.column(), centre.level());
    let reach = centre.brick(columns).saturating_sub(1) as usize;
    let sideways = span(column, reach) & !swept[level];
    swept[level] |= sideways;
    let upright = span(level, reach) & !broken[column];
    // One mask holds the whole cross: the columns of the horizontal arm in its low half, and the
    // levels of the vertical arm in its high half.
    let mut arms = u32::from(upright) << SIDE | u32::from(sideways);
    while arms != 0 {
        let place = arms.trailing_zeros() as usize;
        arms &= arms - 1;
        let spot = if place < SIDE { Spot::new(place, level) } else { Spot::new(column, place) };
        let brick = spot.brick(columns);
        if brick != 0 && !spot.is_in(broken) {
            spot.add_to(broken);
            report(spot, brick);
        }
    }
}

/// Breaks the brick at `first`, unless it is broken already, and all that it sets off.
///
/// The work is linear in the cells: each bomb (a brick of value 2 or more) goes off once, no cell
/// is checked by two horizontal arms of blasts, and no brick by two vertical arms.
pub fn chain(columns: &Columns, first: Spot, broken: &mut Cells) {
    // `waiting` holds the broken bombs (bricks of value 2 or more) that have not gone off yet, and
    // `stack` the columns that have any. A column is on the stack at most once, so the stack cannot
    // overflow.
    let mut waiting = [0; SIDE];
    let mut swept = [0; SIDE];
    let mut stack = Vec::<u8, SIDE, u8>::new();
    let mut next = Some(first).filter(|first| !first.is_in(broken));
    first.add_to(broken);
    while let Some(centre) = next {
        strike_once(columns, centre, broken, &mut swept, |spot, brick| {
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
