//! `tilefall solve`: its output formats and time limits.

use serde_json::Value;

use crate::{BOARD, WALLS, hard_board, questions, tilefall};

#[test]
fn prints_what_the_judges_expect_and_nothing_else() {
    for (input, expected) in [(BOARD, "16\n"), (WALLS, "#1 0\n#2 4\n")] {
        let ran = tilefall("solve", input);
        assert_eq!((ran.status, &*ran.stdout, &*ran.stderr), (0, expected, ""));
    }
}

#[test]
fn moves_overrides_the_default_and_each_wall() {
    assert_eq!(tilefall("solve --moves 0", BOARD).stdout, "8\n");
    assert_eq!(tilefall("solve --moves 32", WALLS).stdout, "#1 0\n#2 0\n");
}

#[test]
fn json_has_the_promised_keys() {
    let board =
        r#"{"case":1,"game":"2048","value":4,"moves":["left"],"proven":true,"optimal":true}"#;
    assert_eq!(tilefall("solve --json", "2\n2 2\n0 0\n").stdout.trim_end(), board);
    let walls = tilefall("solve --json", WALLS).stdout;
    assert_eq!(
        walls.lines().collect::<Vec<_>>(),
        [
            r#"{"case":1,"game":"bricks","value":0,"moves":[2],"proven":true,"optimal":true}"#,
            r#"{"case":2,"game":"bricks","value":4,"moves":[1,1],"proven":true,"optimal":true}"#
        ]
    );
}

#[test]
fn explain_draws_each_move() {
    let board = "case 1: 4, by left\n\nstart: largest tile 2\n  2 2\n  . .\n\nmove 1, left: largest tile 4\n  4 .\n  . .\n\n";
    assert_eq!(tilefall("solve --explain", "2\n2 2\n0 0\n").stdout, board);
    let wall =
        "start: 5 bricks left\n    v\n  . . . 1\n  1 3 1 2\n\nmarble 1, column 2: 0 bricks left\n";
    assert!(tilefall("solve --explain", WALLS).stdout.contains(wall));
}

#[test]
fn a_time_limit_gives_a_real_line_marked_unproven() {
    let input = hard_board(20, 1) + BOARD;
    let ran = tilefall("solve --json --moves 32 --time-limit 0 --threads 1", &input);
    assert_eq!(ran.status, 3);
    assert!(ran.stderr.contains("case 1 is unproven") && !ran.stderr.contains("case 2"));
    let answers: Vec<Value> =
        ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    for key in ["proven", "optimal"] {
        assert_eq!((&answers[0][key], &answers[1][key]), (&false.into(), &true.into()));
    }
    let start = questions(&input).remove(0).puzzle;
    let moves = answers[0]["moves"]
        .as_array()
        .unwrap()
        .iter()
        .map(|mv| tilefall_model::AnyMove::parse(mv.as_str().unwrap()).unwrap());
    assert_eq!(
        answers[0]["value"],
        moves.fold(start, |board, mv| board.after(mv).unwrap()).value()
    );
}

#[test]
fn bad_input_outranks_an_unproven_answer() {
    let ran = tilefall("solve --moves 32 --time-limit 0", &(hard_board(20, 1) + "2\n2 2\n2 3\n"));
    assert_eq!((ran.status, ran.stdout.lines().count()), (2, 1));
    assert!(ran.stderr.contains(":24:"), "{}", ran.stderr);
}

/// On one thread, a time limit of 0 allows the same small amount of search on any machine. That is
/// enough to clear this wall, but not to finish proving which moves are best.
#[test]
fn a_cleared_wall_is_optimal_before_its_line_is_proven() {
    let flags = "--size 12x12 --density 100 --values 1-2 --shape uniform --seed 1";
    let wall = tilefall(&format!("gen --game bricks {flags}"), "").stdout;
    let ran = tilefall("solve --json --moves 32 --time-limit 0 --threads 1", &wall);
    let answer: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!((&answer["value"], &answer["optimal"]), (&0.into(), &true.into()));
    assert_eq!((ran.status, &answer["proven"]), (3, &false.into()));
    assert!(ran.stderr.contains("0 is the best there is"), "{}", ran.stderr);
}
