//! Learning all that the time allows about a failure.

mod follow_up;
mod hang;

use std::time::Duration;

use tilefall_engine::Goal;

use crate::inputs::RandomInputs;
use crate::leads::{Clue, Lead, Tally, find_leads};
use crate::mistakes::{Topic, can_model};
use crate::report::Failure;
use crate::rows::area;
use crate::runner::{InputUse, Progress, Stop};
use crate::session::{Session, Trial, Verdict};
use crate::shrink::{cells, shrink};
use crate::site::{Fault, Site};
use crate::trace::Trace;

/// A diagnosis aims to end this long after the check began, but gets at least the shorter time.
const CHECK_TIME: Duration = Duration::from_secs(17);
const LEAST_TIME: Duration = Duration::from_secs(6);
/// How many other failures are traced if the counterexample's boards are all legal.
const OTHER_TRACES: usize = 6;
const MOST_LEADS: usize = 3;

/// The failure at its smallest, with its leads.
pub fn diagnose(
    session: &mut Session,
    trial: Trial,
    random: RandomInputs,
) -> Result<Failure, Stop> {
    let start = session.runner.elapsed();
    let time = CHECK_TIME.saturating_sub(start).max(LEAST_TIME);
    let (verdict, read_input) = (trial.verdict(), trial.run.input != InputUse::Unread);
    let mut failure = Failure::new(trial);
    session.has_short_timeout = true;
    if verdict == Verdict::TooSlow {
        // A large input cannot be shrunk, as each try would wait for the full limit.
        if read_input && failure.trial.questions.iter().all(can_model) {
            let hang = hang::diagnose_timeout(session, &mut failure, time)?;
            failure.leads.extend(hang);
            if session.replies.iter().any(|reply| reply.is_wrong()) {
                add_leads(session, &mut failure)?;
            }
        }
        return Ok(failure);
    }

    shrink_failure(session, &mut failure, start + time / 3)?;
    if verdict == Verdict::Crash {
        failure.site = session.runner.locate(&failure.trial)?;
    }
    if !read_input || verdict == Verdict::WrongFormat {
        let unread = Lead::counted(Topic::Input, Clue::Unread, Tally::default());
        failure.leads.extend((verdict == Verdict::WrongAnswer).then_some(unread));
        failure.leads.extend(crash_lead(session, &failure.site));
        return Ok(failure);
    }
    let trial = &failure.trial;
    let again = session.ask(trial.questions.clone())?.filter(|t| t.verdict() != Verdict::TooSlow);
    failure.is_erratic = again.is_some_and(|again| again.output.answers != trial.output.answers);
    let between_cases = follow_up::gather(session, trial, random, start + time)?;
    failure.leads.extend(crash_lead(session, &failure.site));
    failure.leads.extend(between_cases.filter(|_| !failure.is_erratic));
    add_leads(session, &mut failure)?;

    failure.trace = Trace::of(&failure.trial.questions, &failure.trial.run);
    if verdict == Verdict::WrongAnswer {
        if let Some(Trace::Legal { .. }) = failure.trace {
            trace_others(session, &mut failure)?;
        }
        let question = &failure.trial.questions[failure.case()];
        failure.best_line = Some(session.solve(question, Goal::Line)?.line);
    }
    Ok(failure)
}

fn crash_lead(session: &Session, site: &Site) -> Option<Lead> {
    let fault = site.fault()?;
    let mut tally = Tally::default();
    session.replies.iter().for_each(|reply| tally.count(reply.answer.is_none()));
    let topic = if fault == Fault::Input { Topic::Input } else { Topic::Crash };
    Some(Lead::counted(topic, Clue::Crash(fault), tally))
}

/// Adds the leads that the replies give, after any that the failure has.
fn add_leads(session: &Session, failure: &mut Failure) -> Result<(), Stop> {
    let findings = find_leads(session)?;
    failure.leads.extend(findings.leads);
    failure.leads.truncate(MOST_LEADS);
    (failure.probed, failure.working) = (findings.puzzles, findings.working);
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
            && let trace @ Some(Trace::Bad(_)) = Trace::of(&trial.questions, &trial.run)
        {
            (failure.trial, failure.trace) = (trial, trace);
            break;
        }
    }
    Ok(())
}

fn shrink_failure(session: &mut Session, failure: &mut Failure, end: Duration) -> Result<(), Stop> {
    let (questions, suspect) = (failure.trial.questions.clone(), failure.trial.wrong_case());
    let best = &mut failure.trial;
    // An error of `None` means that the time is up.
    let outcome = shrink(questions, suspect.unwrap_or(0), |questions| {
        if !session.is_before(end) {
            return Err(None);
        }
        session.runner.show(Progress::Shrinking { cells: cells(&best.questions) });
        let trial = session.ask(questions.to_vec()).map_err(Some)?;
        let same = trial.filter(|trial| trial.verdict() == best.verdict());
        Ok(same.map(|trial| *best = trial).is_some())
    });
    failure.fully_shrunk = outcome.is_ok();
    outcome.err().flatten().map_or(Ok(()), Err)
}
