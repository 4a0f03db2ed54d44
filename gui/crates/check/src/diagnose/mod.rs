//! Making an input that a learner's program fails as small as possible, and finding the cause.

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
use crate::printed_boards::PrintedBoards;
use crate::report::Failure;
use crate::run::InputUse;
use crate::site::CrashKind;
use crate::stop::Stop;
use crate::tester::{LEAST_TIMEOUT, Tester};
use crate::trial::{Trial, Verdict};

/// The time allowed for a diagnosis, of which shrinking may take a fifth. Only a very slow program
/// reaches this limit.
const TIME_CAP: Duration = Duration::from_secs(40);

/// Makes the input of a failed run smaller, and looks for likely causes. `is_own` means that the
/// user chose the input, so it is not swapped for another failure that fits a known mistake better.
pub fn diagnose(
    tester: &mut Tester,
    trial: Trial,
    random: RandomInputs,
    is_own: bool,
) -> Result<Failure, Stop> {
    let start = tester.runner.elapsed();
    let verdict = trial.verdict();
    let mut failure = Failure::new(trial);
    tester.time_cap = LEAST_TIMEOUT.max(10 * tester.slowest);
    if matches!(verdict, Verdict::TooSlow | Verdict::TooMuchMemory) {
        limit::diagnose_limit(tester, &mut failure)?;
        return Ok(failure);
    }
    let still_fails = |smaller: &Trial| smaller.verdict() == verdict;
    if failure.trial.run.input == InputUse::Unread && failure.trial.output.count() > 0 {
        // A program that does not read its input prints the same for any puzzle, so shrinking is
        // pointless: keep just the failing case.
        failure.leads.push(Lead::Unread);
        let alone = vec![failure.trial.questions[failure.case()].clone()];
        let fails = |alone: &Trial| alone.verdict() != Verdict::Passed;
        failure.trial = tester.find(&[alone], false, fails)?.unwrap_or(failure.trial);
        return Ok(failure);
    }
    if !shrink_trial(tester, &mut failure.trial, start + TIME_CAP / 5, still_fails)? {
        tester.note(Note::CutShort);
    }
    if verdict == Verdict::WrongFormat {
        return Ok(failure);
    }
    failure.printed_boards = PrintedBoards::of(&failure.trial.questions, &failure.trial.run);
    let mut follow_up = FollowUp::new(tester, random, start + TIME_CAP);
    if verdict == Verdict::Crash {
        explain_crash(&mut follow_up, &mut failure)?;
    } else {
        wrong_answer::explain(&mut follow_up, &mut failure, is_own)?;
    }
    Ok(failure)
}

/// Finds where the program crashed, and a likely cause from the error message or from further runs.
fn explain_crash(follow_up: &mut FollowUp, failure: &mut Failure) -> Result<(), Stop> {
    let trial = &failure.trial;
    let site = follow_up.tester.runner.locate(&trial.input(), &trial.run)?;
    let is_large_array = |note: &Note| matches!(note, Note::LargeArray { .. });
    let lead = match site.crash_kind() {
        Some(CrashKind::Recursion) if follow_up.tester.notes.iter().any(is_large_array) => {
            Some(Lead::Crash(CrashKind::Stack))
        }
        Some(CrashKind::Input) if trial.has_printed_all() => {
            Some(Lead::Crash(CrashKind::EndOfInput))
        }
        Some(kind) => Some(Lead::Crash(kind)),
        None if trial.questions.len() > 1 => follow_up.test_alone(trial)?.map(Lead::ChangesAlone),
        None => {
            follow_up.ask_around_failures()?;
            failure.seen = Some(follow_up.tester.failures());
            let tester = &follow_up.tester;
            find_pattern(&tester.distinct_replies(), |_| true, &tester.engine)
        }
    };
    failure.site = site;
    failure.leads.extend(lead);
    Ok(())
}
