//! The depth-first walk of one pass.

use super::cuts::Cut;
use super::split::WorkerState;
use super::task::{Goal, Pass};
use super::tree::{Edge, Ending, KEY_WORDS, Next, Target};
use super::{Frame, Search};
use crate::Puzzle;
use crate::backend::Backend;

impl<P: Puzzle, const DEPTH: usize, B: Backend, T: AsMut<[u32]>> Search<P, DEPTH, B, T> {
    /// Returns to the root for a new pass.
    pub(super) fn begin(&mut self, pass: Pass) {
        (self.pass, self.depth) = (pass, 0);
        let Some(question) = self.question.first().filter(|_| pass != Pass::Finished) else {
            return;
        };
        self.table.clear();
        if self.root.is_empty() {
            self.root.push(P::blank::<B>()).ok();
        }
        let (backend, Some(root)) = (self.backend, self.root.first_mut()) else { return };
        backend.accelerate(
            #[inline(always)]
            || question.puzzle.load_root(backend, root),
        );
        // At the root, the walk has yet to pass any line.
        let may_tie = question.goal == Goal::Line && self.best.found_in == pass;
        self.threshold = question.threshold(pass, &self.best, may_tie);
        let ending = P::ending::<B>(root, self.threshold.moves);
        if ending.score >= self.threshold.score {
            self.set_best(ending, 0);
        }
    }

    /// Takes account of a best line that was found elsewhere. If a line ties with it, but comes
    /// earlier in the walk, that is the one to return.
    pub(super) fn update_threshold(&mut self) {
        let Some(question) = self.question.first() else { return };
        let may_tie = question.goal == Goal::Line
            && self.best.found_in == self.pass
            && self.path().lt(self.best.path.iter().copied());
        self.threshold = question.threshold(self.pass, &self.best, may_tie);
    }

    /// Spends steps until none is left or a part must be claimed. Returns true if the pass is over.
    #[inline(always)]
    pub(super) fn walk(&mut self, steps: &mut u32) -> bool {
        let granted = *steps;
        let mut walked_all = false;
        while *steps > 0 && self.state.is_active() {
            *steps -= 1;
            if self.advance().is_some() {
                continue;
            }
            if self.depth > 0 {
                self.depth -= 1;
            } else {
                walked_all = true;
                self.state.finish_pass();
                break;
            }
        }
        self.steps += u64::from(granted - *steps);
        walked_all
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
        let (puzzle, child) = (&self.question.first()?.puzzle, below.first_mut()?);
        match puzzle.next_child(self.backend, parent, &mut child.node, target) {
            Next::Child(edge) => {
                let cost = P::cost(edge);
                (child.edge, child.made) = (edge, made + cost);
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
        } else if usize::from(self.depth) == P::PART_DEPTH && self.state == WorkerState::Working {
            self.state = WorkerState::AtPart;
        }
    }

    #[inline(always)]
    fn is_revisit(&mut self) -> bool {
        let frame = self.frames.get(usize::from(self.depth).wrapping_sub(1));
        let (Some(frame), Some(question)) = (frame, self.question.first()) else { return false };
        let (shape, mut buffer) = (question.puzzle.key_shape::<B>(), [0; KEY_WORDS]);
        let Some(key) = buffer.get_mut(..shape.words()) else { return false };
        P::write_key(self.backend, &frame.node, key);
        self.table.revisits(key, shape.exact, frame.made)
    }

    #[cold]
    #[inline(never)]
    fn add_frame(&mut self) {
        // With the stack full no move is left either, which `advance` finds next.
        self.frames.push(Frame { node: P::blank::<B>(), edge: Edge::MIN, made: 0 }).ok();
    }

    #[inline(never)]
    fn set_best(&mut self, ending: Ending, made: u8) {
        let best = &mut self.best;
        (best.score, best.length) = (ending.score, made + ending.tail);
        best.found_in = self.pass;
        best.path.clear();
        for frame in self.frames.iter().take(self.depth.into()) {
            best.path.push(frame.edge).ok();
        }
        if let Some(question) = self.question.first() {
            self.threshold = question.threshold(self.pass, &self.best, false);
        }
    }
}
