//! Runs the real binary, in a folder of its own.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use tempfile::TempDir;

static PROGRAMS: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/check/programs/mod.rs");
    let name = format!("programs{}", env::consts::EXE_SUFFIX);
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "--crate-name=programs", "-O", "-o"]).arg(&path).arg(source);
    assert!(rustc.status().expect("rustc").success());
    path
});

pub struct Folder(TempDir);

#[derive(Debug)]
pub struct Report {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    /// `tilefall` with these words. The word `PROGRAM` stands for the child programs.
    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tilefall"));
        for word in words.split_whitespace() {
            command.arg(if word == "PROGRAM" { PROGRAMS.as_os_str() } else { word.as_ref() });
        }
        command.current_dir(self.0.path()).env("TMPDIR", self.0.path()).env("NO_COLOR", "1");
        command
    }

    pub fn run(&self, words: &str) -> Report {
        let output = self.command(words).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|s| String::from_utf8(s).unwrap());
        Report { status: output.status.code().unwrap(), stdout, stderr }
    }

    /// Checks a child program, and saves a failure in this folder.
    pub fn check(&self, game: &str, flags: &str, program: &str) -> Report {
        self.run(&format!("check --game {game} --save . {flags} -- PROGRAM {game} {program}"))
    }

    /// The saved counterexample, which must be legal and have the saved answer.
    pub fn counterexample(&self, game: &str, flags: &str) -> Vec<usize> {
        let solved = self.run(&format!("solve --game {game} {flags} counterexample.in"));
        assert_eq!(solved.stdout, self.read("counterexample.out"));
        assert_eq!(solved.stderr, "", "a floating wall gets a warning");
        let text = self.read("counterexample.in");
        let numbers: Vec<usize> = text.split_whitespace().map(|n| n.parse().unwrap()).collect();
        assert!(is_legal(game, &numbers), "{text}");
        numbers
    }
}

fn is_legal(game: &str, numbers: &[usize]) -> bool {
    let (&first, mut rest) = numbers.split_first().unwrap();
    if game == "2048" {
        let in_range = rest.iter().all(|&tile| tile != 1 && tile <= 1024);
        return in_range && rest.len() == first * first && rest.iter().any(|&tile| tile > 0);
    }
    (0..first).all(|_| {
        let (marbles, width, height) = (rest[0], rest[1], rest[2]);
        rest = &rest[3 + width * height..];
        (1..=4).contains(&marbles) && (2..=12).contains(&width) && (2..=15).contains(&height)
    })
}

impl Report {
    #[track_caller]
    pub fn expect(&self, status: i32, phrases: &[&str]) {
        let text = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.status, status, "{text}");
        for phrase in phrases {
            assert!(text.contains(phrase), "no `{phrase}` in:\n{text}");
        }
    }

    /// The sentence that names a mistake.
    pub fn diagnosis(&self) -> Option<&str> {
        self.stdout.lines().find(|line| line.contains("behaves like"))
    }
}
