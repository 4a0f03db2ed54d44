//! Choosing among the readings that disregard the lines.

use tilefall_core::Game::{Bricks, Tiles};

use super::context::{Choice, Context, Step};
use crate::ahead::{Ahead, LOOKAHEAD, Position};
use crate::fault::Fault;
use crate::readings::flow::{Flow, Format, Outcome, Trail};
use crate::readings::found::{Layout, is_tile};
use crate::readings::rows;
use crate::scan::LONGEST_ROW;
use crate::{Cause, Hint};

/// The judges' formats come first. The last is for walls whose count is too low.
const FORMATS: [Format; 5] = [
    Format { game: Tiles, uncounted: None, due: 0 },
    Format { game: Bricks, uncounted: Some(0), due: 0 },
    Format { game: Tiles, uncounted: Some(0), due: 0 },
    Format { game: Bricks, uncounted: None, due: 0 },
    Format { game: Bricks, uncounted: Some(u64::MAX), due: 0 },
];

/// How well a reading explains the numbers, from worst to best. Some explain only so many of
/// them, and leave the lines beneath as answers or as another input.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    SomeOfCount(usize),
    WrongCount,
    Some(usize),
    Whole,
}

fn follow(ahead: &mut Ahead, context: Context, formats: &[Format], limit: usize) -> Vec<Flow> {
    // After a case in rows, a short line or one as long as those is no change of layout.
    let width = ahead.width(0);
    let is_row = context.follows_rows() && width > 1 && (width < 5 || width == context.width);
    let flow = |&format: &Format| {
        let is_counting = format.uncounted == Some(0) && context.follows(format.game);
        let due = if is_counting { context.due } else { 0 };
        Flow::follow(ahead, Format { due, ..format }, 0..limit)
    };
    formats.iter().filter(|format| context.allows(format.game) && !is_row).map(flow).collect()
}

pub fn judges(ahead: &mut Ahead, context: Context, limit: usize) -> Vec<Flow> {
    follow(ahead, context, &FORMATS[..2], limit)
}

/// The reading that the text means of several that fit, or an error if nothing tells.
pub fn sole(ahead: &mut Ahead, context: Context, mut flows: Vec<Flow>) -> Option<Choice> {
    let is_counted = ahead.width(0) == 1;
    let merit = |Flow { trail, cases, format, .. }: &Flow| {
        let has_own_line = is_counted && trail.widest > 1 && cases[0].0.end == Position(2, 0);
        (!trail.is_ragged(), has_own_line, context.follows(format.game))
    };
    let best = flows.iter().map(merit).max()?;
    flows.retain(|flow| merit(flow) == best);
    let is_tied = flows.iter().any(|flow| flow.format.game != flows[0].format.game);
    let tie = ahead.row(0)?.start.fault(Cause::TwoWays).hint(Hint::NameTheGame);
    Some(if is_tied { vec![Step::Error(tie)] } else { take(flows.swap_remove(0)) })
}

fn take(flow: Flow) -> Choice {
    let cases = flow.cases.into_iter().map(|(found, _)| Step::Case(found));
    cases
        .chain(matches!(flow.outcome, Outcome::GoesOn).then_some(Step::Resume(flow.format)))
        .collect()
}

/// Goes on with the format that held for the whole lookahead.
pub fn resumed(ahead: &mut Ahead, context: Context) -> Option<Choice> {
    let mut flow = Flow::follow(ahead, context.resume?, 0..usize::MAX);
    grade(ahead, &mut flow);
    (ahead.offset > 0 || !flow.cases.is_empty()).then(|| up_to_fault(ahead, context, flow))
}

/// A case that fills a line need not wait for the next, if it follows such a case, or if the line
/// is too long for a row and cannot start the other game. A count or an answer may come between.
pub fn one_line(ahead: &mut Ahead, context: Context) -> Option<Choice> {
    let (at, is_long) = (ahead.lone_run(1), ahead.width(0) > LONGEST_ROW);
    let format = |game| Format { game, uncounted: None, due: 0 };
    let mut flows = match context.game.filter(|_| context.layout == Some(Layout::Flowed)) {
        Some(game) => vec![Flow::follow(ahead, format(game), at..at + 1)],
        None => is_long.then(|| judges(ahead, context, 1))?,
    };
    flows.retain(|flow| !flow.fails());
    let flow = flows.pop().filter(|flow| flow.is_whole() && flow.cases.len() == 1)?;
    let lone = ahead.row(0).filter(|_| at == 1).map(Step::Lone);
    (flows.is_empty() && flow.trail.numbers > 3)
        .then(|| lone.into_iter().chain(take(flow)).collect())
}

/// A judge's input, wherever its lines break.
pub fn valid(ahead: &mut Ahead, context: Context) -> Option<Choice> {
    let mut flows = judges(ahead, context, usize::MAX);
    // It does not cut through a board in rows that comes after several lone numbers.
    let lone = ahead.lone_run(LOOKAHEAD).max(2);
    let is_board = rows::headed(ahead, lone - 1, Tiles).is_ok_and(|board| board.width > 1);
    flows.retain(|flow| flow.is_valid() && !is_answer_list(context, flow));
    flows.retain(|flow| !(is_board && flow.trail.is_ragged()));
    sole(ahead, context, flows)
}

/// The same with a count added, left out or wrong, or with something else beneath.
pub fn tolerated(ahead: &mut Ahead, context: Context) -> Option<Choice> {
    let graded = follow(ahead, context, &FORMATS, usize::MAX).into_iter().filter_map(|mut flow| {
        let grade = grade(ahead, &mut flow)?;
        is_believable(ahead, context, &flow).then_some((grade, flow))
    });
    let graded: Vec<_> = graded.collect();
    let best = graded.iter().map(|(grade, _)| *grade).max()?;
    let flows = graded.into_iter().filter_map(|(grade, flow)| (grade == best).then_some(flow));
    sole(ahead, context, flows.collect())
}

/// Whether a reading is tidy, and its grade. It is cut short where that makes it better.
pub fn grade(ahead: &mut Ahead, flow: &mut Flow) -> Option<(bool, Grade)> {
    // The judge gives boards no count, so one must be borne out.
    let is_short = flow.format.game == Tiles && ahead.is_end(flow.at.0) && !flow.is_whole();
    let grade = if flow.is_whole() { Grade::Whole } else { Grade::WrongCount };
    let uncut = (!flow.fails() && !is_short).then_some((flow.trail.is_tidy(), grade));
    let cuts = flow.cases.iter().enumerate().filter_map(|(index, (found, trail))| {
        let grade = if trail.due == 0 { Grade::Some } else { Grade::SomeOfCount };
        let is_last = !flow.fails() && index + 1 == flow.cases.len();
        (!is_last && may_end(ahead, found.end.0, trail, index + 1))
            .then_some(((trail.is_tidy(), grade(trail.numbers)), index))
    });
    let Some((cut, last)) = cuts.max().filter(|(cut, _)| Some(*cut) > uncut) else { return uncut };
    flow.cases.truncate(last + 1);
    (flow.outcome, flow.trail) = (Outcome::Fits, flow.cases[last].1);
    Some(cut)
}

/// Whether a person would see that some cases end before the record `at`. Where all numbers are
/// alone, the rest must be an answer, or one for each case, and any T and N of the rows beneath.
fn may_end(ahead: &mut Ahead, at: usize, trail: &Trail, cases: usize) -> bool {
    let is_list = |ahead: &mut Ahead| {
        let run = (at..at + cases + 3)
            .take_while(|&at| ahead.width(at) == 1 && !ahead.has_gap(at))
            .count();
        let headers = if ahead.width(at + run) > 1 && !ahead.has_gap(at + run) { 2 } else { 0 };
        (run.saturating_sub(headers)..=run).any(|answers| answers < 2 || answers == cases)
    };
    let is_in_array = ahead.row(at).is_some_and(|row| row.is_enclosed && !row.has_gap);
    !(trail.is_mid_line || is_in_array)
        && trail.numbers > 4
        && (trail.widest > 1 || trail.due == 0 && is_list(ahead))
}

/// Whether it has only lone numbers, which could all be answers to cases in rows.
fn is_answer_list(context: Context, Flow { trail, .. }: &Flow) -> bool {
    trail.widest == 1 && trail.numbers as u64 <= context.unanswered
}

/// Whether a reading that is not a valid input is more than chance. It is not if it cuts through
/// lines that could be rows, or if the same numbers are a board with one typo.
fn is_believable(ahead: &mut Ahead, context: Context, flow: &Flow) -> bool {
    let count = flow.trail.numbers;
    let numbers = (0..count).map_while(|at| ahead.row(at)).flat_map(|row| row.values());
    let numbers: Vec<_> = numbers.take(count).collect();
    let side = u64::from(numbers.first().copied().unwrap_or(0));
    let typos = numbers.iter().skip(1).filter(|&&value| !is_tile(value)).count() as u64;
    let is_board = side > 1 && (side * side + 1).abs_diff(count as u64) + typos <= 1;
    let is_board_read = flow.format.game == Tiles && flow.cases.len() <= 1;
    let is_chance = is_board && context.allows(Tiles) && !is_board_read;
    !is_chance && !flow.trail.is_ragged() && !is_answer_list(context, flow)
}

/// The judge's format that got furthest, where the lines are too long or too short to be rows.
pub fn furthest(ahead: &mut Ahead, context: Context) -> Option<Choice> {
    let (lone, side) = (ahead.lone_run(3), ahead.width(0).isqrt());
    let flows = (lone == 3 || ahead.width(lone) > 4).then(|| judges(ahead, context, usize::MAX))?;
    let mut flow = flows.into_iter().rev().filter(Flow::fails).max_by_key(|flow| {
        (is_believable(ahead, context, flow), flow.trail.numbers, context.follows(flow.format.game))
    })?;
    flow.cases.retain(|_| !flow.trail.is_ragged() && flow.trail.numbers > 4);
    let is_square = context.game.is_none() && side > 2 && side * side == ahead.width(0);
    match flow.outcome {
        Outcome::Fails(fault) if is_square && context.allows(Tiles) => {
            Some(vec![Step::Error(fault.hint(Hint::AddSize { size: side }))])
        }
        _ => Some(up_to_fault(ahead, context, flow)),
    }
}

/// A reading's cases, and any fault after them. One last number on their line is forgiven.
fn up_to_fault(ahead: &mut Ahead, context: Context, flow: Flow) -> Choice {
    let Outcome::Fails(fault) = flow.outcome.clone() else { return take(flow) };
    let Position(at, offset) = flow.cases.last().map_or(Position(0, 0), |(last, _)| last.end);
    let is_one_over = offset > 0 && offset + 1 == ahead.width(at) && ahead.is_end(at + 1);
    let hint = fault.hint.or(context.named.is_none().then_some(Hint::ReadAs(flow.format.game)));
    let last = if is_one_over { Step::Strays } else { Step::Error(Fault { hint, ..fault }) };
    take(flow).into_iter().chain([last]).collect()
}
