//! Seeded random boards and walls, as plain grids.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::Grid;

/// A board on which about `percent` of the cells hold a tile with an exponent in the range.
pub fn tiles(rng: &mut Rng, size: usize, percent: u32, exponents: RangeInclusive<u32>) -> Grid {
    fill(size, size, || if rng.u32(..100) < percent { 1 << rng.u32(exponents.clone()) } else { 0 })
}

/// A wall on which about `percent` of the cells hold a brick, wherever they are. Of the bricks,
/// about `bombs` percent have a value from 2 to `largest`, and the rest are 1.
pub fn bricks(
    rng: &mut Rng,
    width: usize,
    height: usize,
    percent: u32,
    bombs: u32,
    largest: u32,
) -> Grid {
    fill(width, height, || match (rng.u32(..100) < percent, rng.u32(..100) < bombs) {
        (false, _) => 0,
        (true, false) => 1,
        (true, true) => rng.u32(2..=largest),
    })
}

/// A full board on which each tile up to 1024 is half as common as the one below. The tiles of each
/// value then have about the same sum, so `Cut::Mass`, the search's rule that prunes by sums of
/// tiles, takes effect late.
pub fn mostly_small_tiles(rng: &mut Rng, size: usize) -> Grid {
    fill(size, size, || 2 << rng.u32(..).trailing_zeros().min(9))
}

/// A full wall of 1s and 2s in turn, with about one in fifty swapped. Every column has a bomb (a 2)
/// near its top and chain reactions are short, so many sequences of moves do almost equally well.
pub fn checkered_bricks(rng: &mut Rng, width: usize, height: usize) -> Grid {
    let mut brick = |place: usize| 1 + (place + usize::from(rng.u8(..50) == 0)) as u32 % 2;
    (0..height).map(|row| (0..width).map(|column| brick(row + column)).collect()).collect()
}

/// Every grid of a size that these values can make.
pub fn all(width: usize, height: usize, values: &[u32]) -> impl Iterator<Item = Grid> {
    (0..values.len().pow((width * height) as u32)).map(move |mut number| {
        fill(width, height, || {
            let value = values[number % values.len()];
            number /= values.len();
            value
        })
    })
}

fn fill(width: usize, height: usize, mut value: impl FnMut() -> u32) -> Grid {
    (0..height).map(|_| (0..width).map(|_| value()).collect()).collect()
}
