//! The seeded puzzles that the benchmarks solve.

use std::fmt;

use fastrand::Rng;
use tilefall_core::Game;

use crate::reference::bricks::settle;
use crate::{Grid, boards};

/// A named family of random puzzles.
#[derive(Clone, Copy, Debug)]
pub struct Workload {
    pub name: &'static str,
    pub game: Game,
    make: fn(&mut Rng) -> Grid,
}

const fn tiles(name: &'static str, make: fn(&mut Rng) -> Grid) -> Workload {
    Workload { name, game: Game::Tiles, make }
}

const fn bricks(name: &'static str, make: fn(&mut Rng) -> Grid) -> Workload {
    Workload { name, game: Game::Bricks, make }
}

/// The 2048 workloads. Boards are 20×20 unless the name says otherwise. The last is meant to be
/// hard.
pub const TILES: [Workload; 6] = [
    tiles("full, 2 to 16", |rng| boards::tiles(rng, 20, 100, 1..=4)),
    tiles("full, 2 to 1024", |rng| boards::tiles(rng, 20, 100, 1..=10)),
    tiles("60% full", |rng| boards::tiles(rng, 20, 60, 1..=7)),
    tiles("20% full", |rng| boards::tiles(rng, 20, 20, 1..=7)),
    tiles("10×10", |rng| boards::tiles(rng, 10, 90, 1..=6)),
    tiles("mostly small", |rng| boards::mostly_small_tiles(rng, 20)),
];

/// The bricks workloads, all on 12×15 walls. The last is meant to be hard.
pub const BRICKS: [Workload; 5] = [
    bricks("few bombs", |rng| boards::bricks(rng, 12, 15, 100, 15, 3)),
    bricks("many 2s", |rng| boards::bricks(rng, 12, 15, 100, 45, 2)),
    bricks("long chains", |rng| boards::bricks(rng, 12, 15, 100, 35, 3)),
    bricks("ragged, 1 to 9", |rng| settle(&boards::bricks(rng, 12, 15, 70, 15, 9))),
    bricks("checkered", |rng| boards::checkered_bricks(rng, 12, 15)),
];

impl Workload {
    pub fn grids(&self, count: usize) -> Vec<Grid> {
        let mut rng = Rng::with_seed(12_100);
        (0..count).map(|_| (self.make)(&mut rng)).collect()
    }
}

impl fmt::Display for Workload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
