//! Runs a learner's program on puzzles, and compares its answers with the solver's.

use std::collections::HashSet;
use std::time::Duration;

use tilefall_engine::{Engine, Goal, Limit, MIB, Options, Queue};
use tilefall_model::{Answer, Question, judge_input};

use crate::inputs::is_small;
use crate::judge::Judge;
use crate::leads::Share;
use crate::limits::Limits;
use crate::note::Note;
use crate::report::{CheckEvent, Progress};
use crate::run::{Ending, Job, Run};
use crate::runner::Runner;
use crate::stop::Stop;
use crate::trial::{Reply, Trial};

/// How long the solver may take to find the right answer to one test puzzle. Only puzzles with many
/// more moves than an online judge sets need that long.
pub const ANSWER_TIME: Duration = Duration::from_secs(5);
/// The shortest that a run's time limit is cut to while a failure is diagnosed.
pub const LEAST_TIMEOUT: Duration = Duration::from_secs(1);
/// The default time limit for a run on a small input, or on an input that no judge would give.
const USUAL_TIMEOUT: Duration = Duration::from_secs(10);

/// Runs the program under test, judges its answers, and remembers them.
pub struct Tester<'a> {
    pub runner: &'a dyn Runner,
    pub engine: Engine,
    judge: Judge,
    timeout: Option<Duration>,
    /// A cap on each run's processor and idle time, for when the full limit is not worth waiting
    /// for.
    pub time_cap: Duration,
    /// The most processor time of any run that had its own process and stayed within its limits.
    pub slowest: Duration,
    /// The least processor time of any run that had its own process and stayed within its limits.
    pub quickest: Duration,
    pub peak_memory: Option<u64>,
    pub notes: Vec<Note>,
    pub replies: Vec<Reply>,
}

impl<'a> Tester<'a> {
    pub fn new(runner: &'a dyn Runner, judge: Judge, timeout: Option<Duration>) -> Self {
        Self {
            runner,
            engine: Engine::new(Options { memory: 16 * MIB, ..Options::default() }),
            judge,
            timeout,
            time_cap: Duration::MAX,
            slowest: Duration::ZERO,
            quickest: Duration::MAX,
            peak_memory: None,
            notes: Vec::new(),
            replies: Vec::new(),
        }
    }

    /// Runs the program once on `questions`, which must not be empty. `None` if the solver cannot
    /// prove a right answer in time.
    pub fn ask(&mut self, questions: Vec<Question>) -> Result<Option<Trial>, Stop> {
        self.find(&[questions], false, |_| true)
    }

    /// Runs the program on each input in order, and returns the first result that `is_wanted`
    /// accepts. With `may_share`, runs may share a process, but the returned one had its own.
    pub fn find(
        &mut self,
        inputs: &[Vec<Question>],
        may_share: bool,
        is_wanted: impl Fn(&Trial) -> bool,
    ) -> Result<Option<Trial>, Stop> {
        self.find_visiting(inputs, may_share, is_wanted, |_| {})
    }

    /// Like [`Self::find`], which runs the program on each input until `is_wanted` accepts a
    /// result, but also calls `passed_over` with each result that it rejects.
    pub fn find_visiting(
        &mut self,
        inputs: &[Vec<Question>],
        may_share: bool,
        is_wanted: impl Fn(&Trial) -> bool,
        mut passed_over: impl FnMut(Trial),
    ) -> Result<Option<Trial>, Stop> {
        let runner = self.runner;
        let jobs: Vec<_> = inputs.iter().map(|questions| self.job(questions)).collect();
        let mut asked = inputs.iter().zip(&jobs);
        let mut found = None;
        if runner.is_cancelled() {
            return Err(Stop::Cancelled);
        }
        runner.run_each(&jobs, may_share, &mut |run| {
            let Some((questions, job)) = asked.next() else { return Ok(false) };
            let Some(expected) = self.right_answers(questions)? else { return Ok(true) };
            let mut trial = Trial::new(questions.clone(), expected, run);
            if trial.run.is_shared && is_wanted(&trial) {
                trial = Trial::new(trial.questions, trial.expected, runner.run(job)?);
            }
            self.record(&trial);
            if is_wanted(&trial) {
                found = Some(trial);
            } else {
                passed_over(trial);
            }
            Ok(found.is_none())
        })?;
        Ok(found)
    }

    fn job(&self, questions: &[Question]) -> Job {
        let inputs = questions.len().div_ceil(Limits::of(questions[0].game()).cases) as u32;
        let allowed = self.judge.time.map(|time| time * Judge::LENIENCE * inputs);
        let limit = match (self.timeout, allowed) {
            (Some(timeout), _) => timeout,
            (None, Some(allowed)) if !is_small(questions) => allowed,
            (None, _) => USUAL_TIMEOUT,
        };
        let processor_time = limit.min(allowed.unwrap_or(limit)).min(self.time_cap);
        Job {
            input: judge_input(questions),
            processor_time,
            idle_time: self.timeout.unwrap_or(processor_time).min(self.time_cap),
            timeout: self.timeout.unwrap_or(Duration::MAX),
            memory: self.judge.memory,
        }
    }

    fn right_answers(&self, questions: &[Question]) -> Result<Option<Vec<u32>>, Stop> {
        let mut values = Vec::new();
        for question in questions {
            let answer = self.solve(question, Goal::Value)?;
            if !answer.optimal {
                return Ok(None);
            }
            values.push(answer.value);
        }
        Ok(Some(values))
    }

    fn record(&mut self, trial: &Trial) {
        let Run { ending, time, peak_memory, is_shared, .. } = trial.run;
        if !matches!(ending, Ending::TimedOut(_) | Ending::OutOfMemory) && !is_shared {
            self.slowest = self.slowest.max(time);
            self.quickest = self.quickest.min(time);
        }
        self.peak_memory = self.peak_memory.max(peak_memory);
        self.replies.extend(trial.replies());
    }

    /// The program's first answer, or crash, for each different puzzle that it was given.
    pub fn distinct_replies(&self) -> Vec<&Reply> {
        let mut seen = HashSet::new();
        self.replies.iter().filter(|reply| seen.insert(&reply.question)).collect()
    }

    /// How many of the different puzzles so far the program got wrong or crashed on, out of all.
    pub fn failures(&self) -> Share {
        self.distinct_replies().into_iter().map(Reply::is_wrong).collect()
    }

    pub fn note(&mut self, note: Note) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub fn show(&self, progress: Progress) {
        self.runner.show(CheckEvent::Progress(progress));
    }

    /// The best answer that the solver finds within [`ANSWER_TIME`].
    pub fn solve(&self, question: &Question, goal: Goal) -> Result<Answer, Stop> {
        let end = self.runner.elapsed() + ANSWER_TIME;
        let answer = Queue::new(&self.engine, goal, Limit::Never)
            .solve(question, |_| !self.runner.is_cancelled() && self.is_before(end));
        if self.runner.is_cancelled() { Err(Stop::Cancelled) } else { Ok(answer) }
    }

    pub fn is_before(&self, end: Duration) -> bool {
        self.runner.elapsed() < end
    }
}
