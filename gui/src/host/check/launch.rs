//! A command line that the checker can run repeatedly: a learner's program, or a compiler.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use tilefall_check::{Advice, Job, Run, SourceLanguage, Stop};

use super::process::{self, Cancel};

/// Environment variables that make a runtime colour its output, even into a pipe. They are removed
/// for every run.
const COLOURS: [&str; 3] = ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS"];
/// Environment variables that would make a runtime print extra text, or behave unlike a judge's.
/// They are removed for a source file, but kept for a command that the user gives after `--`.
const OPTIONS: &str = "JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS JDK_JAVAC_OPTIONS \
    NODE_OPTIONS NODE_DEBUG PYTHONDEVMODE PYTHONINSPECT PYTHONIOENCODING PYTHONOPTIMIZE \
    PYTHONPROFILEIMPORTTIME PYTHONVERBOSE PYTHONWARNINGS";

/// A program's path and arguments.
#[derive(Clone, Debug)]
pub struct Launch {
    pub path: OsString,
    pub arguments: Vec<OsString>,
}

impl Launch {
    pub fn new(path: impl AsRef<OsStr>, arguments: &[&str]) -> Self {
        Self { path: path.as_ref().into(), arguments: arguments.iter().map(Into::into).collect() }
    }

    /// Runs the user's own command, in the current folder.
    pub fn run(&self, job: &Job, cancel: Cancel) -> Result<Run, Stop> {
        self.finish(process::run(&mut self.command(), job, None, cancel))
    }

    /// Runs the user's program in `folder`. Where the system supports it, the program cannot write
    /// outside that folder.
    pub fn run_confined(&self, folder: &Path, job: &Job, cancel: Cancel) -> Result<Run, Stop> {
        self.finish(process::run(&mut self.command_in(folder), job, Some(folder), cancel))
    }

    /// Runs a compiler.
    pub fn run_tool(&self, folder: &Path, cancel: Cancel) -> Result<Run, Stop> {
        let job = lenient("", Duration::from_secs(120));
        self.finish(process::run(&mut self.command_in(folder), &job, None, cancel))
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments);
        for name in COLOURS {
            command.env_remove(name);
        }
        command
    }

    fn command_in(&self, folder: &Path) -> Command {
        let mut command = self.command();
        command.current_dir(folder);
        // Temporary files go in `folder`, so they are removed with it. The path is relative because
        // gcc on Windows fails on a path that contains Hangul.
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, ".")));
        for name in OPTIONS.split_whitespace() {
            command.env_remove(name);
        }
        command
    }

    fn finish(&self, run: io::Result<Option<Run>>) -> Result<Run, Stop> {
        run.map_err(|error| self.refusal(&error))?.ok_or(Stop::Cancelled)
    }

    /// The error for a program that could not be started, with advice if the cause is a common
    /// slip.
    fn refusal(&self, error: &io::Error) -> Stop {
        let name = self.path.to_string_lossy().into_owned();
        let advice = match Path::new(&self.path).is_file() {
            true if SourceLanguage::of_file(&name).is_some() => Some(Advice::GiveAsSource),
            true if !name.contains(['/', '\\']) => Some(Advice::AddFolder),
            false if name.contains(' ') => Some(Advice::Unquote),
            _ => None,
        };
        Stop::System { name, error: error.to_string(), advice }
    }
}

/// The input and limits for a run that is not judged, such as a compiler's. It gets 4 GiB of
/// memory, and `limit` each of processor time and of idle time.
pub fn lenient(input: &str, limit: Duration) -> Job {
    let input = input.into();
    Job { input, processor_time: limit, idle_time: limit, timeout: Duration::MAX, memory: 4 << 30 }
}

pub fn system_error(path: &Path, error: &io::Error) -> Stop {
    Stop::System { name: path.to_string_lossy().into(), error: error.to_string(), advice: None }
}
