//! Tests how `tilefall-core` parses and writes puzzles and answers as text.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tilefall_core::bricks::Wall;
use tilefall_core::text::{
    Either, Fault, ReadError, Readable, Reader, write_answer, write_number, write_puzzle,
};
use tilefall_core::tiles::{Board, Board5};
use tilefall_core::{Cell, Error, Game, Puzzle};

/// Each case's number, moves and puzzle, and the error that ended the input.
type ReadCases<T> = (Vec<(u32, usize, T)>, Option<ReadError>);

fn feed<T: Readable + Clone>(reader: &mut Reader<T>, text: &[u8], chunk: usize) -> ReadCases<T> {
    let mut cases = Vec::new();
    let mut first_error = None;
    let mut chunks = text.chunks(chunk);
    let mut bytes = chunks.next();
    loop {
        let result = match &mut bytes {
            Some(bytes) => reader.read(bytes),
            None => reader.finish(),
        };
        match result {
            Ok(Some(case)) => {
                cases.push((case.number, case.moves, case.puzzle.clone()));
                continue;
            }
            Ok(None) => {}
            Err(error) => assert_eq!(first_error.replace(error), None, "only one error an input"),
        }
        if bytes.is_none() {
            return (cases, first_error);
        }
        bytes = chunks.next();
    }
}

fn read<T: Readable + Clone>(text: &str) -> ReadCases<T> {
    feed(&mut Reader::new(), text.as_bytes(), 1)
}

fn fault<T: Readable + Clone>(text: &str) -> (u32, u32, Fault) {
    let error = read::<T>(text).1.expect("an error");
    (error.line, error.column, error.fault)
}

fn text(write: impl FnOnce(&mut dyn FnMut(u8))) -> String {
    let mut text = String::new();
    write(&mut |byte| text.push(byte.into()));
    text
}

#[test]
fn any_line_ending_and_spacing_will_do() {
    let board = Board::from_rows(&[[2, 16], [0, 4]]).unwrap();
    for text in ["2\n2 16\n0 4\n", "\u{feff}2\r\n\r\n 2\t16 \r\n0  4", "2\r2 16\r0 4\r"] {
        assert_eq!(read(text), (vec![(1, 5, board.clone())], None), "{text:?}");
    }
}

#[test]
fn joined_inputs_are_numbered_on() {
    let wall = |brick| Wall::from_rows(&[[brick]]).unwrap();
    assert_eq!(read("1\n3 1 1\n7\n1\n0 1 1\n9\n"), (vec![(1, 3, wall(7)), (2, 0, wall(9))], None));
}

#[test]
fn a_three_by_three_board_is_told_from_three_walls() {
    for (text, is_board) in [
        ("3\n2 4 2\n1 1 1\n2 2 2\n", true),
        ("3\n2 0 64\n1 1 1\n2 2 2\n", true),
        ("3\n2 4 1\n1 1 1 1\n", false),
        ("3\n2 2 1\n1 1\n", false),
        ("3\n2 3 1\n1 1 1\n", false),
    ] {
        assert_eq!(matches!(read::<Either>(text).0[0].2, Either::Tiles(_)), is_board, "{text:?}");
    }
}

#[test]
fn faults_have_their_line_and_column() {
    let tile = Error::NotATile { cell: Cell::new(1, 1), found: 33 };
    for (text, expected) in [
        ("2\r\n2 2\r\n4 33\r\n", (3, 3, Fault::Puzzle(tile))),
        ("2\n2 -2\n", (2, 3, Fault::Byte(b'-'))),
        ("2\n2 1.6\n", (2, 4, Fault::Byte(b'.'))),
        ("2\n2 4294967296\n", (2, 3, Fault::NumberTooLarge)),
        ("2\n2 2\n4\n4\n", (3, 2, Fault::ShortLine { expected: 2 })),
        ("2\n2 2\n4 4 4\n", (3, 5, Fault::LongLine { expected: 2 })),
        ("2\n2 2\n", (3, 1, Fault::MissingRows)),
        ("2", (1, 2, Fault::MissingRows)),
        ("21\n2 2\n", (1, 1, Fault::Puzzle(Error::Size { found: 21, limit: 20 }))),
        ("\n \n", (3, 1, Fault::Empty)),
    ] {
        assert_eq!(fault::<Board>(text), expected, "{text:?}");
        assert_eq!(fault::<Either>(text), expected, "{text:?}");
    }
    assert_eq!(fault::<Board5>("6\n").2, Fault::Puzzle(Error::Size { found: 6, limit: 5 }));
    assert_eq!(
        fault::<Wall>("1\n33 1 1\n").2,
        Fault::Puzzle(Error::TooManyMoves { found: 33, limit: 32 })
    );
    assert_eq!(fault::<Wall>("2\n1 1 1\n1").2, Fault::MissingCases);
}

#[test]
fn an_error_discards_the_input_and_the_next_is_read_afresh() {
    let mut reader = Reader::<Either>::new();
    let (cases, error) = feed(&mut reader, b"1\n2\nx\n1\n4\n", 2);
    assert_eq!(
        (cases.len(), error.unwrap().to_string()),
        (1, "line 3, column 1: expected a digit or a space, found `x`".into())
    );
    let wall = Either::Bricks(Wall::from_rows(&[[5]]).unwrap());
    assert_eq!(feed(&mut reader, b"1\n2 1 1\n5", 2), (vec![(1, 2, wall)], None));
}

#[test]
fn answers_are_written_as_the_judges_expect() {
    assert_eq!(text(|out| write_answer(Game::Tiles, 3, 1024, out)), "1024\n");
    assert_eq!(text(|out| write_answer(Game::Bricks, 10, 0, out)), "#10 0\n");
}

fn board() -> impl Strategy<Value = Board> {
    let tile = || (0..=21).prop_map(|rank| (1u32 << rank) >> 1);
    prop_oneof![1..=4usize, 1..=20usize]
        .prop_flat_map(move |side| vec(vec(tile(), side), side))
        .prop_map(|rows| Board::from_rows(&rows).unwrap())
}

fn wall() -> impl Strategy<Value = Wall> {
    prop_oneof![(1..=4usize, 1..=4usize), (1..=16usize, 1..=16usize)]
        .prop_flat_map(|(width, height)| vec(vec(0..=9u32, width), height))
        .prop_map(|rows| Wall::from_rows(&rows).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn numbers_are_written_in_decimal(number: u32, shift in 0..32, power in 0..10u32) {
        for number in [number >> shift, 10u32.pow(power), 10u32.pow(power) - 1, u32::MAX] {
            prop_assert_eq!(text(|out| write_number(number, out)), number.to_string());
        }
    }

    #[test]
    fn boards_are_read_as_written(boards in vec(board(), 1..4), chunk in 1..50usize) {
        let text = text(|out| boards.iter().for_each(|board| write_puzzle(board, 0, &mut *out)));
        let cases: Vec<_> = (1..).zip(boards).map(|(number, board)| (number, 5, board)).collect();
        let either = cases.iter().cloned().map(|(n, moves, board)| (n, moves, Either::Tiles(board)));
        prop_assert_eq!(feed(&mut Reader::new(), text.as_bytes(), chunk), (either.collect(), None));
        prop_assert_eq!(read(&text), (cases, None));
    }

    #[test]
    fn walls_are_read_as_written(walls in vec((0..=32usize, wall()), 1..5), chunk in 1..50usize) {
        let text = text(|out| walls.iter().for_each(|(n, wall)| write_puzzle(wall, *n, &mut *out)));
        let text = format!("{}\n{text}", walls.len());
        let cases: Vec<_> = (1..).zip(walls).map(|(n, (moves, wall))| (n, moves, wall)).collect();
        let either = cases.iter().cloned().map(|(n, moves, wall)| (n, moves, Either::Bricks(wall)));
        let found = feed(&mut Reader::<Either>::new(), text.as_bytes(), chunk);
        prop_assert_eq!(found, (either.collect(), None));
        prop_assert_eq!(read(&text), (cases, None));
    }

    /// The reader has a fast path for whole rows, which input given one byte at a time never takes.
    /// Both paths must give the same cases and errors.
    #[test]
    fn damaged_rows_are_read_alike_whole_and_byte_by_byte(
        boards in vec(board(), 2..4),
        walls in vec(wall(), 2..4),
        edits in vec((any::<Index>(), select(&b"0123456789  \t\r\n\0-.:/x\xb0"[..])), 0..3),
    ) {
        let boards = text(|out| boards.iter().for_each(|board| write_puzzle(board, 0, &mut *out)));
        let count = walls.len();
        let walls = text(|out| walls.iter().for_each(|wall| write_puzzle(wall, 1, &mut *out)));
        for text in [boards, format!("{count}\n{walls}")] {
            for end in ["\n", "\r\n", " \n"] {
                let mut bytes = text.replace('\n', end).into_bytes();
                for (place, byte) in &edits {
                    *place.get_mut(&mut bytes) = *byte;
                }
                let read = |chunk| feed(&mut Reader::<Either>::new(), &bytes, chunk);
                prop_assert_eq!(read(bytes.len()), read(1));
            }
        }
    }

    #[test]
    fn chunk_boundaries_never_matter(
        text in vec(select(&["1", "2", "3", " ", " ", "\n", "\n", "\r", "\u{feff}"][..]), 0..40),
        chunk in 2..9usize,
    ) {
        let text = text.concat();
        prop_assert_eq!(feed(&mut Reader::<Either>::new(), text.as_bytes(), chunk), read(&text));
    }
}
