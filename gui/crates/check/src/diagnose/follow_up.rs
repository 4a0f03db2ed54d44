//! Asking the program more puzzles after a failure, to test what might explain it.

use std::collections::HashSet;
use std::time::Duration;

use tilefall_core::Game;
use tilefall_model::Question;

use crate::inputs::{RandomInputs, into_inputs, mirror_images, padded_walls, probes};
use crate::leads::{Share, explains};
use crate::mistakes::{Predictor, Variant, can_model};
use crate::note::Note;
use crate::report::{CheckEvent, Progress};
use crate::session::Session;
use crate::stop::Stop;
use crate::trial::{Reply, Trial, Verdict};

/// How many wrong cases are run again by themselves.
const CASES_ALONE: usize = 6;
/// How many puzzles are asked at a time, if each needs a run of its own.
const MOST_ALONE: usize = 160;
/// How many new puzzles a variant is tested on, and how many draws may go into finding them.
const FRESH: usize = 12;
const MOST_DRAWS: usize = 2000;
/// On smaller puzzles the answers are so few that different mistakes often give the same one.
const FRESH_SIDE: usize = 6;

pub struct FollowUp<'a, 'b> {
    pub session: &'a mut Session<'b>,
    random: RandomInputs,
    /// Each case gets a run to itself, as one may spoil the next.
    is_alone: bool,
    end: Duration,
}

impl<'a, 'b> FollowUp<'a, 'b> {
    pub fn new(session: &'a mut Session<'b>, random: RandomInputs, end: Duration) -> Self {
        Self { session, random, is_alone: false, end }
    }

    /// Asks every probe, and the counterexample's mirror images.
    pub fn ask_probes(&mut self, counterexample: &Trial) -> Result<(), Stop> {
        let mut questions: Vec<_> =
            counterexample.questions.iter().flat_map(mirror_images).collect();
        questions.retain(can_model);
        questions.extend(probes(self.random.game, self.random.moves));
        self.ask(questions)
    }

    /// Asks puzzles that could refute a pattern: neighbours of the failures, the same walls in
    /// another shape, and strong puzzles that have nothing to do with them.
    pub fn ask_around_failures(&mut self) -> Result<(), Stop> {
        let mut wrong = self.asked(Reply::is_wrong);
        wrong.retain(can_model);
        let count = if self.is_alone || self.random.game == Game::Tiles { 12 } else { 40 };
        let mut questions: Vec<_> = wrong.iter().take(count / 4).flat_map(padded_walls).collect();
        for parent in wrong.iter().cycle().take(count) {
            questions.push(self.random.neighbour(parent));
        }
        questions.extend((0..count / 2).map(|_| self.random.strong_question()));
        self.ask(questions)
    }

    /// Asks new puzzles that the variant gets wrong. Returns on how many of them the program gave
    /// the variant's own answer.
    pub fn test(&mut self, variant: Variant) -> Result<Share, Stop> {
        let engine = self.session.engine.clone();
        let is_exposing = |question: &Question| Predictor::new(question, &engine).exposes(variant);
        // Any mistake that breaks too much clears a wall, so an answer of 0 tells none of them apart.
        let is_telling = |question: &Question| {
            let predictor = Predictor::new(question, &engine);
            predictor.exposes(variant)
                && (question.game() == Game::Tiles || predictor.predict(variant) != Some(0))
        };
        let mut known: HashSet<_> = self.asked(|_| true).into_iter().collect();
        let mut parents = self.asked(|reply| can_model(&reply.question) && reply.is_wrong());
        parents.retain(is_exposing);
        let mut fresh = Vec::new();
        for draw in 0..MOST_DRAWS {
            if fresh.len() == FRESH || parents.is_empty() {
                break;
            }
            // Unrelated puzzles are the fairest test. But few of them expose a rare mistake, and many
            // neighbours of a puzzle that does.
            let question = if draw < MOST_DRAWS / 8 {
                self.random.question(FRESH_SIDE)
            } else {
                let parent = self.random.generator.between(0..=parents.len() - 1);
                self.random.neighbour(&parents[parent])
            };
            if known.insert(question.clone()) && is_telling(&question) {
                parents.push(question.clone());
                fresh.push(question);
            }
        }
        let before = self.session.replies.len();
        self.ask(fresh)?;
        let replies = &self.session.replies[before..];
        Ok(replies.iter().map(|reply| explains(variant, reply, &engine)).collect())
    }

    /// Runs again, by themselves, cases that went wrong after other cases. Returns how many of them
    /// changed, if any did. From then on only answers to a first case count.
    pub fn test_alone(&mut self, counterexample: &Trial) -> Result<Option<Share>, Stop> {
        let mut changed = Share::default();
        if (2..=CASES_ALONE).contains(&counterexample.questions.len()) {
            let mut all_pass = true;
            for question in &counterexample.questions {
                all_pass &= self.reply_alone(question)?.is_some_and(|reply| !reply.is_wrong());
            }
            changed.add(all_pass);
        }
        let later = self.session.replies.iter().filter(|it| it.is_wrong() && !it.came_first);
        for before in later.rev().take(CASES_ALONE).cloned().collect::<Vec<_>>() {
            if let Some(alone) = self.reply_alone(&before.question)? {
                changed.add(alone.answer != before.answer);
            }
        }
        if changed.count == 0 {
            return Ok(None);
        }
        self.session.replies.retain(|reply| reply.came_first);
        self.is_alone = true;
        Ok(Some(changed))
    }

    fn reply_alone(&mut self, question: &Question) -> Result<Option<Reply>, Stop> {
        let count = self.session.replies.len();
        self.session.ask(vec![question.clone()])?;
        Ok(self.session.replies.get(count).cloned())
    }

    /// The questions whose replies are wanted, each once.
    fn asked(&self, is_wanted: impl Fn(&Reply) -> bool) -> Vec<Question> {
        let replies = self.session.distinct_replies().into_iter();
        replies.filter(|reply| is_wanted(reply)).map(|reply| reply.question.clone()).collect()
    }

    /// Asks the questions that the program has not had yet.
    fn ask(&mut self, mut questions: Vec<Question>) -> Result<(), Stop> {
        let mut known: HashSet<_> = self.asked(|_| true).into_iter().collect();
        questions.retain(|question| known.insert(question.clone()));
        let inputs = if self.is_alone {
            questions.iter().take(MOST_ALONE).map(|question| vec![question.clone()]).collect()
        } else {
            into_inputs(questions.clone())
        };

        let runner = self.session.runner;
        let end = self.end;
        let mut puzzles = self.session.replies.len();
        // A crash takes the other cases of its run with it. And each hang would cost its full limit.
        let loses_cases = |it: &Trial| it.questions.len() > 1 && it.verdict() == Verdict::Crash;
        let stops = |trial: &Trial| {
            loses_cases(trial) || trial.verdict() == Verdict::TooSlow || runner.elapsed() >= end
        };
        let last = self.session.find_noting(&inputs, true, stops, |trial| {
            puzzles += trial.questions.len();
            runner.show(CheckEvent::Progress(Progress::Probing { puzzles }));
        })?;
        if runner.elapsed() >= end {
            self.session.note(Note::CutShort);
        } else if last.is_some_and(|trial| loses_cases(&trial)) {
            self.is_alone = true;
            return self.ask(questions);
        }
        Ok(())
    }
}
