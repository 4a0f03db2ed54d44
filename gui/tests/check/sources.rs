//! Source files in every language, saved as learners save them. `.ci/check` runs these tests.
//!
//! Each sample is a correct solution. A test edits it to make it wrong, and makes it print its
//! boards with the same lines of code that `check` suggests to users.

use serde_json::json;
use tilefall_check::SourceLanguage;

use crate::harness::{Folder, Ran};

/// The comment ("after making a move") that marks where each sample has just made a move. Tests
/// replace its line with code of their own.
const MARKER: &str = "한 수를 둔 뒤";

/// A correct solution from `samples/`, and the edits that break it.
struct Sample {
    text: &'static str,
    /// The file name to save the sample under.
    name: &'static str,
    game: &'static str,
    /// A piece of the sample's code, a wrong replacement for it, and the id of the diagnosis that
    /// the checker should then report.
    mistake: [&'static str; 3],
    /// Code that crashes when it is put after each move.
    crash: &'static str,
    /// Code that loops for ever on some puzzles when it is put after each move.
    hang: &'static str,
    /// Whether the sample also writes its answers to a file.
    writes: bool,
}

impl Sample {
    /// Saves `text` in CP949 with Windows line ends, and checks it with `flags`. Asserts that the
    /// user's `input.txt` and `output.txt`, which samples open, are untouched and no file is left
    /// behind.
    fn check(&self, text: &str, flags: &str) -> Ran {
        let folder = Folder::new();
        let home = folder.path("").to_str().unwrap().replace('\\', "/");
        let text = text.replace("HOME/", &home).replace('\n', "\r\n");
        folder.write(self.name, encoding_rs::EUC_KR.encode(&text).0);
        folder.write("input.txt", "mine");
        folder.write("output.txt", "mine");
        let before = folder.names();
        let timeout = if flags.contains("--timeout") { "" } else { "--timeout 100" };
        let mut command = folder.command(&format!("--game {} {timeout} {flags}", self.game));
        let ran = Ran::from(command.arg(folder.path(self.name)).env("LC_ALL", "C"));
        assert_eq!(
            (folder.read("input.txt"), folder.read("output.txt")),
            ("mine".into(), "mine".into())
        );
        assert_eq!(folder.names(), before, "{ran:?}");
        ran
    }

    fn test(&self) {
        self.test_crash_and_hang();
        let right = self.check(self.text, "--rounds 6");
        right.expect(0, &["Passed", "opens an input file"]);
        assert_eq!(right.stdout.contains("writes to a file"), self.writes);

        let broken = self.check(&format!("{}\n)(", self.text), "--json");
        broken
            .expect(2, &["Compile error", self.name, &(self.text.lines().count() + 2).to_string()]);
        assert_eq!(broken.json()["verdict"], "compile-error");

        let [right, wrong, lead] = self.mistake;
        assert_eq!(self.text.matches(right).count(), 1);
        let object = self.check(&self.with_prints().replace(right, wrong), "--json").json();
        assert_eq!(object["verdict"], "wrong-answer");
        let leads = object["leads"].as_array().unwrap();
        assert!(leads.iter().take(2).any(|found| found["id"] == lead), "{object}");
        let bad_move = &object["bad_move"];
        assert!(
            bad_move["before"].is_array() && bad_move["printed"] != bad_move["expected"],
            "{object}"
        );
        if ["left", "right", "up", "down"].contains(&lead) && self.game == "2048" {
            assert_eq!(bad_move["move"], json!(lead));
        }
    }

    fn test_crash_and_hang(&self) {
        let line = 1 + self.text.lines().position(|line| line.ends_with(MARKER)).unwrap();
        for (code, flag, verdict, id) in
            [(self.crash, "", "crash", "crash"), (self.hang, "--timeout 5", "too-slow", "hang")]
        {
            let object = self.check(&self.after_each_move(code), &format!("--json {flag}")).json();
            let lead = &object["leads"][0];
            assert_eq!(
                (&object["verdict"], &lead["id"]),
                (&json!(verdict), &json!(id)),
                "{object}"
            );
            let place = format!("Look at line {line}: `{code}`.");
            assert!(lead["text"].as_str().unwrap().starts_with(&place), "{object}");
        }
    }

    fn with_prints(&self) -> String {
        let (height, width) = if self.game == "2048" { ("N", "N") } else { ("H", "W") };
        self.after_each_move(
            &SourceLanguage::of_file(self.name).unwrap().board_printer(height, width),
        )
    }

    fn after_each_move(&self, code: &str) -> String {
        let marker = self.text.lines().find(|line| line.ends_with(MARKER)).unwrap();
        let indent = &marker[..marker.len() - marker.trim_start().len()];
        let lines: Vec<_> = code.lines().map(|line| format!("{indent}{line}")).collect();
        self.text.replace(marker, &lines.join("\n"))
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let mistake = ["for (int c = 0; c < W; c++) fall(board, c);", "fall(board, hit);", "gravity"];
    let text = include_str!("samples/Bricks.java");
    let crash = "board[top + 1][hit] += 0;";
    let hang = "while (wall[H - 1][hit] == 3) continue;";
    Sample {
        text,
        name: "벽돌 깨기 (2).java",
        game: "bricks",
        mistake,
        crash,
        hang,
        writes: false,
    }
    .test();
    Folder::new().check("--game bricks -- java Absent").expect(2, &["could not start", "Absent"]);
}

#[test]
#[ignore = "needs Python"]
fn python() {
    let mistake = ["range(1, power)", "range(1, power + 1)", "reach"];
    let text = include_str!("samples/bricks.py");
    let crash = "board[hit][0] += 0";
    let hang = "while wall[-1][hit] == 3: pass";
    Sample { text, name: "-5656 $(풀이).py", game: "bricks", mistake, crash, hang, writes: true }
        .test();
    let absent = Folder::new().check("--game 2048 --json -- python3 absent.py");
    assert_eq!((absent.status, &absent.json()["verdict"]), (2, &json!("could-not-start")));
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_fails_on_every_input_is_shown_the_line() {
    let folder = Folder::new();
    for (code, id) in
        [("n, w, h = input().split()", "input"), ("t = input()\nwhile t: pass", "hang")]
    {
        folder.write("a.py", code);
        let object = folder.check("--game bricks --timeout 5 --json a.py").json();
        let lead = &object["leads"][0];
        assert_eq!(lead["id"], id, "{object}");
        assert!(lead["text"].as_str().unwrap().starts_with("Look at line"), "{object}");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs every compiler"]
fn a_program_changes_no_file_of_the_users_unless_a_class_is_warned() {
    for (name, text) in [
        ("a.py", "import os, shutil\nos.remove(FILE)\nshutil.move(FILE, 'b')"),
        ("c.py", "import os\nos.truncate(FILE, 0)"),
        ("b.py", "import os\nos.system('echo its >' + FILE)"),
        ("a.js", "const fs = require('fs')\nfs.unlinkSync(FILE)\nfs.renameSync(FILE, 'b')"),
        ("a.c", "#include <stdio.h>\nint main() { return rename(FILE, \"b\") + remove(FILE); }"),
        ("a.cpp", "#include <filesystem>\nint main() { std::filesystem::remove(FILE); }"),
        (
            "a.java",
            "class A { public static void main(String[] a) { new java.io.File(FILE).delete(); } }",
        ),
    ] {
        let folder = Folder::new();
        folder.write("mine", "mine");
        folder.write(name, text.replace("FILE", &format!("{:?}", folder.path("mine"))));
        let ran = folder.check(&format!("--game 2048 --csv {name}"));
        assert_eq!(ran.status, 1, "{ran:?}");
        assert!(folder.read("mine") == "mine" || ran.stderr.contains("cannot keep"), "{name}");
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn c() {
    let mistake = ["explode(board, r, c);", "board[r][c] = 0;", "chain"];
    let text = include_str!("samples/bricks.c");
    let crash = "board[top][hit + (marbles << 26)] = 0;";
    let hang = "for (volatile int brick = wall[H - 1][hit]; brick == 3;) continue;";
    Sample { text, name: "벽돌.c", game: "bricks", mistake, crash, hang, writes: true }.test();
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp() {
    let mistake =
        ["if (tile == 0) continue;", "if (tile == 0) { open &= way != 1; continue; }", "right"];
    let text = include_str!("samples/tiles.cpp");
    let crash = "board.at(N * N)[0] = 0;";
    let hang = "for (volatile int tile = start[0][0]; tile == 32;) continue;";
    let sample =
        Sample { text, name: "2048 (Easy).cc", game: "2048", mistake, crash, hang, writes: false };
    sample.test();

    let text = sample.with_prints().replace(mistake[0], mistake[1]).replace("stderr", "stdout");
    let phrases = ["The nearest move, right,", "printed", "[4]", "The format is wrong too"];
    let folder = Folder::new();
    folder.write("a.cpp", text);
    folder.check("--game 2048 a.cpp").expect(1, &phrases);
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    let text = include_str!("samples/tiles.js");
    let mistake = ["tiles.splice(i + 1, 1);", "", "tiles-gained"];
    let crash = "board[turn][0] += 0;";
    let hang = "while (board[0][0] === 32);";
    Sample { text, name: "이공사팔.js", game: "2048", mistake, crash, hang, writes: false }.test();
}

#[test]
#[ignore = "needs every compiler"]
fn programs_that_only_look_odd_are_run_and_get_their_note() {
    let c_main = "int main() { int n; scanf_s(\"%d %d\", &n, &n); printf(\"%d\", n); _getch(); }";
    let studio = format!("#include \"stdafx.h\"\n#include <conio.h>\n{c_main}");
    let mapped = "import mmap\nprint(int(mmap.mmap(0, 0, access=mmap.ACCESS_READ)[2:]))";
    let logs = "input()\nprint(input())\nopen('log.txt', 'w').write('17')";
    let old_c = "n;\nmain() { scanf(\"%d %d\", &n, &n); printf(\"%d\", n); return 0; }";
    let large = "#include <stdio.h>\nint main() { int a[3000000]; scanf(\"%d %d\", a, a); \
                 printf(\"%d\", *a); }";
    let void_main = "#include <cstdio>\nvoid main() { puts(\"2\"); return; }";
    let own_size =
        "#include <iostream>\nusing namespace std;\nint size = 2;\nint main() { cout << size; }";
    let java =
        "package a; class A { public static void main(String[] a) { System.out.print(2); } }";
    for (name, text, verdict, note) in [
        ("a.cpp", &*studio, "passed", "submit: Only Visual Studio has _getch, conio.h, scanf_s"),
        ("a.c", &studio, "passed", "submit: Only Visual Studio"),
        ("a.cpp", void_main, "passed", "submit: Only Visual Studio has void main"),
        ("a.cpp", own_size, "passed", "C++17 refuses it: `a.cpp:4:"),
        ("a.js", "console.log(2)", "passed", ""),
        ("a.c", old_c, "passed", ""),
        ("a.c", large, "passed", "source: The function at line 2"),
        ("a.c", "#include <vector>\nint main() {}", "compile-error", "This is C++"),
        ("a.py", mapped, "passed", ""),
        ("a.py", logs, "passed", "submit: Your program writes to a file"),
        ("a.py", "if 1:\n\u{a0}pass", "compile-error", "Line 2 has a special space"),
        ("a.py", "f = open('a', 'w')\nwhile 1: f.write('a' * 9999)", "wrong-format", "submit"),
        ("a.java", java, "passed", "submit: Remove the `package` line"),
    ] {
        let folder = Folder::new();
        folder.write("mine.txt", "1\n2\n");
        folder.write(name, text);
        let mut command = folder.command(&format!("--csv --input mine.txt --timeout 100 {name}"));
        let ran = Ran::from(command.env("FORCE_COLOR", "1"));
        let row = ran.stdout.lines().nth(1).unwrap();
        assert!(row.contains(verdict) && row.contains(note), "{text}\n{row}");
        assert_eq!(row.contains(",,BOJ 12100"), note.is_empty(), "{row}");
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_error_is_that_of_the_standard_that_got_furthest() {
    let folder = Folder::new();
    let text = "#include <vector>\nusing namespace std;\nint size;\nint a = size;\nint b = absent;";
    folder.write("a.cpp", text);
    let ran = folder.check("a.cpp");
    ran.expect(2, &["a.cpp:5", "absent"]);
    assert!(!ran.stderr.contains("ambiguous"), "{ran:?}");
}

#[test]
#[cfg(unix)]
#[ignore = "needs a C compiler"]
fn a_silent_overflow_gets_its_line() {
    let folder = Folder::new();
    let text = include_str!("samples/bricks.c").replace("HOME/", "");
    let marker = text.lines().position(|line| line.ends_with(MARKER)).unwrap();
    let overflow = "{ static volatile struct { int seen[7], next; } s; s.next = 0; \
                    s.seen[W > 7 ? 7 : 0] = 1; if (s.next) board[H - 1][0] = 1; }";
    folder.write("a.c", text.replace(text.lines().nth(marker).unwrap(), overflow));
    let lead = &folder.check("--json a.c").json()["leads"][0];
    assert_eq!((&lead["id"], &lead["line"]), (&json!("overflow"), &json!(marker + 1)), "{lead}");
}

#[test]
#[ignore = "needs every compiler"]
fn what_sweas_versions_refuse_is_run_and_noted() {
    let cpp = "#include <algorithm>\n#include <cstdio>\nint main() { printf(\"#1 %d\", ANSWER); }";
    let java = "class Solution { public static void main(String[] a) {\n\
                TYPE answer = 0; System.out.print(\"#1 \" + answer); } }";
    for (name, text, note) in [
        (
            "a.cpp",
            cpp.replace("ANSWER", "std::clamp(0, 0, 1)"),
            "C++14, which refuses it: `a.cpp:3",
        ),
        ("a.cpp", cpp.replace("ANSWER", "std::min(0, 1)"), ""),
        ("a.java", java.replace("TYPE", "var"), "Java 8, which refuses it: `a.java:2"),
        ("a.java", java.replace("TYPE", "int"), ""),
        ("a.py", "match 0:\n case 0: print('#1 0')".into(), "PyPy 7.3.9, which refuses it: `a.py:"),
        ("a.py", "import heapq\nprint('#1 0')".into(), ""),
        ("a.js", "console.log('#1 0')".into(), "SWEA does not take JavaScript"),
    ] {
        let folder = Folder::new();
        folder.write("mine.txt", "1\n1 2 2\n0 0\n0 1\n");
        folder.write(name, &text);
        let ran = folder.check(&format!("--input mine.txt --timeout 100 {name}"));
        ran.expect(0, &[note]);
        assert_eq!(ran.stdout.contains("Notes:"), !note.is_empty(), "{text}\n{}", ran.stdout);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs Clang"]
fn clang_takes_the_narrowing_that_the_judges_gcc_does() {
    let folder = Folder::new();
    std::os::unix::fs::symlink(which::which("clang++").unwrap(), folder.path("g++")).unwrap();
    folder.write("mine.txt", "1\n2\n");
    let text = "#include <cstdio>\nint main() { long n = 2; int a[] = {n}; printf(\"%d\", *a); }";
    folder.write("a.cpp", text);
    let path = format!("{}:{}", folder.path("").display(), std::env::var("PATH").unwrap());
    Ran::from(folder.command("--input mine.txt --timeout 100 a.cpp").env("PATH", path))
        .expect(0, &[]);
}

#[test]
#[ignore = "needs Python"]
fn a_class_is_marked_saved_and_summed_up() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("class")).unwrap();
    let right = include_str!("samples/bricks.py").replace("HOME/", "");
    folder.write("class/a.py", "input()\nraise KeyError");
    folder.write("class/b.py", &right);
    folder.write("class/c.py", right.replace("range(1, power)", "range(1, power + 1)"));
    let ran = folder.check("--rounds 3 --timeout 100 --save failures class");
    ran.expect(
        1,
        &["a.py  SWEA 5656? Crash", "b.py  SWEA 5656  Passed", "By verdict:", "1  Passed"],
    );
    ran.expect(1, &["By mistake:", "1  It answers as if a brick of value v reached v cells"]);
    assert!(folder.read("failures/c-py/counterexample.out").starts_with("#1 "));
    assert!(!folder.path("failures/b-py").exists());

    folder.check("--rounds 3 --timeout 100 --csv --out marks.csv class").expect(1, &[]);
    let marks = folder.read("marks.csv");
    let crash = csv::Reader::from_reader(marks.as_bytes()).records().next().unwrap().unwrap();
    assert!(marks.contains(",notes,problem,counterexample,line\r\n"), "{marks}");
    assert_eq!((&crash[8], &crash[10]), ("SWEA 5656", "2"));
    assert!(crash[7].contains("the rest of the class") && crash[9].starts_with("1\n"), "{crash:?}");
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_fills_its_memory_gets_one_puzzle_and_its_line() {
    let folder = Folder::new();
    folder.write("a.py", "input()\nrows = []\nwhile True: rows.append([0] * 50)");
    let ran = folder.check("--game bricks --timeout 100 a.py");
    ran.expect(1, &["Too much memory", "the most time at line 3", "Input:\n  1\n"]);
}
