//! Tests that solve puzzles from start to finish, on both the portable and the SIMD backend.

use proptest::prelude::*;
use tilefall_core::backend::Vector;
use tilefall_core::bricks::{Column, Wall};
use tilefall_core::tiles::{Board, Board5, Board10};
use tilefall_core::{Goal, MAX_MOVES, Puzzle, Search, Status};
use tilefall_tests::oracle::{Checked, assert_optimal, assert_reaches};
use tilefall_tests::reference::bricks::settle;
use tilefall_tests::{Grid, baseline, boards};

use crate::runs::{PLAIN, Setup};
use crate::strategies::{boards, config, walls};

/// Solves the puzzle on every backend, checks the results against the reference solver, and returns
/// the best value.
fn check<P: Checked>(grid: &Grid, moves: usize) -> u32 {
    let puzzle = P::from_rows(grid).unwrap();
    let solution = puzzle.solve(moves).unwrap();
    assert_optimal(grid, moves, &solution);
    for other in PLAIN.solutions(&puzzle, moves) {
        assert_eq!(other, solution, "{moves} moves on {grid:?}");
    }
    for other in (Setup { goal: Goal::Value, ..PLAIN }).solutions(&puzzle, moves) {
        assert_eq!(other.value(), solution.value(), "{moves} moves on {grid:?}");
        assert_reaches(grid, moves, &other);
    }
    solution.value()
}

/// Pauses the search after every step. The best solution so far must really reach its value, must
/// not claim to be proven, and may claim to be optimal only if it is.
fn check_slices<P: Checked>(grid: &Grid, moves: usize) {
    let puzzle = P::from_rows(grid).unwrap();
    let mut search = Search::<P, 6>::new();
    search.start(&puzzle, 6, Goal::Value).unwrap();
    _ = search.run(7);
    search.start(&puzzle, moves, Goal::Line).unwrap();
    let mut steps = 0;
    let best = P::optimum(grid, moves).value;
    while search.run(1) != Status::Done {
        steps += 1;
        let so_far = search.solution().unwrap();
        assert!(!so_far.is_proven() && search.steps() == steps);
        assert!(!so_far.is_optimal() || so_far.value() == best);
        assert_reaches(grid, moves, &so_far);
    }
    assert_eq!(search.solution().unwrap(), puzzle.solve(moves).unwrap());
}

fn check_move_values<P: Checked>(grid: &Grid, moves: usize) {
    let puzzle = P::from_rows(grid).unwrap();
    let expected =
        |mv| Some((mv, P::optimum(&P::expected_after(grid, mv), moves.checked_sub(1)?).value));
    let expected: Vec<_> = puzzle.moves().filter_map(expected).collect();
    assert_eq!(puzzle.move_values(moves).unwrap().collect::<Vec<_>>(), expected);
}

/// If the vector (SIMD) backend went undetected, the other tests would pass without running it.
#[test]
fn the_vector_backend_is_found_where_the_processor_has_it() {
    let expected = cfg_select! {
        target_arch = "x86_64" => is_x86_feature_detected!("avx2"),
        _ => cfg!(target_arch = "aarch64"),
    };
    assert_eq!(Vector::detect().is_some(), expected);
}

#[test]
fn every_tiny_board() {
    for (size, values, moves) in
        [(1, &[0, 1, 2][..], 2), (2, &[0, 1, 2, 4, 8], 4), (3, &[0, 2, 4], 3)]
    {
        boards::all(size, size, values).for_each(|grid| _ = check::<Board>(&grid, moves));
    }
}

#[test]
fn every_tiny_wall() {
    for (width, height, values) in
        [(2, 3, &[0, 1, 2, 3][..]), (3, 2, &[0, 1, 2, 3]), (3, 3, &[0, 1, 2])]
    {
        for (index, grid) in boards::all(width, height, values).enumerate() {
            check::<Wall>(&grid, 1 + index % 4);
        }
    }
}

#[test]
fn results_far_above_sixteen_bits() {
    assert_eq!(check::<Board>(&vec![vec![1024; 20]; 20], 10), 1 << 18);
    let grid =
        vec![vec![1 << 27, 1 << 26, 1 << 26], vec![1 << 27, 1 << 26, 1 << 25], vec![0, 1, 1]];
    assert_eq!(check::<Board>(&grid, MAX_MOVES), 1 << 28);
}

#[test]
fn a_wall_cleared_early_gets_the_short_line() {
    let wall = Wall::from_rows(&[[1, 0, 1], [1, 3, 1]]).unwrap();
    let solution = wall.solve(MAX_MOVES).unwrap();
    assert_eq!((solution.value(), solution.moves()), (0, &[Column(1), Column(0), Column(2)][..]));
}

#[test]
fn a_value_is_optimal_before_its_line_is_proven_shortest() {
    fn stages<P: Puzzle>(puzzle: P, moves: usize) -> Vec<(bool, bool)> {
        let mut search = Search::<P>::new();
        search.start(&puzzle, moves, Goal::Line).unwrap();
        let mut stages = Vec::new();
        while stages.last() != Some(&(true, true)) {
            let solution = search.solution().unwrap();
            stages.push((solution.is_optimal(), solution.is_proven()));
            assert!(search.run(1) == Status::Running || search.solution().unwrap().is_optimal());
        }
        stages.dedup();
        stages
    }
    let expected = [(false, false), (true, false), (true, true)];
    assert_eq!(stages(Wall::from_rows(&[[1, 1, 1, 1, 1], [1, 1, 3, 1, 1]]).unwrap(), 7), expected);
    let board = Board::from_rows(&[[2, 2, 0], [0, 4, 0], [8, 0, 0]]).unwrap();
    assert_eq!(stages(board, 5), expected);
}

#[test]
fn a_miss_can_be_the_only_best_first_marble() {
    // The first marble must go in the empty column. Any hit would remove one of the 2s (bombs) that
    // land in one row when the floating bricks fall.
    let grid = vec![vec![0, 2, 0, 0], vec![2, 1, 2, 0], vec![0, 0, 1, 0], vec![1, 0, 0, 0]];
    assert_eq!(check::<Wall>(&grid, 2), 0);
    assert_eq!(Wall::from_rows(&grid).unwrap().solve(2).unwrap().moves()[0], Column(3));
}

#[test]
fn the_deepest_fuse_and_the_longest_line() {
    let mut grid = vec![vec![1, 1]; 16];
    grid[15][0] = 9;
    assert_eq!(check::<Wall>(&grid, 16), 15);
    assert_eq!(check::<Wall>(&vec![vec![1, 1]; 16], MAX_MOVES), 0);
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn boards_of_every_size(grid in boards(1..=20), moves in 0..=5usize) {
        check::<Board>(&grid, moves);
    }

    #[test]
    fn boards_in_the_smaller_types(small in boards(1..=5), medium in boards(4..=10), moves in 0..=5usize) {
        check::<Board5>(&small, moves + 2);
        check::<Board10>(&medium, moves);
    }

    #[test]
    fn walls_of_every_size(grid in walls(1..=16, 1..=16), marbles in 0..=3usize) {
        check::<Wall>(&grid, marbles);
    }

    #[test]
    fn slices_of_one_step(board in boards(2..=8), wall in walls(2..=8, 2..=8), moves in 0..=5usize) {
        check_slices::<Board10>(&board, moves);
        check_slices::<Wall>(&wall, moves);
    }

    #[test]
    fn the_value_of_each_first_move(board in boards(1..=6), wall in walls(1..=6, 1..=8), moves in 0..=4usize) {
        check_move_values::<Board>(&board, moves);
        check_move_values::<Wall>(&wall, moves);
    }

    /// Compares with the baseline, a contest-style solver with pruning, as the exhaustive reference
    /// solver cannot search so many moves on large puzzles.
    #[test]
    fn large_puzzles_against_the_baseline(board in boards(14..=20), wall in walls(9..=16, 12..=16)) {
        for solution in PLAIN.solutions(&Board::from_rows(&board).unwrap(), 7) {
            prop_assert_eq!(solution.value(), baseline::tiles(&board, 7));
            assert_reaches(&board, 7, &solution);
        }
        let wall = settle(&wall);
        for solution in PLAIN.solutions(&Wall::from_rows(&wall).unwrap(), 4) {
            prop_assert_eq!(solution.value(), baseline::bricks(&wall, 4));
            assert_reaches(&wall, 4, &solution);
        }
    }
}
