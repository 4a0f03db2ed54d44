//! Both games on plain arrays, written to be obviously right. Nothing here uses the core.

pub mod bricks;
pub mod tiles;

use std::collections::HashSet;

use crate::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Optimum {
    pub value: u32,
    /// The fewest moves that reach the puzzle's best value.
    pub length: usize,
}

/// For each count from 0 to `moves`, the set of grids that exactly that many moves can make.
fn layers(
    grid: &Grid,
    moves: usize,
    children: fn(&Grid) -> Vec<Grid>,
) -> impl Iterator<Item = HashSet<Grid>> {
    let mut layers = vec![HashSet::from([grid.clone()])];
    for made in 0..moves {
        layers.push(layers[made].iter().flat_map(children).collect());
    }
    layers.into_iter()
}

fn first_reaching(best_by_length: &[u32], value: Option<&u32>) -> Optimum {
    let value = *value.expect("there is a layer for 0 moves");
    Optimum { value, length: best_by_length.iter().take_while(|&&best| best != value).count() }
}
