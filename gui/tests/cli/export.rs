//! `tilefall export`. The pictures themselves are tested in their own crate.

use std::fs;

use crate::{BOARD, Ran, WALLS, command, run};

/// Runs `export --out <name>` on `input`. Returns the command's output, and the file if it was
/// written.
fn export(name: &str, flags: &str, input: &str) -> (Ran, Option<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = command(format!("export - --out {name} {flags}").trim_end());
    command.current_dir(&folder);
    (run(command, input), fs::read(folder.path().join(name)).ok())
}

#[test]
fn the_name_chooses_the_format() {
    for (name, start) in [("a.PNG", &b"\x89PNG"[..]), ("a.gif", b"GIF89a"), ("a.svg", b"<svg")] {
        let (ran, file) = export(name, "--moves 1", "2\n2 2\n0 0\n");
        assert_eq!((ran.status, &*ran.stderr), (0, ""));
        assert!(file.unwrap().starts_with(start), "{name}");
    }
}

#[test]
fn the_case_the_moves_and_the_language_are_as_asked() {
    let svg = |flags| String::from_utf8(export("a.svg", flags, WALLS).1.unwrap()).unwrap();
    assert!(svg("--case 2 --moves 3").contains("marble 3, column 2: 3 bricks left"));
    assert!(svg("--lang ko").contains("1번째 구슬, 2열: 남은 벽돌 0개"));
    assert!(export("a.svg", "", WALLS).0.stderr.contains("the first of 2 cases"));
}

#[test]
fn an_error_writes_nothing() {
    for (name, flags, input, cause) in [
        ("a.txt", "", BOARD, ".png, .svg or .gif"),
        ("a.svg", "--case 2", BOARD, "no case 2"),
        ("a.svg", "", "2\n2 2\n2 3\n", "3 is not a tile"),
        ("nowhere/a.svg", "", BOARD, "cannot write nowhere/a.svg"),
    ] {
        let (ran, file) = export(name, flags, input);
        assert_eq!((ran.status, file), (2, None));
        assert!(ran.stderr.contains(cause), "{}", ran.stderr);
    }
}

#[test]
fn a_bad_folder_is_found_before_the_search() {
    let (ran, _) = export("nowhere/a.svg", "--moves 32", &crate::hard_board(20, 1));
    assert!(ran.status == 2 && ran.stderr.contains("cannot write"), "{}", ran.stderr);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_part_way_leaves_things_as_they_were() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.svg"), "old").unwrap();
    for arguments in ["export - --out a.svg", "gen --game bricks --pack ."] {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &format!("trap '' XFSZ; ulimit -f 1; \"$0\" {arguments}")]);
        shell.arg(env!("CARGO_BIN_EXE_tilefall")).current_dir(&folder);
        assert_eq!(run(shell, BOARD).status, 2);
        assert_eq!(fs::read(folder.path().join("a.svg")).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
