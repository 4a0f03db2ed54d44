//! Tests that output for people, such as help, is translated into Korean, and that output for
//! programs is not.

use crate::{BOARD, WALLS, run, tilefall};

fn has_hangul(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

#[test]
fn output_for_programs_is_the_same_in_both_languages() {
    for command in ["solve", "solve --json", "apply --case 1 - left", "gen --game bricks --seed 1"]
    {
        let [english, korean] = ["en", "ko"]
            .map(|code| tilefall(&format!("{command} --lang {code}"), &[BOARD, WALLS].concat()));
        assert_eq!((english.status, english.stdout), (0, korean.stdout));
    }
}

#[test]
fn explanations_and_errors_are_korean() {
    let explained = tilefall("--lang ko solve --explain", WALLS).stdout;
    assert!(explained.contains("1번째 구슬, 2열: 남은 벽돌 0개"), "{explained}");
    let usage = ["solve --moves 99", "solve --jsno", "solve --json=1", "gen"];
    for command in ["solve", "solve nothing.txt"].into_iter().chain(usage) {
        let ran = tilefall(&format!("{command} --lang=ko"), "2\n2 2\n2 3\n");
        assert!(ran.status == 2 && ran.stderr.starts_with("오류: "), "{}", ran.stderr);
    }
}

#[test]
fn every_command_and_flag_has_korean_help() {
    for command in ["", "solve ", "apply ", "export ", "gen ", "check ", "completions "] {
        let help = tilefall(&format!("{command}--help --lang ko"), "").stdout;
        let (help, _examples) = help.split_once("예시:").unwrap_or((&help, ""));
        assert!(help.contains("사용법: tilefall"), "{help}");
        // In the help, a flag's or command's description may be on indented lines below its name.
        // Joining them gives one line for each.
        let entries = help.replace("\n          ", " ");
        for entry in entries.lines().filter(|line| !line.is_empty() && !line.ends_with("...")) {
            assert!(has_hangul(entry), "{command}: {entry}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_systems_language_is_the_default() {
    for (locale, is_korean) in [("ko_KR.UTF-8", true), ("fr_FR.UTF-8", false), ("C", false)] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tilefall"));
        command.args(["solve", "--explain"]).env_clear().env("LANG", locale);
        assert_eq!(has_hangul(&run(command, BOARD).stdout), is_korean, "{locale}");
    }
}
