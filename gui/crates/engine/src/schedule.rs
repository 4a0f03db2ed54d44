//! What the owner of a queue and its workers share: each question's state, and which work is next.
//!
//! Questions are numbered in the order in which they were asked. Each is waiting, in a worker's
//! hands for its first slice, running as a [`Job`], or answered.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use tilefall_model::{Answer, Question};

use crate::start::{STEPS_PER_QUESTION, Started};
use crate::{Job, Limit, SLICE};

/// Questions that were asked one after another. Cutting a span copies none of them.
#[derive(Clone, Debug, Default)]
pub struct Span {
    /// The number of the span's first question. Questions are numbered from 0 as they are asked.
    pub first: u64,
    list: Arc<Vec<Question>>,
    range: Range<usize>,
}

impl Span {
    pub fn new(first: u64, questions: Vec<Question>) -> Self {
        Self { first, range: 0..questions.len(), list: Arc::new(questions) }
    }

    pub fn questions(&self) -> &[Question] {
        &self.list[self.range.clone()]
    }

    pub fn len(&self) -> usize {
        self.range.len()
    }

    /// Removes the first `count` questions, and returns them.
    fn take_front(&mut self, count: usize) -> Self {
        let cut = self.range.start + count;
        let front = Self { range: self.range.start..cut, ..self.clone() };
        self.first += count as u64;
        self.range.start = cut;
        front
    }
}

/// What a thread is to do for its next slice: a fixed number of search steps.
#[derive(Debug)]
pub enum Work {
    /// Start the searches for these questions, for as many of them as fit in a slice.
    Start(Span),
    /// Continue a long search.
    Continue(Job),
}

/// A question whose search is a long one: it did not finish in its first slice of steps.
#[derive(Debug)]
struct Running {
    /// The question and its number in the queue, as a list of one.
    question: Span,
    job: Job,
    /// How many threads are working on the job now.
    threads: u32,
    /// The most threads that ever worked on the job at once. It holds that many transposition
    /// tables.
    most_threads: u32,
    /// How long the job has been worked on. It stays zero unless the queue has a time limit.
    time: Duration,
}

#[derive(Debug)]
pub struct Schedule {
    most_threads: usize,
    limit: Limit,
    /// The questions that have not been started, keyed by the number of each span's first question.
    waiting: BTreeMap<u64, Span>,
    /// The long searches, in the order of their questions.
    running: Vec<Running>,
    /// The answers that the owner has not taken yet, keyed by the number of each span's first
    /// question.
    pub answered: BTreeMap<u64, (Span, Vec<Answer>)>,
    pub unanswered: usize,
    /// The number of the first question that is still wanted. Earlier questions were withdrawn, so
    /// work on them is thrown away.
    first_wanted: u64,
    /// An estimate of the work since the queue was last idle, in steps: those taken, plus a fixed
    /// cost for each question added. It decides how many threads are worth having.
    load: u64,
    pub is_paused: bool,
    /// Whether the queue was dropped.
    pub is_closed: bool,
}

impl Schedule {
    pub fn new(most_threads: usize, limit: Limit) -> Self {
        Self {
            most_threads,
            limit,
            waiting: BTreeMap::new(),
            running: Vec::new(),
            answered: BTreeMap::new(),
            unanswered: 0,
            first_wanted: 0,
            load: 0,
            is_paused: false,
            is_closed: false,
        }
    }

    pub fn add(&mut self, span: Span) {
        if self.unanswered == 0 {
            self.load = 0;
        }
        self.unanswered += span.len();
        self.load += span.len() as u64 * STEPS_PER_QUESTION;
        self.wait(span);
    }

    /// Replaces all the unanswered questions with those of `span`. A job whose question is also in
    /// `span` continues.
    pub fn replace(&mut self, mut span: Span) {
        let mut before = std::mem::take(&mut self.running);
        self.waiting.clear();
        self.first_wanted = span.first;
        self.unanswered = span.len();
        while let Some((place, job)) = first_running(&span, &before) {
            self.wait(span.take_front(place));
            self.running.push(Running { question: span.take_front(1), ..before.remove(job) });
        }
        if self.running.is_empty() {
            self.load = 0;
        }
        self.wait(span);
    }

    pub fn has_work(&self) -> bool {
        !self.is_paused && (!self.waiting.is_empty() || !self.running.is_empty())
    }

    /// How many threads are worth having: one, plus one for each `SLICE` steps of estimated work,
    /// as starting a thread takes a good part of the time of that many steps.
    pub fn threads_wanted(&self) -> usize {
        let earned = usize::try_from(self.load / u64::from(SLICE)).unwrap_or(usize::MAX);
        if self.has_work() { self.most_threads.min(earned.saturating_add(1)) } else { 0 }
    }

    /// The jobs under way, each with its question and that question's number.
    pub fn jobs(&self) -> impl Iterator<Item = (u64, &Question, &Job)> {
        self.running.iter().map(|it| (it.question.first, &it.question.questions()[0], &it.job))
    }

    /// The next slice of work for a thread.
    ///
    /// The earliest question that lacks a thread comes first: either a waiting question, or a job
    /// with fewer threads than it once had. Such a job has a transposition table lying idle, and
    /// using that first keeps the tables from outnumbering the threads. Adding a further thread to
    /// a job comes last, as threads that share a search repeat some work.
    pub fn next_work(&mut self) -> Option<Work> {
        if self.is_paused {
            return None;
        }
        let first_waiting = self.waiting.keys().next().copied().unwrap_or(u64::MAX);
        let mut earlier = self.running.iter().take_while(|it| it.question.first < first_waiting);
        let short_of_threads = earlier.position(|it| it.threads < it.most_threads);
        if short_of_threads.is_none()
            && let Some(span) = self.next_span()
        {
            return Some(Work::Start(span));
        }
        let running = self.running.get_mut(short_of_threads.unwrap_or(0))?;
        running.threads += 1;
        running.most_threads = running.most_threads.max(running.threads);
        Some(Work::Continue(running.job.clone()))
    }

    /// Takes the earliest questions that have not been started, for one thread. When few are left,
    /// it takes only that thread's share of them.
    fn next_span(&mut self) -> Option<Span> {
        let (_, mut span) = self.waiting.pop_first()?;
        let sharers = self.most_threads.saturating_sub(self.waiting.len()).max(1);
        let share = span.take_front(span.len().div_ceil(sharers));
        self.wait(span);
        Some(share)
    }

    /// Records the result of a [`Work::Start`] that took `time`. The questions that it did not
    /// reach go back to waiting.
    pub fn started(&mut self, mut span: Span, started: Started, time: Duration) {
        if span.first < self.first_wanted {
            return;
        }
        self.load += started.steps;
        self.answer(span.take_front(started.answers.len()), started.answers);
        if let Some(job) = started.job {
            let question = span.take_front(1);
            let index = self.running.partition_point(|it| it.question.first < question.first);
            let running = Running { question, job, threads: 0, most_threads: 1, time };
            self.running.insert(index, running);
            self.end_at_limit(index);
        }
        self.wait(span);
    }

    /// Records that a thread has spent one turn ([`Work::Continue`]) on the long search `job`,
    /// which took `time`. Ends the search if it is done or has reached the queue's limit.
    pub fn continued(&mut self, job: &Job, is_done: bool, time: Duration) {
        let Some(index) = self.running.iter().position(|it| it.job.is_same(job)) else { return };
        let running = &mut self.running[index];
        // Threads that work side by side spend the same seconds, so each adds only its share.
        running.time += time / running.threads;
        running.threads -= 1;
        self.load += u64::from(SLICE);
        if is_done { self.end(index) } else { self.end_at_limit(index) }
    }

    fn end_at_limit(&mut self, index: usize) {
        let Running { job, time, .. } = &self.running[index];
        let is_reached = match self.limit {
            Limit::Never => false,
            Limit::Optimal => job.answer().optimal,
            Limit::Steps(steps) => job.steps() >= steps,
            Limit::Time(limit) => *time >= limit,
        };
        if is_reached {
            self.end(index);
        }
    }

    /// Ends the earliest of the long searches, and answers its question with its best so far.
    pub fn end_first(&mut self) {
        if !self.running.is_empty() {
            self.end(0);
        }
    }

    fn end(&mut self, index: usize) {
        let Running { question, job, .. } = self.running.remove(index);
        self.answer(question, vec![job.answer()]);
    }

    fn answer(&mut self, span: Span, answers: Vec<Answer>) {
        if !answers.is_empty() {
            self.unanswered -= answers.len();
            self.answered.insert(span.first, (span, answers));
        }
    }

    /// Puts questions among those that are waiting to be started.
    fn wait(&mut self, span: Span) {
        if span.len() > 0 {
            self.waiting.insert(span.first, span);
        }
    }
}

/// Finds the first of the span's questions that has a running job. Returns its index in the span,
/// and the job's index in `running`.
fn first_running(span: &Span, running: &[Running]) -> Option<(usize, usize)> {
    span.questions().iter().enumerate().find_map(|(place, question)| {
        let job = running.iter().position(|it| it.question.questions()[0] == *question)?;
        Some((place, job))
    })
}
