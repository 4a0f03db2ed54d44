//! Tests single moves against the reference rules.

use proptest::prelude::*;
use tilefall_core::bricks::{Column, Wall};
use tilefall_core::tiles::{Board, Board5, Board10, Direction};
use tilefall_core::{Cell, Puzzle};
use tilefall_tests::oracle::Checked;
use tilefall_tests::reference::bricks::settle;
use tilefall_tests::{Grid, boards};

use crate::strategies::{boards, config, walls};

fn check_moves<P: Checked>(grid: &Grid) {
    let puzzle = P::from_rows(grid).unwrap();
    assert_eq!((&puzzle.grid(), puzzle.value()), (grid, P::expected_value(grid)));
    for mv in puzzle.moves() {
        let mut next = puzzle.clone();
        next.play(mv).unwrap();
        assert_eq!(next, P::from_rows(&P::expected_after(grid, mv)).unwrap(), "{mv} on {grid:?}");
    }
}

#[test]
fn pairs_form_from_the_wall_and_merge_once() {
    for (row, direction, expected) in [
        ([2, 2, 2, 0], Direction::Left, [4, 2, 0, 0]),
        ([2, 2, 2, 0], Direction::Right, [0, 0, 2, 4]),
        ([8, 0, 8, 16], Direction::Left, [16, 16, 0, 0]),
        ([1, 1, 1, 1], Direction::Right, [0, 0, 2, 2]),
    ] {
        let mut board = Board::from_rows(&[row, [0; 4], [0; 4], [0; 4]]).unwrap();
        board.play(direction).unwrap();
        assert_eq!(board.grid()[0], expected);
    }
}

/// A row is packed five cells to a word, so eleven cells span three words. That is enough to meet
/// every entry of the slide's lookup tables with every carry from the word before.
#[test]
fn every_short_line_slides_as_the_reference_does() {
    for (size, values) in [(3, &[0, 1, 2, 4][..]), (6, &[0, 2, 4, 8]), (11, &[0, 2, 4])] {
        let lines: Vec<_> = boards::all(size, 1, values).flatten().collect();
        for rows in lines.chunks(size) {
            let mut grid = rows.to_vec();
            grid.resize(size, vec![0; size]);
            check_moves::<Board>(&grid);
        }
    }
}

#[test]
fn every_tiny_wall_breaks_as_the_reference_does() {
    for (width, height, values) in [
        (1, 4, &[0, 1, 2, 3, 9][..]),
        (4, 1, &[0, 1, 2, 3, 9]),
        (3, 3, &[0, 1, 2]),
        (2, 3, &[0, 1, 2, 3]),
    ] {
        boards::all(width, height, values).for_each(|grid| check_moves::<Wall>(&grid));
    }
}

#[test]
fn a_chain_can_hold_every_brick_of_the_largest_wall() {
    for brick in 2..=9 {
        let mut wall = Wall::from_rows(&[[brick; 16]; 16]).unwrap();
        assert_eq!(wall.value(), 256);
        wall.play(Column(15)).unwrap();
        assert_eq!(wall.value(), 0);
    }
}

#[test]
fn a_marble_in_an_empty_column_brings_floating_bricks_down() {
    let mut wall = Wall::from_rows(&[[0, 3], [0, 0], [0, 1]]).unwrap();
    wall.play(Column(0)).unwrap();
    assert_eq!(wall.grid(), [[0, 0], [0, 3], [0, 1]]);
    assert_eq!(wall.get(Cell::new(1, 1)), Some(3));
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn boards_of_every_size(grid in boards(1..=20)) {
        check_moves::<Board>(&grid);
    }

    #[test]
    fn boards_in_the_smaller_types(small in boards(1..=5), medium in boards(1..=10)) {
        check_moves::<Board5>(&small);
        check_moves::<Board10>(&medium);
    }

    #[test]
    fn walls_of_every_size(grid in walls(1..=16, 1..=16)) {
        check_moves::<Wall>(&grid);
        prop_assert_eq!(Wall::from_rows(&grid).unwrap().is_settled(), settle(&grid) == grid);
    }
}
