//! Runs the real binary, in a folder of its own.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use tempfile::TempDir;

/// The path of the misbehaving test program, which is compiled from `unruly.rs` on first use.
pub static UNRULY: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/check/unruly.rs");
    let name = format!("unruly{}", env::consts::EXE_SUFFIX);
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    assert!(
        rustc.args(["--edition=2024", "-o"]).arg(&path).arg(source).status().unwrap().success()
    );
    path
});

/// A temporary folder in which a test runs `tilefall check`.
pub struct Folder(TempDir);

/// The exit status and output of a finished command.
#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn names(&self) -> Vec<String> {
        let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
        let mut names: Vec<_> = fs::read_dir(&self.0).unwrap().flatten().map(name).collect();
        names.sort();
        names
    }

    /// The command `tilefall check` with these arguments, in English unless they name a language.
    /// The word `UNRULY` is replaced by the path of the test program [`UNRULY`].
    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tilefall"));
        command.arg("check").args((!words.contains("--lang")).then_some("--lang=en"));
        for word in words.split_whitespace() {
            command.arg(if word == "UNRULY" { UNRULY.as_os_str() } else { word.as_ref() });
        }
        command.current_dir(&self.0).env("TMPDIR", self.0.path()).env("NO_COLOR", "1");
        command
    }

    pub fn check(&self, words: &str) -> Ran {
        Ran::from(&mut self.command(words))
    }
}

impl From<&mut Command> for Ran {
    fn from(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|s| String::from_utf8(s).unwrap());
        Self { status: output.status.code().unwrap(), stdout, stderr }
    }
}

impl Ran {
    /// Asserts the exit status, and that the output has each phrase and no stray control character.
    #[track_caller]
    pub fn expect(&self, status: i32, phrases: &[&str]) {
        let text = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.status, status, "{text}");
        assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
        for phrase in phrases {
            assert!(text.contains(phrase), "no `{phrase}` in:\n{text}");
        }
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{self:?}"))
    }
}
