//! `tilefall apply --case`.

use crate::{BOARD, WALLS, tilefall};

#[test]
fn one_case_takes_moves_that_the_others_could_not() {
    let mixed = format!("{BOARD}{WALLS}");
    assert_eq!(tilefall("apply --case 1 - left", &mixed).stdout, "3\n4 0 0\n4 0 0\n8 0 0\n");
    assert_eq!(tilefall("apply --case 2 - 4", &mixed).stdout, "1\n1 4 2\n0 0 0 0\n1 3 1 2\n");
    assert!(tilefall("apply - 4", WALLS).stderr.contains("move 1 on the puzzle at <stdin>:5: "));
}

#[test]
fn a_case_past_the_last_is_an_error() {
    let ran = tilefall("apply --case 3 - 1", WALLS);
    assert_eq!((ran.status, &*ran.stdout), (2, ""));
    assert_eq!(ran.stderr, "error: there is no case 3: <stdin> has 2\n");
}

#[test]
fn the_moves_of_a_study_are_written_out_again() {
    let applied = tilefall("apply -", &format!("{BOARD}{BOARD}// tilefall moves: 1\n")).stdout;
    assert_eq!(applied, format!("// tilefall moves: 1\n{BOARD}{BOARD}"));
    assert_eq!(tilefall("solve", &applied).stdout, "8\n8\n");
}
