//! Benchmarks the solver's portable and vector (SIMD) backends against the baseline, a
//! contest-style solver on plain arrays, on one thread. Every answer is checked.

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use tilefall_core::backend::{Backend, Portable, Vector};
use tilefall_core::bricks::Wall;
use tilefall_core::tiles::{Board, Direction};
use tilefall_core::{Game, Goal, MAX_MOVES, Puzzle, Search, Status};
use tilefall_tests::workloads::{BRICKS, TILES, Workload};
use tilefall_tests::{Grid, baseline};

fn main() {
    divan::main();
}

fn baseline_answers(game: Game, grids: &[Grid], moves: usize) -> Vec<u32> {
    let solve = if game == Game::Tiles { baseline::tiles } else { baseline::bricks };
    grids.iter().map(|grid| solve(grid, moves)).collect()
}

/// Solves each grid and returns the best values. It includes building the puzzle from plain rows,
/// as the array solver that it is timed against starts from those too.
fn answers<P: Puzzle>(backend: impl Backend, grids: &[Grid], moves: usize) -> Vec<u32> {
    let mut search = Search::<P, MAX_MOVES, _>::with(backend, []);
    let solve = |grid: &Grid| {
        search.start(&P::from_rows(grid).unwrap(), moves, Goal::Value).unwrap();
        while search.run(u32::MAX) != Status::Done {}
        search.value().unwrap()
    };
    grids.iter().map(solve).collect()
}

fn measure(
    bencher: Bencher,
    workload: &Workload,
    moves: usize,
    count: usize,
    solve: impl Fn(&[Grid]) -> Vec<u32>,
) {
    let grids = workload.grids(count);
    let expected = baseline_answers(workload.game, &grids, moves);
    bencher
        .counter(ItemsCount::new(count))
        .bench_local(|| assert_eq!(solve(black_box(&grids)), expected));
}

macro_rules! suite {
    ($name:ident: $count:literal of $puzzle:ty, $workloads:ident, $moves:literal moves) => {
        #[divan::bench_group(sample_count = 7, sample_size = 1)]
        mod $name {
            use super::*;

            #[divan::bench(args = &$workloads)]
            fn baseline(bencher: Bencher, workload: &Workload) {
                measure(bencher, workload, $moves, $count, |grids| {
                    baseline_answers(workload.game, grids, $moves)
                });
            }

            #[divan::bench(args = &$workloads)]
            fn portable(bencher: Bencher, workload: &Workload) {
                measure(bencher, workload, $moves, $count, |grids| {
                    answers::<$puzzle>(Portable, grids, $moves)
                });
            }

            #[divan::bench(args = &$workloads)]
            fn vector(bencher: Bencher, workload: &Workload) {
                if let Some(vector) = Vector::detect() {
                    measure(bencher, workload, $moves, $count, |grids| {
                        answers::<$puzzle>(vector, grids, $moves)
                    });
                }
            }
        }
    };
}

suite!(tiles_5_moves: 300 of Board, TILES, 5 moves);
suite!(tiles_10_moves: 6 of Board, TILES, 10 moves);
suite!(bricks_4_marbles: 300 of Wall, BRICKS, 4 moves);

/// Times one slide in each direction on each of 100 full-size 2048 boards, against the same slides
/// on a plain array of bytes.
#[divan::bench_group(sample_count = 50, sample_size = 1)]
mod one_slide {
    use super::*;

    const SIDE: usize = 20;
    type Ranks = [[u8; SIDE]; SIDE];

    fn ranks(grid: &Grid) -> Ranks {
        let rank = |tile: u32| (u32::BITS - tile.leading_zeros()) as u8;
        std::array::from_fn(|row| std::array::from_fn(|column| rank(grid[row][column])))
    }

    fn slide(from: &Ranks, direction: Direction) -> Ranks {
        let mut to = [[0; SIDE]; SIDE];
        for line in 0..SIDE {
            let cell = |offset: usize| match direction {
                Direction::Left => (line, offset),
                Direction::Right => (line, SIDE - 1 - offset),
                Direction::Up => (offset, line),
                Direction::Down => (SIDE - 1 - offset, line),
            };
            let mut count = 0;
            let mut unpaired = 0;
            for (row, column) in (0..SIDE).map(cell) {
                let rank = from[row][column];
                if rank != 0 {
                    let merges = rank == unpaired;
                    count += usize::from(!merges);
                    unpaired = if merges { 0 } else { rank };
                    let (row, column) = cell(count - 1);
                    to[row][column] = rank + u8::from(merges);
                }
            }
        }
        to
    }

    fn full_size() -> impl Iterator<Item = &'static Workload> {
        TILES.iter().filter(|workload| workload.grids(1)[0].len() == SIDE)
    }

    #[divan::bench(args = full_size())]
    fn array(bencher: Bencher, workload: &Workload) {
        let boards: Vec<_> = workload.grids(100).iter().map(ranks).collect();
        bencher.counter(ItemsCount::new(4 * boards.len())).bench_local(|| {
            for board in &boards {
                for direction in Direction::ALL {
                    black_box(slide(black_box(board), direction));
                }
            }
        });
    }

    #[divan::bench(args = full_size())]
    fn play(bencher: Bencher, workload: &Workload) {
        let boards: Vec<_> =
            workload.grids(100).iter().map(|grid| Board::from_rows(grid).unwrap()).collect();
        bencher.counter(ItemsCount::new(4 * boards.len())).bench_local(|| {
            for board in &boards {
                for direction in Direction::ALL {
                    black_box(&mut board.clone()).play(direction).unwrap();
                }
            }
        });
    }
}
