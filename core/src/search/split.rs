//! One search shared among workers.
//!
//! Every worker walks the top of the tree in the same order, and each *part* (a subtree, see
//! [`PartNumber`]) goes to the first worker that reaches it. As the order is the same for all, the
//! split need only remember the latest part given out, and the parts that are not finished yet.
//!
//! No worker waits for another, as the other may never return. At the end of the tree a worker
//! starts a second round from the root, and searches the unfinished parts itself.

use heapless::Vec;

use super::question::{BestLine, Pass, Question, Scoring};
use super::role::{Assignment, PartNumber, Place, Role};
use super::walk::Walk;
use super::{Solution, Status};
use crate::backend::Backend;
use crate::{Error, Puzzle};

/// A number above that of every *part*, a subtree given to one worker of a shared search. As
/// `Split::claimed` it means that every part is given out. As `Assignment::trusted` it means that
/// the worker is walking the tree again, for unfinished parts.
const ALL_PARTS: PartNumber = PartNumber::MAX;
/// The most unfinished subtrees that a search shared among workers keeps track of. Beyond that, two
/// workers may search the same subtree.
const MOST_OPEN: usize = 128;

/// What the workers on one search share. It is plain data: put it behind any lock.
///
/// Each worker calls [`Search::sync`](super::Search::sync) between its slices of work, until `sync`
/// returns [`Status::Done`]. The split then holds the solution that one search alone would have
/// found. Workers may join, and may stop or turn to something else, at any time.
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
    /// The number of the latest subtree given to a worker in this pass over the tree. Every subtree
    /// up to it is finished, pruned or in `open`.
    claimed: PartNumber,
    /// The numbers of the subtrees that have been given to workers and are not finished yet.
    open: Vec<PartNumber, MOST_OPEN, u8>,
}

impl<P: Puzzle> Split<P> {
    /// The best line that any worker has reported.
    pub fn solution(&self) -> Solution<P> {
        Solution::new(&self.question.puzzle, &self.best, self.pass)
    }

    /// Decides whether a worker that has reached the subtree numbered `part` should search it. A
    /// subtree that no worker has taken yet is recorded as given out.
    fn assign(&mut self, part: PartNumber, assignment: &Assignment) -> bool {
        if part <= self.claimed {
            let is_own = part == assignment.part || assignment.trusted == ALL_PARTS;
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
    /// Makes the shared state through which other searches can help with this one: see
    /// [`Search::split`](super::Search::split).
    pub fn split(&mut self) -> Option<Split<P>> {
        if self.role != Role::Alone {
            return None;
        }
        self.rescore_best();
        let question = self.question.first()?.clone();
        let best = self.best.clone();
        let mut split = Split { question, pass: self.pass, best, claimed: 0, open: Vec::new() };
        self.consult(&mut split, Assignment::default());
        Some(split)
    }

    /// Becomes a worker on a shared search: see [`Search::join`](super::Search::join).
    pub fn join(&mut self, split: &mut Split<P>) -> Result<(), Error> {
        let Question { puzzle, moves, aim } = &split.question;
        self.start(puzzle, (*moves).into(), *aim)?;
        self.rescore_best();
        self.consult(split, Assignment::default());
        Ok(())
    }

    /// Reports to a shared search and takes more work: see [`Search::sync`](super::Search::sync).
    pub fn sync(&mut self, split: &mut Split<P>) -> Status {
        let Role::Worker(assignment) = self.role else { return Status::Done };
        if self.question.first() != Some(&split.question) {
            return Status::Done;
        }
        self.consult(split, assignment);
        if self.pass == Pass::Finished { Status::Done } else { Status::Running }
    }

    /// Exchanges best lines of moves with `split`, the state that all the workers on a search
    /// share, and settles what this worker does next.
    fn consult(&mut self, split: &mut Split<P>, mut assignment: Assignment) {
        // A worker past the first pass, which finds the best score, has proven its line's score
        // exact, even if the workers' shared state (`split`) has not got that far.
        if P::HAS_TAILS && self.pass != Pass::Improve {
            self.best.scoring = Scoring::Exact;
        }
        // A worker that is still in the first pass when the others have left it has nothing to add.
        // Its line may be shorter, but need not be the first of that length.
        let is_late = self.pass == Pass::Improve && split.pass != Pass::Improve;
        if !is_late && self.best.beats(&split.best, split.pass) {
            split.best.clone_from(&self.best);
        } else {
            self.best.clone_from(&split.best);
        }
        // Start from the root if the workers' shared state (`split`) is in another pass over the
        // tree, or if this worker has skipped subtrees that `split` never gave out. The worker may
        // have come from another `Split` of the same search problem.
        if self.pass != split.pass || assignment.trusted > split.claimed {
            return self.begin_round(split.pass, 0);
        }

        let part = self.part();
        if part != assignment.part {
            split.open.retain(|&open| open != assignment.part);
        }
        if assignment.place == Place::EndOfPass {
            split.claimed = ALL_PARTS;
            if assignment.trusted != ALL_PARTS && !split.open.is_empty() {
                return self.begin_round(split.pass, ALL_PARTS);
            }
            split.open.clear();
        }
        if split.claimed == ALL_PARTS && split.open.is_empty() {
            split.end_pass();
            return self.begin_round(split.pass, 0);
        }

        if part == 0 || split.assign(part, &assignment) {
            assignment.part = part;
        } else {
            self.leave_part();
            assignment.part = 0;
            assignment.trusted = assignment.trusted.max(part);
        }
        assignment.place = Place::Walking;
        self.role = Role::Worker(assignment);
        self.update_threshold();
    }

    fn begin_round(&mut self, pass: Pass, trusted: PartNumber) {
        self.role = Role::Worker(Assignment { trusted, ..Assignment::default() });
        self.begin(pass);
        self.rescore_best();
    }

    /// The number of the *part* (a subtree dealt to one worker of a shared search) that the current
    /// position lies in, or 0 if the position is too near the root to be in any.
    fn part(&self) -> PartNumber {
        if self.path().len() < P::PART_DEPTH {
            return 0;
        }
        let edges = self.path().take(P::PART_DEPTH);
        1 + edges.fold(0, |number, edge| number << P::EDGE_BITS | PartNumber::from(edge))
    }
}
