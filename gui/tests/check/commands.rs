//! Tests the flags and the report of `tilefall check`, on a program that is given as a command to
//! run and not as a source file.

use serde_json::json;
use tilefall_input::link;

use crate::harness::{Folder, Ran};

#[test]
fn a_right_program_passes_and_nothing_is_saved() {
    let folder = Folder::new();
    let ran = folder.check("--game 2048 --moves 0 --rounds 3 --save . -- UNRULY chatty");
    ran.expect(0, &["Passed (BOJ 12100): Right on 3 inputs", "no proof", "The slowest run took"]);
    assert_eq!(folder.names(), [""; 0]);

    let mut object =
        folder.check("--game 2048 --moves 0 --rounds 3 --json -- UNRULY --seed").json();
    for key in ["slowest_seconds", "peak_memory_bytes", "file"] {
        object.as_object_mut().unwrap().remove(key).unwrap();
    }
    let expected = json!({
        "verdict": "passed", "game": "2048", "leads": [], "notes": [], "bad_move": null,
        "counterexample": null, "problem": "BOJ 12100",
    });
    assert_eq!(object, expected);
}

#[test]
#[cfg(unix)]
fn a_script_is_a_command_only_after_two_dashes() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::new();
    folder.write("mine.txt", "1\n2\n");
    folder.write("script.py", "#!/bin/sh\n[ \"$*\" = '--seed --flag' ] && echo 2\n");
    std::fs::set_permissions(folder.path("script.py"), PermissionsExt::from_mode(0o755)).unwrap();
    folder.check("--input mine.txt ./script.py --seed --flag").expect(2, &["--flag"]);
    folder.check("--input mine.txt -- ./script.py --seed --flag").expect(0, &["Passed"]);
}

#[test]
fn the_judges_limits_end_a_run() {
    let folder = Folder::new();
    folder.write("mine.txt", "1\n2\n");
    let check =
        |habit| folder.check(&format!("--json --input mine.txt --timeout 100 -- UNRULY {habit}"));
    let greedy = check("eats-memory").json();
    assert_eq!(greedy["verdict"], "too-much-memory");
    assert!(greedy["peak_memory_bytes"].as_u64().unwrap() > 512 << 20);
    let slow = check("spins").json();
    assert_eq!(slow["verdict"], "too-slow");
    assert!((3.0..5.0).contains(&slow["slowest_seconds"].as_f64().unwrap()), "{slow}");
}

#[test]
fn sleep_is_not_processor_time() {
    let folder = Folder::new();
    folder.write("mine.txt", "1\n2\n");
    let ran = folder.check("--input mine.txt -- UNRULY hangs");
    ran.expect(1, &["Too slow", "It slept or waited for 3.0 s", "The slowest run took 0."]);
}

#[test]
fn the_memory_of_children_is_summed() {
    let folder = Folder::new();
    folder.write("mine.txt", "1\n2\n");
    let ran = folder.check("--json --input mine.txt --timeout 100 -- UNRULY shares-memory");
    assert_eq!(ran.json()["verdict"], "too-much-memory");
}

#[test]
fn the_users_own_input_keeps_its_moves() {
    let folder = Folder::new();
    folder.write("mine.txt", "// tilefall moves: 0\n2\n2 2\n0 0\n");
    folder.check("--input mine.txt -- UNRULY").expect(0, &["Passed"]);
    folder.check("--input mine.txt --moves 1 -- UNRULY").expect(1, &["Wrong answer"]);
}

#[test]
fn a_report_goes_to_its_file_whole_and_without_colour() {
    let folder = Folder::new();
    folder.write("mine.txt", "2\n2 2\n0 0\n");
    let mut command = folder.command("--lang ko --input mine.txt --out report.txt -- UNRULY");
    let ran = Ran::from(command.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1"));
    assert_eq!((ran.status, &*ran.stdout), (1, ""));
    let report = folder.read("report.txt");
    assert!(report.starts_with("틀렸습니다 (BOJ 12100)") && !report.contains('\x1b'), "{report}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_report_that_nobody_gets_is_never_a_success() {
    let folder = Folder::new();
    folder.write("mine.txt", "2\n2 2\n0 0\n");
    for (flags, status) in [("--moves 0", 0), ("--csv", 1)] {
        let mut command = folder.command(&format!("--input mine.txt {flags} -- UNRULY"));
        let (reader, closed) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(Ran::from(command.stdout(closed)).status, status);
        let full = std::fs::File::create("/dev/full").unwrap();
        Ran::from(command.stdout(full)).expect(2, &["cannot write the report"]);
    }
}

#[test]
fn a_class_gets_a_row_for_each_source_file() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("class")).unwrap();
    for name in ["=1+1.rs", "class/김, 민수.go", "class/notes.txt"] {
        folder.write(name, "");
    }
    let ran = folder.check("--csv =1+1.rs class");
    let rows: Vec<_> = ran.stdout.split("\r\n").collect();
    assert_eq!((ran.status, rows.len()), (2, 4), "{ran:?}");
    assert!(rows[0].starts_with("\u{feff}file,game,verdict,"));
    assert!(rows[1].starts_with("'=1+1.rs,,could-not-start,") && rows[1].contains("source: "));
    assert!(rows[2].starts_with("\"class") && rows[2].contains("김, 민수.go\","));
    assert_eq!(folder.check("--json =1+1.rs class").stdout.lines().count(), 2);
    folder
        .check("class")
        .expect(2, &["민수.go  The program could not start", "compile it yourself"]);
}

#[test]
fn the_users_own_input_is_shrunk_explained_and_saved() {
    let folder = Folder::new();
    folder.write("mine.txt", "3\n0 0 0\n256 256 64\n0 8 0\n");
    let phrases = ["It answered 2, and the right answer is 4", "from 9 cells to 4", "move 1, left"];
    let ran = folder.check("--input mine.txt --save out -- UNRULY");
    ran.expect(1, &phrases);
    ran.expect(
        1,
        &["It answers as if the search made 0 moves", "BOJ 12100 allows 1 s", "  tilefall out"],
    );
    assert_eq!(folder.read("out/counterexample.in"), "2\n2 2\n0 0\n");
    assert_eq!(folder.read("out/counterexample.out"), "4\n");
}

#[test]
fn saving_never_replaces_the_input() {
    let folder = Folder::new();
    let input = "3\n0 0 0\n256 256 64\n0 8 0\n";
    folder.write("counterexample.in", input);
    let ran = folder.check("--input counterexample.in --save . -- UNRULY");
    ran.expect(1, &["counterexample-2.in"]);
    assert_eq!(folder.read("counterexample.in"), input);
    assert_eq!(folder.read("counterexample-2.out"), "4\n");
}

#[test]
fn only_the_words_of_the_json_depend_on_the_language() {
    let object = Folder::new().check("--lang ko --game 2048 --json -- UNRULY").json();
    assert_eq!(
        (&object["verdict"], &object["leads"][0]["id"]),
        (&json!("wrong-answer"), &json!("merge"))
    );
    assert!(object["leads"][0]["text"].as_str().unwrap().contains("실수가 있는 것 같습니다."));
    let expected = json!({"input": "2\n0 0\n2 2\n", "expected": "4\n", "output": "2  \r\n"});
    assert_eq!(object["counterexample"], expected);
}

#[test]
fn a_flood_is_cut_short_and_cannot_drive_the_terminal() {
    let folder = Folder::new();
    folder.write("mine.txt", "1\n2\n");
    let ran = folder.check("--input mine.txt --timeout 100 -- UNRULY floods");
    ran.expect(1, &["Wrong output format (BOJ 12100): It printed over 16 MiB"]);
    assert!(ran.stdout.len() < 10_000);
}

#[test]
fn a_program_that_never_reads_gets_a_hint_and_the_window_a_link() {
    let folder = Folder::new();
    let ran = folder.check("--game 2048 -- UNRULY opens-file");
    ran.expect(1, &["Crash (BOJ 12100): It exited with status 101", "never read", "input.txt"]);
    let link = ran.stdout.rsplit_once("  tilefall ").unwrap().1.trim().trim_matches(['\'', '"']);
    assert_eq!(link::read(link::fragment(link).unwrap()).unwrap(), b"1\n2\n");
    assert_eq!(folder.names(), [""; 0]);

    folder.write("large.txt", format!("9999\n{}", "1 2 2\n1 1\n1 1\n".repeat(9999)));
    let ran = folder.check("--timeout 0.2 --input large.txt -- UNRULY hangs");
    ran.expect(1, &["Too slow (SWEA 5656): It was still running after", "never read"]);
}

#[test]
fn an_answer_to_a_sample_left_in_the_code_gets_a_lead() {
    let object = Folder::new().check("--game 2048 --json -- UNRULY has-sample").json();
    assert_eq!(object["verdict"], "wrong-answer");
    assert_eq!(object["leads"][0]["id"], "input");
}

#[test]
fn bad_usage_is_not_a_failure_of_the_program() {
    let folder = Folder::new();
    folder.write("solution.py", "");
    folder.write("bad.txt", "2\n2 3\n0 0\n");
    for (words, message) in [
        ("--game 2048 -- ./absent", "could not start: `./absent`"),
        ("--game 2048 absent.java", "could not start: `absent.java`"),
        ("--game 2048 -- ./solution.py", "give it without `--`"),
        ("--game 2048", "FILE|DIR"),
        ("--game 2048 UNRULY solution.py", "put `--` before it"),
        ("--out solution.py solution.py", "would replace solution.py"),
        ("--out absent/marks.txt solution.py", "cannot write absent"),
        ("-- UNRULY opens-file", "--game"),
        ("--game 2048 --rounds 0 -- UNRULY", "--rounds"),
        ("--game 2048 --timeout 0 -- UNRULY", "--timeout"),
        ("--game 2048 --input bad.txt -- UNRULY", "3 is not a tile"),
        ("--game 2048 --input absent.txt -- UNRULY", "cannot read absent.txt"),
    ] {
        folder.check(words).expect(2, &[message]);
    }
}

#[test]
fn a_missing_compiler_gets_a_sentence_on_what_to_install() {
    let folder = Folder::new();
    for (name, words) in
        [("a.java", "JDK"), ("a.py", "python.org"), ("a.c", "GCC"), ("a.js", "Node")]
    {
        folder.write(name, "");
        let mut command = folder.command(&format!("--game 2048 {name} --json"));
        let ran = Ran::from(command.env("PATH", "").env_remove("JAVA_HOME"));
        ran.expect(2, &[words]);
        assert_eq!(ran.json()["verdict"], "could-not-start");
    }
}

#[test]
fn an_input_that_no_judge_gives_is_used_with_a_warning() {
    let folder = Folder::new();
    folder.write("mine.txt", "2\n1 2\n4 8\n");
    folder.check("--input mine.txt -- UNRULY").expect(0, &["outside the judge's range (a value)"]);
}
