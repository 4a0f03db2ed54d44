//! The caller's side of the queue of puzzles to solve: adding puzzles, making workers for its
//! threads, and taking the answers.

use std::sync::{Arc, PoisonError};

use tilefall_model::{Answer, Question};

use crate::schedule::Span;
use crate::worker::Shared;
use crate::{Engine, Goal, Job, Limit, Worker};

/// Questions reach the workers in batches of this many, so that threads seldom compete for the
/// lock. A batch of 4×4 boards takes about 70 µs.
const BATCH: usize = 128;
/// A queue is full when it holds this many batches of puzzles for each thread. They keep the worker
/// threads busy while the thread that fills the queue is itself searching.
const BATCHES_PER_THREAD: usize = 4;

/// Questions, and the work of answering them.
///
/// There are two ways to use a queue. An owner that can block pushes questions, works beside its
/// [helpers](Self::helpers), and pops the answers in order. An owner that draws frames, like the
/// window, replaces the questions as it likes, leaves the work to its [workers](Self::workers), and
/// drains the answers in any order.
///
/// Dropping the queue ends all of its work within a slice.
#[derive(Debug)]
pub struct Queue {
    shared: Arc<Shared>,
    capacity: usize,
    /// The questions that have been pushed, but not yet shown to the workers.
    batch: Vec<Question>,
    /// How many questions the workers have been shown, and how many answers have been popped.
    sent: u64,
    popped: u64,
    /// The questions that were set by the last call of [`Self::replace`], kept so that a call with
    /// the same ones does not restart the work.
    replacement: Span,
}

impl Queue {
    pub fn new(engine: &Engine, goal: Goal, limit: Limit) -> Self {
        Self {
            shared: Arc::new(Shared::new(engine, goal, limit)),
            capacity: engine.threads.saturating_mul(BATCH * BATCHES_PER_THREAD),
            batch: Vec::new(),
            sent: 0,
            popped: 0,
            replacement: Span::default(),
        }
    }

    /// Asks one more question. Returns true if that completed a batch, and so made new work.
    pub fn push(&mut self, question: Question) -> bool {
        self.batch.push(question);
        if self.batch.len() < BATCH {
            return false;
        }
        self.send_batch();
        self.batch.reserve_exact(BATCH);
        true
    }

    /// Whether the queue holds enough questions to keep every thread busy, so that more would only
    /// take memory.
    pub fn is_full(&self) -> bool {
        self.sent - self.popped >= self.capacity as u64
    }

    /// Whether every question has been answered, and every answer taken.
    pub fn is_empty(&self) -> bool {
        let schedule = self.shared.schedule();
        self.batch.is_empty() && schedule.unanswered == 0 && schedule.answered.is_empty()
    }

    /// Passes the finished answers to `take` in the order of their questions, and stops at the
    /// first question that has no answer yet.
    pub fn pop(&mut self, mut take: impl FnMut(&Question, Answer)) {
        loop {
            let next = self.shared.schedule().answered.remove(&self.popped);
            let Some((span, answers)) = next else { return };
            self.popped += answers.len() as u64;
            span.questions().iter().zip(answers).for_each(|(asked, answer)| take(asked, answer));
        }
    }

    /// Searches on this thread for one slice (a fixed number of steps). If other threads hold all
    /// the work, it waits until one of them ends a slice.
    pub fn work(&mut self) {
        if !self.is_full() {
            self.send_batch();
        }
        let mut schedule = self.shared.schedule();
        if let Some(work) = schedule.next_work() {
            drop(schedule);
            self.shared.perform(work);
        } else if schedule.unanswered > 0 && !schedule.answered.contains_key(&self.popped) {
            drop(self.shared.slice_ended.wait(schedule).unwrap_or_else(PoisonError::into_inner));
        }
    }

    /// Solves one puzzle on an empty queue. A long search calls `keep_going` after each slice (a
    /// fixed number of steps), and ends with its best answer so far if that returns false.
    pub fn solve(
        &mut self,
        question: &Question,
        mut keep_going: impl FnMut(&Self) -> bool,
    ) -> Answer {
        self.push(question.clone());
        let mut found = None;
        loop {
            self.work();
            self.pop(|_, answer| found = Some(answer));
            if let Some(answer) = found {
                return answer;
            }
            if !keep_going(self) {
                self.shared.schedule().end_first();
            }
        }
    }

    /// Makes as many new workers as would be of use beside the owner's own thread. The caller runs
    /// each on a thread. If there is little work, the list is empty.
    pub fn helpers(&self) -> Vec<Worker> {
        self.hire(1)
    }

    /// Makes as many new workers as would be of use to an owner that does no work itself.
    pub fn workers(&self) -> Vec<Worker> {
        self.hire(0)
    }

    /// Replaces all the unanswered questions with `questions`, and ends any pause. If a search is
    /// already under way for one of the new questions, it continues from where it is.
    pub fn replace(&mut self, mut questions: Vec<Question>) {
        let mut schedule = self.shared.schedule();
        schedule.is_paused = false;
        if schedule.unanswered == 0 || questions != self.replacement.questions() {
            for (answered, _) in schedule.answered.values() {
                questions.retain(|question| !answered.questions().contains(question));
            }
            self.replacement = Span::new(self.sent, questions);
            self.sent += self.replacement.len() as u64;
            schedule.replace(self.replacement.clone());
        }
        drop(schedule);
        self.shared.wake_a_worker();
    }

    /// Stops the work until the next [`Self::replace`], and keeps each search as it stands.
    pub fn pause(&self) {
        self.shared.schedule().is_paused = true;
    }

    /// Whether there are answers to take, or work that is not paused.
    pub fn is_busy(&self) -> bool {
        let schedule = self.shared.schedule();
        !schedule.answered.is_empty() || schedule.unanswered > 0 && !schedule.is_paused
    }

    /// Takes all the answers so far, each with its question.
    pub fn drain(&self) -> Vec<(Question, Answer)> {
        let answered = std::mem::take(&mut self.shared.schedule().answered);
        let pairs = |(span, answers): (Span, _)| span.questions().to_vec().into_iter().zip(answers);
        answered.into_values().flat_map(pairs).collect()
    }

    /// The search for this question, if it is a long one that is under way: it did not finish in
    /// its first slice of steps, and has not finished since.
    pub fn job(&self, question: &Question) -> Option<Job> {
        let schedule = self.shared.schedule();
        schedule.jobs().find(|(_, asked, _)| *asked == question).map(|(.., job)| job.clone())
    }

    /// The long search whose answer [`Self::pop`] is waiting for, if there is one.
    pub fn next_job(&self) -> Option<Job> {
        let schedule = self.shared.schedule();
        schedule.jobs().find(|(number, ..)| *number == self.popped).map(|(.., job)| job.clone())
    }

    fn send_batch(&mut self) {
        if self.batch.is_empty() {
            return;
        }
        let span = Span::new(self.sent, std::mem::take(&mut self.batch));
        self.sent += span.len() as u64;
        self.shared.schedule().add(span);
        self.shared.wake_a_worker();
    }

    /// Makes a worker for each further thread that the amount of work justifies, beyond the
    /// existing workers and the `own_threads` on which the caller itself searches.
    fn hire(&self, own_threads: usize) -> Vec<Worker> {
        let wanted = self.shared.schedule().threads_wanted();
        (own_threads + self.shared.workers()..wanted).map(|_| Worker(self.shared.clone())).collect()
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        self.shared.close();
    }
}
