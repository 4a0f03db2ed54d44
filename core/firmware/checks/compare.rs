//! Counts the instructions that `tilefall_core` and a baseline solver (plain arrays, with pruning)
//! take on the same puzzles, and fails if their answers differ. Neither is charged for reading its
//! puzzle.

#![no_std]
#![no_main]

#[path = "../../../tests/src/baseline/bricks.rs"]
mod array_bricks;
#[path = "../../../tests/src/baseline/tiles.rs"]
mod array_tiles;
mod samples;

use samples::{BRICKS, Kind, Random, TILES};
use semihosting::{eprintln, process};
use tilefall_core::bricks::Wall;
use tilefall_core::tiles::{Board, Board5};
use tilefall_core::{Cell, Game, Goal, Puzzle, Search, Status};
use tilefall_firmware::meter::Meter;

#[tilefall_firmware::board::entry]
fn main() -> ! {
    let mut meter = Meter::start();
    compare::<Board>(&mut meter, [20, 20], 5, &TILES, 10);
    compare::<Board>(&mut meter, [20, 20], 10, &TILES, 1);
    compare::<Board5>(&mut meter, [4, 4], 10, &TILES, 10);
    compare::<Wall>(&mut meter, [12, 15], 4, &BRICKS, 10);
    process::exit(0)
}

/// Solves `count` random puzzles of each of `kinds`, and prints a line for each kind: the game,
/// size and moves, the kind's name, and the mean instructions of `tilefall_core` and of the
/// baseline solver on plain arrays.
#[inline(never)]
fn compare<P: Puzzle>(
    meter: &mut Meter,
    size: [usize; 2],
    moves: usize,
    kinds: &[Kind],
    count: u64,
) {
    let [width, height] = size;
    let mut random = Random::new();
    let mut search = Search::<P, 10>::new();
    let mut puzzle = P::empty(width, height).expect("the size is within the limits");
    for kind in kinds {
        let mut core = 0;
        let mut array = 0;
        for _ in 0..count {
            random.fill(&mut puzzle, kind);
            let value = counted(meter, &mut core, || {
                search.start(&puzzle, moves, Goal::Value).ok()?;
                while search.run(u32::MAX) != Status::Done {}
                search.value()
            });
            let value_at = |row, column| puzzle.get(Cell::new(row, column)).unwrap_or(0);
            let expected = match P::GAME {
                Game::Tiles => {
                    let mut solver = array_tiles::TileSolver::new(width, value_at);
                    counted(meter, &mut array, || solver.solve(moves))
                }
                Game::Bricks => {
                    let mut solver = array_bricks::BrickSolver::new(width, height, value_at);
                    counted(meter, &mut array, || solver.solve(moves))
                }
            };
            assert_eq!(value, Some(expected), "{moves} moves on {puzzle:?}");
        }
        let game = P::GAME;
        let name = kind.name;
        let core = core / count;
        let array = array / count;
        eprintln!("{game}, {width}×{height}, {moves} moves|{name}|{core}|{array}");
    }
}

fn counted<T>(meter: &mut Meter, total: &mut u64, work: impl FnOnce() -> T) -> T {
    let (result, instructions) = meter.count(work);
    *total += instructions;
    result
}
