//! Tests that levels (puzzles generated from a seed, with a target) need exactly their stated
//! number of moves, defeat greedy play, and never change for a given seed.

use std::task::Poll;

use tilefall_core::bricks::Wall;
use tilefall_core::tiles::{Board, Board5};
use tilefall_core::{Error, Game, Goal, Level, Play, Puzzle, Search};
use tilefall_tests::Grid;
use tilefall_tests::oracle::Checked;
use tilefall_tests::reference::{Optimum, bricks};

fn level<P: Puzzle>(seed: u64, width: usize, height: usize, moves: usize) -> Play<P> {
    Level::new(seed, width, height, moves).and_then(Level::find).unwrap()
}

/// The value that a greedy player reaches, who always takes the move with the best immediate
/// result. A tie goes to the earliest of `choices`.
fn greedy<P: Checked>(mut grid: Grid, choices: &[P::Move], moves: usize) -> u32 {
    for _ in 0..moves {
        let largest =
            |grid: &Grid| if P::GAME == Game::Tiles { P::expected_value(grid) } else { 0 };
        let children = choices.iter().map(|&mv| P::expected_after(&grid, mv));
        let best = children
            .filter(|child| *child != grid)
            .min_by_key(|child| (u32::MAX - largest(child), bricks::value(child)));
        grid = best.unwrap_or(grid);
    }
    P::expected_value(&grid)
}

fn check<P: Checked>(width: usize, height: usize, moves: usize) {
    for seed in 0..10 {
        let play = level::<P>(seed, width, height, moves);
        let grid = play.position().grid();
        let value = play.target();
        assert_eq!((grid[0].len(), grid.len(), play.moves_left()), (width, height, moves));
        assert_eq!(P::optimum(&grid, moves), Optimum { value, length: moves }, "{grid:?}");
        assert!(P::GAME == Game::Tiles || value == 0 && bricks::settle(&grid) == grid);
        let mut choices: Vec<_> = play.position().moves().collect();
        for _ in 0..2 {
            assert!(moves < 3 || greedy::<P>(grid.clone(), &choices, moves) != value, "{grid:?}");
            choices.reverse();
        }
    }
}

#[test]
fn a_level_takes_exactly_its_moves_and_defeats_greedy_play() {
    for moves in 1..=6 {
        [3, 4, 5, 9].into_iter().for_each(|side| check::<Board>(side, side, moves));
        check::<Wall>(4, 4, moves);
        check::<Wall>(6, 5, moves);
    }
    check::<Board>(4, 4, 10);
    check::<Wall>(12, 15, 3);
}

#[test]
fn sizes_too_small_to_defeat_greedy_play_still_have_levels() {
    assert_eq!(level::<Wall>(1, 1, 1, 1).position().grid(), [[1]]);
    assert_eq!(level::<Wall>(1, 2, 2, 4).position().value(), 4);
    assert_eq!(level::<Board>(1, 2, 2, 3).position().solve(9).unwrap().moves().len(), 3);
}

#[test]
fn an_impossible_level_is_an_error() {
    for (width, moves) in [(1, 1), (2, 5), (2, 32), (4, 0)] {
        let found = Level::<Board>::new(1, width, width, moves).and_then(Level::find);
        assert_eq!(found, Err(Error::NoLevel { width, height: width, moves }));
    }
    assert!(matches!(Level::<Wall>::new(1, 2, 2, 5), Err(Error::NoLevel { .. })));
    assert!(matches!(Level::<Wall>::new(1, 9, 9, 33), Err(Error::TooManyMoves { .. })));
    assert!(matches!(Level::<Board5>::new(1, 6, 6, 3), Err(Error::Size { .. })));
    let shallow = Level::<Board5>::new(1, 4, 4, 5).unwrap().run(&mut Search::<_, 4>::new(), 1);
    assert_eq!(shallow, Err(Error::TooManyMoves { found: 5, limit: 4 }));
}

#[test]
fn slices_the_board_type_and_other_uses_of_the_search_change_nothing() {
    for seed in 0..10 {
        let mut sliced = Level::new(seed, 4, 4, 5).unwrap();
        let mut search = Search::<_, 5>::new();
        let found = (1..).find_map(|slice| {
            if slice < 500 && slice % 7 == 0 {
                search.start(&Board5::from_rows(&[[2]]).unwrap(), 4, Goal::Value).unwrap();
            }
            match sliced.run(&mut search, 1) {
                Ok(Poll::Pending) | Err(Error::Displaced) => None,
                Ok(Poll::Ready(play)) => Some(play.position().grid()),
                Err(error) => panic!("{error}"),
            }
        });
        assert_eq!(found, Some(level::<Board>(seed, 4, 4, 5).position().grid()));
    }
}

#[test]
fn a_sample_of_each_game_never_changes() {
    let tiles = level::<Board5>(7, 4, 4, 5);
    let bricks = level::<Wall>(7, 4, 3, 3);
    assert_eq!(
        tiles.position().grid(),
        [[0, 8, 8, 8], [32, 8, 0, 0], [8, 0, 64, 32], [64, 64, 32, 64]]
    );
    assert_eq!(bricks.position().grid(), [[1, 0, 0, 0], [4, 1, 1, 0], [2, 1, 1, 2]]);
    assert_eq!((tiles.target(), bricks.target()), (256, 0));
}

/// A checksum of the puzzles that `Level` generates for several seeds and 1 to 12 moves.
fn fingerprint<P: Checked>(width: usize, height: usize) -> u64 {
    let cases = [0, 1, 2, u64::MAX].into_iter().flat_map(|seed| (1..=12).map(move |k| (seed, k)));
    cases
        .flat_map(|(seed, moves)| level::<P>(seed, width, height, moves).position().grid().concat())
        .fold(0, |sum, cell| sum.wrapping_mul(1_000_003).wrapping_add(cell.into()))
}

#[test]
fn a_seed_gives_the_same_level_for_ever() {
    let found = [
        fingerprint::<Board>(3, 3),
        fingerprint::<Board>(4, 4),
        fingerprint::<Board>(20, 20),
        fingerprint::<Wall>(3, 4),
        fingerprint::<Wall>(6, 6),
        fingerprint::<Wall>(12, 15),
    ];
    assert_eq!(
        found,
        [
            14168791684189011512,
            8237146833271947478,
            1614928976682482130,
            10671641952088790266,
            3096475602161008773,
            11584582746859895819
        ]
    );
}
