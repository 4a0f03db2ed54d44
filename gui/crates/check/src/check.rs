//! Looking for a failure, on small inputs first.

use std::collections::VecDeque;
use std::time::Duration;

use tilefall_core::Game;
use tilefall_model::Question;

use crate::diagnose::diagnose;
use crate::inputs::{RandomInputs, SMALL_SIDE, extremes, into_inputs, probes};
use crate::report::{JudgeLimit, Note, Report};
use crate::runner::{Progress, Runner, Stop};
use crate::session::{Session, Trial, Verdict};

/// Unless the user sets the rounds, each stage ends at so many seconds or inputs from the start.
const PROBES_END: (u64, usize) = (12, usize::MAX);
const SMALL_END: (u64, usize) = (5, 400);
const RANDOM_END: (u64, usize) = (9, 2000);

/// Memory stays bounded however many rounds are asked for.
const MOST_REPLIES: usize = 1000;

#[derive(Clone, Debug)]
pub struct Settings {
    pub game: Game,
    /// The moves of every puzzle. By default 5, and 1 to 4 marbles.
    pub moves: Option<usize>,
    pub seed: u64,
    /// How many inputs to try. By default, as many as fit in about ten seconds.
    pub rounds: Option<usize>,
    /// The limit for one run.
    pub timeout: Duration,
    /// The user's own puzzles of this game, to try instead of generated ones.
    pub puzzles: Vec<Question>,
}

impl Settings {
    pub fn new(game: Game) -> Self {
        let timeout = Duration::from_secs(10);
        Self { game, moves: None, seed: 1, rounds: None, timeout, puzzles: Vec::new() }
    }
}

/// Checks the runner's program.
pub fn check(runner: &mut dyn Runner, settings: &Settings) -> Result<Report, Stop> {
    let mut report = Report {
        language: runner.language(),
        seed: settings.puzzles.is_empty().then_some(settings.seed),
        right_inputs: 0,
        right_puzzles: 0,
        slowest: Duration::ZERO,
        judge_limit: None,
        notes: Vec::new(),
        failure: None,
    };
    let mut session = Session::new(runner, settings.timeout);
    let mut plan = Plan::new(settings);
    if let Some(trial) = find_failure(&mut session, &mut plan, &mut report)? {
        report.slowest = trial.run.time;
        let failure = diagnose(&mut session, trial, plan.random)?;
        report.notes = Note::all_of(&failure.trial);
        report.notes.extend(failure.is_erratic.then_some(Note::Erratic));
        report.failure = Some(failure);
    }
    report.slowest = report.slowest.max(session.slowest);
    Ok(report)
}

fn find_failure(
    session: &mut Session,
    plan: &mut Plan,
    report: &mut Report,
) -> Result<Option<Trial>, Stop> {
    // Right answers in the wrong form. The search goes on, as a wrong answer matters more.
    let mut misformatted: Option<Trial> = None;
    while let Some(questions) = plan.next(session.runner.elapsed(), report.right_inputs) {
        session.runner.show(Progress::Trying { input: report.right_inputs + 1 });
        session.replies.truncate(MOST_REPLIES);
        report.judge_limit = JudgeLimit::of(&questions[0]);
        let trial = match session.ask(questions)? {
            Some(trial) => trial,
            None if report.seed.is_none() => return Err(Stop::Unproven),
            None => continue,
        };
        match trial.verdict() {
            Verdict::WrongAnswer | Verdict::Crash => return Ok(Some(trial)),
            // Debug prints are the likely cause of a timeout or a flood, so they are named first.
            _ if trial.output.answers.is_empty() => return Ok(misformatted.or(Some(trial))),
            verdict => {
                report.right_inputs += 1;
                report.right_puzzles += trial.questions.len();
                report.notes = Note::all_of(&trial);
                misformatted = misformatted.or((verdict == Verdict::WrongFormat).then_some(trial));
            }
        }
    }
    Ok(misformatted)
}

/// The order of the inputs: probes, small random ones, extremes, then random ones of any size.
struct Plan {
    random: RandomInputs,
    rounds: Option<usize>,
    own: Option<VecDeque<Vec<Question>>>,
    probes: VecDeque<Vec<Question>>,
    extremes: VecDeque<Vec<Question>>,
}

impl Plan {
    fn new(settings: &Settings) -> Self {
        let mut random = RandomInputs::new(settings.game, settings.moves, settings.seed);
        let own = (!settings.puzzles.is_empty()).then(|| match settings.game {
            Game::Tiles => into_inputs(settings.puzzles.clone()).into(),
            Game::Bricks => [settings.puzzles.clone()].into(),
        });
        let probes = into_inputs(probes(settings.game, settings.moves)).into();
        let extremes = into_inputs(extremes(&mut random)).into();
        Self { random, rounds: settings.rounds, own, probes, extremes }
    }

    fn next(&mut self, elapsed: Duration, tried: usize) -> Option<Vec<Question>> {
        let rounds = self.rounds;
        let is_before = |(seconds, inputs), if_counted: bool| match rounds {
            Some(_) => if_counted,
            None => elapsed < Duration::from_secs(seconds) && tried < inputs,
        };
        // However few the rounds, up to half of them are kept for the extremes.
        let left = rounds.map_or(usize::MAX, |rounds| rounds - tried);
        let extremes_can_wait = left > self.extremes.len().min(tried);
        if left == 0 {
            None
        } else if let Some(own) = &mut self.own {
            own.pop_front()
        } else if !self.probes.is_empty() && is_before(PROBES_END, extremes_can_wait) {
            self.probes.pop_front()
        } else if is_before(SMALL_END, extremes_can_wait && tried < left) {
            Some(self.random.input(SMALL_SIDE))
        } else {
            let any_size = || is_before(RANDOM_END, true).then(|| self.random.input(usize::MAX));
            self.extremes.pop_front().or_else(any_size)
        }
    }
}
