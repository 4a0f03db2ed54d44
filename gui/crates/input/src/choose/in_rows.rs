//! Choosing among the readings in which each line is a row.

use tilefall_core::Game::{self, Bricks, Tiles};

use super::context::{Choice, Context, Step};
use super::flowed;
use crate::ahead::Ahead;
use crate::readings::flow::Flow;
use crate::readings::found::{Found, Layout, is_tile};
use crate::readings::{rows, sheet, typo};
use crate::{Cause, Hint};

/// A header and its rows, of numbers or else of a sheet's cells. A 1×1 board is just lone numbers.
pub fn headed_at(ahead: &mut Ahead, context: Context, at: usize, game: Game) -> Option<Found> {
    (context.allows(game) && ahead.lone(at) != Some(1)).then_some(())?;
    let plain = rows::headed(ahead, at, game).ok();
    let Some(Ok(sheet)) = sheet::headed(ahead, at, game) else { return plain };
    // Skipping an empty row can make the next wall's header the last row of this one. And an answer
    // is no N for the top of the board beneath it.
    let is_sheet = match &plain {
        Some(plain) => {
            plain.end != sheet.end && sheet::headed(ahead, sheet.end.0, Bricks).is_some()
        }
        None => !(at + 1..at + 3).any(|at| {
            rows::headed(ahead, at, game)
                .is_ok_and(|below| below.end.0 > sheet.end.0 && below.width > 1)
        }),
    };
    if is_sheet { Some(sheet) } else { plain }
}

/// A square of numbers, or else of a sheet's cells.
fn square_at(ahead: &mut Ahead, context: Context, at: usize) -> Option<Found> {
    let width = context.allows(Tiles).then(|| ahead.width(at)).filter(|&width| width > 0)?;
    let plain = (width > 1).then(|| rows::square(ahead, at, width).ok()).flatten();
    // A sheet that began with a header goes on with one.
    let may_be_sheet = plain.as_ref().is_none_or(|plain| plain.doubt.is_some())
        && (context.layout != Some(Layout::Headed) || ahead.has_gap(at));
    may_be_sheet.then(|| sheet::square(ahead, at)?.0.ok()).flatten().or(plain)
}

pub fn starts_case(ahead: &mut Ahead, context: Context) -> bool {
    [Tiles, Bricks].into_iter().any(|game| headed_at(ahead, context, 0, game).is_some())
        || context.follows(Tiles) && square_at(ahead, context, 0).is_some()
}

/// A case with its header, and how many lone numbers come before it: an answer, a count or both.
fn first_headed(ahead: &mut Ahead, context: Context) -> Option<(usize, Found)> {
    // Rows of three after a 3×3 board are no sign of a new game.
    let is_row = context.follows(Tiles) && context.width == 3;
    (0..3).find_map(|at| {
        let board = (ahead.lone_run(at) == at).then(|| headed_at(ahead, context, at, Tiles))?;
        let wall = || headed_at(ahead, context, at, Bricks).filter(|_| at > 0 || !is_row);
        Some((at, board.or_else(wall)?))
    })
}

fn after_lone(ahead: &mut Ahead, at: usize, found: Found) -> Choice {
    (0..at).filter_map(|at| ahead.row(at)).map(Step::Lone).chain([Step::Case(found)]).collect()
}

/// A case with its header, unless it is a wall that stands alone where a board has one typo.
pub fn headed(ahead: &mut Ahead, context: Context) -> Option<Choice> {
    let (at, found) = first_headed(ahead, context)?;
    let (side, end) = (ahead.lone(0).map_or(found.width, |count| count as usize), found.end.0);
    // Only such a board can have `N W H` for its first row.
    let is_near_board = found.case.question.game() == Bricks
        && (found.height + 1..=4).contains(&side)
        && (side == found.width || side == 3 && found.width <= 4);
    let rival = is_near_board.then(|| rival(ahead, context, Tiles, 0, end + usize::from(at == 0)));
    let rival = rival.flatten().filter(|_| {
        let next = end + usize::from(ahead.width(end) <= 1);
        headed_at(ahead, context, next, Bricks).is_none()
    });
    rival.or_else(|| Some(after_lone(ahead, at, found)))
}

/// An error, if the game is not settled and one typo in a case of `game` explains up to `end`.
fn rival(ahead: &mut Ahead, context: Context, game: Game, at: usize, end: usize) -> Option<Choice> {
    let is_open = context.named.is_none() && context.game.is_none_or(|last| last == game);
    let mut typos = is_open.then(|| typo::all(ahead, at, game))?.into_iter();
    // More rows of four would make more 4×4 boards.
    let mut is_over = |end| game == Tiles || ahead.width(end) != 4;
    let fault = typos
        .find(|typo| typo.is_plain && typo.wrong == 1 && typo.end >= end && is_over(typo.end))?
        .fault;
    let cause = Cause::TypoOrOtherGame { game, typo: Box::new(fault.cause) };
    Some(vec![Step::Error(fault.spot.fault(cause).hint(Hint::NameTheGame))])
}

/// A sheet that is one square with blank cells, unless a header explains more of its lines.
pub fn whole_sheet(ahead: &mut Ahead, context: Context) -> Option<Choice> {
    let is_open = context.allows(Tiles) && context.layout != Some(Layout::Headed);
    let (square, true) = is_open.then(|| sheet::square(ahead, 0))?? else { return None };
    let Some((at, headed)) = first_headed(ahead, context) else {
        let is_single_cell = ahead.lone(0) == Some(1) && ahead.width(1) == 1 && ahead.is_end(2);
        let doubt = ahead.row(0).filter(|_| is_single_cell);
        let doubt = doubt.map(|top| top.start.fault(Cause::HeaderOrRow { is_header: false }));
        let case =
            |found: Found| Step::Case(Found { doubt: found.doubt.clone().or(doubt), ..found });
        return Some(vec![square.map_or_else(Step::Error, case)]);
    };
    let square = square.ok().filter(|square| square.last_line() >= headed.last_line())?;
    if square.last_line() > headed.last_line() {
        return Some(vec![Step::Case(square)]);
    }
    // A sheet is no wider than its puzzle needs, though each line may end in a separator.
    let is_headed =
        headed.width == square.width || headed.cells.iter().all(|cell| !cell.spot.span.is_empty());
    let doubt = Some(ahead.row(0)?.start.fault(Cause::HeaderOrRow { is_header: is_headed }));
    let (at, found) = if is_headed { (at, headed) } else { (0, square) };
    Some(after_lone(ahead, at, Found { doubt, ..found }))
}

/// A board with no N line, unless its lines are a judge's input that only happens to start square.
pub fn square(ahead: &mut Ahead, context: Context) -> Option<Choice> {
    let lone = ahead.lone(0);
    let (at, mut found) = (0..=usize::from(lone.is_some()))
        .find_map(|at| Some((at, square_at(ahead, context, at)?)))?;
    let (top, side, end) = (ahead.row(at)?, found.width, found.end.0);
    // Unless they are set apart, rows after a wall are rows too many.
    if context.follows(Bricks) && (context.due > 0 || !top.has_gap) {
        return None;
    } else if context.layout == Some(Layout::Headed) && side == context.width && !top.has_gap {
        found.doubt = found.doubt.or((at == 0).then(|| top.start.fault(Cause::UnheadedRows)));
    }
    // Nobody wraps text this narrow, so the square does not wait for a reading that splits rows.
    let is_narrow = at == 0 && side < 6 && top.end().span.end < 30;
    let is_out = |flow: &Flow| flow.fails() || is_narrow && flow.trail.is_split;
    let mut flows = flowed::judges(ahead, context, end);
    if !flows.iter().all(is_out) {
        flows = flowed::judges(ahead, context, usize::MAX);
    }
    flows.retain(|flow| flow.is_valid() && !top.is_enclosed && top.len() == side);
    if let Some(Flow { at: last, trail, .. }) = flows.first() {
        let are_squares =
            (last.0 - at) % side == 0 && (at..last.0).all(|at| ahead.width(at) == side);
        let is_set_apart = ahead.has_gap(end) && !ahead.has_gap(at + 1)
            || headed_at(ahead, context, end, Tiles).is_some();
        if !(is_set_apart || are_squares && (last.0 == end || trail.is_ragged())) {
            return None;
        }
        found.doubt = Some(top.start.fault(Cause::ReadAsRows).hint(Hint::OwnLines));
    }
    // A number before it that is neither an answer nor a count is a wrong N.
    if let Some(number) = lone.filter(|&number| at == 1 && number != 1)
        && !(context.unanswered > 0 && is_tile(number))
    {
        let next = end + usize::from(ahead.width(end) <= 1);
        square_at(ahead, context, next).filter(|_| number > 0)?;
    }
    let may_be_wall = side > 2 && (at == 1 || context.follows(Bricks));
    let rival =
        may_be_wall.then(|| rival(ahead, context, Bricks, at, end + usize::from(lone > Some(1))));
    rival.flatten().or_else(|| Some(after_lone(ahead, at, found)))
}
