//! Seeded puzzles for property tests.

use std::ops::RangeInclusive;

use fastrand::Rng;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilefall_tests::reference::bricks::settle;
use tilefall_tests::{Grid, boards};

/// The settings for a property test. The seed is fixed, unless `PROPTEST_RNG_SEED` asks for
/// another.
pub fn config(cases: u32) -> ProptestConfig {
    let mut config =
        ProptestConfig { cases, failure_persistence: None, ..ProptestConfig::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(2048);
    }
    config
}

/// Boards from nearly empty to full, with one kind of tile or many, from 1 up to 2^20.
pub fn boards(sizes: RangeInclusive<usize>) -> impl Strategy<Value = Grid> {
    let percent = prop_oneof![5..100u32, Just(100)];
    let lowest = prop_oneof![0..3u32, 0..15u32];
    (any::<u64>(), sizes, percent, lowest, 0..7u32).prop_map(
        |(seed, size, percent, lowest, spread)| {
            boards::tiles(&mut Rng::with_seed(seed), size, percent, lowest..=lowest + spread)
        },
    )
}

/// Random walls from nearly empty to full, with few or many bombs (bricks above 1). In a quarter of
/// them the bricks have not fallen, and may have gaps below.
pub fn walls(
    widths: RangeInclusive<usize>,
    heights: RangeInclusive<usize>,
) -> impl Strategy<Value = Grid> {
    let percent = prop_oneof![20..100u32, Just(100)];
    let largest = prop_oneof![Just(2), Just(3), 2..=9u32];
    (any::<u64>(), widths, heights, percent, 0..70u32, largest, 0..4).prop_map(
        |(seed, width, height, percent, bombs, largest, floating)| {
            let wall =
                boards::bricks(&mut Rng::with_seed(seed), width, height, percent, bombs, largest);
            if floating == 0 { wall } else { settle(&wall) }
        },
    )
}
