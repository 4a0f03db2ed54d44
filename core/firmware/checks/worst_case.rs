//! Hunts for the puzzles on which each call takes the most instructions.
//!
//! For each call, the hunt starts from the slowest of some fixed patterns, changes a few cells at a
//! time, and keeps each change that makes the call no faster. QEMU's semihosting argument is the
//! number of changes to try.

#![no_std]
#![no_main]

mod samples;

use core::hint::black_box;

use samples::Random;
use semihosting::{eprintln, process};
use tilefall_core::bricks::Wall;
use tilefall_core::tiles::Board;
use tilefall_core::{Cell, Goal, Level, Puzzle, Search, Status, Trace};
use tilefall_firmware::meter::{Meter, argument};

/// The value of a cell, from its row and column.
type Pattern = fn(usize, usize) -> u32;

const BOARDS: &[Pattern] = &[
    |_, _| 2,
    |row, column| 2 << ((row + column) % 2),
    |row, column| 2 << ((row / 2 + column / 2) % 2),
    |row, column| 1 << ((row * 7 + column / 2) % 20),
    |row, column| if (row + column) % 5 == 0 { 0 } else { 4 },
];

const WALLS: &[Pattern] = &[
    |_, _| 9,
    |_, _| 2,
    |row, column| if column == 0 || row > 10 { 1 } else { 9 },
    |row, column| if (row + column) % 2 == 0 { 0 } else { 9 },
    |row, column| if row == 15 && column == 0 { 0 } else { 9 },
    |row, column| if row < 15 && column % 2 == 0 { 1 } else { 9 },
    // A wall whose bricks of value 2 form one winding path, so that a chain of blasts runs along
    // it.
    |row, column| if row % 2 == 0 || column == [15, 0][row / 2 % 2] { 2 } else { 1 },
];

/// The most instructions in one call of a search: `start`, any of the first 24 steps, or
/// `solution`. One figure covers all three, as they have the same limit on instructions.
fn search<P: Puzzle>(meter: &mut Meter, puzzle: &P) -> u64 {
    let mut search = Search::<P, 10>::new();
    let mut worst = meter.count(|| search.start(puzzle, 10, Goal::Line)).1;
    for _ in 0..24 {
        let (status, cost) = meter.count(|| search.run(1));
        worst = worst.max(cost);
        if status == Status::Done {
            break;
        }
    }
    worst.max(meter.count(|| search.solution()).1)
}

fn play<P: Puzzle>(meter: &mut Meter, puzzle: &P) -> u64 {
    let costs = puzzle.moves().take(4).map(|mv| {
        let mut after = puzzle.clone();
        meter.count(|| black_box(&mut after).play(mv)).1
    });
    costs.max().unwrap_or(0)
}

fn trace<P: Puzzle>(meter: &mut Meter, puzzle: &P) -> u64 {
    let costs = puzzle.moves().take(4).map(|mv| meter.count(|| Trace::new(puzzle, mv)).1);
    costs.max().unwrap_or(0)
}

/// The highest `cost_of` found by hill climbing. The climb starts from the costliest pattern, and
/// `changes` times tries setting up to four random cells to some of `values`.
#[inline(never)]
fn climb<P: Puzzle>(
    meter: &mut Meter,
    patterns: &[Pattern],
    values: &[u32],
    changes: u32,
    cost_of: fn(&mut Meter, &P) -> u64,
) -> u64 {
    let side = P::MAX_SIDE;
    let mut random = Random::new();
    let puzzles = patterns.iter().map(|pattern| {
        let mut puzzle = P::empty(side, side).expect("the size is within the limits");
        for (row, column) in (0..side * side).map(|index| (index / side, index % side)) {
            puzzle.set(Cell::new(row, column), pattern(row, column)).expect("the value is valid");
        }
        (cost_of(meter, &puzzle), puzzle)
    });
    let (mut worst, mut puzzle) =
        puzzles.max_by_key(|&(cost, _)| cost).expect("there is a pattern");
    for _ in 0..changes {
        let mut below = |limit: usize| (random.next() >> 8) as usize % limit;
        let mut changed = puzzle.clone();
        for _ in 0..=below(4) {
            changed.set(Cell::new(below(side), below(side)), values[below(values.len())]).ok();
        }
        let cost = cost_of(meter, &changed);
        if cost >= worst {
            worst = cost;
            puzzle = changed;
        }
    }
    worst
}

/// The most instructions in one step of generating four levels of the largest size.
#[inline(never)]
fn level<P: Puzzle>(meter: &mut Meter) -> u64 {
    let mut search = Search::<P, 4>::new();
    let mut worst = 0;
    for seed in 0..4 {
        let moves = 1 + seed as usize;
        let mut level = Level::new(seed, P::MAX_SIDE, P::MAX_SIDE, moves).expect("it fits");
        loop {
            let (found, cost) =
                meter.count(|| level.run(&mut search, 1).map(|poll| poll.is_ready()));
            worst = worst.max(cost);
            if found.expect("there is a level") {
                break;
            }
        }
    }
    worst
}

fn costs<P: Puzzle>(meter: &mut Meter, patterns: &[Pattern], values: &[u32]) -> [u64; 4] {
    let changes = argument();
    [
        climb(meter, patterns, values, changes, search::<P>),
        level::<P>(meter),
        climb(meter, patterns, values, changes / 4, play::<P>),
        climb(meter, patterns, values, changes / 16, trace::<P>),
    ]
}

#[tilefall_firmware::board::entry]
fn main() -> ! {
    let mut meter = Meter::start();
    let tiles = costs::<Board>(&mut meter, BOARDS, &[0, 0, 1, 2, 2, 4, 8, 64, 1 << 12, 1 << 20]);
    let bricks = costs::<Wall>(&mut meter, WALLS, &[0, 0, 1, 1, 2, 2, 3, 4, 5, 7, 9, 9]);
    for (index, call) in ["search", "level", "play", "trace"].into_iter().enumerate() {
        eprintln!("{call} {} {}", tiles[index], bricks[index]);
    }
    process::exit(0)
}
