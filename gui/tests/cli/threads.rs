//! Real threads change neither the answers, nor their order, nor the lines.

use std::sync::Arc;

use tilefall::engine::{Engine, Goal, Options, Watch};
use tilefall_input::read_all;

use crate::{BOARD, hard_board, tilefall};

fn assert_repeatable(moves: usize, input: &str) {
    let solve =
        |flags: &str| tilefall(&format!("solve --json --moves {moves} {flags}"), input).stdout;
    let expected = solve("--threads 1 --memory 0");
    assert!(expected.contains(r#""proven":true"#));
    for flags in ["--threads 2", "--threads 7 --memory 16K", "--threads 3 --backend portable"] {
        assert_eq!(solve(flags), expected, "{flags}");
    }
}

#[test]
fn slow_and_quick_boards_come_out_in_order() {
    let boards: String = (0..12).map(|seed| hard_board(12, seed) + BOARD).collect();
    assert_repeatable(11, &boards);
}

#[test]
fn one_deep_search_is_shared() {
    assert_repeatable(12, &hard_board(16, 5));
    let brick = |cell: u32| if (cell * cell * cell) % 251 % 9 < 4 { "2 " } else { "1 " };
    let rows: String = (0..15)
        .map(|row| (0..12).map(|column| brick(row * 12 + column)).collect::<String>() + "\n")
        .collect();
    assert_repeatable(12, &format!("1\n4 12 15\n{rows}"));
}

#[test]
fn a_watched_search_reports_progress_and_can_be_cancelled() {
    let puzzle = read_all(hard_board(20, 2).as_bytes(), None).cases.remove(0).question.puzzle;
    let watch = Arc::new(Watch::default());
    let search = std::thread::spawn({
        let (puzzle, watch) = (puzzle.clone(), watch.clone());
        move || Engine::new(Options::default()).solve(&puzzle, 32, Goal::Line, &watch)
    });
    while watch.progress().steps < 50_000 {
        std::thread::yield_now();
    }
    let seen = watch.progress().best.unwrap();
    watch.cancel();
    let answer = search.join().unwrap();
    assert!(
        !seen.proven && !answer.proven && answer.value >= seen.value && seen.value > puzzle.value()
    );
}
