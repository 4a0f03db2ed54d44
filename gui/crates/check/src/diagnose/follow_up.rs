//! Gathering the replies that leads are drawn from.

use std::collections::HashSet;
use std::time::Duration;

use tilefall_model::Question;

use crate::inputs::{RandomInputs, SMALL_SIDE, into_inputs, mirror_images, probes};
use crate::leads::{Clue, Lead, Tally};
use crate::limits::Limits;
use crate::mistakes::{Topic, can_model};
use crate::runner::{Progress, Stop};
use crate::session::{Reply, Session, Trial, Verdict};

/// How many times to ask a few neighbours of the failures and a few fresh puzzles.
const FOLLOW_UPS: usize = 10;
/// After this many crashes and no answer, there is nothing to compare.
const MOST_CRASHES: usize = 30;
/// How many wrong cases are run again by themselves.
const CASES_ALONE: usize = 6;

/// Asks the program until `end`. Returns a lead if some cases are answered differently alone.
pub fn gather(
    session: &mut Session,
    counterexample: &Trial,
    random: RandomInputs,
    end: Duration,
) -> Result<Option<Lead>, Stop> {
    // A crash takes the other cases of its run with it.
    let alone = counterexample.verdict() == Verdict::Crash;
    FollowUp { session, random, alone, end }.run(counterexample)
}

struct FollowUp<'a, 'b> {
    session: &'a mut Session<'b>,
    random: RandomInputs,
    /// Each case gets a run to itself.
    alone: bool,
    end: Duration,
}

impl FollowUp<'_, '_> {
    fn run(&mut self, counterexample: &Trial) -> Result<Option<Lead>, Stop> {
        let mut opening: Vec<_> = counterexample.questions.iter().flat_map(mirror_images).collect();
        opening.extend(probes(self.random.game, self.random.moves));
        // A quarter of the time is kept for what follows the probes.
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
        let count = if self.alone { 6 } else { (Limits::of(self.random.game).cases / 2).max(6) };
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
                let parent = self.random.generator.pick(&wrong);
                questions.push(self.random.neighbour(parent));
            }
            questions.push(self.random.question(SMALL_SIDE));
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
        Ok((tally.wrong > 0).then(|| Lead::counted(Topic::BetweenCases, Clue::ChangesAlone, tally)))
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
