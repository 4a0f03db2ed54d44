//! Putting questions to the program, and judging what comes back.

use std::time::Duration;

use tilefall_core::Game;
use tilefall_engine::{Engine, Goal, MIB, Options, Status};
use tilefall_model::{Answer, Question, judge_input};

use crate::output::{Output, first_wrong, judge_output};
use crate::runner::{Ending, Run, Runner, Stop};

/// How long the search for one right answer may take. Only many more moves than a judge's need it.
pub const ANSWER_TIME: Duration = Duration::from_secs(5);
pub const LEAST_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    WrongAnswer,
    WrongFormat,
    Crash,
    TooSlow,
}

impl Verdict {
    /// Its name in JSON.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::WrongAnswer => "wrong-answer",
            Self::WrongFormat => "wrong-format",
            Self::Crash => "crash",
            Self::TooSlow => "too-slow",
        }
    }
}

/// An input of at least one case, and what the program made of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub questions: Vec<Question>,
    pub expected: Vec<u32>,
    pub run: Run,
    /// Empty unless the run ended well.
    pub output: Output,
}

impl Trial {
    pub fn game(&self) -> Game {
        self.questions[0].game()
    }

    /// The first case that was answered wrongly, counted from 0.
    pub fn wrong_case(&self) -> Option<usize> {
        first_wrong(&self.output.answers, &self.expected)
    }

    pub fn verdict(&self) -> Verdict {
        match self.run.ending {
            Ending::TimedOut => Verdict::TooSlow,
            Ending::Failed(_) => Verdict::Crash,
            Ending::Success if self.wrong_case().is_some() => Verdict::WrongAnswer,
            Ending::Success if self.output.flaw.is_none() => Verdict::Passed,
            Ending::Success | Ending::Flooded => Verdict::WrongFormat,
        }
    }

    pub fn input(&self) -> String {
        judge_input(&self.questions)
    }

    pub fn expected_output(&self) -> String {
        judge_output(self.game(), &self.expected)
    }

    /// A crash is a reply only if there is one case to blame.
    fn replies(&self) -> Vec<Reply> {
        let answers: Vec<_> = match self.run.ending {
            Ending::Failed(_) if self.questions.len() == 1 => vec![None],
            _ => self.output.answers.iter().copied().map(Some).collect(),
        };
        let reply = |(index, answer): (usize, _)| Reply {
            question: self.questions[index].clone(),
            expected: self.expected[index],
            answer,
            came_first: index == 0,
        };
        answers.into_iter().enumerate().map(reply).collect()
    }
}

/// What the program said to one question.
#[derive(Clone, Debug)]
pub struct Reply {
    pub question: Question,
    pub expected: u32,
    /// `None` for a crash.
    pub answer: Option<i64>,
    /// No other case ran before it, so nothing was left over.
    pub came_first: bool,
}

impl Reply {
    pub fn is_wrong(&self) -> bool {
        self.answer != Some(self.expected.into())
    }
}

/// A program under test, and what it has answered so far.
pub struct Session<'a> {
    pub runner: &'a mut dyn Runner,
    pub engine: Engine,
    timeout: Duration,
    /// A run may take only ten times the slowest so far, or [`LEAST_TIMEOUT`] if that is longer.
    pub has_short_timeout: bool,
    /// The longest run that ended by itself.
    pub slowest: Duration,
    pub replies: Vec<Reply>,
}

impl<'a> Session<'a> {
    pub fn new(runner: &'a mut dyn Runner, timeout: Duration) -> Self {
        let engine = Engine::new(Options { memory: 16 * MIB, ..Options::default() });
        let (slowest, replies) = (Duration::ZERO, Vec::new());
        Self { runner, engine, timeout, has_short_timeout: false, slowest, replies }
    }

    /// Runs the program on at least one question; `None` if a right answer is out of reach.
    pub fn ask(&mut self, questions: Vec<Question>) -> Result<Option<Trial>, Stop> {
        let mut expected = Vec::new();
        for question in &questions {
            match self.solve(question, Goal::Value)? {
                answer if answer.optimal => expected.push(answer.value),
                _ => return Ok(None),
            }
        }
        let limit = match self.has_short_timeout {
            true => self.timeout.min(LEAST_TIMEOUT.max(10 * self.slowest)),
            false => self.timeout,
        };
        let run = self.runner.run(&judge_input(&questions), limit)?;
        if run.ending != Ending::TimedOut {
            self.slowest = self.slowest.max(run.time);
        }
        let output = match run.ending {
            Ending::Success => Output::read(questions[0].game(), &expected, &run.stdout),
            _ => Output::default(),
        };
        let trial = Trial { questions, expected, run, output };
        self.replies.extend(trial.replies());
        Ok(Some(trial))
    }

    /// The best that is found within [`ANSWER_TIME`].
    pub fn solve(&self, question: &Question, goal: Goal) -> Result<Answer, Stop> {
        let end = self.runner.elapsed() + ANSWER_TIME;
        let job = self.engine.start(question, goal);
        loop {
            if self.runner.is_cancelled() {
                return Err(Stop::Cancelled);
            } else if job.poll() == Status::Done || !self.is_before(end) {
                return Ok(job.answer());
            }
        }
    }

    pub fn is_before(&self, end: Duration) -> bool {
        self.runner.elapsed() < end
    }
}
