//! The reference rules and exhaustive solver for bricks.

use super::{Optimum, first_reaching, layers};
use crate::Grid;

fn explode(grid: &mut Grid, row: usize, column: usize) {
    let value = std::mem::take(&mut grid[row][column]) as usize;
    if value == 0 {
        return;
    }
    for other in (0..grid.len()).filter(|other| other.abs_diff(row) < value) {
        explode(grid, other, column);
    }
    for other in (0..grid[0].len()).filter(|other| other.abs_diff(column) < value) {
        explode(grid, row, other);
    }
}

/// The wall with every brick fallen.
pub fn settle(grid: &Grid) -> Grid {
    let mut settled = vec![vec![0; grid[0].len()]; grid.len()];
    for column in 0..grid[0].len() {
        let bricks = grid.iter().rev().map(|row| row[column]).filter(|&brick| brick != 0);
        for (row, brick) in settled.iter_mut().rev().zip(bricks) {
            row[column] = brick;
        }
    }
    settled
}

/// The wall after a marble in a column, counted from 0.
pub fn drop_marble(grid: &Grid, column: usize) -> Grid {
    let mut grid = grid.clone();
    if let Some(row) = grid.iter().position(|row| row[column] != 0) {
        explode(&mut grid, row, column);
    }
    settle(&grid)
}

pub fn value(grid: &Grid) -> u32 {
    grid.iter().flatten().filter(|&&brick| brick != 0).count() as u32
}

pub fn solve(grid: &Grid, marbles: usize) -> Optimum {
    let children =
        |grid: &Grid| (0..grid[0].len()).map(|column| drop_marble(grid, column)).collect();
    let best: Vec<_> =
        layers(grid, marbles, children).filter_map(|layer| layer.iter().map(value).min()).collect();
    first_reaching(&best, best.iter().min())
}
