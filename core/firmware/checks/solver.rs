//! The smallest program that solves one game, for measuring what that game costs.

use core::hint::black_box;

use tilefall_core::{Goal, Puzzle, Search, Status};
use tilefall_firmware::meter::Meter;

use crate::samples::{Kind, Random};

/// Solves `rounds` random puzzles of each of `kinds`, finding the fewest moves to the best value.
/// It measures the instructions of each step of the search.
#[inline(always)]
pub fn measure<P: Puzzle, const MOVES: usize>(size: [usize; 2], kinds: &[Kind], rounds: u32) -> ! {
    let mut meter = Meter::start();
    let mut random = Random::new();
    let mut search = Search::<P, MOVES>::new();
    let mut failed = false;
    for kind in kinds {
        for _ in 0..rounds {
            failed |= start(&mut search, size, kind, &mut random).is_none();
            while meter.slice(|| step(&mut search)) != Status::Done {}
            failed |= !is_proven(&search);
        }
    }
    meter.finish(failed);
    loop {
        core::hint::spin_loop();
    }
}

// `start`, `step` and `is_proven` are not inlined. Each then has its own stack frame, as in a real
// program, and the peak stack is the largest of the three and not their sum.
#[inline(never)]
fn start<P: Puzzle, const MOVES: usize>(
    search: &mut Search<P, MOVES>,
    size: [usize; 2],
    kind: &Kind,
    random: &mut Random,
) -> Option<()> {
    let mut puzzle = P::empty(black_box(size[0]), black_box(size[1]));
    let puzzle = puzzle.as_mut().ok()?;
    random.fill(puzzle, kind);
    search.start(puzzle, black_box(MOVES), black_box(Goal::Line)).ok()
}

#[inline(never)]
fn step<P: Puzzle, const MOVES: usize>(search: &mut Search<P, MOVES>) -> Status {
    search.run(black_box(1))
}

#[inline(never)]
fn is_proven<P: Puzzle, const MOVES: usize>(search: &Search<P, MOVES>) -> bool {
    black_box(&search.solution()).as_ref().is_some_and(|solution| solution.is_proven())
}
