//! Diagnosing a run that exceeded its time or memory: finds one puzzle that causes the failure, and
//! the source line where the program is busy.
//!
//! A slow program may be right, and must not be blamed. So a run counts as a hang only if its
//! puzzle is small, and it lasted far longer than any run that ended. The program must also have
//! finished a puzzle that is no smaller, or else have been stopped in its own code on its very
//! first input.

use std::time::Duration;

use tilefall_model::Question;

use super::shrinking::shrink_trial;
use crate::inputs::{cost, is_small, probes};
use crate::leads::Lead;
use crate::report::Failure;
use crate::run::InputUse;
use crate::stop::Stop;
use crate::tester::{LEAST_TIMEOUT, Tester};
use crate::trial::{Trial, Verdict};

/// The highest `cost` (estimated search work) of an input that counts as tiny: that of five moves
/// on a 4 by 4 board.
const TINY_WORK: usize = 1024 * 16;
/// A hang lasts at least this many times as long as the slowest run that ended.
const LEAST_RATIO: u32 = 5;
/// How long may be spent on making an input smaller that ran out of time or memory. The bound is a
/// time and not a count of runs, as each run that still fails lasts until its limit.
const SHRINK_TIME: Duration = Duration::from_secs(3);
/// The most cases of an input that are tried by themselves. Only a user's own input has more.
const MOST_CASES: usize = 200;

pub fn diagnose_limit(tester: &mut Tester, failure: &mut Failure) -> Result<(), Stop> {
    let trial = &mut failure.trial;
    let verdict = trial.verdict();
    let stuck_at_once = tester.replies.is_empty() && trial.run.lasted() >= 3 * LEAST_TIMEOUT;
    if verdict == Verdict::TooMuchMemory {
        // Later runs need enough time to fill the memory again.
        tester.time_cap = tester.time_cap.max(2 * trial.run.time);
    }
    isolate(tester, trial)?;
    // A single large puzzle that timed out is not shrunk: with fewer cells it might fail only the
    // shortened time limit, and not the judge's.
    let may_shrink = is_small(&trial.questions)
        || trial.questions.len() > 1
        || verdict == Verdict::TooMuchMemory;
    if may_shrink && trial.run.input != InputUse::Unread {
        let end = tester.runner.elapsed() + SHRINK_TIME;
        shrink_trial(tester, trial, end, |smaller| smaller.verdict() == verdict)?;
    }
    failure.site = tester.runner.locate(&trial.input(), &trial.run)?;

    let Trial { questions, run, .. } = trial;
    if verdict != Verdict::TooSlow || !is_small(questions) || run.lasted() < LEAST_TIMEOUT {
        return Ok(());
    }
    let finished = finished_peers(tester, questions, tester.runner.elapsed() + SHRINK_TIME / 2)?;
    let is_tiny = questions.iter().map(cost).sum::<usize>() <= TINY_WORK;
    let is_proven = finished > 0 || stuck_at_once && is_tiny && failure.site.line.is_some();
    if is_proven && run.lasted() >= LEAST_RATIO * tester.slowest {
        failure.leads.push(Lead::Hang { finished });
    }
    Ok(())
}

/// Counts the puzzles that the program has answered and that are at least as large as every `stuck`
/// one, in width, height and moves. If there is none, runs stock test puzzles that large until
/// `end`.
fn finished_peers(tester: &mut Tester, stuck: &[Question], end: Duration) -> Result<usize, Stop> {
    let size = |q: &Question| [q.puzzle.width(), q.puzzle.height(), q.moves];
    let is_peer = |other: &Question| {
        stuck.iter().all(|own| size(other).into_iter().zip(size(own)).all(|(a, b)| a >= b))
    };
    let count = |tester: &Tester| {
        let finished = tester.replies.iter().filter(|reply| reply.answer.is_some());
        finished.filter(|reply| is_peer(&reply.question)).count()
    };
    for peer in probes(stuck[0].game(), Some(stuck[0].moves)).into_iter().filter(is_peer) {
        if count(tester) == 0 && tester.is_before(end) {
            tester.ask(vec![peer])?;
        }
    }
    Ok(count(tester))
}

/// Replaces a failed run of several cases with its smallest case that fails by itself, if there is
/// one. Halving the input instead would mean waiting for many runs to reach their limit.
fn isolate(tester: &mut Tester, trial: &mut Trial) -> Result<(), Stop> {
    if trial.questions.len() == 1 {
        return Ok(());
    }
    let mut cases = trial.questions.clone();
    cases.sort_by_key(cost);
    let inputs: Vec<_> = cases.into_iter().take(MOST_CASES).map(|case| vec![case]).collect();
    if let Some(alone) = tester.find(&inputs, false, |alone| alone.verdict() == trial.verdict())? {
        *trial = alone;
    }
    Ok(())
}
