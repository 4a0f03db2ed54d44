//! One search shared among workers.
//!
//! Every worker walks the top of the tree in the same order, and each [`Part`] goes to the first that
//! reaches it. As the order is common, only the latest part given out need be remembered, and those
//! that are not finished yet.
//!
//! No worker waits for another, as that one may never return. At the end of the tree it goes round
//! again, and searches the unfinished parts itself.

use heapless::Vec;

use super::question::{BestLine, Pass, Question};
use super::role::{Part, Place, Role, Worker};
use super::walk::Walk;
use super::{Solution, Status};
use crate::backend::Backend;
use crate::{Error, Puzzle};

/// Past every part. A worker that trusts this much is on its second round.
const ALL_PARTS: Part = Part::MAX;
/// With more parts than this unfinished, workers may repeat each other.
const MOST_OPEN: usize = 128;

/// What the workers on one search share. It is plain data: put it behind any lock.
///
/// Each worker calls [`Search::sync`](super::Search::sync) between its slices of work until that says
/// [`Status::Done`]. The split then holds the solution that one search alone would have found.
/// Workers may join, and may stop or turn to something else, at any time.
///
/// ```
/// use std::sync::Mutex;
/// use tilefall_core::{Goal, Puzzle, Search, Split, Status, bricks::Wall};
///
/// let wall = Wall::from_rows(&[[1, 2, 1, 1], [2, 1, 1, 2], [1, 1, 2, 1]])?;
/// let mut first = Search::<Wall>::new();
/// first.start(&wall, 3, Goal::Line)?;
/// let split = Mutex::new(first.split().unwrap());
/// let mut second = Search::<Wall>::new();
/// second.join(&mut split.lock().unwrap())?;
///
/// let work = |mut search: Search<Wall>| {
///     while search.sync(&mut split.lock().unwrap()) != Status::Done {
///         let _ = search.run(1000);
///     }
/// };
/// std::thread::scope(|scope| {
///     scope.spawn(|| work(second));
///     work(first);
/// });
/// assert_eq!(split.lock().unwrap().solution(), wall.solve(3)?);
/// # Ok::<(), tilefall_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Split<P: Puzzle> {
    question: Question<P>,
    pass: Pass,
    best: BestLine,
    /// The latest part given out in this pass. All up to it are finished, cut or open.
    claimed: Part,
    open: Vec<Part, MOST_OPEN, u8>,
}

impl<P: Puzzle> Split<P> {
    /// The best line that any worker has reported.
    pub fn solution(&self) -> Solution<P> {
        Solution::new(&self.question.puzzle, &self.best, self.pass)
    }

    /// Whether the worker is to search this part, in which it stands.
    fn assign(&mut self, part: Part, worker: &Worker) -> bool {
        if part <= self.claimed {
            let is_own = part == worker.part || worker.trusted == ALL_PARTS;
            return is_own && self.open.contains(&part);
        }
        if self.open.push(part).is_ok() {
            self.claimed = part;
        }
        true
    }

    fn end_pass(&mut self) {
        self.pass = self.question.pass_after(self.pass, &self.best);
        self.claimed = 0;
        self.open.clear();
    }
}

impl<P: Puzzle, B: Backend, T: AsMut<[u32]>> Walk<P, B, T> {
    /// See [`Search::split`](super::Search::split).
    pub fn split(&mut self) -> Option<Split<P>> {
        if self.role != Role::Alone {
            return None;
        }
        self.rescore_best();
        let question = self.question.first()?.clone();
        let best = self.best.clone();
        let mut split = Split { question, pass: self.pass, best, claimed: 0, open: Vec::new() };
        self.consult(&mut split, Worker::default());
        Some(split)
    }

    /// See [`Search::join`](super::Search::join).
    pub fn join(&mut self, split: &mut Split<P>) -> Result<(), Error> {
        let Question { puzzle, moves, aim } = &split.question;
        self.start(puzzle, (*moves).into(), *aim)?;
        self.rescore_best();
        self.consult(split, Worker::default());
        Ok(())
    }

    /// See [`Search::sync`](super::Search::sync).
    pub fn sync(&mut self, split: &mut Split<P>) -> Status {
        let Role::Worker(worker) = self.role else { return Status::Done };
        if self.question.first() != Some(&split.question) {
            return Status::Done;
        }
        self.consult(split, worker);
        if self.pass == Pass::Finished { Status::Done } else { Status::Running }
    }

    /// Exchanges best lines with the split, and settles what this worker does next.
    fn consult(&mut self, split: &mut Split<P>, mut worker: Worker) {
        if self.best.beats(&split.best) {
            split.best.clone_from(&self.best);
        } else {
            self.best.clone_from(&split.best);
        }
        // It may come from another split of this question, which had given out more.
        if self.pass != split.pass || worker.trusted > split.claimed {
            return self.begin_round(split.pass, 0);
        }

        let part = self.part();
        if part != worker.part {
            split.open.retain(|&open| open != worker.part);
        }
        if worker.place == Place::EndOfPass {
            split.claimed = ALL_PARTS;
            if worker.trusted != ALL_PARTS && !split.open.is_empty() {
                return self.begin_round(split.pass, ALL_PARTS);
            }
            split.open.clear();
        }
        if split.claimed == ALL_PARTS && split.open.is_empty() {
            split.end_pass();
            return self.begin_round(split.pass, 0);
        }

        if part == 0 || split.assign(part, &worker) {
            worker.part = part;
        } else {
            self.leave_part();
            worker.part = 0;
            worker.trusted = worker.trusted.max(part);
        }
        worker.place = Place::Walking;
        self.role = Role::Worker(worker);
        self.update_threshold();
    }

    fn begin_round(&mut self, pass: Pass, trusted: Part) {
        self.role = Role::Worker(Worker { trusted, ..Worker::default() });
        self.begin(pass);
        self.rescore_best();
    }

    /// The part that the current position lies in, or 0.
    fn part(&self) -> Part {
        if self.path().len() < P::PART_DEPTH {
            return 0;
        }
        let edges = self.path().take(P::PART_DEPTH);
        1 + edges.fold(0, |number, edge| number << P::EDGE_BITS | Part::from(edge))
    }
}
