//! Prints the typical and the worst times in `docs/performance.md`, and what the wide search gives.
//!
//!     cargo run --release -p tilefall-tests --example spread

use std::time::{Duration, Instant};

use fastrand::Rng;
use tilefall_core::backend::{Backend, Portable, Vector};
use tilefall_core::bricks::Wall;
use tilefall_core::tiles::Board;
use tilefall_core::{Beam, Game, Goal, MAX_MOVES, Puzzle, Search, Status};
use tilefall_tests::reference::bricks::settle;
use tilefall_tests::workloads::{BRICKS, TILES, Workload};
use tilefall_tests::{Grid, baseline};

/// The size of the search's transposition table in 32-bit words, which is 128 MiB.
const TABLE_WORDS: usize = 32 << 20;
/// A search is given up after this many steps, which take about a second on the SIMD backend.
const PATIENCE: u32 = 10_000_000;
/// The steps that may be spent on making a puzzle harder.
const CLIMB: u64 = 20_000_000;

struct Solver<P: Puzzle, B: Backend>(Search<P, MAX_MOVES, B, Vec<u32>>);

impl<P: Puzzle, B: Backend> Solver<P, B> {
    fn new(backend: B) -> Self {
        Self(Search::with(backend, vec![0; TABLE_WORDS]))
    }

    /// The puzzle's best value, if it is proven within `PATIENCE` steps. It includes building the
    /// puzzle from plain rows, as the array solver that it is timed against starts from those too.
    fn solve(&mut self, grid: &Grid, moves: usize) -> Option<u32> {
        self.0.start(&P::from_rows(grid).unwrap(), moves, Goal::Value).unwrap();
        (self.0.run(PATIENCE) == Status::Done).then(|| self.0.value().unwrap())
    }

    fn steps(&mut self, grid: &Grid, moves: usize) -> u64 {
        self.solve(grid, moves);
        self.0.steps()
    }

    /// Makes a puzzle slower to solve: copies one random cell over another, again and again, and
    /// keeps each change that does not reduce the search's steps.
    fn make_harder(&mut self, mut grid: Grid, moves: usize) -> Grid {
        let rng = &mut Rng::with_seed(1);
        let mut most = 0;
        let mut spent = 0;
        while spent < CLIMB {
            let mut other = grid.clone();
            let [to, from] =
                [(); 2].map(|()| (rng.usize(..grid.len()), rng.usize(..grid[0].len())));
            other[to.0][to.1] = grid[from.0][from.1];
            if P::GAME == Game::Bricks {
                // The array solver used for comparison takes only walls whose bricks have all
                // fallen.
                other = settle(&other);
            }
            let steps = self.steps(&other, moves);
            spent += steps + 100;
            if steps >= most {
                most = steps;
                grid = other;
            }
        }
        grid
    }
}

/// The result, and the least of five timings, or the only one if it is long.
fn time<T>(mut work: impl FnMut() -> T) -> (T, Duration) {
    let mut once = || {
        let start = Instant::now();
        (work(), start.elapsed())
    };
    let (result, first) = once();
    let repeats = if first < Duration::from_millis(20) { 4 } else { 0 };
    (result, (0..repeats).map(|_| once().1).fold(first, Duration::min))
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// Prints solving times for puzzles of the online judges' sizes, on both backends and on the
/// baseline, a contest-style array solver. Every answer is checked against the baseline's.
fn print_judge_size<P: Puzzle>(vector: Vector, workloads: &[Workload], moves: usize, count: usize) {
    println!("\n{}, {moves} moves, {count} of each: baseline, portable, vector, slowest", P::GAME);
    let array = if P::GAME == Game::Tiles { baseline::tiles } else { baseline::bricks };
    let mut portable = Solver::<P, _>::new(Portable);
    let mut vector = Solver::<P, _>::new(vector);
    let mut hardest = (0, Grid::new());
    for workload in workloads {
        let mut times = [(); 3].map(|()| Vec::new());
        for grid in workload.grids(count) {
            let runs = [
                time(|| Some(array(&grid, moves))),
                time(|| portable.solve(&grid, moves)),
                time(|| vector.solve(&grid, moves)),
            ];
            assert!(runs.iter().all(|run| run.0 == runs[0].0), "{runs:?} on {grid:?}");
            times.iter_mut().zip(runs).for_each(|(times, run)| times.push(run.1));
            hardest = hardest.max((vector.steps(&grid, moves), grid));
        }
        let slowest = *times[2].iter().max().unwrap();
        let [array, portable, vector] = times.map(median);
        println!("| {workload} | {array:.1?} | {portable:.1?} | {vector:.1?} | {slowest:.1?} |");
    }
    let grid = vector.make_harder(hardest.1, moves);
    let array = time(|| array(&grid, moves)).1;
    let portable = time(|| portable.solve(&grid, moves)).1;
    let vector = time(|| vector.solve(&grid, moves)).1;
    println!("| the hardest found | {array:.1?} | {portable:.1?} | | {vector:.1?} |");
}

fn print_deep<P: Puzzle>(vector: Vector, workloads: &[Workload], moves: usize, count: usize) {
    println!("\n{}, {moves} moves, {count} of each: median, slowest, given up", P::GAME);
    let mut solver = Solver::<P, _>::new(vector);
    for workload in workloads {
        let (values, times): (Vec<_>, Vec<_>) =
            workload.grids(count).iter().map(|grid| time(|| solver.solve(grid, moves))).unzip();
        let slowest = *times.iter().max().unwrap();
        let given_up = values.iter().filter(|value| value.is_none()).count();
        println!("| {workload} | {:.1?} | {slowest:.1?} | {given_up} |", median(times));
    }
}

/// Prints how often the value found is better or worse if a fifth of a fixed number of steps goes
/// to a beam search, instead of all to the depth-first search.
fn print_wide<P: Puzzle>(vector: Vector, workloads: &[Workload], count: usize) {
    const STEPS: u32 = 500_000;
    let Solver(search) = &mut Solver::<P, _>::new(vector);
    let mut beam = Beam::new(vec![0; 4 << 20]);
    let mut better = 0;
    let mut worse = 0;
    for grid in workloads.iter().flat_map(|workload| workload.grids(count)) {
        let [without, with] = [0, STEPS / 5].map(|wide| {
            search.start(&P::from_rows(&grid).unwrap(), MAX_MOVES, Goal::Value).unwrap();
            _ = search.run_beam(&mut beam, wide);
            _ = search.run(STEPS - wide);
            search.value().unwrap()
        });
        better += usize::from(P::GAME.prefers(with, without));
        worse += usize::from(P::GAME.prefers(without, with));
    }
    let total = count * workloads.len();
    println!("\n{}, with a beam: {better} better and {worse} worse of {total}", P::GAME);
}

fn main() {
    let vector = Vector::detect().expect("this processor has no vector backend");
    print_judge_size::<Board>(vector, &TILES, 5, 100);
    print_judge_size::<Board>(vector, &TILES, 10, 7);
    print_judge_size::<Wall>(vector, &BRICKS, 4, 100);
    print_deep::<Board>(vector, &TILES, 15, 11);
    print_deep::<Wall>(vector, &BRICKS, 20, 11);
    print_wide::<Board>(vector, &TILES, 8);
    print_wide::<Wall>(vector, &BRICKS, 8);
}
