//! Learning all that the time allows about a failure.

use std::collections::HashSet;
use std::time::Duration;

use tilefall_engine::Goal;
use tilefall_model::Question;

use crate::inputs::{Dealer, SMALL_SIDE, into_inputs, mirror_images, probes};
use crate::leads::{Lead, Tally, weigh};
use crate::limits::Limits;
use crate::mistakes::can_model;
use crate::report::Failure;
use crate::rows::area;
use crate::runner::{InputUse, Progress, Stop};
use crate::session::{Reply, Session, Trial, Verdict};
use crate::shrink::{cells, shrink};
use crate::trace::Trace;

/// A study aims to end this long after the check began, but gets at least the shorter time.
const CHECK_TIME: Duration = Duration::from_secs(17);
const LEAST_TIME: Duration = Duration::from_secs(7);
/// Each run of a study may take ten times the slowest so far, and at least this.
const LEAST_TIMEOUT: Duration = Duration::from_secs(1);
/// How many times to ask a few neighbours of the failures and a few fresh puzzles.
const FOLLOW_UPS: usize = 10;
/// After this many crashes and no answer, there is nothing to compare.
const MOST_CRASHES: usize = 30;
/// How many wrong cases are run again by themselves.
const CASES_ALONE: usize = 6;
/// How many other failures are traced if the counterexample's boards are all legal.
const OTHER_TRACES: usize = 6;

/// The failure at its smallest, with its leads, and whether the same input gave two results.
pub fn study(session: &mut Session, trial: Trial, dealer: Dealer) -> Result<(Failure, bool), Stop> {
    let start = session.runner.elapsed();
    let time = CHECK_TIME.saturating_sub(start).max(LEAST_TIME);
    let (verdict, read_input) = (trial.verdict(), trial.run.input != InputUse::Unread);
    let mut failure = Failure::new(trial);
    // A hang on a small input shrinks under a short limit. Mere slowness on a large one does not.
    let is_small = failure.trial.questions.iter().all(can_model);
    if verdict == Verdict::TooSlow && !(read_input && is_small) {
        return Ok((failure, false));
    }
    session.timeout = session.timeout.min(LEAST_TIMEOUT.max(10 * session.slowest));
    shrink_failure(session, &mut failure, start + time / 3)?;
    if !read_input || !matches!(verdict, Verdict::WrongAnswer | Verdict::Crash) {
        return Ok((failure, false));
    }

    let trial = &failure.trial;
    let again = session.ask(trial.questions.clone())?.filter(|t| t.verdict() != Verdict::TooSlow);
    let is_erratic = again.is_some_and(|again| again.output.answers != trial.output.answers);

    // A crash takes the other cases of its run with it.
    let alone = verdict == Verdict::Crash;
    let mut survey = Survey { session, dealer, alone, end: start + time };
    let leftovers = survey.conduct(trial)?.filter(|_| !is_erratic);
    let findings = weigh(&session.replies, &session.engine, &|| session.runner.is_cancelled());
    let findings = findings.ok_or(Stop::Cancelled)?;
    failure.leads = leftovers.into_iter().chain(findings.leads).take(3).collect();
    (failure.probed, failure.working) = (findings.puzzles, findings.working);

    find_bad_move(session, &mut failure)?;
    if verdict == Verdict::WrongAnswer {
        let question = &failure.trial.questions[failure.case()];
        failure.best_line = Some(session.solve(question, Goal::Line)?.line);
    }
    Ok((failure, is_erratic))
}

/// On the smallest puzzle a wrong move often gives a board that a right one could. Then a few other
/// failures are traced, and one that shows the move becomes the counterexample.
fn find_bad_move(session: &mut Session, failure: &mut Failure) -> Result<(), Stop> {
    failure.trace = Trace::of(&failure.trial.questions, &failure.trial.run);
    if !matches!(failure.trace, Some(Trace::Legal { .. })) {
        return Ok(());
    }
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

/// Gathers the replies that leads are drawn from.
struct Survey<'a, 'b> {
    session: &'a mut Session<'b>,
    dealer: Dealer,
    /// Each case gets a run to itself.
    alone: bool,
    end: Duration,
}

impl Survey<'_, '_> {
    /// Returns a lead if some cases are answered differently alone.
    fn conduct(&mut self, counterexample: &Trial) -> Result<Option<Lead>, Stop> {
        let mut opening: Vec<_> = counterexample.questions.iter().flat_map(mirror_images).collect();
        opening.extend(probes(self.dealer.game, self.dealer.moves));
        let end = self.end;
        self.end -= (end.saturating_sub(self.session.runner.elapsed())) / 4;
        self.ask(opening.clone())?;
        self.end = end;

        let leftovers = self.test_alone(counterexample)?;
        if leftovers.is_some() {
            self.session.replies.retain(|reply| reply.came_first);
            self.alone = true;
            self.ask(opening)?;
        }
        let count = if self.alone { 6 } else { (Limits::of(self.dealer.game).cases / 2).max(6) };
        for _ in 0..FOLLOW_UPS {
            let questions = self.follow_ups(count);
            self.ask(questions)?;
        }
        Ok(leftovers)
    }

    /// Neighbours of puzzles that went wrong, each followed by a fresh puzzle to compare with.
    fn follow_ups(&mut self, count: usize) -> Vec<Question> {
        let wrong = self.session.replies.iter().filter(|reply| reply.is_wrong());
        let wrong: Vec<_> = wrong.map(|reply| &reply.question).filter(|q| can_model(q)).collect();
        let mut questions = Vec::new();
        for _ in 0..count {
            if !wrong.is_empty() {
                let parent = self.dealer.dice.pick(&wrong);
                questions.push(self.dealer.neighbour(parent));
            }
            questions.push(self.dealer.question(SMALL_SIDE));
        }
        questions
    }

    /// Runs again, by themselves, cases that went wrong after other cases.
    fn test_alone(&mut self, counterexample: &Trial) -> Result<Option<Lead>, Stop> {
        let mut tally = Tally::default();
        // Shrinking has shown that these need each other.
        if let [_, _, ..] = counterexample.questions[..] {
            let mut all_pass = true;
            for question in counterexample.questions.iter().take(CASES_ALONE) {
                all_pass &= self.reply_alone(question)?.is_some_and(|reply| !reply.is_wrong());
            }
            tally.count(all_pass && counterexample.questions.len() <= CASES_ALONE);
        }
        let later = self.session.replies.iter().filter(|r| r.is_wrong() && !r.came_first);
        for before in later.rev().take(CASES_ALONE).cloned().collect::<Vec<_>>() {
            if let Some(alone) = self.reply_alone(&before.question)? {
                tally.count(alone.answer != before.answer);
            }
        }
        Ok((tally.wrong > 0).then(|| Lead::between_cases(tally)))
    }

    fn reply_alone(&mut self, question: &Question) -> Result<Option<Reply>, Stop> {
        let count = self.session.replies.len();
        self.session.ask(vec![question.clone()])?;
        Ok(self.session.replies.get(count).cloned())
    }

    /// Asks those that are new, until the time is up.
    fn ask(&mut self, mut questions: Vec<Question>) -> Result<(), Stop> {
        let mut asked: HashSet<_> =
            self.session.replies.iter().map(|r| &r.question).cloned().collect();
        questions.retain(|question| asked.insert(question.clone()));
        let inputs = match self.alone {
            true => questions.into_iter().map(|question| vec![question]).collect(),
            false => into_inputs(questions),
        };
        for input in inputs {
            let replies = &self.session.replies;
            let always_crashes =
                replies.len() >= MOST_CRASHES && replies.iter().all(|reply| reply.answer.is_none());
            if always_crashes || !self.session.is_before(self.end) {
                break;
            }
            self.session.runner.show(Progress::Probing { puzzles: self.session.replies.len() });
            let trial = self.session.ask(input.clone())?;
            if input.len() > 1 && trial.is_some_and(|trial| trial.verdict() == Verdict::Crash) {
                self.alone = true;
                self.ask(input)?;
            }
        }
        Ok(())
    }
}
