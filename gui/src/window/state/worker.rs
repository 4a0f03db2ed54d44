//! A thread that answers a list of questions, which may be replaced at any moment.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tilefall_core::Goal;

use super::Waker;
use crate::engine::{Answer, Engine, Options, Progress, Watch};
use tilefall_model::AnyPuzzle;

/// What is the best result from this position in this many moves?
///
/// Answers travel with their question, so one can never be shown for another board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    pub puzzle: AnyPuzzle,
    pub moves: usize,
}

#[derive(Debug)]
struct Running {
    question: Question,
    watch: Arc<Watch>,
    since: Instant,
}

#[derive(Debug, Default)]
struct Desk {
    queue: VecDeque<Question>,
    /// The search under way, unless it has been cancelled.
    running: Option<Running>,
    searching: bool,
    answered: Vec<(Question, Answer)>,
    closed: bool,
}

#[derive(Debug, Default)]
struct Shared {
    desk: Mutex<Desk>,
    assigned: Condvar,
}

impl Shared {
    fn desk(&self) -> MutexGuard<'_, Desk> {
        self.desk.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for a question. `None` means that the window has closed.
    fn next(&self) -> Option<(Question, Arc<Watch>)> {
        let mut desk = self
            .assigned
            .wait_while(self.desk(), |desk| desk.queue.is_empty() && !desk.closed)
            .unwrap_or_else(PoisonError::into_inner);
        let question = desk.queue.pop_front()?;
        let watch = Arc::<Watch>::default();
        desk.searching = true;
        desk.running = Some(Running {
            question: question.clone(),
            watch: watch.clone(),
            since: Instant::now(),
        });
        Some((question, watch))
    }
}

#[derive(Debug)]
pub struct Worker(Arc<Shared>);

impl Worker {
    pub fn start(options: Options, waker: Waker) -> anyhow::Result<Self> {
        let engine = Engine::new(options);
        let shared = Arc::<Shared>::default();
        let worker = Self(shared.clone());
        std::thread::Builder::new().name("analysis".into()).spawn(move || {
            while let Some((question, watch)) = shared.next() {
                let answer = engine.solve(&question.puzzle, question.moves, Goal::Line, &watch);
                let mut desk = shared.desk();
                (desk.running, desk.searching) = (None, false);
                desk.answered.push((question, answer));
                drop(desk);
                waker.wake();
            }
        })?;
        Ok(worker)
    }

    /// Replaces the questions. A search for any other is cancelled, and ends unproven.
    pub fn assign(&self, mut questions: Vec<Question>) {
        let mut desk = self.0.desk();
        if let Some(unwanted) = desk.running.take_if(|run| !questions.contains(&run.question)) {
            unwanted.watch.cancel();
        }
        questions.retain(|question| {
            desk.running.as_ref().is_none_or(|run| run.question != *question)
                && !desk.answered.iter().any(|(done, answer)| answer.proven && done == question)
        });
        desk.queue = questions.into();
        if !desk.queue.is_empty() {
            self.0.assigned.notify_one();
        }
    }

    pub fn take_answers(&self) -> Vec<(Question, Answer)> {
        std::mem::take(&mut self.0.desk().answered)
    }

    pub fn is_busy(&self) -> bool {
        let desk = self.0.desk();
        desk.searching || !desk.queue.is_empty() || !desk.answered.is_empty()
    }

    /// How far the search for this question has come, and how long it has run.
    pub fn progress(&self, question: &Question) -> Option<(Progress, Duration)> {
        let desk = self.0.desk();
        let run = desk.running.as_ref().filter(|run| run.question == *question)?;
        Some((run.watch.progress(), run.since.elapsed()))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.assign(Vec::new());
        self.0.desk().closed = true;
        self.0.assigned.notify_one();
    }
}
