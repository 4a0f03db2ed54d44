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
use crate::stop::Stop;
use crate::tester::Tester;
use crate::trial::{Reply, Trial, Verdict};

/// How many wrongly answered cases are run again alone, to see whether earlier cases spoilt them.
const CASES_ALONE: usize = 6;
/// The most puzzles that one call of `ask` tries when each needs a run of its own.
const MOST_ALONE: usize = 160;
/// How many new puzzles the program is given, to confirm that it has a suspected mistake.
const FRESH: usize = 12;
/// The most random puzzles that are drawn in search of those that a suspected mistake gets wrong.
const MOST_DRAWS: usize = 2000;
/// The largest side of the random puzzles that test for a suspected mistake. Smaller puzzles have
/// so few possible answers that different mistakes often give the same one.
const FRESH_SIDE: usize = 6;

/// Asks the program further puzzles after a failure. The replies collect in `tester`.
pub struct FollowUp<'a, 'b> {
    pub tester: &'a mut Tester<'b>,
    random: RandomInputs,
    /// Whether each case gets a run to itself, because one case was seen to spoil others.
    is_alone: bool,
    /// The time on the runner's clock at which `ask` stops.
    end: Duration,
}

impl<'a, 'b> FollowUp<'a, 'b> {
    pub fn new(tester: &'a mut Tester<'b>, random: RandomInputs, end: Duration) -> Self {
        Self { tester, random, is_alone: false, end }
    }

    /// Runs the program on every probe (a tiny puzzle that tests few rules), and on the mirror
    /// images of the input that it failed.
    pub fn ask_probes(&mut self, counterexample: &Trial) -> Result<(), Stop> {
        let mut questions: Vec<_> =
            counterexample.questions.iter().flat_map(mirror_images).collect();
        questions.retain(can_model);
        questions.extend(probes(self.random.game, self.random.moves));
        self.ask(questions)
    }

    /// Asks puzzles that could disprove a pattern in the failures: slightly changed copies of the
    /// failed puzzles, the failed walls padded to another shape, and unrelated puzzles.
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

    /// Runs the program on new puzzles that `variant`, a simulated mistake, gets wrong. Returns on
    /// how many of them the program gave the same wrong answer.
    pub fn test(&mut self, variant: Variant) -> Result<Share, Stop> {
        let engine = self.tester.engine.clone();
        let is_exposing = |question: &Question| Predictor::new(question, &engine).exposes(variant);
        // Any mistake that breaks too many bricks can clear a wall, so an answer of 0 does not tell
        // such mistakes apart.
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
            // Unrelated puzzles are the fairest test, so they come first. But they seldom expose a
            // rare mistake, so later draws are changed copies of puzzles that do expose it.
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
        let before = self.tester.replies.len();
        self.ask(fresh)?;
        let replies = &self.tester.replies[before..];
        Ok(replies.iter().map(|reply| explains(variant, reply, &engine)).collect())
    }

    /// Tests whether one case spoils the next, by running alone the cases that went wrong after
    /// other cases. Returns how many answers changed, or `None` if none did. After a change, only
    /// replies to the first case of a run are kept, and each later puzzle gets its own run.
    pub fn test_alone(&mut self, counterexample: &Trial) -> Result<Option<Share>, Stop> {
        let mut changed = Share::default();
        if (2..=CASES_ALONE).contains(&counterexample.questions.len()) {
            let mut all_pass = true;
            for question in &counterexample.questions {
                if self.reply_alone(question)?.is_none_or(|reply| reply.is_wrong()) {
                    all_pass = false;
                }
            }
            changed.add(all_pass);
        }
        let later = self.tester.replies.iter().filter(|it| it.is_wrong() && !it.came_first);
        for before in later.rev().take(CASES_ALONE).cloned().collect::<Vec<_>>() {
            if let Some(alone) = self.reply_alone(&before.question)? {
                changed.add(alone.answer != before.answer);
            }
        }
        if changed.count == 0 {
            return Ok(None);
        }
        self.tester.replies.retain(|reply| reply.came_first);
        self.is_alone = true;
        Ok(Some(changed))
    }

    fn reply_alone(&mut self, question: &Question) -> Result<Option<Reply>, Stop> {
        let count = self.tester.replies.len();
        self.tester.ask(vec![question.clone()])?;
        Ok(self.tester.replies.get(count).cloned())
    }

    /// The distinct puzzles given to the program so far, whose first reply satisfies `is_wanted`.
    fn asked(&self, is_wanted: impl Fn(&Reply) -> bool) -> Vec<Question> {
        let replies = self.tester.distinct_replies().into_iter();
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

        let runner = self.tester.runner;
        let end = self.end;
        let mut puzzles = self.tester.replies.len();
        // Stop running inputs when the program crashes, which loses the answers to the other cases
        // of that run, or times out, as each further timeout would wait for the full limit.
        let loses_cases = |it: &Trial| it.questions.len() > 1 && it.verdict() == Verdict::Crash;
        let stops = |trial: &Trial| {
            loses_cases(trial) || trial.verdict() == Verdict::TooSlow || runner.elapsed() >= end
        };
        let last = self.tester.find_visiting(&inputs, true, stops, |trial| {
            puzzles += trial.questions.len();
            runner.show(CheckEvent::Progress(Progress::Probing { puzzles }));
        })?;
        if runner.elapsed() >= end {
            self.tester.note(Note::CutShort);
        } else if last.is_some_and(|trial| loses_cases(&trial)) {
            self.is_alone = true;
            return self.ask(questions);
        }
        Ok(())
    }
}
