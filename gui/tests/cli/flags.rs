//! Bad and extreme flag values, help, completions and colour.

use std::process::Command;

use crate::{BOARD, run, tilefall};

#[test]
fn a_bad_value_is_refused_by_name() {
    for (flags, cause) in [
        ("--moves 33", "limit of 32"),
        ("--moves 99999999999999999999", "limit of 32"),
        ("--threads 0", "from 1 to 1024"),
        ("--time-limit nan", "seconds"),
        ("--time-limit=-1", "seconds"),
        ("--memory 1.5G", "512K"),
        ("--memory 99999999999999999G", "512K"),
        ("--game chess", "bricks"),
        ("--json --explain", "--explain"),
        ("--json --json", "only once"),
        ("--jsno", "did you mean --json?"),
        ("--moves", "needs a value"),
        ("--lang fr", "en, ko"),
    ] {
        let ran = tilefall(&format!("solve {flags}"), BOARD);
        assert_eq!((ran.status, &*ran.stdout), (2, ""), "{flags}");
        assert!(ran.stderr.contains(cause), "{flags}: {}", ran.stderr);
    }
}

#[test]
fn a_misspelt_command_gets_a_suggestion() {
    for (word, similar) in [("solv", "solve"), ("chek", "check"), ("exprot", "export")] {
        let ran = tilefall(&format!("{word} board.txt"), "");
        assert_eq!(ran.status, 2);
        assert!(ran.stderr.contains(&format!("did you mean {similar}?")), "{}", ran.stderr);
    }
}

#[test]
fn extreme_values_that_are_allowed_work() {
    for flags in
        ["--memory 0", "--memory 1K", "--memory 9000000G", "--time-limit 1e18", "--threads 64"]
    {
        assert_eq!(tilefall(&format!("solve --moves 20 {flags}"), BOARD).stdout, "16\n", "{flags}");
    }
}

#[test]
fn version_help_and_completions() {
    assert_eq!(
        tilefall("--version", "").stdout.trim(),
        concat!("tilefall ", env!("CARGO_PKG_VERSION"))
    );
    for command in ["--help", "solve --help", "apply --help", "gen --help", "check --help"] {
        assert!(tilefall(command, "").stdout.contains("Examples:"), "{command}");
    }
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(
            tilefall(&format!("completions {shell}"), "").stdout.contains("time-limit"),
            "{shell}"
        );
    }
}

#[test]
fn no_color_turns_colour_off() {
    let coloured = |variables: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tilefall"));
        command.arg("solve").env_remove("NO_COLOR").envs(variables.iter().map(|name| (name, "1")));
        run(command, "2\n2 2\n2 3\n").stderr.contains('\x1b')
    };
    assert!(coloured(&["CLICOLOR_FORCE"]));
    assert!(!coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}
