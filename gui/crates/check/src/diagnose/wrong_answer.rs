//! Explaining a wrong answer.

use tilefall_engine::Goal;

use super::TIME_CAP;
use super::follow_up::FollowUp;
use super::shrinking::shrink_trial;
use crate::leads::{
    Fit, Lead, Pattern, best_fit, explains, find_constant, find_pattern, is_ruled_out,
};
use crate::mistakes::{Mistake, Variant, can_model, variants};
use crate::note::Note;
use crate::printed_boards::PrintedBoards;
use crate::report::Failure;
use crate::rows::area;
use crate::site::{CrashKind, Site};
use crate::stop::Stop;
use crate::tester::Tester;
use crate::trial::{Trial, Verdict};

/// How many other failed puzzles are run again in search of a board in the program's debug output
/// that no legal move gives, if the failure being reported shows none.
const OTHER_FAILURES: usize = 6;
/// How many rightly answered puzzles are run under the sanitizers, for comparison with a failure.
const CLEAN_RUNS: usize = 4;
/// The most suspected mistakes that the program is tested for on new puzzles, one after another.
const MOST_TESTS: usize = 4;

/// Adds to the report of a wrong answer its likely causes, the count of failures seen, and a best
/// sequence of moves.
pub fn explain(follow_up: &mut FollowUp, failure: &mut Failure, is_own: bool) -> Result<(), Stop> {
    find_leads(follow_up, failure, is_own)?;
    failure.seen = Some(follow_up.tester.failures());
    let question = &failure.trial.questions[failure.case()];
    failure.best_line = Some(follow_up.tester.solve(question, Goal::Line)?.line);
    Ok(())
}

fn find_leads(follow_up: &mut FollowUp, failure: &mut Failure, is_own: bool) -> Result<(), Stop> {
    if is_erratic(follow_up.tester, &failure.trial)? {
        // If answers change from run to run, the only cause that can be shown is a memory error.
        follow_up.tester.note(Note::Erratic);
        return add_overflow(follow_up.tester, failure);
    }
    follow_up.ask_probes(&failure.trial)?;
    let changes_alone = follow_up.test_alone(&failure.trial)?.map(Lead::ChangesAlone);
    if failure.trial.questions.len() > 1 {
        // A failure that needs several cases may come from an earlier case writing past an array,
        // so look for an overflow before blaming leftover state.
        add_overflow(follow_up.tester, failure)?;
        if failure.leads.is_empty() {
            failure.leads.extend(changes_alone);
        }
        return Ok(());
    }
    if changes_alone.is_some() {
        follow_up.ask_probes(&failure.trial)?;
    }
    if let Some(PrintedBoards::Legal { .. }) = failure.printed_boards {
        seek_illegal_board(follow_up.tester, failure)?;
    }

    // A board in the debug output that no legal move gives is the strongest evidence, so a failing
    // input that shows one is not swapped for another.
    let may_replace = !is_own && !matches!(failure.printed_boards, Some(PrintedBoards::Bad(_)));
    failure.leads.extend(find_constant(&follow_up.tester.distinct_replies()));
    if failure.leads.is_empty() {
        let mistake = name_mistake(follow_up, failure, may_replace)?;
        failure.leads.extend(mistake);
    }
    if failure.leads.is_empty() {
        add_overflow(follow_up.tester, failure)?;
    }
    if failure.leads.is_empty() {
        let pattern = test_pattern(follow_up, failure.printed_boards.as_ref())?;
        failure.leads.extend(pattern);
    }
    failure.leads.extend(changes_alone);
    Ok(())
}

/// Whether the program answers differently when it is given the same input again.
fn is_erratic(tester: &mut Tester, trial: &Trial) -> Result<bool, Stop> {
    let again = tester.ask(trial.questions.clone())?;
    Ok(again.is_some_and(|again| {
        again.verdict() != Verdict::TooSlow && again.output.answers != trial.output.answers
    }))
}

/// A known mistake that fits the answers so far, and then predicts the answers to new puzzles.
fn name_mistake(
    follow_up: &mut FollowUp,
    failure: &mut Failure,
    may_replace: bool,
) -> Result<Option<Lead>, Stop> {
    let engine = follow_up.tester.engine.clone();
    let is_shown = |variant: Variant, trial: &Trial| {
        trial.first_wrong_reply().is_some_and(|reply| explains(variant, &reply, &engine))
    };
    let question = &failure.trial.questions[0];
    let mut variants = variants(question.game(), question.moves);
    variants.retain(|&variant| {
        !is_ruled_out(failure.printed_boards.as_ref(), variant.topic(), variant.changes_moves())
            && (may_replace || is_shown(variant, &failure.trial))
    });
    let mut fit = best_fit(&variants, &follow_up.tester.distinct_replies(), &engine);
    for _ in 0..MOST_TESTS {
        let Some(Fit { variant, .. }) = fit else { break };
        let fresh = follow_up.test(variant)?;
        let tester = &mut *follow_up.tester;
        // The new answers may refute the suspected mistake, or fit a similar one better.
        fit = best_fit(&variants, &tester.distinct_replies(), &engine);
        let Some(Fit { explained, .. }) = fit.filter(|best| best.variant == variant) else {
            continue;
        };
        if fresh.is_most()
            && use_explained_counterexample(tester, failure, |it| is_shown(variant, it), variant)?
        {
            return Ok(Some(Lead::Mistake { variant, explained, fresh }));
        }
        variants.retain(|&other| other != variant);
        fit = best_fit(&variants, &tester.distinct_replies(), &engine);
    }
    Ok(None)
}

/// Makes sure that the failure to be reported is one that the suspected mistake explains, by
/// swapping in another if need be. Returns false if there is none, or if the boards in its debug
/// output rule the mistake out.
fn use_explained_counterexample(
    tester: &mut Tester,
    failure: &mut Failure,
    is_explained: impl Fn(&Trial) -> bool,
    variant: Variant,
) -> Result<bool, Stop> {
    if is_explained(&failure.trial) {
        return Ok(true);
    }
    let replies = tester.replies.iter().filter(|reply| explains(variant, reply, &tester.engine));
    let Some(smallest) = replies.map(|reply| reply.question.clone()).min_by_key(area) else {
        return Ok(false);
    };
    let Some(mut trial) = tester.find(&[vec![smallest]], false, &is_explained)? else {
        return Ok(false);
    };
    shrink_trial(tester, &mut trial, tester.runner.elapsed() + TIME_CAP / 5, is_explained)?;
    failure.printed_boards = PrintedBoards::of(&trial.questions, &trial.run);
    failure.trial = trial;
    Ok(!is_ruled_out(failure.printed_boards.as_ref(), variant.topic(), variant.changes_moves()))
}

/// Finds a property, such as a size, that every failed puzzle has, even after the program is given
/// puzzles that were chosen to refute one.
fn test_pattern(
    follow_up: &mut FollowUp,
    printed_boards: Option<&PrintedBoards>,
) -> Result<Option<Lead>, Stop> {
    let is_allowed = |pattern: Pattern| {
        !is_ruled_out(printed_boards, pattern.topic(), matches!(pattern, Pattern::TooHigh { .. }))
    };
    let find =
        |tester: &Tester| find_pattern(&tester.distinct_replies(), is_allowed, &tester.engine);
    follow_up.ask_around_failures()?;
    // A rare fault in the search can fail a few boards that all happen to need one direction. So
    // blame the direction only if, on a new board that needs it, the program also answers as if it
    // never moved that way.
    if let Some(Lead::Pattern { pattern: Pattern::Needs(direction), .. }) = find(follow_up.tester)
        && follow_up.test(Variant { mistake: Mistake::NoSlide(direction), only: &[] })?.count == 0
    {
        return Ok(None);
    }
    Ok(find(follow_up.tester))
}

/// Reports an overflow as a likely cause if the program indexes an array out of bounds on the
/// failing input. Many programs do so harmlessly on every puzzle, so it is not reported if it also
/// happens on puzzles that the program gets right.
fn add_overflow(tester: &mut Tester, failure: &mut Failure) -> Result<(), Stop> {
    let runner = tester.runner;
    let locate = |trial: &Trial| runner.locate(&trial.input(), &trial.run);
    let leaves_array =
        |site: &Site| site.line.is_some() && site.crash_kind() == Some(CrashKind::Index);
    let site = locate(&failure.trial)?;
    if !leaves_array(&site) {
        return Ok(());
    }
    let right = tester.replies.iter().filter(|reply| !reply.is_wrong());
    let right: Vec<_> = right.take(CLEAN_RUNS).map(|reply| reply.question.clone()).collect();
    for question in right {
        if let Some(trial) = tester.ask(vec![question])?
            && leaves_array(&locate(&trial)?)
        {
            return Ok(());
        }
    }
    failure.site = site;
    failure.leads.push(Lead::Overflow);
    Ok(())
}

/// Looks in the debug output of a few other failures for a board that no legal move gives, and
/// reports the first failure that has one instead. On the smallest puzzle, a wrong move often gives
/// a board that legal moves could also reach.
fn seek_illegal_board(tester: &mut Tester, failure: &mut Failure) -> Result<(), Stop> {
    let wrong = tester.replies.iter().filter(|reply| reply.is_wrong());
    let mut wrong: Vec<_> = wrong.map(|reply| reply.question.clone()).filter(can_model).collect();
    wrong.sort_by_key(area);
    for question in wrong.iter().step_by(wrong.len() / OTHER_FAILURES + 1) {
        if let Some(trial) = tester.ask(vec![question.clone()])?
            && trial.verdict() == failure.trial.verdict()
            && let printed_boards @ Some(PrintedBoards::Bad(_)) =
                PrintedBoards::of(&trial.questions, &trial.run)
        {
            failure.trial = trial;
            failure.printed_boards = printed_boards;
            break;
        }
    }
    Ok(())
}
