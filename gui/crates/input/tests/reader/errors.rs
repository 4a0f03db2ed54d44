//! Tests that a typo or a broken limit is an error at the right place, and never another puzzle.

use tilefall_core::Error;
use tilefall_input::{Cause, Hint};

use crate::support::{check, error};

#[test]
fn a_damaged_cell_is_an_error_wherever_it_stands() {
    for cell in ["1.6", "-16", "O", "1O", "l6", "0x10", "1e3", "16px", "3", "four", "4294967296"] {
        check(&[
            (&format!("3\n2 2 2\n4 {cell} 4\n8 8 8"), "error@3:3"),
            (&format!("4\n2 2 2 2\n4 4 4 4\n4 4 4 4\n{cell} 4 4 4"), "error@5:1"),
            (&format!("{cell} 2 2 2\n4 4 4 4\n4 4 4 4\n8 8 8 8"), "error@1:1"),
            (&format!("2 64 4 {cell} 8"), "error@1:8"),
        ]);
    }
    check(&[
        ("-2\n2 2\n4 4", "error@1:1"),
        ("2.5\n2 2\n4 4", "error@1:1"),
        ("2,,2\n4,,4", "error@2:5"),
        ("N = 4\n2 2 0\n0 4 0\n8 0 0", "error@2:6"),
        ("4x4\n2 2\n4 4", "error@2:4"),
        ("2 2 2 2\n2 2 2\n2 2 2", "error@2:6"),
        ("1\n2 4 e\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1", "error@2:5"),
        ("1\n1 5 2\n0 0 x 3 0\n0 1 4 1 1", "error@3:5"),
        ("1\n0 2 2\n1\n1 1", "error@3:2"),
        ("1\n1 2 1\n1 10", "error@3:3"),
        ("{B}4\n2-0-2-8\n", "{B} error@7:1"),
    ]);
}

#[test]
fn a_row_of_the_wrong_length_is_not_reflowed() {
    check(&[
        ("3\n2 0 2\n4 4\n8 8 8 8", "error@3:4"),
        ("3\n2 2 2 2\n4 4\n8 8 8", "error@2:7"),
        ("3\n2 2 2\n4 4 4\n8 8 8 8", "error@4:7"),
        ("2\n2 2\n4\n8", "error@3:2"),
        ("4\n2 2 2 2\n4 4 4 4 8 8 8 8\n0 0 0 0", "error@3:9"),
        ("3\n2 0 2\n4 4\n8 8 8\n{B}", "error@3:4"),
        ("2 0 2\n4 4 4 4\n8 8 8 8\n0 0 0 0", "error@2:7"),
        ("2 0 2 8 4\n4 4 4 4\n8 8 8 8 8\n0 0 0 0 0\n0 0 0 0 0", "error@2:8"),
        ("3\n2 2\n4 4", "error@2:4"),
        ("2\n2 2 2 2\n2 2 2 2\n2 2 2 2\n2 2 2 2", "error@2:5"),
        ("1\n2 3 1\n1 1 1 1", "error@3:7"),
        ("3\n2 2 2\n...\n4 4 4\n8 8 8", "error@3:1"),
        ("3\n2 2 2\n4 4 4\n=> 8", "error@3:6"),
    ]);
}

/// Each of these texts would be valid input if its line breaks were ignored.
#[test]
fn faulty_rows_are_not_read_as_other_puzzles_that_fit_by_chance() {
    check(&[
        ("1\n4\n8 2 4 8\n8 4 2 8 4\n8 8 8 2\n4 2 4 2\n8", "error@4:9"),
        ("1\n1 6 2\n3 0 2 2 1\n1 1 3 1 3 2", "error@3:10"),
        ("1 2 3\n1 6\n7 2\nO 9", "error@4:1"),
        ("1 4 2\n1 4 0 0\n", "error@2:8"),
        ("4\n0 2 1 0 0\n0 1 1 0\n0 1 1 0\n0 1 1 0", "error@2:9"),
        (&format!("5\n{}2\n4 2\n16 0", "2 4 2 4 2\n".repeat(4)), "error@6:2"),
        ("4 4 4 2\n4 4 4 4\n4 4 2 4", "error@3:8"),
        ("5\n2 0 2 0 2\n2 0 0 0 0\n2 0 0 2 0\n2 0 2 0 0\n#1 64", "error@5:10"),
    ]);
}

#[test]
fn a_board_with_one_wrong_row_is_not_blamed_as_a_wall() {
    check(&[
        ("3\n2 2 2\n4 4\n8 8 8", "error@3:4"),
        ("4\n2 2 2\n0 4 4 0\n0 0 0 0\n8 0 0 8", "error@2:6"),
        ("2\n1 3 2\n0 1\n1 1 1\n{W}", "error@3:4"),
    ]);
}

#[test]
fn a_puzzle_is_never_dropped_as_titles() {
    check(&[
        ("{B}\n2\n1행: 4 4\n2행: 8 8", "{B} [4 4/8 8]"),
        ("{B}\nCase 2: 1 16", "{B} error@7:9"),
        ("{B}\nrow 1: 4 4\nrow 2: 8 8", "{B} error@7:8"),
        ("{B}\n2 - -\n- 4 -\n- - 8", "{B} error@7:3"),
        ("{B}\nx x x\nx 4 x\nx x 8", "{B} error@7:1"),
        ("{B}\nInput: board = [[4,4],[8,8]], k = 1", "{B} error@7:31"),
        ("{B}\nassert solution([[16]]) > 8 == True", "{B} error@7:25"),
        ("a = [[16]], b = [[4]]", "error@1:13"),
        ("[[2,2],[0,4]] ans: 8 [[4,4],[4,4]] ans: 16", "[2 2/0 4] error@1:15"),
    ]);
}

#[test]
fn whatever_looks_like_rows_is_an_error_at_its_first_odd_word() {
    check(&[
        ("{B}\n**8** **8**\n**8** **8**", "{B} error@7:1"),
        ("{B}\nSome(8) Some(8)\nSome(8) Some(2)", "{B} error@7:1"),
        ("{B}\n2\nNone 8\n4 None", "{B} error@8:1"),
        ("8 | NaN | 2\nNaN | 2 | NaN\n2 | 4 | 2", "error@1:5"),
        ("1\n4 2 2\n1. 0 0\n2. 4 2", "error@3:1"),
        ("1\n4 2 2\n1) 0 0\n2) 4 2", "error@3:1"),
        ("1\n2\n3\n4\n5\n{B}", "error@1:1"),
        ("구슬 2개, 2x2\n0 1\n1 2", "error@1:1"),
        ("marbles = 2\n0 1\n1 2", "error@1:11"),
        ("{B}[friend] [PM 4:01] 16", "{B}"),
    ]);
}

#[test]
fn digits_that_run_together_get_advice_on_spaces() {
    for text in ["4\n0020\n0000\n0020\n0004", "1\n1 3 2\n110\n121"] {
        assert_eq!(error(text).hint, Some(Hint::Spaces), "{text}");
    }
}

#[test]
fn limits_name_the_value_and_the_limit() {
    let square = |side: usize| format!("{}\n", "2 ".repeat(side)).repeat(side);
    let size = |found, limit| Cause::Puzzle(Error::Size { found, limit });
    for (text, cause) in [
        (format!("21\n{}", square(21)), size(21, 20)),
        (square(25), size(25, 20)),
        (format!("21 {}", square(21).replace('\n', "")), size(21, 20)),
        ("1000000".to_owned(), size(1_000_000, 20)),
        (format!("1\n1 17 17\n{}", square(17)), size(17, 16)),
        ("1\n1 2 0\n".to_owned(), size(0, 16)),
        ("1\n33 2 1\n1 1".to_owned(), Cause::TooManyMarbles { found: 33, limit: 32 }),
        ("99999999999\n1 1 1\n1".to_owned(), Cause::HugeNumber("99999999999".into())),
    ] {
        assert_eq!(error(&text).cause, cause, "{text}");
    }
    let sum = error("2\n268435456 0\n0 268435456").cause;
    assert!(matches!(sum, Cause::Puzzle(Error::SumTooLarge { found: 268_435_456, .. })));
    check(&[("1\n268435456", "[268435456]"), ("1\n32 1 1\n9", "32[9]"), ("1\n0 1 1\n9", "0[9]")]);
}

#[test]
fn text_with_no_puzzle_says_why() {
    for (text, cause) in [
        (&b" \n\n"[..], Cause::Empty),
        (b"hello\n", Cause::NoPuzzle),
        (b"#1 2\n#2 4\n", Cause::NoPuzzle),
        (b"\x89PNG\r\n\x1a\n\0\0", Cause::Binary),
        (b"2\0\n\0", Cause::Binary),
    ] {
        assert_eq!(error(text).cause, cause);
    }
}

#[test]
fn a_damaged_cell_is_named_even_where_no_grammar_fits() {
    let wall = format!("{}1 -1 3\n", "1 0 3\n".repeat(9));
    let error = error(wall);
    assert_eq!((error.line, error.column, error.cause), (10, 3, Cause::NotANumber("-1".into())));
}

#[test]
fn a_row_that_passes_for_a_title_leaves_its_board_short() {
    check(&[("2\n2 2\nx 4", "error@2:4"), ("2\n2 2\n.. 4", "error@2:4")]);
}
