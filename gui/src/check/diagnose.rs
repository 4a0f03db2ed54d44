//! Naming a mistake, but only when the program's answers leave no other.
//!
//! A variant that fits the counterexample is only a suspect. It must then predict the program's
//! answer on every trap, on ordinary puzzles, and on fresh ones where it differs from the right
//! rules or from another mistake. Last, every variant of another mistake must be refuted.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use tilefall_core::Game;

use super::Session;
use super::inputs::{Dealer, into_inputs, traps};
use super::mistakes::{Mistake, Variant, variants};
use super::question::Question;

const TIME: Duration = Duration::from_secs(45);
/// Fresh puzzles are small, so that a plain model of the mistake can solve them.
const SIDE: usize = 5;
/// How many puzzles to draw in search of those that tell two variants apart.
const DRAWS: usize = 600;
/// The fewest wrong answers that a suspect must predict on fresh puzzles.
const FEWEST_WITNESSES: usize = 6;
/// How many wrong predictions clear another mistake.
const MISSES: usize = 6;
/// How many of the answers from before the diagnosis a suspect is held to.
const OLD_REPLIES: usize = 32;

#[derive(Clone, Copy, Debug)]
pub struct Diagnosis {
    pub mistake: Mistake,
    /// The answers that were compared with the mistake's, all of which agree.
    pub agreed: usize,
    /// How many of those are wrong.
    pub wrong: usize,
}

/// The mistake that explains a wrong `answer` to a question asked alone.
pub fn diagnose(
    session: &mut Session,
    dealer: Dealer,
    question: &Question,
    answer: i64,
) -> anyhow::Result<Option<Diagnosis>> {
    let old = std::mem::take(&mut session.replies);
    let mut replies: Vec<_> = old.iter().step_by(old.len() / OLD_REPLIES + 1).cloned().collect();
    replies.retain(|(asked, _)| asked != question);
    replies.push((question.clone(), answer));
    let mut inquiry = Inquiry {
        variants: variants(question.game(), question.moves),
        session,
        dealer,
        asked: replies.iter().map(|(question, _)| question.clone()).collect(),
        replies,
        end: Instant::now() + TIME,
    };
    inquiry.conclude(question, answer)
}

struct Suspect {
    variant: Variant,
    /// How many of the replies it has been compared with.
    heard: usize,
    /// Those that it predicted. The rest were too costly for its model.
    agreed: Vec<usize>,
}

/// Why a suspect was not named.
enum Doubt {
    Refuted,
    /// It fits, but so may something else.
    Undecided,
    Trouble(anyhow::Error),
}

fn is_wrong((question, answer): &(Question, i64)) -> bool {
    question.answer().is_some_and(|right| i64::from(right) != *answer)
}

struct Inquiry<'a> {
    variants: Vec<Variant>,
    session: &'a mut Session,
    dealer: Dealer,
    replies: Vec<(Question, i64)>,
    asked: HashSet<Question>,
    end: Instant,
}

impl Inquiry<'_> {
    fn conclude(&mut self, question: &Question, answer: i64) -> anyhow::Result<Option<Diagnosis>> {
        self.session.show("Found a failure; comparing the program with known mistakes".into());
        // A model that cannot afford the counterexample is not cleared by it, but has to be
        // cleared or convicted by the rest.
        let mut suspects: Vec<_> = (self.variants.iter())
            .filter(|variant| variant.predict(question).is_none_or(|p| p.allows(answer)))
            .map(|&variant| Suspect { variant, heard: 0, agreed: Vec::new() })
            .collect();
        if suspects.iter().all(|suspect| suspect.variant.mistake.is_none()) || !self.survey()? {
            return Ok(None);
        }
        while !suspects.is_empty() && Instant::now() < self.end {
            let mut prime = suspects.remove(0);
            match self.examine(&mut prime, &mut suspects) {
                Ok(mistake) => {
                    let wrong =
                        prime.agreed.iter().filter(|&&i| is_wrong(&self.replies[i])).count();
                    return Ok(Some(Diagnosis { mistake, agreed: prime.agreed.len(), wrong }));
                }
                Err(Doubt::Refuted) => {}
                Err(Doubt::Undecided) => break,
                Err(Doubt::Trouble(error)) => return Err(error),
            }
        }
        Ok(None)
    }

    fn examine(&mut self, prime: &mut Suspect, others: &mut [Suspect]) -> Result<Mistake, Doubt> {
        self.fits(prime).then_some(()).ok_or(Doubt::Refuted)?;
        let right = |question: &Question| question.answer().map(i64::from);
        let witnesses = self.challenge(prime, self.fresh_puzzles(), right)?;
        let mistake = prime.variant.mistake.filter(|_| witnesses >= FEWEST_WITNESSES);
        let mistake = mistake.ok_or(Doubt::Undecided)?;

        // A program with two mistakes matches the model of neither, yet may resemble a third. It
        // stays close to its own two, though, so one miss does not clear a mistake.
        let mut landmarks = self.variants.clone();
        landmarks.dedup_by(|a, b| a.mistake.is_some() && a.mistake == b.mistake);
        for rival in landmarks.iter().filter(|rival| rival.mistake != Some(mistake)) {
            let is_miss = |&&index: &&usize| {
                let (question, answer) = &self.replies[index];
                rival.predict(question).is_some_and(|prediction| !prediction.allows(*answer))
            };
            let misses = prime.agreed.iter().rev().filter(is_miss).take(MISSES).count();
            self.challenge(prime, MISSES - misses, |q| Some(rival.predict(q)?.example()))?;
        }
        for rival in others.iter_mut().filter(|rival| rival.variant.mistake != Some(mistake)) {
            while self.fits(rival) {
                if self.challenge(prime, 2, |q| Some(rival.variant.predict(q)?.example()))? == 0 {
                    return Err(Doubt::Undecided);
                }
            }
        }
        Ok(mistake)
    }

    /// Asks up to `wanted` new puzzles on which a suspect does not give the `other` answer, and
    /// counts them.
    fn challenge(
        &mut self,
        suspect: &mut Suspect,
        wanted: usize,
        other: impl Fn(&Question) -> Option<i64>,
    ) -> Result<usize, Doubt> {
        let questions =
            if wanted == 0 { Vec::new() } else { self.find(wanted, &suspect.variant, other) };
        let count = questions.len();
        if !self.ask(questions).map_err(Doubt::Trouble)? || Instant::now() >= self.end {
            return Err(Doubt::Undecided);
        }
        self.fits(suspect).then_some(count).ok_or(Doubt::Refuted)
    }

    /// How many puzzles of each kind to ask. A run takes many walls, but one board.
    fn fresh_puzzles(&self) -> usize {
        if self.dealer.game == Game::Bricks { 24 } else { 12 }
    }

    /// Asks the traps and some ordinary puzzles, which show up a second mistake or a lookalike.
    fn survey(&mut self) -> anyhow::Result<bool> {
        let mut questions: Vec<_> =
            (0..self.fresh_puzzles()).map(|_| self.dealer.question(SIDE)).collect();
        questions.extend(traps(self.dealer.game, self.dealer.moves));
        self.ask(questions)
    }

    /// Whether the program gave an answer to each question, in time.
    fn ask(&mut self, mut questions: Vec<Question>) -> anyhow::Result<bool> {
        questions.retain(|question| self.asked.insert(question.clone()));
        for input in into_inputs(questions) {
            match self.session.ask(input)? {
                Some(trial) if !trial.answers.is_empty() && Instant::now() < self.end => {
                    self.replies.extend(trial.replies());
                }
                _ => return Ok(false),
            }
        }
        Ok(true)
    }

    /// Whether a suspect has predicted nothing wrongly.
    fn fits(&self, suspect: &mut Suspect) -> bool {
        // The newest replies were chosen to tell variants apart, so they go first.
        for index in (suspect.heard..self.replies.len()).rev() {
            let (question, answer) = &self.replies[index];
            match suspect.variant.predict(question) {
                Some(prediction) if prediction.allows(*answer) => suspect.agreed.push(index),
                Some(_) => return false,
                None => {}
            }
        }
        suspect.heard = self.replies.len();
        true
    }

    /// Up to `wanted` new puzzles on which a variant does not give the `other` answer.
    fn find(
        &mut self,
        wanted: usize,
        variant: &Variant,
        other: impl Fn(&Question) -> Option<i64>,
    ) -> Vec<Question> {
        // Such puzzles are rare, but common among the relatives of one.
        let wrong = self.replies.iter().filter(|reply| is_wrong(reply));
        let mut parents: Vec<_> = wrong.map(|(question, _)| question.clone()).collect();
        let mut found = Vec::new();
        for draw in 0..DRAWS {
            if found.len() == wanted || Instant::now() >= self.end {
                break;
            }
            let question = if draw % 3 == 0 || parents.is_empty() {
                self.dealer.question(SIDE)
            } else {
                let parent = self.dealer.dice.between(0..=parents.len() - 1);
                self.dealer.relative(&parents[parent])
            };
            if !self.asked.contains(&question)
                && !found.contains(&question)
                && let Some(prediction) = variant.predict(&question)
                && other(&question).is_some_and(|other| !prediction.allows(other))
            {
                parents.push(question.clone());
                found.push(question);
            }
        }
        found
    }
}
