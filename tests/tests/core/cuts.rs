//! Each cut and the table, alone and together, at depths where they bite.

use fastrand::Rng;
use proptest::prelude::*;
use tilefall_core::Puzzle;
use tilefall_core::backend::{Portable, Vector};
use tilefall_core::bricks::Wall;
use tilefall_core::internals::{Cut, Cuts};
use tilefall_core::tiles::Board;
use tilefall_tests::oracle::{Checked, assert_optimal};
use tilefall_tests::reference::bricks::settle;
use tilefall_tests::{Grid, boards};

use crate::runs::{PLAIN, Setup, TABLES};
use crate::strategies::{boards, config, walls};

const TILE_CUTS: &[Cut] = &[Cut::Mass, Cut::Repeats];
const BRICK_CUTS: &[Cut] = &[Cut::Sleep, Cut::SameChain, Cut::LastDrop];

fn subsets(cuts: &[Cut]) -> Vec<Cuts> {
    cuts.iter().fold(vec![Cuts::NONE], |sets, &cut| {
        sets.iter().flat_map(|&set| [set, set.toggled(cut)]).collect()
    })
}

fn check<P: Checked>(grid: &Grid, moves: usize, sets: &[Cuts], tables: &[usize]) {
    let puzzle = P::from_rows(grid).unwrap();
    let expected = puzzle.solve(moves).unwrap();
    assert_optimal(grid, moves, &expected);
    for (seed, &cuts) in (0..).zip(sets) {
        for &table in tables {
            let setup = Setup { cuts, table, seed, ..PLAIN };
            for solution in setup.solutions(&puzzle, moves) {
                assert_eq!(solution, expected, "{setup:?}, {moves} moves on {grid:?}");
            }
        }
    }
}

/// A cut that never fired would pass the tests of exactness.
fn check_savings(puzzle: &impl Puzzle, moves: usize, cuts: &[Cut]) {
    let steps = |cuts, table| Setup { cuts, table, ..PLAIN }.run(Portable, puzzle, moves).1;
    let uncut = steps(Cuts::NONE, 0);
    assert!(steps(Cuts::NONE, TABLES[2]) < uncut, "the table saves nothing");
    for &cut in cuts {
        assert!(steps(Cuts::NONE.toggled(cut), 0) < uncut, "{cut:?} saves nothing");
    }
}

#[test]
fn every_cut_saves_steps() {
    let rng = &mut Rng::with_seed(1);
    check_savings(&Board::from_rows(&boards::tiles(rng, 5, 70, 1..=5)).unwrap(), 11, TILE_CUTS);
    check_savings(
        &Wall::from_rows(&settle(&boards::bricks(rng, 8, 16, 90, 40, 2))).unwrap(),
        7,
        BRICK_CUTS,
    );
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn every_set_of_cuts_on_boards(grid in boards(2..=7)) {
        check::<Board>(&grid, 8, &subsets(TILE_CUTS), &TABLES);
    }

    #[test]
    fn small_boards_at_twelve_moves(grid in boards(3..=4)) {
        let alone = TILE_CUTS.iter().map(|&cut| Cuts::NONE.toggled(cut));
        check::<Board>(&grid, 12, &alone.collect::<Vec<_>>(), &TABLES[2..]);
        check::<Board>(&grid, 12, &[Cuts::ALL, Cuts::ALL.toggled(Cut::FewLookups)], &TABLES);
    }

    #[test]
    fn small_boards_where_most_of_the_search_meets_the_table(grid in boards(3..=4)) {
        check::<Board>(&grid, 18, &[Cuts::ALL, Cuts::ALL.toggled(Cut::FewLookups)], &TABLES);
    }
}

proptest! {
    #![proptest_config(config(200))]

    /// A backend that miscounted in the bound's favour would stay exact, and only lose speed.
    #[test]
    fn both_backends_cut_the_same_slides(grid in boards(1..=20)) {
        let board = Board::from_rows(&grid).unwrap();
        let setup = Setup { cuts: Cuts::NONE.toggled(Cut::Mass), ..PLAIN };
        let vector = Vector::detect().expect("this test needs AVX2 or NEON");
        prop_assert_eq!(setup.run(vector, &board, 6), setup.run(Portable, &board, 6));
    }

    #[test]
    fn narrow_walls_at_eight_marbles(grid in walls(2..=5, 6..=16)) {
        check::<Wall>(&grid, 8, &subsets(BRICK_CUTS), &TABLES);
        check::<Wall>(&grid, 8, &[Cuts::ALL], &TABLES);
    }

    #[test]
    fn low_wide_walls_where_most_drops_commute(grid in walls(7..=10, 2..=5)) {
        check::<Wall>(&grid, 5, &subsets(BRICK_CUTS), &TABLES);
    }
}
