//! Tests of inputs whose size lines and counts of cases are absent, wrong or ambiguous, or whose
//! lines break anywhere.

use tilefall_core::Game;
use tilefall_input::Cause;

use crate::support::{BOARD, WALL, WALL_READ, check, check_as, error, outline, read};

#[test]
fn headers_and_counts_may_be_absent() {
    check(&[
        ("2 4\n8 0", "[2 4/8 0]"),
        ("2 4\n8 0\n\n2 2 2\n4 4 4\n8 8 8", "[2 4/8 0] [2 2 2/4 4 4/8 8 8]"),
        ("{W}{W}", "{W} {W}"),
        ("2\n2 2\n4 4\n\n8 8\n0 0", "[2 2/4 4] [8 8/0 0]"),
        ("2\n2 2\n4 4\n8 8\n0 0", "error@4:1"),
        ("16", "error@1:3"),
        ("[[16]]", "error@1:5"),
    ]);
}

#[test]
fn a_count_may_stand_before_boards() {
    check(&[
        ("1\n{B}", "{B}"),
        ("2\n{B}{B}", "{B} {B}"),
        ("2\nCase 1\n{B}Case 2\n{B}", "{B} {B}"),
        ("2\n2\n2 2\n4 4\n{B}", "[2 2/4 4] {B}"),
        ("3\n2 2\n4 4\n\n8 8\n0 0\n\n1 1\n1 1", "[2 2/4 4] [8 8/0 0] [1 1/1 1]"),
        ("1\n1\n16", "[16]"),
        ("2\n1\n16\n{B}", "[16] {B}"),
        ("3\n{B}", "{B} warning@1"),
    ]);
}

#[test]
fn the_judges_format_comes_first_for_a_lone_number() {
    check(&[
        ("1\n4", "[4]"),
        ("1\n0\n1\n1\n1\n2\n1\n64", "[0] [1] [2] [64]"),
        ("1\n2\n1\n2\n1\n2", "[2] [2] [2]"),
        ("1\n4\n{B}", "[4] {B}"),
        ("1\n1\n{B}", "[1] {B}"),
        ("{B}1\n16", "{B} [16]"),
        ("{B}2\n2 2\n4 4", "{B} [2 2/4 4]"),
        ("1\n16\n16", "[16]=16"),
    ]);
}

#[test]
fn inputs_may_be_joined() {
    check(&[
        ("1\n{W}2\n{W}{W}", "{W} {W} {W}"),
        ("{W}1\n{W}", "{W} {W}"),
        ("{B}2\n{B}{B}", "{B} {B} {B}"),
        ("1\n{B}1\n{B}", "{B} {B}"),
        ("{B}1\n{W}{B}", "{B} {W} {B}"),
        ("2\n{B}{B}{W}", "{B} {B} {W}"),
    ]);
}

/// With each brick puzzle's cells on one line, three puzzles could almost be misread as a 3×3 board
/// of 2048, and four as a 4×4 board.
#[test]
fn a_wall_may_have_all_its_cells_on_one_line() {
    let walls = "1 2 2\n1 0 1 4\n".repeat(3);
    let read = "1[1 0/1 4]";
    check(&[
        (&format!("3\n{walls}"), &[read; 3].join(" ")),
        (&format!("3\n{walls}5\n6\n11"), &format!("{read}=5 {read}=6 {read}=11")),
        (&format!("4{}", "\n1 2 2\n1 0 1 4\n".repeat(4)), &[read; 4].join(" ")),
    ]);
}

#[test]
fn a_wrong_count_and_scratch_after_the_last_wall_are_warnings() {
    check(&[
        ("5\n{W}{W}", "{W} {W} warning@1"),
        ("1\n{W}{W}", "{W} {W} warning@1"),
        ("0\n{W}", "{W} warning@1"),
        ("4000000000\n{W}", "{W} warning@1"),
        ("3\n{W}{W}2\n{W}{W}", "{W} {W} {W} {W} warning@1"),
        ("1\n{W}\n1 1 1 1 1\n2 2 2 2 2", "{W} warning@6"),
        ("1\n{W}\n1 1\n2 2", "{W} warning@6"),
    ]);
    let cause = read(format!("5\n{WALL}{WALL}"), None).warnings.remove(0).cause;
    assert_eq!(cause, Cause::WrongCount { count: 5, found: 2 });
}

#[test]
fn a_header_at_the_end_takes_no_count_for_its_cell() {
    assert!(read("3\n1 2 1\n1 1\nN=1 W=1 H=1\n", None).error.is_some());
}

#[test]
fn a_case_with_a_row_too_many_is_not_answered() {
    check_as(Some(Game::Bricks), &[("1,2,1\n,3\n,\n,1", "error@4:1")]);
    check(&[
        ("1\n{W}1 1 1 1 1", "error@5:1"),
        ("1\n1 3 1\n1 1 1\n1 2 3\n1 1 1", "error@4:1"),
        ("2\n2 2\n4 4\n8 8\n", "error@4:1"),
        ("{B}2 2 2 2\n4 4 4 4", "error@6:1"),
        ("{B}{B}2 2 2 2\n{B}", "{B} error@11:1"),
        ("2\n{W}1 1 1 1 1\n{W}", "error@5:1"),
        ("{B}1 2", "{B} error@6:1"),
        ("1\n{W}2 4 2\n1 1 1 1\n", "{W} error@6:8"),
        ("{B}4\n2 2 2 2\n", "{B} error@7:8"),
        ("2 2\n4 4\n\n2 2 2\n4 5 4\n8 8 8", "[2 2/4 4] error@5:3"),
        ("2 2 2\n2 2 2\n\n4 4 4\n4 4 4\n4 4 4\n4 4 4", "error@5:1"),
    ]);
}

#[test]
fn three_numbers_are_a_row_or_a_header_by_what_follows() {
    check(&[
        ("3\n2 4 2\n1 1 1\n2 2 2", "[2 4 2/1 1 1/2 2 2]"),
        ("2 4 2\n1 1 1\n2 2 2", "[2 4 2/1 1 1/2 2 2]"),
        ("2 3 2\n1 1 1\n2 2 2", "2[1 1 1/2 2 2]"),
        ("3\n2 2 1\n1 1\n{W}{W}", "2[1 1] {W} {W}"),
        ("3\n2 3 2\n1 1 1\n2 2 2\n{W}{W}", "2[1 1 1/2 2 2] {W} {W}"),
        ("4\n2 4 2\n1 1 1 1\n2 2 2 2\n{W}{W}{W}", "2[1 1 1 1/2 2 2 2] {W} {W} {W}"),
    ]);
}

#[test]
fn a_game_that_is_one_slip_away_is_not_overruled() {
    for text in [
        "4\n1 4 2\n8 8 4 4\n8 8 4 4\n2 2 2 2",
        "4\n1 4 1\n8 8 4 4\n8 8 4 4\n2 2 2 16",
        "3\n2 3 2\n1 1 1\n2 2 2",
        "2\n4 2 1\n8 8",
        "3\n0 2 1\n0 0\n0 0 0",
        "1 2 1 2 1 2",
    ] {
        assert!(read(text, None).cases.is_empty(), "{text:?}");
        assert!(error(text).game_would_help, "{text:?}");
    }
    check_as(
        Some(Game::Bricks),
        &[
            ("3\n2 3 2\n1 1 1\n2 2 2", "2[1 1 1/2 2 2] warning@1"),
            ("1 2 1 2 1 2", "2[1/2]"),
            ("{B}", "error@2:1"),
        ],
    );
    check_as(
        Some(Game::Tiles),
        &[
            ("3\n2 3 2\n1 1 1\n2 2 2", "error@2:3"),
            ("1 2 1 2 1 2", "[2] [2] [2]"),
            ("1\n2 4 2\n1 1 1\n2 2 2", "[2 4 2/1 1 1/2 2 2]"),
        ],
    );
}

#[test]
fn a_wall_with_a_slip_is_not_reflowed_into_other_puzzles() {
    check(&[
        ("1\n0 2 4 2\n1 1 1 1\n1 1 1 1", "error@2:1"),
        ("1\n2 2\n1 1\n1 1", "error@2:1"),
        ("1\n4 1 4\n3\n4 1\n1\n1", "error@4:3"),
        ("1\n1 2\n1 1 1\n1 1 1", "error@2:1"),
        ("1\n1 4 2\n1 1 1 1\n1 1 1", "error@4:6"),
        ("1\n2 2 4 4\n1 1 1 2\n2 1 2 1\n1 1 2 1\n1 2 1 1", "error@2:1"),
        ("2\n0 4\n2 1 2 1\n1 2 2 2\n1 2 1 2\n1 4 2\n2 2 2 1\n1 1 1 1", "error@3:5"),
        (&format!("1\n2 0 4 8\n{}", "1 1 1 1\n".repeat(8)), "error@2:1"),
        (&format!("2\n2 0 4 8\n{}{{W}}", "1 1 1 1\n".repeat(8)), "error@2:5"),
    ]);
}

#[test]
fn line_breaks_are_ignored_where_lines_are_not_rows() {
    for (text, expected) in [
        (BOARD.to_owned(), "{B}"),
        (BOARD.repeat(3), "{B} {B} {B}"),
        (format!("2\n{WALL}{WALL}"), "{W} {W}"),
    ] {
        let numbers: Vec<_> = text.split_whitespace().collect();
        for length in [1, 17, 30, 1000] {
            let wrapped: Vec<_> = numbers.chunks(length).map(|line| line.join(" ")).collect();
            check(&[(&wrapped.join("\n"), expected)]);
        }
    }
    check(&[
        ("2\n2 4 8 0", "[2 4/8 0]"),
        ("1 16", "[16]"),
        ("1 3 5 2\n0 0 7 0 1\n1 3 1 0 9", "{W}"),
        ("1\n3\n5 2\n0 0 7 0 1\n1 3 1 0 9", "{W}"),
        ("1\n3 5 2\n0 0 7 0 1 1 3 1 0 9", "{W}"),
        ("3 5 2 0 0 7 0 1 1 3 1 0 9", "{W}"),
        ("2 2 0 4 8 0 2 16 0 0 0", "[0 4/8 0] [16 0/0 0]"),
        ("2 2 4 8 0\n=> 8\n2 0 0 4 4\n8", "[2 4/8 0]=8 [0 0/4 4]=8"),
        ("2 0 2 8 4 4 16 0 0", "error@1:19"),
        ("2 2 4 8 16 32", "error@1:12"),
        ("2 2 4 8 16 2 4 5 4 4", "error@1:16"),
        ("1\n2\n2\n2\n0 4\n2 2\n8", "[2]=2 [0 4/2 2]=8"),
        ("3\n1\t2\t2\n\t1\t1\n1\t1\t\n", "[1 2 2/0 1 1/1 1 0]"),
        ("1\n2\n2\n\n2\n0 4\n2 2\n8", "[2]=2 [0 4/2 2]=8"),
    ]);
}

#[test]
fn a_judges_input_wins_over_any_guess() {
    let walls = "2 1 2 2 1 1 2 1 4 3 4 1 1 1 1 2 2 1 1 2 1\n1 3";
    for game in [None, Some(Game::Bricks)] {
        check_as(game, &[(walls, "1[1 1/2 1] 4[1 1 1/1 2 2/1 1 2/1 1 3]")]);
    }
    for game in [None, Some(Game::Tiles)] {
        check_as(game, &[("1\n2\n0\n0\n8\n2", "[0 0/8 2]")]);
    }
    check(&[
        ("1\n{W}1\n16", "{W} [16]"),
        ("2\n{W}{W}1\n4", "{W} {W} [4]"),
        (
            "4 1024 2048 1024 2048 1024 2048 1024 2048\n4096 8192 4096 8192 4096 8192 4096 8192",
            "[1024 2048 1024 2048/1024 2048 1024 2048/4096 8192 4096 8192/4096 8192 4096 8192]",
        ),
        ("1\n2 3 4 2 2 0 2 2 0 1 2 1 2 1 2", "2[2 2 0/2 2 0/1 2 1/2 1 2]"),
        ("2\n4 2 2\n4 4 2\n4 4 8\n\n0 2\n2 0", "[4 2 2/4 4 2/4 4 8] [0 2/2 0]"),
        ("1 2\n1 4", "[1 2/1 4]"),
        ("2\n1\n0\n4\n4 2 2 2\n2 4 2 4\n4 2 2 2\n4 4 2 2", "[0] [4 2 2 2/2 4 2 4/4 2 2 2/4 4 2 2]"),
        ("[[1, 2], [1, 4]]", "[1 2/1 4]"),
    ]);
}

#[test]
fn short_lines_of_equal_length_need_the_game() {
    let line = "2 4 4 8 0\n";
    assert!(error(line.repeat(6)).game_would_help);
    check_as(Some(Game::Tiles), &[(&line.repeat(6), &["[4 4/8 0]"; 6].join(" "))]);
    check(&[(&line.repeat(5), &format!("[{}]", [line.trim_end(); 5].join("/")))]);
}

#[test]
fn short_wrapped_lines_need_the_game() {
    let text = "4 4 0 8 2 2\n16 0 0 0 2 2\n128 32 0 4 4";
    assert!(error(text).game_would_help);
    check_as(Some(Game::Tiles), &[(text, "{B}")]);
}

#[test]
fn two_readings_are_an_error_that_shows_both() {
    let Cause::TwoWays(sketches) = error("1 2 1 2 1 2").cause else { panic!("one reading") };
    let sketches = sketches.map(|sketch| (sketch.game, sketch.cases, sketch.text));
    assert_eq!(sketches[0], (Game::Tiles, 3, "1 / 2 / 1 / 2 / 1 / 2".to_owned()));
    assert_eq!(sketches[1], (Game::Bricks, 1, "2 1 2 / 1 / 2".to_owned()));
}

#[test]
fn a_long_line_holds_many_cases() {
    let text = format!("3000\n{}", WALL.repeat(3000)).replace('\n', " ");
    assert_eq!(outline(&read(text, None)), vec![WALL_READ; 3000].join(" "));
}

#[test]
fn floating_bricks_get_a_warning_that_names_the_brick() {
    let warning = read("1\n1 3 3\n0 0 4\n0 2 4\n1 0 1\n", None).warnings.remove(0);
    assert!(matches!(warning.cause, Cause::FloatingBricks { case: 1, row: 2, column: 2, .. }));
    let many = read("1 2 2\n1 0\n0 1\n".repeat(50), None);
    assert_eq!((many.cases.len(), many.warnings.len()), (50, 20));
}
