//! Finding an input on which another solver is wrong, shrinking it, and naming the mistake.

mod diagnose;
mod inputs;
mod mistakes;
mod process;
mod question;
mod report;
mod shrink;
mod verdict;

use std::time::{Duration, Instant};

use diagnose::{Diagnosis, diagnose};
use indicatif::ProgressBar;
use inputs::Dealer;
pub use process::Program;
pub use question::{ANSWER_TIME, Question};
use tilefall_core::Game;
use verdict::{Fault, Trial};

/// Unless the user sets the rounds, random inputs stop at whichever of these comes first.
const SEARCH_TIME: Duration = Duration::from_secs(9);
const MOST_ROUNDS: usize = 2000;

#[derive(Debug)]
pub struct Settings {
    pub game: Game,
    pub moves: Option<usize>,
    pub seed: u64,
    pub rounds: Option<usize>,
    /// The user's own puzzles, to use instead of generated ones.
    pub puzzles: Option<Vec<Question>>,
}

#[derive(Debug)]
pub enum Outcome {
    Passed(Pass),
    Failed(Box<Failure>),
    /// The right answer to one of the user's puzzles took longer than [`ANSWER_TIME`].
    Unproven,
}

#[derive(Debug)]
pub struct Pass {
    inputs: usize,
    puzzles: usize,
    /// `None` if the inputs were the user's.
    seed: Option<u64>,
}

#[derive(Debug)]
pub struct Failure {
    /// What went before it.
    passed: Pass,
    trial: Trial,
    /// The count of numbers in the input before it was shrunk.
    original_size: usize,
    fully_shrunk: bool,
    timeout: Duration,
    cause: Option<Cause>,
}

/// What is known of why the program fails.
#[derive(Clone, Copy, Debug)]
enum Cause {
    NeverReads,
    /// The same input gave another result.
    Erratic,
    /// Each case passes alone.
    LeftoverState,
    Mistake(Diagnosis),
}

/// Checks a program. This takes over Ctrl+C, so a process can call it only once.
pub fn check(program: Program, settings: Settings) -> anyhow::Result<Outcome> {
    let progress = ProgressBar::new_spinner();
    let spinner = progress.clone();
    process::end_on_interrupt(move || spinner.finish_and_clear())?;
    progress.enable_steady_tick(Duration::from_millis(100));
    let mut session = Session { program, progress, replies: Vec::new() };
    let outcome = session.search(settings);
    session.progress.finish_and_clear();
    outcome
}

/// A program under test, and what it has answered so far.
struct Session {
    program: Program,
    progress: ProgressBar,
    replies: Vec<(Question, i64)>,
}

impl Session {
    fn show(&self, message: String) {
        self.progress.set_message(message);
    }

    fn ask(&mut self, questions: Vec<Question>) -> anyhow::Result<Option<Trial>> {
        /// Memory stays bounded however many rounds are asked for.
        const MOST_REPLIES: usize = 4096;
        let trial = Trial::hold(&self.program, questions)?;
        if self.replies.len() > MOST_REPLIES {
            self.replies.drain(..MOST_REPLIES / 2);
        }
        self.replies.extend(trial.iter().flat_map(Trial::replies));
        Ok(trial)
    }

    fn search(&mut self, settings: Settings) -> anyhow::Result<Outcome> {
        let mut dealer = Dealer::new(settings.game, settings.moves, settings.seed);
        let seed = settings.puzzles.is_none().then_some(settings.seed);
        let mut planned = match (settings.puzzles, settings.game) {
            (Some(boards), Game::Tiles) => inputs::into_inputs(boards),
            (Some(walls), Game::Bricks) => vec![walls],
            (None, _) => inputs::opening(&mut dealer),
        }
        .into_iter();
        let start = Instant::now();
        let mut passed = Pass { inputs: 0, puzzles: 0, seed };
        while settings.rounds.is_none_or(|rounds| passed.inputs < rounds) {
            let wants_more = settings.rounds.is_some()
                || (passed.inputs < MOST_ROUNDS && start.elapsed() < SEARCH_TIME);
            let random = || (seed.is_some() && wants_more).then(|| dealer.input());
            let Some(questions) = planned.next().or_else(random) else { break };
            self.show(format!("Trying input {}", passed.inputs + 1));
            match self.ask(questions)? {
                None if seed.is_none() => return Ok(Outcome::Unproven),
                None => {}
                Some(trial) if trial.fault.is_some() => {
                    return Ok(Outcome::Failed(Box::new(self.study(trial, passed, dealer)?)));
                }
                Some(trial) => {
                    passed.inputs += 1;
                    passed.puzzles += trial.questions.len();
                }
            }
        }
        Ok(Outcome::Passed(passed))
    }

    fn study(&mut self, trial: Trial, passed: Pass, dealer: Dealer) -> anyhow::Result<Failure> {
        let original_size = report::size(&trial);
        let (trial, fully_shrunk) = if trial.run.read_input || trial.fault != Some(Fault::TooSlow) {
            shrink::shrink(self, trial)?
        } else {
            // No change to an input can matter to it, and each try would take a whole timeout.
            (trial, true)
        };
        let cause = self.find_cause(&trial, dealer)?;
        let timeout = self.program.timeout;
        Ok(Failure { passed, trial, original_size, fully_shrunk, timeout, cause })
    }

    fn find_cause(&mut self, trial: &Trial, dealer: Dealer) -> anyhow::Result<Option<Cause>> {
        if !trial.run.read_input {
            return Ok(Some(Cause::NeverReads));
        } else if trial.fault == Some(Fault::TooSlow) {
            return Ok(None);
        }
        let again = self.ask(trial.questions.clone())?;
        if again.is_some_and(|again| !again.fails_like(trial) || again.answers != trial.answers) {
            return Ok(Some(Cause::Erratic));
        }
        match (&trial.fault, &trial.questions[..]) {
            (Some(Fault::WrongAnswer(_)), [question]) => {
                Ok(diagnose(self, dealer, question, trial.answers[0])?.map(Cause::Mistake))
            }
            (
                Some(Fault::WrongAnswer(_) | Fault::Crash(_)),
                questions @ [_, _] | questions @ [_, _, _],
            ) => {
                for question in questions {
                    if self.ask(vec![question.clone()])?.is_none_or(|alone| alone.fault.is_some()) {
                        return Ok(None);
                    }
                }
                Ok(Some(Cause::LeftoverState))
            }
            _ => Ok(None),
        }
    }
}
