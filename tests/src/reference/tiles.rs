//! The reference rules and exhaustive solver for 2048.

use super::{Optimum, first_reaching, layers};
use crate::Grid;

pub const DIRECTIONS: [&str; 4] = ["left", "right", "up", "down"];

fn slide_left(row: &[u32]) -> Vec<u32> {
    let mut tiles = row.iter().copied().filter(|&tile| tile != 0).peekable();
    let mut slid = Vec::new();
    while let Some(tile) = tiles.next() {
        slid.push(if tiles.next_if_eq(&tile).is_some() { tile * 2 } else { tile });
    }
    slid.resize(row.len(), 0);
    slid
}

fn mirror(grid: &Grid) -> Grid {
    grid.iter().map(|row| row.iter().rev().copied().collect()).collect()
}

fn transpose(grid: &Grid) -> Grid {
    (0..grid.len()).map(|column| grid.iter().map(|row| row[column]).collect()).collect()
}

pub fn slide(grid: &Grid, direction: &str) -> Grid {
    match direction {
        "left" => grid.iter().map(|row| slide_left(row)).collect(),
        "right" => mirror(&slide(&mirror(grid), "left")),
        "up" => transpose(&slide(&transpose(grid), "left")),
        "down" => transpose(&slide(&transpose(grid), "right")),
        _ => panic!("{direction} is not a direction"),
    }
}

pub fn value(grid: &Grid) -> u32 {
    grid.iter().flatten().copied().max().unwrap_or(0)
}

pub fn solve(grid: &Grid, moves: usize) -> Optimum {
    let children = |grid: &Grid| DIRECTIONS.map(|direction| slide(grid, direction)).to_vec();
    let best: Vec<_> =
        layers(grid, moves, children).filter_map(|layer| layer.iter().map(value).max()).collect();
    first_reaching(&best, best.iter().max())
}
