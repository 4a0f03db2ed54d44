//! Each verdict, and programs that are hard to run.

use crate::harness::Folder;

#[test]
fn correct_programs_pass() {
    for (game, rounds, flaw) in [
        ("2048", 120, "none"),
        ("2048", 5, "crlf"),
        ("2048", 2, "chatty"),
        ("bricks", 25, "none"),
        ("bricks", 2, "crlf"),
    ] {
        let folder = Folder::new();
        let report = folder.check(game, &format!("--rounds {rounds}"), flaw);
        report.expect(0, &[&format!("Passed {rounds} inputs"), "no proof"]);
        assert_eq!(folder.read("counterexample.in"), "");
    }
}

#[test]
fn a_crash_shows_standard_error_and_keeps_the_size_that_causes_it() {
    let folder = Folder::new();
    folder.check("2048", "", "array-of-19").expect(1, &["Crash: it ", "index 19 is out of bounds"]);
    let numbers = folder.counterexample("2048", "");
    assert_eq!((numbers[0], numbers[1..].iter().sum::<usize>()), (20, 2));
}

#[test]
fn wrong_numbering_is_a_fault_of_format() {
    let folder = Folder::new();
    let report = folder.check("bricks", "", "always-case-1");
    report.expect(1, &["Wrong output format: line 2 should look like `#2 0`"]);
    assert_eq!(folder.counterexample("bricks", "").len(), 15);
}

#[test]
fn a_slow_program_is_ended() {
    let folder = Folder::new();
    folder.write("mine.txt", "4\n4 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n");
    let report = folder.check("2048", "--timeout 1.5 --input mine.txt", "hangs-when-large");
    report.expect(1, &["Too slow: it was still running after 1.5 s"]);
    assert_eq!(folder.counterexample("2048", "")[..2], [4, 2]);
    assert!(!report.stdout.contains("never read"));
}

#[test]
fn a_flood_is_cut_short_and_cannot_drive_the_terminal() {
    let report = Folder::new().check("2048", "", "floods");
    report.expect(1, &["Wrong output format: it printed over 1 MiB"]);
    assert!(report.stdout.len() < 10_000 && !report.stdout.contains('\x1b'));
}

#[test]
fn a_program_that_never_reads_gets_a_hint() {
    let folder = Folder::new();
    folder.check("2048", "", "opens-file").expect(1, &["Crash", "never read", "input.txt"]);
    // This input is larger than a pipe holds.
    folder
        .write("large.txt", &folder.run("gen --game bricks --seed 1 --count 999 --moves 1").stdout);
    let report = folder.check("bricks", "--timeout 0.2 --input large.txt", "hangs");
    report.expect(1, &["Too slow", "never read"]);
}

#[test]
fn without_save_the_window_gets_a_temporary_file() {
    let folder = Folder::new();
    let report = folder.run("check --game 2048 -- PROGRAM 2048 opens-file");
    let path = report.stdout.rsplit_once("  tilefall ").unwrap().1.trim().trim_matches(['\'', '"']);
    assert_eq!(folder.read(path), "1\n2\n");
}

#[test]
fn bad_usage_is_not_a_failure_of_the_program() {
    let folder = Folder::new();
    folder.write("solution.py", "");
    folder.write("bad.txt", "2\n2 3\n0 0\n");
    for (words, message) in [
        ("--game 2048 -- ./absent", "could not start `./absent`"),
        ("--game 2048 -- ./solution.py", "try `python3 ./solution.py`"),
        ("--game 2048", "<CMD>"),
        ("-- PROGRAM", "--game"),
        ("--game 2048 --rounds 0 -- PROGRAM", "--rounds"),
        ("--game 2048 --timeout 0 -- PROGRAM", "--timeout"),
        ("--game 2048 --input bad.txt -- PROGRAM", "3 is not a tile"),
        ("--game 2048 --input absent.txt -- PROGRAM", "cannot read absent.txt"),
    ] {
        folder.run(&format!("check {words}")).expect(2, &[message]);
    }
}

#[test]
fn an_input_that_no_judge_gives_is_used_with_a_warning() {
    let folder = Folder::new();
    folder.write("mine.txt", "2\n1 1\n0 0\n");
    folder.check("2048", "--input mine.txt", "none").expect(0, &["outside the judge's range"]);
}

#[cfg(target_os = "linux")]
mod cleanup {
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process, test_kill_process};

    use super::Folder;

    fn assert_all_ended(record: &str, count: usize) {
        assert_eq!(record.lines().count(), count);
        for line in record.lines() {
            let pid = Pid::from_raw(line.split(' ').next().unwrap().parse().unwrap()).unwrap();
            assert!(test_kill_process(pid).is_err(), "still running: {line}");
        }
    }

    #[test]
    fn children_left_behind_are_ended() {
        let folder = Folder::new();
        folder.check("2048", "--rounds 3", "leaves-children record").expect(0, &["Passed 3"]);
        assert_all_ended(&folder.read("record"), 6);
    }

    #[test]
    fn ctrl_c_ends_the_program_and_its_children() {
        let folder = Folder::new();
        let words = "check --game 2048 --timeout 100 -- PROGRAM 2048 leaves-children+hangs record";
        let mut check = folder.command(words).spawn().unwrap();
        while folder.read("record").lines().count() < 2 {
            assert_eq!(check.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(10));
        }
        kill_process(Pid::from_child(&check), Signal::INT).unwrap();
        assert_eq!(check.wait().unwrap().code(), Some(130));
        assert_all_ended(&folder.read("record"), 2);
    }
}
