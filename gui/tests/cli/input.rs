//! Tests how the real `tilefall` binary reads files and pipes, and how much memory it uses.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const BOARD: &str = "4\n4 0 8 2\n2 16 0 0\n0 2 2 128\n32 0 4 4\n";
/// One brick puzzle as text, without the count of cases that starts the online judge's input.
const WALL: &str = "3 5 2\n0 0 7 0 1\n1 3 1 0 9\n";

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilefall"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Sends `input` to the child and waits for it. Returns its exit status, standard output and error.
fn finish(mut child: Child, input: &str) -> (Option<i32>, String, String) {
    // The write may fail, as the program can exit before it reads its input.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

fn run(args: &[&str], input: &str) -> (Option<i32>, String, String) {
    finish(command(args).spawn().unwrap(), input)
}

#[test]
fn apply_writes_the_judges_format() {
    let done = |text: &str| (Some(0), text.to_owned(), String::new());
    assert_eq!(run(&["apply", "-", "LEFT", "u"], "[[2, 2], [0, 4]]"), done("2\n8 0\n0 0\n"));
    let walls = "2 3 2\n1 0 0\n1 2 5\n1 2 1\n1 1\n";
    assert_eq!(run(&["apply", "-", "1"], walls), done("2\n2 3 2\n0 0 0\n1 2 5\n1 2 1\n0 1\n"));
    assert_eq!(run(&["apply", "-"], &BOARD.replace(' ', ",")), done(BOARD));
}

#[test]
fn apply_refuses_a_move_that_cannot_be_made() {
    for (input, mv, cause) in [
        (BOARD, "2", "2048 board"),
        (WALL, "up", "wall"),
        (WALL, "6", "1 to 5"),
        (WALL, "0", "column"),
    ] {
        let (status, out, err) = run(&["apply", "-", mv], input);
        assert_eq!((status, &*out), (Some(2), ""));
        assert!(err.contains(cause), "{err}");
    }
}

#[test]
fn a_bad_file_does_not_stop_the_others() {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in
        [("good", WALL.as_bytes()), ("binary", b"\x7fELF\0"), ("cut", b"1\n64\n2\n2 2\n")]
    {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let mut command =
        command(&["solve", "--moves", "0", "missing", "good", ".", "binary", "cut", "good"]);
    let (status, out, err) = finish(command.current_dir(&folder).spawn().unwrap(), "");
    assert_eq!((status, &*out), (Some(2), "#1 6\n64\n#1 6\n"));
    for cause in ["cannot read missing", "folder", "binary:1:1", "cut:4:4"] {
        assert!(err.contains(cause), "{err}");
    }
}

#[test]
fn a_wrong_stated_answer_is_a_warning() {
    let (status, out, err) = run(&["solve"], "2\n2 2\n0 0\n=> 4\n2\n4 4\n0 0\n=> 16\n");
    assert_eq!((status, &*out), (Some(0), "4\n8\n"));
    assert_eq!(err.trim_end(), "warning: <stdin>:8:1: case 2 states the answer 16, but it is 8");
}

#[test]
fn each_answer_comes_before_the_next_board_is_typed() {
    let mut child = command(&["solve"]).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (board, answer) in [("2\n2 2\n0 0\n", "4"), ("2\n8 8\n8 8\n", "32")] {
        child.stdin.as_mut().unwrap().write_all(board.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert_eq!(finish(child, "").0, Some(0));
}

#[test]
fn a_study_has_one_answer_as_a_file_and_as_a_link() {
    let study = "2\n2 2\n4 0\n// tilefall moves: 1\n";
    let link = tilefall_input::link::write("https://example.org/", study).unwrap();
    for (args, input, answer) in [
        (&["solve"][..], study, "4\n"),
        (&["solve", "--moves", "5"], study, "8\n"),
        (&["solve", &link], "", "4\n"),
        (&["solve"], &link, "4\n"),
    ] {
        assert_eq!(run(args, input), (Some(0), answer.into(), String::new()));
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for args in [&["solve"][..], &["apply", "-", "up"]] {
        let mut child = command(args).spawn().unwrap();
        drop(child.stdout.take());
        assert_eq!(finish(child, BOARD), (Some(0), String::new(), String::new()));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for args in [&["solve"][..], &["apply", "-", "1"]] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let (status, _, err) = finish(command(args).stdout(full).spawn().unwrap(), WALL);
        assert_eq!(status, Some(2));
        assert!(err.starts_with("error:") && err.contains("No space left"), "{err}");
    }
}

/// Both peaks are read from one process, as the pages of code that are mapped differ between runs.
#[cfg(target_os = "linux")]
#[test]
fn a_million_cases_take_the_memory_of_a_thousand() {
    let mut child = command(&["solve", "--threads", "2"]).stdout(Stdio::null()).spawn().unwrap();
    let status = format!("/proc/{}/status", child.id());
    let stdin = child.stdin.as_mut().unwrap();
    stdin.write_all(b"4000000000\n").unwrap();
    let mut peak_kib_after = |walls: usize| -> u64 {
        stdin.write_all("0 2 1\n1 1\n".repeat(walls).as_bytes()).unwrap();
        // This is more than a pipe holds, so when the write returns, `solve` has read all the walls.
        stdin.write_all(&[b'\n'; 200_000]).unwrap();
        let status = std::fs::read_to_string(&status).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        peak.trim_end_matches("kB").trim().parse().unwrap()
    };
    let few = peak_kib_after(1000);
    let many = peak_kib_after(999_000);
    let (code, _, err) = finish(child, "");
    assert!(code == Some(0) && err.contains("found 1000000 cases"), "{err}");
    assert!(many < few + 2048, "{few} KiB, then {many} KiB");
}
