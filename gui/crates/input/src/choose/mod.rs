//! Which reading wins: the order of the rules, and those for lone numbers and for what fits nothing.

mod context;
mod flowed;
mod in_rows;

use tilefall_core::Game::{Bricks, Tiles};
use tilefall_core::MAX_MOVES;

use self::context::Choice;
pub use self::context::{Context, Step};
pub use self::in_rows::starts_case;
use crate::ahead::{Ahead, LOOKAHEAD};
use crate::readings::flow::Flow;
use crate::readings::found::{Layout, is_tile, missing};
use crate::readings::typo::{self, Typo};
use crate::readings::{rows, sheet};
use crate::scan::{LONGEST_ROW, Record};
use crate::{Cause, Hint, Part};

/// The first that has anything to say decides.
const RULES: [fn(&mut Ahead, Context) -> Option<Choice>; 14] = [
    flowed::resumed,
    titled_answers,
    in_rows::whole_sheet,
    single_cells,
    in_rows::headed,
    in_rows::square,
    flowed::one_line,
    faulty_sheet,
    faulty_rows,
    flowed::valid,
    flowed::tolerated,
    lone_numbers,
    strays,
    flowed::furthest,
];

/// What the records ahead are.
pub fn choose(ahead: &mut Ahead, context: Context) -> Choice {
    RULES.iter().find_map(|rule| rule(ahead, context)).unwrap_or_else(|| {
        let fault = typos(ahead, context).pop().map(|typo| typo.fault);
        vec![Step::Error(fault.unwrap_or_else(|| missing(ahead.get(0), Part::Case)))]
    })
}

/// Lone numbers under a title such as `Output`, but for the N of any rows beneath them.
fn titled_answers(ahead: &mut Ahead, context: Context) -> Option<Choice> {
    let run = ahead.row(0)?.is_titled_answer().then(|| ahead.lone_list())?;
    let is_open = run > 1 && ahead.width(run) > 1 && !ahead.has_gap(run);
    let count = (run - usize::from(is_open)).min(context.unanswered as usize);
    (count > 0).then(|| (0..count).filter_map(|at| ahead.row(at)).map(Step::Lone).collect())
}

fn single_cell(ahead: &mut Ahead, context: Context, at: usize) -> Option<Step> {
    let is_board =
        context.allows(Tiles) && ahead.lone(at)? == 1 && ahead.row(at + 1)?.title.is_none();
    is_board.then(|| rows::headed(ahead, at, Tiles).ok().map(Step::Case))?
}

/// 1×1 boards, if they use every lone number but the N or T of what follows.
fn single_cells(ahead: &mut Ahead, context: Context) -> Option<Choice> {
    let is_answer = context.follows(Bricks) && !context.follows_rows() && context.unanswered > 0;
    let first = single_cell(ahead, context, 0).filter(|_| !is_answer)?;
    // No size or number of marbles is this large.
    if ahead.lone(1)? as usize > MAX_MOVES && !context.follows(Bricks) {
        return Some(vec![first]);
    }
    let starts = (0..LOOKAHEAD).step_by(2);
    let boards: Choice = starts.map_while(|at| single_cell(ahead, context, at)).collect();
    let end = 2 * boards.len();
    let is_all = match ahead.width(end) {
        0 => !matches!(ahead.get(end), Record::Fault(_)),
        width => width == 1 && (end == LOOKAHEAD || ahead.width(end + 1) > 1),
    };
    (is_all && in_rows::headed_at(ahead, context, 1, Tiles).is_none()).then_some(boards)
}

/// A sheet of the shape that its header gives, with a value that the game does not allow.
fn faulty_sheet(ahead: &mut Ahead, context: Context) -> Option<Choice> {
    let at = ahead.lone_run(1);
    let mut starts = [(0, Tiles), (at, Bricks)].into_iter().filter(|start| context.allows(start.1));
    Some(vec![Step::Error(starts.find_map(|(at, game)| sheet::headed(ahead, at, game)?.err())?)])
}

/// The faulty cases that may start here, after any count. The one that got furthest is last.
fn typos(ahead: &mut Ahead, context: Context) -> Vec<Typo> {
    let lone = ahead.lone_run(2);
    let starts = [(lone, Bricks), (lone, Tiles), (lone.saturating_sub(1), Tiles)].into_iter();
    let starts = starts.filter(|&(_, game)| context.allows(game));
    let mut typos: Vec<_> = starts.flat_map(|(at, game)| typo::all(ahead, at, game)).collect();
    typos.sort_by_key(|typo| {
        let end = if typo.is_plain || typo.wrong == 0 && typo.right > 1 { typo.end } else { 0 };
        let has_count = typo.game == Bricks && lone > 0 && (typo.is_plain || typo.is_announced);
        let right = typo.right + usize::from(has_count);
        let is_damaged = matches!(typo.fault.cause, Cause::NotANumber(_) | Cause::HugeNumber(_));
        let score = right as isize - typo.wrong as isize / 2;
        (is_damaged, end, context.follows(typo.game), score, typo.is_plain)
    });
    typos
}

/// Lines that plainly are rows with a typo. Some numbers fit them by chance, so only a judge's
/// input overrules the typo, and only if its lines break as they do for a reason.
fn faulty_rows(ahead: &mut Ahead, context: Context) -> Option<Choice> {
    let typos = (ahead.lone_run(3) < 3).then(|| typos(ahead, context))?;
    let width = ahead.width(0);
    let plain = || typos.iter().filter(|typo| typo.is_plain);
    let (end, Typo { game, fault, .. }) = (plain().next_back()?.end, typos.last()?);
    let is_announced = plain().any(|typo| typo.is_announced);
    let is_even = (1..end).all(|at| ahead.width(at) == width);
    let goes_on =
        ![0, 1, 3, ahead.width(end - 1)].contains(&ahead.width(end)) && !ahead.has_gap(end);
    let has_header = ahead.width(1) == 3;
    let is_neat = |Flow { format, cases, trail, .. }: &Flow| {
        format.game == Bricks && has_header && cases.len() > 1 && !trail.is_split && trail.is_tidy()
    };
    let mut flows = flowed::judges(ahead, context, usize::MAX);
    // Only if no input is valid to its end may answers beneath one be left out of it.
    if !flows.iter().any(Flow::is_valid) {
        flows.retain_mut(|flow| flowed::grade(ahead, flow).is_some() && is_neat(flow));
    }
    flows.retain(Flow::is_valid);
    flows.retain_mut(|flow| {
        let (is_neat, Flow { trail, cases, at, .. }) = (is_neat(flow), flow);
        let doubt = fault.spot.fault(Cause::ReadAsWrapped).hint(Hint::OwnLines);
        let is_near = trail.is_split && (is_announced || at.0 <= end + usize::from(!is_even));
        cases[0].0.doubt = (is_near || !trail.is_tidy() && !is_even).then_some(doubt);
        let is_one_case = !is_announced && cases[0].0.end.0 >= end;
        goes_on && !(is_announced && trail.is_ragged())
            || if trail.is_split { trail.is_wrapped() || is_even } else { is_one_case || is_neat }
    });
    let is_more_wall = context.follows(Bricks) && [width, ahead.width(1)] == [context.width; 2];
    let strays = is_more_wall.then(|| strays(ahead, context)).flatten();
    let is_doubtful = plain().any(|typo| typo.game != *game);
    let fault = if is_doubtful { fault.clone().hint(Hint::ReadAs(*game)) } else { fault.clone() };
    flowed::sole(ahead, context, flows).or(strays).or(Some(vec![Step::Error(fault)]))
}

/// Answers, counts and 1×1 boards. After a wall, answers come first.
fn lone_numbers(ahead: &mut Ahead, context: Context) -> Option<Choice> {
    let (run, is_after_wall) = (ahead.lone_list(), context.follows(Bricks));
    // Before a longer line, the last may be its N or T.
    let is_answer = run == 1 && (is_after_wall || is_tile(ahead.lone(0)?));
    let is_open = ahead.width(run) > 0 && !ahead.has_gap(run) && !is_answer
        || matches!(ahead.get(run), Record::Fault(_));
    let end = run.checked_sub(is_open.into()).filter(|&end| end > 0)?;
    let (mut choice, mut at, mut room) = (Vec::new(), 0, context.unanswered);
    while at < end {
        let may_be_board = at + 1 < end && !(is_after_wall && (at as u64) < context.unanswered);
        let board = single_cell(ahead, context, at).filter(|_| may_be_board);
        // With no case to answer, it must be a count, or too few to be a case that was cut off.
        let is_count = at + 2 < end && single_cell(ahead, context, at + 1).is_some();
        let is_stray = context.game.is_some() && ahead.width(run) == 0 && end - at < 4;
        let lone = ahead.row(at).filter(|_| room > 0 || is_count || is_stray).map(Step::Lone);
        (at, room) = if board.is_some() { (at + 2, room + 1) } else { (at + 1, room.max(1) - 1) };
        choice.push(board.or(lone)?);
    }
    Some(choice)
}

/// Lines after the last case that do not look like one more.
fn strays(ahead: &mut Ahead, context: Context) -> Option<Choice> {
    let (width, next) = (ahead.width(0), ahead.width(1));
    let is_cut_off = context.layout == Some(Layout::Square) && next > 1 && ahead.has_gap(0);
    let is_case = is_cut_off || next > 1 && next != width && width != context.width;
    let may_end = context.follows_rows() && context.due == 0;
    (may_end && (2..=LONGEST_ROW).contains(&width) && !is_case).then(|| vec![Step::Strays])
}
