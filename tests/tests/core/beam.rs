//! The beam search finds good lines early, and changes no proven solution.

use fastrand::Rng;
use proptest::prelude::*;
use tilefall_core::backend::{Backend, Portable, Vector};
use tilefall_core::bricks::Wall;
use tilefall_core::tiles::{Board, Board5};
use tilefall_core::{Beam, Goal, MAX_MOVES, Puzzle, Search, Status};
use tilefall_tests::oracle::{Checked, assert_reaches};
use tilefall_tests::{Grid, boards};

use crate::runs::{PLAIN, Setup, TABLES};
use crate::strategies::{boards, config, walls};

/// Checks that adding a beam search changes no solution. It runs before each stretch of the
/// depth-first search, so that it is usually the first to find the best moves.
fn check<P: Checked>(grid: &Grid, moves: usize, seed: u64) {
    let puzzle = P::from_rows(grid).unwrap();
    let expected = puzzle.solve(moves).unwrap();
    for (beam_steps, slice, workers, table) in [(2000, 50, 1, 0), (9, 3, 1, 2), (60, 20, 3, 1)] {
        let setup = Setup { beam_steps, slice, workers, table: TABLES[table], seed, ..PLAIN };
        for solution in setup.solutions(&puzzle, moves) {
            assert_eq!(solution, expected, "{setup:?}, {moves} moves on {grid:?}");
        }
        for solution in (Setup { goal: Goal::Value, ..setup }).solutions(&puzzle, moves) {
            assert_eq!(solution.value(), expected.value(), "{setup:?}, {moves} moves on {grid:?}");
            assert_reaches(grid, moves, &solution);
        }
    }
}

/// The number of puzzles on which the beam finds a better value than the depth-first search does in
/// the same number of steps, less the number on which it finds a worse value.
fn lead<P: Checked, B: Backend>(backend: B, grids: &[Grid], moves: usize) -> i32 {
    const STEPS: u32 = 20_000;
    let mut search = Search::<P, MAX_MOVES, B>::with(backend, []);
    let mut beam = Beam::new(vec![u32::MAX; 1 << 18]);
    let lead = |grid: &Grid| {
        let puzzle = P::from_rows(grid).unwrap();
        search.start(&puzzle, moves, Goal::Value).unwrap();
        _ = search.run(STEPS);
        let deep = search.value().unwrap();
        search.start(&puzzle, moves, Goal::Value).unwrap();
        assert_eq!(
            (search.run_beam(&mut beam, STEPS), search.steps()),
            (Status::Running, STEPS.into())
        );
        assert_reaches(grid, moves, &search.solution().unwrap());
        let wide = search.value().unwrap();
        i32::from(P::GAME.prefers(wide, deep)) - i32::from(P::GAME.prefers(deep, wide))
    };
    grids.iter().map(lead).sum()
}

#[test]
fn it_beats_the_walk_on_deep_puzzles() {
    fn on(backend: impl Backend) {
        let rng = &mut Rng::with_seed(1);
        let boards = [(); 8].map(|()| boards::tiles(rng, 20, 100, 1..=10));
        let walls = [(); 8].map(|()| boards::bricks(rng, 16, 16, 100, 20, 3));
        let leads = [lead::<Board, _>(backend, &boards, 28), lead::<Wall, _>(backend, &walls, 28)];
        assert!(leads.iter().all(|&lead| lead >= 3), "{leads:?} of 8 on {backend:?}");
    }
    on(Portable);
    Vector::detect().inspect(|&vector| on(vector));
}

#[test]
fn it_ends_when_its_memory_allows_no_wider_round() {
    let board = Board5::from_rows(&[[2, 4, 8], [4, 2, 16], [2, 32, 0]]).unwrap();
    let mut search = Search::<Board5>::new();
    for words in [0, 10, 1000] {
        let mut beam = Beam::new(vec![0; words]);
        assert_eq!(search.run_beam(&mut beam, 100), Status::Done, "it has no question");
        search.start(&board, 9, Goal::Line).unwrap();
        assert_eq!(search.run_beam(&mut beam, u32::MAX), Status::Done);
        assert_eq!(search.steps() > 0, words == 1000);
        assert_eq!(search.run(u32::MAX), Status::Done);
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn boards_keep_their_lines(grid in boards(2..=20), moves in 0..=8usize, seed: u64) {
        check::<Board>(&grid, moves, seed);
    }

    #[test]
    fn walls_keep_their_lines(grid in walls(1..=10, 2..=12), moves in 0..=9usize, seed: u64) {
        check::<Wall>(&grid, moves, seed);
    }
}
