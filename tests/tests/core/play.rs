//! Tests `Play` (a game in progress) and its saved form, and `MoveValues`, which finds the best
//! result after each possible move, a few search steps at a time.

use std::task::Poll;

use fastrand::Rng;
use proptest::prelude::*;
use tilefall_core::bricks::{Column, Wall};
use tilefall_core::tiles::{Board, Board5, Direction};
use tilefall_core::{Error, Level, MoveValues, Outcome, Play, Puzzle, Search};
use tilefall_tests::Grid;
use tilefall_tests::oracle::Checked;

use crate::strategies::{boards, config, walls};

fn ready<T>(mut slice: impl FnMut() -> Result<Poll<T>, Error>) -> T {
    loop {
        if let Poll::Ready(value) = slice().unwrap() {
            return value;
        }
    }
}

fn saved<P: Puzzle>(play: &Play<P>) -> Vec<u8> {
    let mut bytes = vec![0xff; Play::<P>::MAX_SAVE_SIZE];
    let length = play.save(&mut bytes).unwrap();
    assert_eq!(Play::load(&bytes).as_ref(), Ok(play));
    bytes[..length].to_vec()
}

/// Plays and takes back moves at random, and checks each position, hint and save against the
/// reference.
fn wander<P: Checked>(grid: Grid, seed: u64) {
    const MOVES: usize = 3;
    let mut rng = Rng::with_seed(seed);
    let mut search = Search::<P, MOVES>::new();
    let target = P::optimum(&grid, MOVES).value;
    let mut play = Play::new(&P::from_rows(&grid).unwrap(), MOVES, target).unwrap();
    let all_moves: Vec<_> = play.position().moves().collect();
    let mut history = vec![grid];
    for _ in 0..12 {
        let now = history.last().unwrap().clone();
        let left = MOVES + 1 - history.len();
        let solved = P::expected_value(&now) == target;
        let counts = |mv| !solved && left > 0 && P::expected_after(&now, mv) != now;
        let outcome = match all_moves.iter().any(|&mv| counts(mv)) {
            _ if solved => Outcome::Solved,
            true => Outcome::Playing,
            false => Outcome::Stuck,
        };
        assert_eq!((&play.position().grid(), play.moves_left()), (&now, left));
        assert_eq!(play.outcome(), outcome);
        saved(&play);

        let hint = ready(|| play.hint(&mut search, 1));
        assert_eq!(hint.is_some(), !solved && P::optimum(&now, left).value == target);
        if let Some(mv) = hint {
            assert!(counts(mv));
            let shortest = P::optimum(&now, left).length;
            assert_eq!(P::optimum(&P::expected_after(&now, mv), shortest - 1).value, target);
        }

        let mv = rng.choice(&all_moves).copied().unwrap();
        if rng.u8(..3) == 0 {
            let last = play.line().last().copied();
            assert_eq!((play.undo(), last.is_some()), (last, history.len() > 1));
            history.truncate(play.line().len() + 1);
        } else {
            assert_eq!((play.can_play(mv), play.play(mv)), (counts(mv), Ok(counts(mv))));
            history.extend(counts(mv).then(|| P::expected_after(&now, mv)));
        }
    }
}

fn check_move_values<P: Checked>(grid: &Grid, moves: usize) {
    let puzzle = P::from_rows(grid).unwrap();
    let mut search = Search::<P, 2>::new();
    let mut values = MoveValues::new(&puzzle, moves).unwrap();
    if moves > 0 {
        for mv in puzzle.moves() {
            let expected = P::optimum(&P::expected_after(grid, mv), moves - 1).value;
            assert_eq!(ready(|| values.run(&mut search, 1)), Some((mv, expected)));
        }
    }
    assert_eq!(values.run(&mut search, 1), Ok(Poll::Ready(None)));
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn a_game_follows_the_rules(board in boards(1..=6), wall in walls(1..=5, 1..=5), seed: u64) {
        wander::<Board>(board, seed);
        wander::<Wall>(wall, seed);
    }

    #[test]
    fn sliced_move_values_are_exact(board in boards(1..=6), wall in walls(1..=5, 1..=5), moves in 0..4usize) {
        check_move_values::<Board>(&board, moves);
        check_move_values::<Wall>(&wall, moves);
    }

    #[test]
    fn the_largest_games_are_saved_whole(board in boards(20..=20), wall in walls(16..=16, 16..=16)) {
        let mut tiles = Play::new(&Board::from_rows(&board).unwrap(), 32, u32::MAX).unwrap();
        let mut bricks = Play::new(&Wall::from_rows(&wall).unwrap(), 32, 0).unwrap();
        for turn in 0..64 {
            tiles.play(Direction::ALL[[0, 2, 1, 3][turn % 4]]).unwrap();
            bricks.play(Column(turn as u8 % 16)).unwrap();
        }
        saved(&tiles);
        saved(&bricks);
    }
}

fn samples() -> (Play<Board5>, Play<Wall>) {
    let mut tiles = Play::new(&Board5::from_rows(&[[2, 2], [4, 0]]).unwrap(), 2, 8).unwrap();
    let mut bricks = Play::new(&Wall::from_rows(&[[1, 9, 1], [2, 1, 3]]).unwrap(), 3, 0).unwrap();
    assert_eq!((tiles.play(Direction::Down), bricks.play(Column(2))), (Ok(true), Ok(true)));
    (tiles, bricks)
}

#[test]
fn the_saved_format_never_changes() {
    let (tiles, bricks) = samples();
    assert_eq!(saved(&tiles), [1, 8, 65, 2, 0, 0, 0, 16, 33, 12, 24, 1, 84]);
    assert_eq!(saved(&bricks), [1, 140, 65, 130, 0, 0, 0, 0, 50, 36, 38, 64, 230, 102]);
}

#[test]
fn a_damaged_or_foreign_save_is_refused() {
    let (tiles, bricks) = samples();
    let bytes = saved(&bricks);
    for bit in 0..bytes.len() * 8 {
        let mut damaged = bytes.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(Play::<Wall>::load(&damaged), Err(Error::BadSave), "bit {bit}");
        assert_eq!(Play::<Wall>::load(&bytes[..bit / 8]), Err(Error::BadSave));
    }
    for foreign in [saved(&tiles), vec![0; 300], vec![0xff; 300]] {
        assert_eq!(Play::<Wall>::load(&foreign), Err(Error::BadSave));
    }
    let large = Level::<Board>::new(1, 6, 6, 2).and_then(Level::find).unwrap();
    assert_eq!(Play::<Board5>::load(&saved(&large)), Err(Error::BadSave));
    assert_eq!(Play::<Board>::load(&saved(&tiles)).unwrap().line(), [Direction::Down]);
}

#[test]
fn a_refused_call_changes_nothing() {
    let (_, mut play) = samples();
    let needed = saved(&play).len();
    let mut short = [7; 5];
    assert_eq!((play.save(&mut short), short), (Err(Error::NoRoom { needed }), [7; 5]));
    assert!(matches!(play.play(Column(3)), Err(Error::NoSuchColumn { .. })));
    assert_eq!(play, samples().1);
}

#[test]
fn a_hint_heads_for_the_target_and_not_for_the_best_value() {
    let board = Board5::from_rows(&[[4, 2, 2], [4, 0, 0], [0, 2, 2]]).unwrap();
    let mut search = Search::<Board5, 10>::new();
    let mut play = Play::new(&board, 20, 8).unwrap();
    assert_eq!(play.hint(&mut search, 10), Ok(Poll::Ready(Some(Direction::Up))));
    let mut past_the_sum = Play::new(&board, 20, 17).unwrap();
    assert_eq!(past_the_sum.hint(&mut search, 0), Ok(Poll::Ready(None)));
}

#[test]
fn a_hint_is_refused_only_if_the_target_lies_beyond_the_search() {
    let wall = Wall::from_rows(&[[1, 1, 1]]).unwrap();
    let hint = |moves, target| {
        Play::new(&wall, moves, target).unwrap().hint(&mut Search::<_, 2>::new(), u32::MAX)
    };
    assert_eq!(hint(20, 1), Ok(Poll::Ready(Some(Column(0)))));
    assert_eq!(hint(2, 0), Ok(Poll::Ready(None)));
    assert_eq!(hint(20, 0), Err(Error::TooManyMoves { found: 20, limit: 2 }));
}

#[test]
fn restarting_takes_back_every_move() {
    let (mut play, _) = samples();
    play.restart();
    assert_eq!(Ok(play), Play::new(&Board5::new(&[[2, 2], [4, 0]]).unwrap(), 2, 8));
}
