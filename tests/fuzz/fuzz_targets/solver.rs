//! Solves arbitrary puzzles on each backend, and checks the results against the reference solver.

#![no_main]

use libfuzzer_sys::fuzz_target;
use tilefall_core::backend::{Backend, Portable, Vector};
use tilefall_core::bricks::Wall;
use tilefall_core::internals::{Cut, Cuts};
use tilefall_core::tiles::Board;
use tilefall_core::{Goal, Search, Solution, Status};
use tilefall_tests::Grid;
use tilefall_tests::oracle::{Checked, assert_optimal, assert_reaches};
use tilefall_tests::reference::bricks::settle;

const DEPTH: usize = 8;
/// The most cells that the reference solver may visit for one input, which keeps each run short.
/// Small puzzles therefore get more moves.
const BUDGET: usize = 60_000;

fn check<P: Checked>(grid: &Grid, moves: u8) {
    let Ok(puzzle) = P::from_rows(grid) else { return };
    let branches = puzzle.moves().count();
    let cells = puzzle.width() * puzzle.height();
    let is_affordable = |&moves: &usize| branches.pow(moves as u32) * cells <= BUDGET;
    let moves = (0..=usize::from(moves) % (DEPTH + 1)).rfind(is_affordable).unwrap_or(0);

    let solution = puzzle.solve(moves).unwrap();
    assert_optimal(grid, moves, &solution);
    assert_agrees(Portable, grid, moves, &solution);
    if let Some(vector) = Vector::detect() {
        assert_agrees(vector, grid, moves, &solution);
    }
}

/// Checks that a search that is paused and resumed gives `expected`, with a transposition table so
/// small that its entries are overwritten.
fn assert_agrees<P: Checked, B: Backend>(
    backend: B,
    grid: &Grid,
    moves: usize,
    expected: &Solution<P>,
) {
    let puzzle = P::from_rows(grid).unwrap();
    let mut search = Search::<P, DEPTH, B, _>::with(backend, [0; 1024]);
    search.set_cuts(Cuts::ALL.toggled(Cut::FewLookups));
    for goal in [Goal::Line, Goal::Value] {
        search.start(&puzzle, moves, goal).unwrap();
        while search.run(50) != Status::Done {}
        let found = search.solution().unwrap();
        assert_eq!(found.value(), expected.value(), "{moves} moves on {grid:?}");
        assert!(goal == Goal::Value || found == *expected, "{moves} moves on {grid:?}");
        assert_reaches(grid, moves, &found);
    }
}

/// Repeats the bytes, so that a short input fills a large puzzle.
fn grid(width: usize, height: usize, bytes: &[u8], cell: impl Fn(u8) -> u32) -> Grid {
    let mut cells = bytes.iter().cycle().map(|&byte| cell(byte));
    (0..height).map(|_| (0..width).map(|_| cells.next().unwrap_or(0)).collect()).collect()
}

fuzz_target!(|bytes: &[u8]| {
    let [game, moves, size, scale, ref cells @ ..] = *bytes else { return };
    let size = usize::from(size);
    if game % 2 == 0 {
        // Tiles come from six consecutive powers of two, so that they often merge. `scale` sets the
        // lowest.
        let tile = |byte: u8| if byte % 8 < 2 { 0 } else { 1 << (scale % 23 + byte % 8 - 2) };
        check::<Board>(&grid(size % 20 + 1, size % 20 + 1, cells, tile), moves);
    } else {
        let brick = |byte: u8| u32::from(byte % (scale % 9 + 2));
        let mut wall = grid(size % 16 + 1, size / 16 + 1, cells, brick);
        if game % 8 != 1 {
            wall = settle(&wall);
        }
        check::<Wall>(&wall, moves);
    }
});
