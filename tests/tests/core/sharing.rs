//! Several workers that share a search return what a single worker would, whatever the schedule.

use fastrand::Rng;
use proptest::prelude::*;
use tilefall_core::backend::Portable;
use tilefall_core::bricks::Wall;
use tilefall_core::internals::{Cut, Cuts};
use tilefall_core::tiles::Board;
use tilefall_core::{Beam, Error, Goal, Puzzle, Search, Status};
use tilefall_tests::oracle::{Checked, assert_optimal, assert_reaches};
use tilefall_tests::{Grid, boards};

use crate::runs::{PLAIN, Setup, TABLES};
use crate::strategies::{boards, config, walls};

fn check<P: Checked>(grid: &Grid, moves: usize, seed: u64) -> tilefall_core::Solution<P> {
    let puzzle = P::from_rows(grid).unwrap();
    let alone = puzzle.solve(moves).unwrap();
    let everywhere = Cuts::ALL.toggled(Cut::FewLookups);
    let teams = [(2, 200, Cuts::ALL), (5, 10, Cuts::ALL), (3, 30, everywhere)];
    for (table, (workers, slice, cuts)) in
        TABLES.into_iter().flat_map(|table| teams.map(|team| (table, team)))
    {
        let setup = Setup { table, workers, slice, cuts, seed, ..PLAIN };
        for shared in setup.solutions(&puzzle, moves) {
            assert_eq!(shared, alone, "{setup:?}, {moves} moves on {grid:?}");
        }
        for shared in (Setup { goal: Goal::Value, ..setup }).solutions(&puzzle, moves) {
            assert_eq!((shared.value(), shared.is_proven()), (alone.value(), true));
            assert_reaches(grid, moves, &shared);
        }
    }
    alone
}

#[test]
fn workers_do_not_repeat_each_other() {
    let board = Board::from_rows(&boards::tiles(&mut Rng::with_seed(3), 10, 100, 1..=8)).unwrap();
    let alone = PLAIN.run(Portable, &board, 12).1;
    let shared = Setup { workers: 4, slice: 100, ..PLAIN }.run(Portable, &board, 12).1;
    assert!(shared < alone * 3 / 2, "{shared} steps shared, {alone} alone");
}

#[test]
fn a_split_refuses_workers_that_do_not_belong() {
    let board = Board::from_rows(&[[2, 2], [4, 8]]).unwrap();
    let mut first = Search::<Board, 8>::new();
    let mut other = Search::<Board, 4>::new();
    assert!(first.split().is_none());
    first.start(&board, 8, Goal::Line).unwrap();
    let mut split = first.split().unwrap();
    assert!(first.split().is_none());
    assert_eq!(other.join(&mut split), Err(Error::TooManyMoves { found: 8, limit: 4 }));
    other.start(&Board::from_rows(&[[64]]).unwrap(), 1, Goal::Line).unwrap();
    other.split().unwrap();
    assert_eq!(other.sync(&mut split), Status::Done);
    assert_eq!((split.solution().value(), split.solution().is_proven()), (8, false));
}

/// Runs `check` on small boards and walls, in which many lines tie for the best value.
fn on_puzzles_with_ties(board: fn(&Board, usize, &mut Rng), wall: fn(&Wall, usize, &mut Rng)) {
    for seed in 0..3000 {
        let rng = &mut Rng::with_seed(seed);
        board(&Board::from_rows(&boards::tiles(rng, 4, 80, 1..=5)).unwrap(), 8, rng);
        wall(&Wall::from_rows(&boards::bricks(rng, 5, 6, 100, 35, 2)).unwrap(), 5, rng);
    }
}

/// A worker that its thread left behind in the first pass may report a line from the beam at any
/// later time, even after the others have finished.
#[test]
fn a_late_line_from_the_beam_does_not_change_the_solution() {
    fn check<P: Checked>(puzzle: &P, moves: usize, rng: &mut Rng) {
        let [mut busy, mut late] = [(); 2].map(|()| Search::<P, 8>::new());
        busy.start(puzzle, moves, Goal::Line).unwrap();
        let mut split = busy.split().unwrap();
        late.join(&mut split).unwrap();
        _ = late.run_beam(&mut Beam::new(vec![0; 20_000]), rng.u32(..500));
        for _ in 0..rng.u32(..200) {
            _ = busy.run(5);
            _ = busy.sync(&mut split);
        }
        _ = late.sync(&mut split);
        while busy.sync(&mut split) != Status::Done {
            _ = busy.run(100);
        }
        assert_eq!(split.solution(), puzzle.solve(moves).unwrap(), "{puzzle:?}");
    }
    on_puzzles_with_ties(check, check);
}

#[test]
fn a_worker_may_move_between_splits_of_one_question() {
    fn check<P: Checked>(puzzle: &P, moves: usize, rng: &mut Rng) {
        let mut workers = [(); 2].map(|()| Search::<P, 8>::new());
        let mut splits = workers.each_mut().map(|worker| {
            worker.start(puzzle, moves, Goal::Line).unwrap();
            worker.split().unwrap()
        });
        let [worker, _] = &mut workers;
        for _ in 0..rng.u32(..100) {
            _ = worker.run(rng.u32(..12));
            _ = worker.sync(&mut splits[rng.usize(..2)]);
        }
        while worker.sync(&mut splits[1]) != Status::Done {
            _ = worker.run(100);
        }
        assert_eq!(splits[1].solution(), puzzle.solve(moves).unwrap(), "{puzzle:?}");
    }
    on_puzzles_with_ties(check, check);
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn small_boards_at_twelve_moves(grid in boards(3..=4), seed: u64) {
        assert_optimal(&grid, 12, &check::<Board>(&grid, 12, seed));
    }

    #[test]
    fn narrow_walls_at_eight_marbles(grid in walls(2..=5, 6..=16), seed: u64) {
        assert_optimal(&grid, 8, &check::<Wall>(&grid, 8, seed));
    }

    #[test]
    fn large_puzzles(board in boards(5..=20), wall in walls(6..=16, 3..=16), moves in 0..=10usize, seed: u64) {
        check::<Board>(&board, moves, seed);
        check::<Wall>(&wall, moves.min(8), seed);
    }
}
