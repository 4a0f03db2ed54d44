//! Both backends beside the array baseline, on one thread. Every answer is checked.

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use tilefall_core::backend::{Backend, Portable, Vector};
use tilefall_core::bricks::Wall;
use tilefall_core::tiles::Board;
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

/// Starts from plain rows, as the baseline does.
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
