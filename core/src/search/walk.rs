//! The depth-first walk: branch and bound on an explicit stack.

use heapless::{Vec, VecView};

use super::Status;
use super::cuts::{Cut, Cuts};
use super::question::{Aim, BestLine, Pass, Question, Scoring, Threshold};
use super::role::{Place, Role};
use super::table::Table;
use super::tree::{Edge, Ending, Next, Target, Tree};
use crate::Error;
use crate::backend::Backend;
use crate::key::KEY_WORDS;

/// All the state of a search. `F` is the stack of frames. The methods take it as a `VecView`, whose
/// capacity is not part of its type, so that searches of different depths share their code.
pub struct Walk<P: Tree, B: Backend, T, F: ?Sized = VecView<StackFrame<<P as Tree>::Node<B>>, u8>> {
    // `question` and `root` are used like an `Option`. Unlike a `None`, an empty `Vec` is sure to
    // be all zeros, so an idle search in a `static` takes no flash.
    pub question: Vec<Question<P>, 1, u8>,
    pub role: Role,
    pub pass: Pass,
    pub best: BestLine,
    pub steps: u64,
    pub backend: B,
    pub cuts: Cuts,
    threshold: Threshold,
    table: Table<T>,
    /// The number of edges from the root to the current position.
    depth: u8,
    /// The position at the root.
    root: Vec<P::Node<B>, 1, u8>,
    /// The positions on the way down from the root. Frames past `depth` are kept for reuse, so that
    /// children are built in place.
    frames: F,
}

pub type SizedWalk<P, const DEPTH: usize, B, T> =
    Walk<P, B, T, Vec<StackFrame<<P as Tree>::Node<B>>, DEPTH, u8>>;

/// A position on the path from the root to the current position.
pub struct StackFrame<N> {
    node: N,
    /// The edge that led here.
    edge: Edge,
    /// The number of moves from the root to this position.
    made: u8,
}

impl<P: Tree, const DEPTH: usize, B: Backend, T: AsMut<[u32]>> SizedWalk<P, DEPTH, B, T> {
    #[inline(always)]
    pub const fn new(backend: B, table: T) -> Self {
        Self {
            question: Vec::new(),
            role: Role::Alone,
            pass: Pass::Finished,
            best: BestLine::none(),
            steps: 0,
            backend,
            cuts: Cuts::ALL,
            threshold: Threshold { score: 0, moves: 0 },
            table: Table::new(table),
            depth: 0,
            root: Vec::new(),
            frames: Vec::new(),
        }
    }
}

impl<P: Tree, B: Backend, T: AsMut<[u32]>> Walk<P, B, T> {
    pub fn most_moves(&self) -> usize {
        self.frames.capacity()
    }

    /// The edges from the root to the current position.
    pub fn path(&self) -> impl ExactSizeIterator<Item = Edge> {
        self.frames.iter().take(self.depth.into()).map(|frame| frame.edge)
    }

    /// Starts searching a new puzzle, and stops being a worker on a shared search or lent to a task
    /// such as a hint. On an error nothing has changed.
    pub fn start(&mut self, puzzle: &P, moves: usize, aim: Aim) -> Result<(), Error> {
        Error::check_moves(moves, self.most_moves())?;
        self.question.clear();
        self.question.push(Question { puzzle: puzzle.clone(), moves: moves as u8, aim }).ok();
        self.role = Role::Alone;
        self.best = BestLine::none();
        self.steps = 0;
        self.begin(aim.first_pass());
        Ok(())
    }

    /// Searches until `steps` is used up, the last pass over the tree is over, or, as a worker on a
    /// shared search, it must consult the `Split` that deals out the work.
    pub fn run(&mut self, steps: &mut u32) -> Status {
        while self.pass != Pass::Finished {
            let backend = self.backend;
            let is_pass_over = backend.accelerate(
                #[inline(always)]
                || self.walk(steps),
            );
            if self.role.is_waiting() {
                return Status::Waiting;
            }
            if !is_pass_over {
                return Status::Running;
            }
            let Some(question) = self.question.first() else { return Status::Running };
            self.begin(question.pass_after(self.pass, &self.best));
        }
        Status::Done
    }

    /// Returns to the root for a new pass.
    pub fn begin(&mut self, pass: Pass) {
        self.pass = pass;
        self.depth = 0;
        if pass == Pass::Finished {
            return;
        }
        let Some(question) = self.question.first() else { return };
        self.table.clear();
        if self.root.is_empty() {
            self.root.push(P::blank::<B>()).ok();
        }
        let Some(root) = self.root.first_mut() else { return };
        let backend = self.backend;
        backend.accelerate(
            #[inline(always)]
            || question.puzzle.load_root(backend, root),
        );
        self.threshold = question.threshold(pass, &self.best, true);
        let ending = P::ending::<B>(root, self.threshold.moves);
        if ending.score >= self.threshold.score {
            self.set_best(ending, 0);
        }
    }

    /// Works out again the score and length that a line of moves needs to become the best, after
    /// the beam search or another worker may have replaced the best line.
    pub fn update_threshold(&mut self) {
        let Some(question) = self.question.first() else { return };
        self.threshold = question.threshold(self.pass, &self.best, self.is_before_best());
    }

    /// Whether the walk has yet to reach the best line. If that line lies below the current
    /// position, this depends on which of the position's children comes next.
    fn is_before_best(&self) -> bool {
        let current = match self.frames.get(usize::from(self.depth).wrapping_sub(1)) {
            Some(frame) => Some(&frame.node),
            None => self.root.first(),
        };
        let next = self.path().map(usize::from).chain(current.map(P::next_edge::<B>));
        next.le(self.best.path.iter().copied().map(usize::from))
    }

    /// If the best line's score is only a lower bound (its spare marbles were counted as one brick
    /// each), plays the line to learn its real score. Call this before a user can read the line, so
    /// that the values they see never get worse. A search that ends in one call never pays for it.
    #[inline(always)]
    pub fn rescore_best(&mut self) {
        if !self.best.is_unplayed::<P>(self.pass) {
            return;
        }
        let Some(question) = self.question.first() else { return };
        let best = &mut self.best;
        let value = question.puzzle.replay(&best.path, best.score, best.length, &mut |_| {});
        best.scoring = Scoring::Exact;
        if let Some(score) = question.puzzle.score_of(value)
            && score > best.score
        {
            best.score = score;
            best.scoring = Scoring::Raised;
            self.threshold = question.threshold(self.pass, best, false);
        }
    }

    /// Abandons the current subtree of a shared search, which is not this worker's to search, by
    /// backing up to just above it.
    pub fn leave_part(&mut self) {
        self.depth = self.depth.min(P::PART_DEPTH as u8 - 1);
    }

    /// Walks the game tree until `steps` is used up, this pass over it ends, or a worker on a
    /// shared search must consult its `Split` for work. Returns true if the pass is over.
    #[inline(always)]
    fn walk(&mut self, steps: &mut u32) -> bool {
        let mut left = *steps;
        let mut is_pass_over = false;
        while left > 0 && !self.role.is_waiting() {
            left -= 1;
            if self.advance().is_some() {
                continue;
            }
            if self.depth == 0 {
                is_pass_over = true;
                self.role.reach(Place::EndOfPass);
                break;
            }
            self.depth -= 1;
        }
        self.steps += u64::from(*steps - left);
        *steps = left;
        is_pass_over
    }

    /// Takes a step toward the next child of the current position. `None` if it has no more.
    #[inline(always)]
    fn advance(&mut self) -> Option<()> {
        let depth = usize::from(self.depth);
        if self.frames.len() == depth {
            self.add_frame();
        }
        let (above, below) = self.frames.split_at_mut_checked(depth)?;
        let (parent, made) = match above.last_mut() {
            Some(frame) => (&mut frame.node, frame.made),
            None => (self.root.first_mut()?, 0),
        };
        let moves = self.threshold.moves.checked_sub(made).filter(|&moves| moves > 0)?;
        let target = Target { score: self.threshold.score, moves, cuts: self.cuts };
        let puzzle = &self.question.first()?.puzzle;
        let child = below.first_mut()?;
        match puzzle.next_child(self.backend, parent, &mut child.node, target) {
            Next::Child(edge) => {
                let cost = P::cost(edge);
                child.edge = edge;
                child.made = made + cost;
                self.depth += 1;
                let ending = P::ending::<B>(&child.node, moves - cost);
                self.arrive(ending, made + cost);
                Some(())
            }
            Next::Skipped => Some(()),
            Next::Exhausted => None,
        }
    }

    /// Scores the position just entered, and leaves it at once if there is no more to find there.
    #[inline(always)]
    fn arrive(&mut self, ending: Ending, made: u8) {
        if ending.score >= self.threshold.score {
            self.set_best(ending, made);
        }
        let moves = self.threshold.moves.saturating_sub(made);
        let look_up = moves >= P::TABLE_MOVES || !self.cuts.has(Cut::FewLookups);
        if moves == 0 || look_up && self.table.exists() && self.is_revisit() {
            self.depth -= 1;
        } else if usize::from(self.depth) == P::PART_DEPTH {
            self.role.reach(Place::StartOfPart);
        }
    }

    #[inline(always)]
    fn is_revisit(&mut self) -> bool {
        let frame = self.frames.get(usize::from(self.depth).wrapping_sub(1));
        let (Some(frame), Some(question)) = (frame, self.question.first()) else { return false };
        let shape = question.puzzle.key_shape::<B>();
        let mut buffer = [0; KEY_WORDS];
        let Some(key) = buffer.get_mut(..shape.words()) else { return false };
        P::write_key(self.backend, &frame.node, key);
        self.table.revisits(key, shape.exact, frame.made)
    }

    #[cold]
    #[inline(never)]
    fn add_frame(&mut self) {
        // The push fails only if the stack is full. No move is left then, and `advance` returns
        // `None`.
        self.frames.push(StackFrame { node: P::blank::<B>(), edge: Edge::MIN, made: 0 }).ok();
    }

    #[inline(never)]
    fn set_best(&mut self, ending: Ending, made: u8) {
        let best = &mut self.best;
        best.score = ending.score;
        best.length = made + ending.tail;
        best.found_in = self.pass;
        best.scoring = Scoring::of(ending);
        best.path.clear();
        for frame in self.frames.iter().take(self.depth.into()) {
            best.path.push(frame.edge).ok();
        }
        if let Some(question) = self.question.first() {
            self.threshold = question.threshold(self.pass, &self.best, false);
        }
    }
}
