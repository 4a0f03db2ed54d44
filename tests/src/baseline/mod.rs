//! Array solvers with the pruning of a good contest solution, which the benchmarks compare against.
//!
//! They allocate nothing and need no `std`, as the firmware's comparison runs the same two files.

mod bricks;
mod tiles;

use crate::Grid;

/// The largest tile within `moves` moves.
pub fn tiles(grid: &Grid, moves: usize) -> u32 {
    tiles::TileSolver::new(grid.len(), |row, column| grid[row][column]).solve(moves)
}

/// The fewest bricks that can be left after `marbles` marbles. The wall must have no floating
/// bricks.
pub fn bricks(grid: &Grid, marbles: usize) -> u32 {
    bricks::BrickSolver::new(grid[0].len(), grid.len(), |row, column| grid[row][column])
        .solve(marbles)
}
