//! Tests that solving on several threads changes neither the answers, nor their order, nor the
//! moves that are printed.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::thread;

use crate::{BOARD, WALLS, command, hard_board, spawn, tilefall};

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
fn one_deep_search_gives_the_same_line_on_any_threads() {
    assert_repeatable(12, &hard_board(16, 5));
    let brick = |cell: u32| if (cell * cell * cell) % 251 % 9 < 4 { "2 " } else { "1 " };
    let rows: String = (0..15)
        .map(|row| (0..12).map(|column| brick(row * 12 + column)).collect::<String>() + "\n")
        .collect();
    assert_repeatable(12, &format!("1\n4 12 15\n{rows}"));
}

/// Runs tilefall, and returns its standard output and standard error interleaved as a terminal
/// would show them, and its exit status.
fn as_seen(arguments: &str, input: &str) -> (String, Option<i32>) {
    let [mut source, screen] = [(); 2].map(|()| tempfile::NamedTempFile::new().unwrap());
    source.write_all(input.as_bytes()).unwrap();
    let status = command(arguments)
        .stdin(source.reopen().unwrap())
        .stdout(screen.as_file().try_clone().unwrap())
        .stderr(screen.as_file().try_clone().unwrap())
        .status();
    (std::fs::read_to_string(screen.path()).unwrap(), status.unwrap().code())
}

#[test]
fn warnings_and_errors_keep_their_places_among_the_answers() {
    // With almost no time, each search gets just one short stretch of steps, too few to finish the
    // hard board.
    let many = BOARD.repeat(1500);
    let chunk = format!("{many}=> 2\n{}{WALLS}", hard_board(20, 1));
    let input = format!("{}2\n2 3\n0 0\n", chunk.repeat(3));
    let seen = |threads| {
        as_seen(&format!("solve --moves 14 --time-limit 0.000000001 --threads {threads}"), &input)
    };
    let (expected, status) = seen(1);
    let lines: Vec<_> = expected.lines().collect();
    assert_eq!(lines[..1500], ["16"; 1500]);
    assert!(lines[1500].starts_with("warning"), "{}", lines[1500]);
    let starting = |word| lines.iter().filter(|line| line.starts_with(word)).count();
    assert_eq!((starting("warning"), starting("error"), status), (6, 1, Some(2)));
    for threads in [2, 64] {
        assert!(seen(threads) == (expected.clone(), status), "{threads} threads");
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_input_quietly() {
    for threads in [1, 2, 64] {
        let mut child = spawn(command(&format!("solve --threads {threads}")));
        let mut stdin = child.stdin.take().unwrap();
        thread::spawn(move || while stdin.write_all(BOARD.repeat(500).as_bytes()).is_ok() {});
        let answers = BufReader::new(child.stdout.take().unwrap()).lines();
        assert_eq!(answers.take(5000).filter(|line| line.as_ref().unwrap() == "16").count(), 5000);
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

/// This test only counts threads. `tilefall-engine` tests that they share the work of one search.
#[test]
#[cfg(target_os = "linux")]
fn one_deep_search_gets_a_thread_for_each_core_and_no_more() {
    use std::fs;
    use std::time::Duration;

    let cores = thread::available_parallelism().unwrap().get();
    let mut solve = command("solve --moves 32 --threads 1024");
    let mut child = solve.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(hard_board(20, 1).as_bytes()).unwrap();
    let tasks = format!("/proc/{}/task", child.id());
    let threads = || fs::read_dir(&tasks).unwrap().count();
    while threads() < cores && child.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(10));
    }
    // Give any extra thread time to start. A correct program passes however long this wait is.
    thread::sleep(Duration::from_millis(200));
    let threads = threads();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(threads, cores);
}
