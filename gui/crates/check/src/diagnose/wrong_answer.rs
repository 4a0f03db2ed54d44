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
use crate::report::Failure;
use crate::rows::area;
use crate::session::Session;
use crate::site::{CrashKind, Site};
use crate::stop::Stop;
use crate::trace::PrintedBoards;
use crate::trial::{Trial, Verdict};

/// How many other failures are traced if the counterexample's boards are all legal.
const OTHER_TRACES: usize = 6;
/// On how many puzzles that it gets right the sanitizers are tried too.
const CLEAN_RUNS: usize = 4;
/// How many variants may be put to the test, one after another.
const MOST_TESTS: usize = 4;

pub fn explain(follow_up: &mut FollowUp, failure: &mut Failure, is_own: bool) -> Result<(), Stop> {
    find_leads(follow_up, failure, is_own)?;
    failure.seen = Some(follow_up.session.failures());
    let question = &failure.trial.questions[failure.case()];
    failure.best_line = Some(follow_up.session.solve(question, Goal::Line)?.line);
    Ok(())
}

fn find_leads(follow_up: &mut FollowUp, failure: &mut Failure, is_own: bool) -> Result<(), Stop> {
    if is_erratic(follow_up.session, &failure.trial)? {
        // Answers that change from run to run are evidence for nothing but a fault of memory.
        follow_up.session.note(Note::Erratic);
        return add_overflow(follow_up.session, failure);
    }
    follow_up.ask_probes(&failure.trial)?;
    let changes_alone = follow_up.test_alone(&failure.trial)?.map(Lead::ChangesAlone);
    if failure.trial.questions.len() > 1 {
        // What is left between cases may be memory that an earlier case wrote over.
        add_overflow(follow_up.session, failure)?;
        if failure.leads.is_empty() {
            failure.leads.extend(changes_alone);
        }
        return Ok(());
    }
    if changes_alone.is_some() {
        follow_up.ask_probes(&failure.trial)?;
    }
    if let Some(PrintedBoards::Legal { .. }) = failure.trace {
        trace_others(follow_up.session, failure)?;
    }

    // An illegal board is the best evidence there is, so its counterexample stays.
    let may_replace = !is_own && !matches!(failure.trace, Some(PrintedBoards::Bad(_)));
    failure.leads.extend(find_constant(&follow_up.session.distinct_replies()));
    if failure.leads.is_empty() {
        let mistake = name_mistake(follow_up, failure, may_replace)?;
        failure.leads.extend(mistake);
    }
    if failure.leads.is_empty() {
        add_overflow(follow_up.session, failure)?;
    }
    if failure.leads.is_empty() {
        let pattern = test_pattern(follow_up, failure.trace.as_ref())?;
        failure.leads.extend(pattern);
    }
    failure.leads.extend(changes_alone);
    Ok(())
}

fn is_erratic(session: &mut Session, trial: &Trial) -> Result<bool, Stop> {
    let again = session.ask(trial.questions.clone())?;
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
    let engine = follow_up.session.engine.clone();
    let is_shown = |variant: Variant, trial: &Trial| {
        trial.shown_reply().is_some_and(|reply| explains(variant, &reply, &engine))
    };
    let question = &failure.trial.questions[0];
    let mut variants = variants(question.game(), question.moves);
    variants.retain(|&variant| {
        !is_ruled_out(failure.trace.as_ref(), variant.topic(), variant.changes_moves())
            && (may_replace || is_shown(variant, &failure.trial))
    });
    let mut fit = best_fit(&variants, &follow_up.session.distinct_replies(), &engine);
    for _ in 0..MOST_TESTS {
        let Some(Fit { variant, .. }) = fit else { break };
        let fresh = follow_up.test(variant)?;
        let session = &mut *follow_up.session;
        // The new answers may refute it, or fit a similar variant better.
        fit = best_fit(&variants, &session.distinct_replies(), &engine);
        let Some(Fit { explained, .. }) = fit.filter(|best| best.variant == variant) else {
            continue;
        };
        if fresh.is_most() && show_failure(session, failure, |it| is_shown(variant, it), variant)? {
            return Ok(Some(Lead::Mistake { variant, explained, fresh }));
        }
        variants.retain(|&other| other != variant);
        fit = best_fit(&variants, &session.distinct_replies(), &engine);
    }
    Ok(None)
}

/// Makes the counterexample one that the variant explains. False if none could be had.
fn show_failure(
    session: &mut Session,
    failure: &mut Failure,
    is_explained: impl Fn(&Trial) -> bool,
    variant: Variant,
) -> Result<bool, Stop> {
    if is_explained(&failure.trial) {
        return Ok(true);
    }
    let replies = session.replies.iter().filter(|reply| explains(variant, reply, &session.engine));
    let Some(smallest) = replies.map(|reply| reply.question.clone()).min_by_key(area) else {
        return Ok(false);
    };
    let Some(mut trial) = session.find(&[vec![smallest]], false, &is_explained)? else {
        return Ok(false);
    };
    shrink_trial(session, &mut trial, session.runner.elapsed() + TIME_CAP / 5, is_explained)?;
    failure.trace = PrintedBoards::of(&trial.questions, &trial.run);
    failure.trial = trial;
    Ok(!is_ruled_out(failure.trace.as_ref(), variant.topic(), variant.changes_moves()))
}

/// A pattern that every failure has, even after puzzles that were chosen to refute one.
fn test_pattern(
    follow_up: &mut FollowUp,
    trace: Option<&PrintedBoards>,
) -> Result<Option<Lead>, Stop> {
    let is_allowed = |pattern: Pattern| {
        !is_ruled_out(trace, pattern.topic(), matches!(pattern, Pattern::TooHigh { .. }))
    };
    let find =
        |session: &Session| find_pattern(&session.distinct_replies(), is_allowed, &session.engine);
    follow_up.ask_around_failures()?;
    // A rare fault of the search can fail a few boards that all happen to need one direction. A fault
    // in that direction also fails some of the new boards that need it.
    if let Some(Lead::Pattern { pattern: Pattern::Needs(direction), .. }) = find(follow_up.session)
        && follow_up.test(Variant { mistake: Mistake::NoSlide(direction), only: &[] })?.count == 0
    {
        return Ok(None);
    }
    Ok(find(follow_up.session))
}

/// Adds a lead to the line that leaves an array. Many a program reads past an array on every puzzle
/// and comes to no harm by it, so the puzzles that it gets right must be free of that.
fn add_overflow(session: &mut Session, failure: &mut Failure) -> Result<(), Stop> {
    let runner = session.runner;
    let locate = |trial: &Trial| runner.locate(&trial.input(), &trial.run);
    let leaves_array = |site: &Site| site.line.is_some() && site.fault() == Some(CrashKind::Index);
    let site = locate(&failure.trial)?;
    if !leaves_array(&site) {
        return Ok(());
    }
    let right = session.replies.iter().filter(|reply| !reply.is_wrong());
    let right: Vec<_> = right.take(CLEAN_RUNS).map(|reply| reply.question.clone()).collect();
    for question in right {
        if let Some(trial) = session.ask(vec![question])?
            && leaves_array(&locate(&trial)?)
        {
            return Ok(());
        }
    }
    failure.site = site;
    failure.leads.push(Lead::Overflow);
    Ok(())
}

/// On the smallest puzzle a wrong move often gives a board that a right one could. So a few other
/// failures are traced, and one that shows the move becomes the counterexample.
fn trace_others(session: &mut Session, failure: &mut Failure) -> Result<(), Stop> {
    let wrong = session.replies.iter().filter(|reply| reply.is_wrong());
    let mut wrong: Vec<_> = wrong.map(|reply| reply.question.clone()).filter(can_model).collect();
    wrong.sort_by_key(area);
    for question in wrong.iter().step_by(wrong.len() / OTHER_TRACES + 1) {
        if let Some(trial) = session.ask(vec![question.clone()])?
            && trial.verdict() == failure.trial.verdict()
            && let trace @ Some(PrintedBoards::Bad(_)) =
                PrintedBoards::of(&trial.questions, &trial.run)
        {
            failure.trial = trial;
            failure.trace = trace;
            break;
        }
    }
    Ok(())
}
