//! Shrinking a failure, and finding what explains it.

mod follow_up;
mod limit;
mod shrinking;
mod wrong_answer;

use std::time::Duration;

use self::follow_up::FollowUp;
use self::shrinking::shrink_trial;
use crate::inputs::RandomInputs;
use crate::leads::{Lead, find_pattern};
use crate::note::Note;
use crate::report::Failure;
use crate::run::InputUse;
use crate::session::{LEAST_TIMEOUT, Session};
use crate::site::CrashKind;
use crate::stop::Stop;
use crate::trace::PrintedBoards;
use crate::trial::{Trial, Verdict};

/// Only a very slow program meets this. Shrinking may take a fifth of it.
const TIME_CAP: Duration = Duration::from_secs(40);

/// The failure at its smallest, with its leads. If it `is_own`, the user chose the input, and no
/// other failure takes its place for the sake of a lead.
pub fn diagnose(
    session: &mut Session,
    trial: Trial,
    random: RandomInputs,
    is_own: bool,
) -> Result<Failure, Stop> {
    let start = session.runner.elapsed();
    let verdict = trial.verdict();
    let mut failure = Failure::new(trial);
    session.patience = LEAST_TIMEOUT.max(10 * session.slowest);
    if matches!(verdict, Verdict::TooSlow | Verdict::TooMuchMemory) {
        limit::diagnose_limit(session, &mut failure)?;
        return Ok(failure);
    }
    let still_fails = |smaller: &Trial| smaller.verdict() == verdict;
    if failure.trial.run.input == InputUse::Unread && failure.trial.output.count() > 0 {
        // It answers alike whatever it is given, so its first wrong answer is as good as any.
        failure.leads.push(Lead::Unread);
        let alone = vec![failure.trial.questions[failure.case()].clone()];
        let fails = |alone: &Trial| alone.verdict() != Verdict::Passed;
        failure.trial = session.find(&[alone], false, fails)?.unwrap_or(failure.trial);
        return Ok(failure);
    }
    if !shrink_trial(session, &mut failure.trial, start + TIME_CAP / 5, still_fails)? {
        session.note(Note::CutShort);
    }
    if verdict == Verdict::WrongFormat {
        return Ok(failure);
    }
    failure.trace = PrintedBoards::of(&failure.trial.questions, &failure.trial.run);
    let mut follow_up = FollowUp::new(session, random, start + TIME_CAP);
    if verdict == Verdict::Crash {
        explain_crash(&mut follow_up, &mut failure)?;
    } else {
        wrong_answer::explain(&mut follow_up, &mut failure, is_own)?;
    }
    Ok(failure)
}

fn explain_crash(follow_up: &mut FollowUp, failure: &mut Failure) -> Result<(), Stop> {
    let trial = &failure.trial;
    let site = follow_up.session.runner.locate(&trial.input(), &trial.run)?;
    let is_large_array = |note: &Note| matches!(note, Note::LargeArray { .. });
    let lead = match site.fault() {
        Some(CrashKind::Recursion) if follow_up.session.notes.iter().any(is_large_array) => {
            Some(Lead::Crash(CrashKind::Stack))
        }
        Some(CrashKind::Input) if trial.has_printed_all() => {
            Some(Lead::Crash(CrashKind::EndOfInput))
        }
        Some(fault) => Some(Lead::Crash(fault)),
        None if trial.questions.len() > 1 => follow_up.test_alone(trial)?.map(Lead::ChangesAlone),
        None => {
            follow_up.ask_around_failures()?;
            failure.seen = Some(follow_up.session.failures());
            let session = &follow_up.session;
            find_pattern(&session.distinct_replies(), |_| true, &session.engine)
        }
    };
    failure.site = site;
    failure.leads.extend(lead);
    Ok(())
}
