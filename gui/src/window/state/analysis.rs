//! What is known about the positions on show, and the searches that find out the rest.

use std::collections::HashMap;
use std::time::Duration;

use tilefall_core::Game;

use super::Waker;
use super::worker::{Question, Worker};
use crate::engine::{Answer, Options, Progress};
use tilefall_model::AnyMove;

/// Answers kept before all are forgotten. A screen needs about a hundred.
const CAPACITY: usize = 20_000;
/// A search that ends sooner than this shows no progress, which would only flicker.
const PATIENCE: Duration = Duration::from_millis(150);

/// A result that can be reached. Only if it is proven is nothing better possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub value: u32,
    pub proven: bool,
}

impl Outcome {
    /// Whether this shows that `stated` is not the answer.
    pub fn refutes(self, game: Game, stated: u32) -> bool {
        if self.proven { self.value != stated } else { game.prefers(self.value, stated) }
    }
}

impl From<&Answer> for Outcome {
    fn from(answer: &Answer) -> Self {
        Self { value: answer.value, proven: answer.proven }
    }
}

impl Question {
    /// The same question one move later, if a move is left.
    pub fn after(&self, step: AnyMove) -> Option<Self> {
        Some(Self { moves: self.moves.checked_sub(1)?, puzzle: self.puzzle.after(step).ok()? })
    }

    pub fn with_moves(&self, moves: usize) -> Self {
        Self { puzzle: self.puzzle.clone(), moves }
    }
}

#[derive(Debug)]
pub struct Analysis {
    answers: HashMap<Question, Answer>,
    /// Finds the puzzle's answer.
    main: Worker,
    /// Finds the values of moves and the points of the plot, so a long main search holds none up.
    details: Worker,
}

impl Analysis {
    pub fn start(waker: &Waker) -> anyhow::Result<Self> {
        // One core is left for drawing.
        let cores = Options::all_cores();
        let worker =
            |threads| Worker::start(Options { threads, ..Options::default() }, waker.clone());
        Ok(Self {
            answers: HashMap::new(),
            main: worker((cores - 1).max(1))?,
            details: worker((cores / 2).max(1))?,
        })
    }

    pub fn answer(&self, question: &Question) -> Option<&Answer> {
        self.answers.get(question)
    }

    pub fn outcome(&self, question: &Question) -> Option<Outcome> {
        self.answer(question).map(Outcome::from)
    }

    pub fn proven(&self, question: &Question) -> Option<&Answer> {
        self.answer(question).filter(|answer| answer.proven)
    }

    pub fn progress(&self, question: &Question) -> Option<(Progress, Duration)> {
        self.main.progress(question).filter(|(_, time)| *time >= PATIENCE)
    }

    pub fn is_busy(&self) -> bool {
        self.main.is_busy() || self.details.is_busy()
    }

    /// Takes in what the searches have found.
    pub fn collect(&mut self) {
        if self.answers.len() > CAPACITY {
            self.answers.clear();
        }
        let mut found = self.main.take_answers();
        found.extend(self.details.take_answers());
        for (question, answer) in found {
            self.learn(question, answer);
        }
    }

    /// Searches for whichever of these is not yet proven, and for nothing else.
    pub fn pursue(&self, main: Question, mut details: Vec<Question>) {
        details.retain(|question| *question != main && self.proven(question).is_none());
        // The cheapest go first, so that an endless search starves nothing.
        details.sort_by_key(|question| question.moves);
        details.dedup();
        self.details.assign(details);
        self.main.assign(self.proven(&main).is_none().then_some(main).into_iter().collect());
    }

    /// Takes in the best so far of a long search. What fewer moves reach, more moves reach too, and
    /// the plot's answers are often ahead of the search.
    pub fn collect_best_so_far(&mut self, question: &Question) {
        let Some((progress, _)) = self.progress(question) else { return };
        let deepest =
            (0..question.moves).rev().find_map(|moves| self.proven(&question.with_moves(moves)));
        for answer in deepest.cloned().into_iter().chain(progress.best) {
            self.learn(question.clone(), Answer { proven: false, ..answer });
        }
    }

    pub fn stop(&self) {
        self.main.assign(Vec::new());
        self.details.assign(Vec::new());
    }

    /// Records an answer, with those that follow from it: each tail of a best line is a best line
    /// from where it starts, and moves that a proven line leaves unused are not needed.
    fn learn(&mut self, question: Question, answer: Answer) {
        if answer.proven {
            for moves in answer.line.len()..question.moves {
                self.keep(question.with_moves(moves), answer.clone());
            }
        }
        if let Some((&first, rest)) = answer.line.split_first()
            && let Some(next) = question.after(first)
        {
            self.learn(next, Answer { line: rest.to_vec(), ..answer.clone() });
        }
        self.keep(question, answer);
    }

    fn keep(&mut self, question: Question, answer: Answer) {
        let game = question.puzzle.game();
        let improves =
            |old: &Answer| !old.proven && (answer.proven || game.prefers(answer.value, old.value));
        if self.answers.get(&question).is_none_or(improves) {
            self.answers.insert(question, answer);
        }
    }
}
