//! Checks the core's results against the plain solvers in `reference`.

use tilefall_core::bricks::{Column, Wall};
use tilefall_core::tiles::{Direction, SizedBoard};
use tilefall_core::{Cell, Puzzle, Solution};

use crate::Grid;
use crate::reference::{Optimum, bricks, tiles};

/// A puzzle type, with the reference's rules for its game.
pub trait Checked: Puzzle {
    fn expected_after(grid: &Grid, mv: Self::Move) -> Grid;
    fn expected_value(grid: &Grid) -> u32;
    fn optimum(grid: &Grid, moves: usize) -> Optimum;

    fn grid(&self) -> Grid {
        let row = |row| {
            (0..self.width()).map(|column| self.get(Cell::new(row, column)).unwrap()).collect()
        };
        (0..self.height()).map(row).collect()
    }
}

impl<const WORDS: usize> Checked for SizedBoard<WORDS> {
    fn expected_after(grid: &Grid, direction: Direction) -> Grid {
        tiles::slide(grid, direction.name())
    }

    fn expected_value(grid: &Grid) -> u32 {
        tiles::value(grid)
    }

    fn optimum(grid: &Grid, moves: usize) -> Optimum {
        tiles::solve(grid, moves)
    }
}

impl Checked for Wall {
    fn expected_after(grid: &Grid, column: Column) -> Grid {
        bricks::drop_marble(grid, column.index())
    }

    fn expected_value(grid: &Grid) -> u32 {
        bricks::value(grid)
    }

    fn optimum(grid: &Grid, marbles: usize) -> Optimum {
        bricks::solve(grid, marbles)
    }
}

/// Panics unless the solution's line has at most `moves` moves and, replayed by the reference,
/// reaches the solution's value.
pub fn assert_reaches<P: Checked>(grid: &Grid, moves: usize, solution: &Solution<P>) {
    let end = solution.moves().iter().fold(grid.clone(), |grid, &mv| P::expected_after(&grid, mv));
    assert_eq!(P::expected_value(&end), solution.value(), "{solution:?} replayed on {grid:?}");
    assert!(solution.moves().len() <= moves, "{solution:?} is longer than {moves} moves");
}

/// Panics unless the solution is proven, optimal and shortest, and its line reaches its value.
pub fn assert_optimal<P: Checked>(grid: &Grid, moves: usize, solution: &Solution<P>) {
    let found = Optimum { value: solution.value(), length: solution.moves().len() };
    assert_eq!(found, P::optimum(grid, moves), "{moves} moves on {grid:?}");
    assert!(solution.is_proven());
    assert_reaches(grid, moves, solution);
}
