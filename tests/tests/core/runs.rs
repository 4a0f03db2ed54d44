//! A test helper that runs one search with chosen settings: pruning rules, transposition table
//! size, steps per call, beam search and number of workers.

use tilefall_core::backend::{Backend, Portable, Vector};
use tilefall_core::internals::Cuts;
use tilefall_core::{Beam, Goal, MAX_MOVES, Puzzle, Search, Solution, Status};

/// Sizes of the transposition table, in words: none, a few entries that are overwritten all the
/// time, and plenty.
pub const TABLES: [usize; 3] = [0, 300, 1 << 16];

#[derive(Clone, Copy, Debug)]
pub struct Setup {
    pub goal: Goal,
    pub cuts: Cuts,
    /// The size of the transposition table, in words.
    pub table: usize,
    /// The most steps in one call of `run`.
    pub slice: u32,
    /// How many steps of beam search run before each call of the depth-first search's `run`.
    pub beam_steps: u32,
    /// How many workers share the search. If there are several, they take turns in an order drawn
    /// from `seed`.
    pub workers: usize,
    pub seed: u64,
}

pub const PLAIN: Setup = Setup {
    goal: Goal::Line,
    cuts: Cuts::ALL,
    table: 0,
    slice: u32::MAX,
    beam_steps: 0,
    workers: 1,
    seed: 0,
};

type TestSearch<P, B> = Search<P, MAX_MOVES, B, Vec<u32>>;

impl Setup {
    /// The solution from each backend that this processor has.
    pub fn solutions<P: Puzzle>(self, puzzle: &P, moves: usize) -> Vec<Solution<P>> {
        let vector = Vector::detect().map(|vector| self.run(vector, puzzle, moves).0);
        std::iter::once(self.run(Portable, puzzle, moves).0).chain(vector).collect()
    }

    /// The solution, and the steps that all the workers took.
    pub fn run<P: Puzzle, B: Backend>(
        self,
        backend: B,
        puzzle: &P,
        moves: usize,
    ) -> (Solution<P>, u64) {
        let mut first = self.worker(backend);
        first.start(puzzle, moves, self.goal).unwrap();
        if self.workers > 1 {
            return self.share(backend, first);
        }
        let mut beam = self.beam();
        loop {
            _ = first.run_beam(&mut beam, self.beam_steps);
            if first.run(self.slice) == Status::Done {
                break;
            }
        }
        (first.solution().unwrap(), first.steps())
    }

    fn worker<P: Puzzle, B: Backend>(self, backend: B) -> TestSearch<P, B> {
        // The table's memory starts full of a small number. Such garbage looks most like real
        // entries, and the table must not trust it.
        let mut search = Search::with(backend, vec![self.seed as u32 % 3; self.table]);
        search.set_cuts(self.cuts);
        search
    }

    fn beam<P: Puzzle, B: Backend>(self) -> Beam<P, B, Vec<u32>> {
        Beam::new(vec![self.seed as u32 % 3; if self.beam_steps > 0 { 40_000 } else { 0 }])
    }

    /// Interleaves the workers on one thread, so that a failing schedule can be replayed.
    fn share<P: Puzzle, B: Backend>(
        self,
        backend: B,
        mut first: TestSearch<P, B>,
    ) -> (Solution<P>, u64) {
        let mut rng = fastrand::Rng::with_seed(self.seed);
        let mut beam = self.beam();
        _ = first.run(rng.u32(..40));
        let mut split = first.split().unwrap();
        let mut active = vec![first];
        let mut absent = self.workers - 1;
        let mut steps = 0;
        while !active.is_empty() {
            if absent > 0 && rng.u8(..8) == 0 {
                let mut late = self.worker(backend);
                late.join(&mut split).unwrap();
                active.push(late);
                absent -= 1;
            }
            // Uneven turns let one worker run far ahead of another.
            let index = rng.usize(..active.len()).max(rng.usize(..active.len()));
            if active[index].sync(&mut split) == Status::Done {
                steps += active.remove(index).steps();
            } else {
                _ = active[index].run_beam(&mut beam, self.beam_steps);
                _ = active[index].run(rng.u32(1..=self.slice));
            }
        }
        (split.solution(), steps)
    }
}
