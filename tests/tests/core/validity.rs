//! Invalid puzzles cannot be built, and a refused call changes nothing.

use tilefall_core::bricks::{Column, Wall};
use tilefall_core::tiles::{Board, Board5, SUM_LIMIT};
use tilefall_core::{Cell, Error, Goal, Puzzle, Search, Status};

#[test]
fn sizes() {
    assert_eq!(Board::empty(0, 0), Err(Error::Size { found: 0, limit: 20 }));
    assert_eq!(Board::empty(21, 21), Err(Error::Size { found: 21, limit: 20 }));
    assert_eq!(Board5::empty(6, 6), Err(Error::Size { found: 6, limit: 5 }));
    assert_eq!(Board::empty(3, 4), Err(Error::NotSquare { width: 3, height: 4 }));
    assert_eq!(Wall::empty(257, 1), Err(Error::Size { found: 257, limit: 16 }));
    assert_eq!(Wall::empty(1, usize::MAX), Err(Error::Size { found: usize::MAX, limit: 16 }));
    assert_eq!(
        Wall::from_rows(&[vec![1, 1], vec![1]]),
        Err(Error::RowLength { found: 1, expected: 2 })
    );
}

#[test]
fn values() {
    let cell = Cell::new(1, 1);
    assert_eq!(Board::from_rows(&[[2, 2], [2, 6]]), Err(Error::NotATile { cell, found: 6 }));
    assert_eq!(Wall::from_rows(&[[2, 2], [2, 10]]), Err(Error::NotABrick { cell, found: 10 }));
    for found in [1 << 27, SUM_LIMIT, 1 << 31] {
        let rows = [[1 << 28, 1 << 27], [0, found]];
        assert_eq!(Board::from_rows(&rows), Err(Error::SumTooLarge { cell, found }));
    }
    let wrapping = [[1 << 31, 1 << 31], [0, 0]];
    assert_eq!(
        Board::from_rows(&wrapping),
        Err(Error::SumTooLarge { cell: Cell::new(0, 0), found: 1 << 31 })
    );
}

#[test]
fn a_replaced_tile_leaves_the_sum() {
    let mut board = Board::from_rows(&[[1 << 28, 0], [1 << 27, 0]]).unwrap();
    board.set(Cell::new(0, 0), 1 << 28).unwrap();
    board.set_row(0, &[2, 1 << 28]).unwrap();
    assert_eq!(board, Board::from_rows(&[[2, 1 << 28], [1 << 27, 0]]).unwrap());
}

fn check_refusals<P: Puzzle>() {
    let original = P::from_rows(&[[1, 2], [4, 8]]).unwrap();
    let mut puzzle = original.clone();
    for cell in [Cell::new(2, 0), Cell::new(0, 2), Cell::new(usize::MAX, usize::MAX)] {
        assert_eq!((puzzle.get(cell), puzzle.set(cell, 2)), (None, Err(Error::NoSuchCell(cell))));
        assert!(Error::NoSuchCell(cell).to_string().ends_with("outside the puzzle"));
    }
    assert!(puzzle.set(Cell::new(0, 0), u32::MAX).is_err());
    assert!(puzzle.set_row(0, &[8, 11]).is_err());
    assert!(puzzle.set_row(usize::MAX, &[8, 8]).is_err());
    assert_eq!(puzzle, original);
    assert_eq!(format!("{puzzle:?}"), "[[1, 2], [4, 8]]");
    assert_eq!(puzzle.solve(33), Err(Error::TooManyMoves { found: 33, limit: 32 }));
    assert!(puzzle.move_values(usize::MAX).is_err());

    let mut search = Search::<P, 0>::new();
    assert_eq!(
        search.start(&puzzle, 1, Goal::Line),
        Err(Error::TooManyMoves { found: 1, limit: 0 })
    );
    assert_eq!((search.run(1), search.solution()), (Status::Done, None));
    search.start(&puzzle, 0, Goal::Line).unwrap();
    assert_eq!((search.run(1), search.value()), (Status::Done, Some(puzzle.value())));
}

#[test]
fn refused_calls() {
    check_refusals::<Board>();
    check_refusals::<Wall>();
    let mut wall = Wall::empty(3, 1).unwrap();
    for column in [Column(3), Column(16), Column(255)] {
        assert_eq!(wall.play(column), Err(Error::NoSuchColumn { column, width: 3 }));
        assert!(wall.trace(column).is_err());
    }
}
