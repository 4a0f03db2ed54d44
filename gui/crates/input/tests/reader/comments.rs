//! Tests of reading the `// tilefall` comments that store moves, notes and the number of moves.

use tilefall_input::Cause;

use crate::support::{BOARD, ShortReads, WALL, error, read_all};

const MOVES: &str = "// tilefall moves: 1\n";

fn moves(text: &str) -> Vec<usize> {
    let document = read_all(text.as_bytes(), None);
    assert_eq!(document.error, None);
    document.cases.iter().map(|case| case.moves).collect()
}

#[test]
fn the_moves_hold_for_every_board_and_for_no_wall() {
    assert_eq!(moves(&format!("{MOVES}{BOARD}1\n{WALL}{BOARD}")), [1, 3, 1]);
    assert_eq!(moves(&format!("{BOARD}{BOARD}{MOVES}")), [1, 1]);
    assert_eq!(moves(&format!("Case 1\n{BOARD}{MOVES}{MOVES}")), [1]);
    assert_eq!(moves(BOARD), [5]);
}

#[test]
fn moves_that_come_after_an_answer_are_an_error() {
    let text = format!("{BOARD}{MOVES}");
    let document = read_all(ShortReads::new(text.as_bytes(), &[1]), None);
    let error = document.error.unwrap();
    assert_eq!((error.line, error.cause), (6, Cause::LateMoves { moves: 1 }));
}

#[test]
fn moves_that_are_damaged_or_disagree_are_an_error() {
    let other = format!("{MOVES}// tilefall moves: 2\n{BOARD}");
    assert_eq!(error(other).cause, Cause::OtherMoves { moves: 2, before: 1 });
    let damaged = format!("// tilefall moves: 99\n{BOARD}");
    assert_eq!(error(damaged).cause, Cause::DamagedMoves { limit: 32 });
}

#[test]
fn a_comment_follows_the_case_that_it_stands_under() {
    let line = "// tilefall line: left\n";
    for title in ["", "Case 1\n"] {
        let text = format!("{title}{MOVES}{BOARD}{line}{BOARD}{BOARD}{line}");
        let comments = read_all(text.as_bytes(), None).comments;
        assert_eq!(comments.iter().map(|(cases, _)| *cases).collect::<Vec<_>>(), [0, 1, 3]);
    }
}
