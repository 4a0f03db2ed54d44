//! A run that passed a limit of time or memory: one puzzle that does it, and the line where it is busy.
//!
//! A slow program may be right, and must get no lead. So a run counts as a hang only if its puzzle
//! is small, and it lasted far longer than any run that ended. The program must also have finished
//! a puzzle that is no smaller, or else have been stopped in its own code on its very first input.

use std::time::Duration;

use tilefall_model::Question;

use super::shrinking::shrink_trial;
use crate::inputs::{cost, is_small, probes};
use crate::leads::Lead;
use crate::report::Failure;
use crate::run::InputUse;
use crate::session::{LEAST_TIMEOUT, Session};
use crate::stop::Stop;
use crate::trial::{Trial, Verdict};

/// Five moves on a 4 by 4 board.
const TINY_WORK: usize = 1024 * 16;
/// A hang lasts at least this many times as long as the slowest run that ended.
const LEAST_RATIO: u32 = 5;
/// Each try that fails waits for its limit, so this work is bounded by the clock.
const TIME: Duration = Duration::from_secs(3);
/// How many cases of an input are tried by themselves. Only a user's own input has more.
const MOST_CASES: usize = 200;

pub fn diagnose_limit(session: &mut Session, failure: &mut Failure) -> Result<(), Stop> {
    let trial = &mut failure.trial;
    let verdict = trial.verdict();
    let stuck_at_once = session.replies.is_empty() && trial.run.lasted() >= 3 * LEAST_TIMEOUT;
    if verdict == Verdict::TooMuchMemory {
        // It needs as long as before to fill its memory.
        session.patience = session.patience.max(2 * trial.run.time);
    }
    isolate(session, trial)?;
    // With fewer cells, a large puzzle that is too slow for the judge would merely be slow.
    let may_shrink = is_small(&trial.questions)
        || trial.questions.len() > 1
        || verdict == Verdict::TooMuchMemory;
    if may_shrink && trial.run.input != InputUse::Unread {
        let end = session.runner.elapsed() + TIME;
        shrink_trial(session, trial, end, |smaller| smaller.verdict() == verdict)?;
    }
    failure.site = session.runner.locate(&trial.input(), &trial.run)?;

    let Trial { questions, run, .. } = trial;
    if verdict != Verdict::TooSlow || !is_small(questions) || run.lasted() < LEAST_TIMEOUT {
        return Ok(());
    }
    let finished = finished_peers(session, questions, session.runner.elapsed() + TIME / 2)?;
    let is_tiny = questions.iter().map(cost).sum::<usize>() <= TINY_WORK;
    let is_proven = finished > 0 || stuck_at_once && is_tiny && failure.site.line.is_some();
    if is_proven && run.lasted() >= LEAST_RATIO * session.slowest {
        failure.leads.push(Lead::Hang { finished });
    }
    Ok(())
}

/// Counts the finished puzzles that are no smaller than these. If there is none, it tries a few.
fn finished_peers(session: &mut Session, stuck: &[Question], end: Duration) -> Result<usize, Stop> {
    let size = |q: &Question| [q.puzzle.width(), q.puzzle.height(), q.moves];
    let is_peer = |other: &Question| {
        stuck.iter().all(|own| size(other).into_iter().zip(size(own)).all(|(a, b)| a >= b))
    };
    let count = |session: &Session| {
        let finished = session.replies.iter().filter(|reply| reply.answer.is_some());
        finished.filter(|reply| is_peer(&reply.question)).count()
    };
    for peer in probes(stuck[0].game(), Some(stuck[0].moves)).into_iter().filter(is_peer) {
        if count(session) == 0 && session.is_before(end) {
            session.ask(vec![peer])?;
        }
    }
    Ok(count(session))
}

/// Finds the smallest case that fails by itself. Halving the input would wait for many limits.
fn isolate(session: &mut Session, trial: &mut Trial) -> Result<(), Stop> {
    if trial.questions.len() == 1 {
        return Ok(());
    }
    let mut cases = trial.questions.clone();
    cases.sort_by_key(cost);
    let inputs: Vec<_> = cases.into_iter().take(MOST_CASES).map(|case| vec![case]).collect();
    if let Some(alone) = session.find(&inputs, false, |alone| alone.verdict() == trial.verdict())? {
        *trial = alone;
    }
    Ok(())
}
