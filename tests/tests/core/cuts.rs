//! Tests each cut (a rule that prunes the search) and the transposition table, alone and together,
//! at depths where they skip work.

use fastrand::Rng;
use proptest::prelude::*;
use tilefall_core::backend::{Portable, Vector};
use tilefall_core::bricks::Wall;
use tilefall_core::internals::{Cut, Cuts};
use tilefall_core::tiles::{Board, Board5, Board10, SizedBoard};
use tilefall_core::{Goal, Puzzle};
use tilefall_tests::oracle::{Checked, assert_optimal};
use tilefall_tests::reference::bricks::settle;
use tilefall_tests::{Grid, boards};

use crate::runs::{PLAIN, Setup, TABLES};
use crate::strategies::{boards, config, walls};

const TILE_CUTS: &[Cut] = &[Cut::Mass, Cut::Repeats];
const BRICK_CUTS: &[Cut] = &[Cut::Sleep, Cut::SameChain, Cut::LastDrop];

fn vector() -> Vector {
    Vector::detect().expect("this test needs AVX2 or NEON")
}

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

/// Checks that the transposition table and each pruning rule in `cuts` save search steps. A rule
/// that never fired would still pass the tests of exactness.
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

/// Tests sets of pruning rules on each board type, as each has its own arithmetic: `Board5`
/// searches on cells packed into words, and the larger types on bit planes of different widths.
#[test]
fn every_kernel_at_every_size_with_every_set_of_cuts() {
    fn check_sizes<P: Checked>() {
        let rng = &mut Rng::with_seed(P::MAX_SIDE as u64);
        for size in 1..=P::MAX_SIDE {
            for (percent, powers) in [(100, 1..=2), (100, 1..=8), (60, 13..=17), (20, 0..=3)] {
                let grid = boards::tiles(rng, size, percent, powers);
                check::<P>(&grid, 5, &subsets(&[Cut::Mass, Cut::Repeats, Cut::Backward]), &[0]);
            }
        }
    }
    check_sizes::<Board5>();
    check_sizes::<Board10>();
    check_sizes::<SizedBoard<3>>();
    check_sizes::<Board>();
}

#[test]
fn a_forward_slide_saves_steps_by_ruling_out_the_backward_one() {
    let board = Board::from_rows(&boards::tiles(&mut Rng::with_seed(1), 12, 100, 1..=8)).unwrap();
    let steps = |cuts| Setup { cuts, ..PLAIN }.run(Portable, &board, 8).1;
    assert!(steps(Cuts::ALL) < steps(Cuts::ALL.toggled(Cut::Backward)));
}

/// `Cut::Capacity` prunes the search by a bound on how many bricks the bombs can break. Only the
/// vector (SIMD) backend has that bound, so the test uses it.
#[test]
fn the_bound_on_bombs_saves_steps() {
    let wall = Wall::from_rows(&boards::bricks(&mut Rng::with_seed(1), 6, 8, 100, 30, 2)).unwrap();
    let steps = |cuts| Setup { cuts, ..PLAIN }.run(vector(), &wall, 12).1;
    assert!(steps(Cuts::ALL) < steps(Cuts::ALL.toggled(Cut::Capacity)));
}

/// A marble in the first column gives the wall that two in the second give, but for one brick on
/// top. No two sequences of moves here give exactly the same wall, so the transposition table can
/// save a step only by skipping a wall that an earlier one could reach with its spare marbles.
#[test]
fn the_table_skips_a_wall_that_an_earlier_one_can_catch_up_with() {
    let wall = Wall::from_rows(&[[0, 1, 0, 1], [2, 2, 0, 1], [1, 1, 0, 1], [1, 1, 0, 2]]).unwrap();
    let setup = |table| Setup { cuts: Cuts::NONE, table, goal: Goal::Value, ..PLAIN };
    assert!(setup(TABLES[2]).run(Portable, &wall, 4).1 < setup(0).run(Portable, &wall, 4).1);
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

    /// Compares the SIMD and portable backends' step counts as well as their answers. A backend
    /// that pruned too little with `Cut::Mass`, the bound on sums of tiles, would still give exact
    /// answers, and only lose speed.
    #[test]
    fn both_backends_cut_the_same_slides(grid in boards(1..=20)) {
        let board = Board::from_rows(&grid).unwrap();
        let setup = Setup { cuts: Cuts::NONE.toggled(Cut::Mass), ..PLAIN };
        prop_assert_eq!(setup.run(vector(), &board, 6), setup.run(Portable, &board, 6));
        if let Ok(small) = Board5::from_rows(&grid) {
            prop_assert_eq!(setup.run(vector(), &small, 6), setup.run(Portable, &small, 6));
        }
    }

    #[test]
    fn narrow_walls_at_eight_marbles(grid in walls(2..=5, 6..=16)) {
        check::<Wall>(&grid, 8, &subsets(BRICK_CUTS), &TABLES);
        check::<Wall>(&grid, 8, &[Cuts::ALL], &TABLES);
    }

    #[test]
    fn walls_that_can_nearly_be_cleared(grid in walls(1..=7, 1..=6), marbles in 3..=10usize) {
        check::<Wall>(&grid, marbles, &[Cuts::NONE.toggled(Cut::Capacity), Cuts::ALL], &TABLES[1..]);
    }

    #[test]
    fn low_wide_walls_where_most_drops_commute(grid in walls(7..=10, 2..=5)) {
        check::<Wall>(&grid, 5, &subsets(BRICK_CUTS), &TABLES);
    }
}
