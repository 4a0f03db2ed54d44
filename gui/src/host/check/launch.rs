//! A command that can be run again and again.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use tilefall_check::{Advice, Job, Run, SourceLanguage, Stop};

use super::process::{self, Cancel};

/// Variables that make a runtime colour what it prints, even into a pipe.
const COLOURS: [&str; 3] = ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS"];
/// Variables that would make a runtime print, or behave unlike a judge's. A command keeps them.
const OPTIONS: &str = "JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS JDK_JAVAC_OPTIONS \
    NODE_OPTIONS NODE_DEBUG PYTHONDEVMODE PYTHONINSPECT PYTHONIOENCODING PYTHONOPTIMIZE \
    PYTHONPROFILEIMPORTTIME PYTHONVERBOSE PYTHONWARNINGS";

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

    /// Runs the user's program in a folder, and where the system can, lets it write nowhere else.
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
        // Temporary files go with the folder. And gcc on Windows fails on a path with Hangul in it.
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, ".")));
        for name in OPTIONS.split_whitespace() {
            command.env_remove(name);
        }
        command
    }

    fn finish(&self, run: io::Result<Option<Run>>) -> Result<Run, Stop> {
        run.map_err(|error| self.refusal(&error))?.ok_or(Stop::Cancelled)
    }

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

/// A job whose memory is not judged.
pub fn lenient(input: &str, limit: Duration) -> Job {
    let input = input.into();
    Job { input, processor_time: limit, idle_time: limit, timeout: Duration::MAX, memory: 4 << 30 }
}

pub fn system_error(path: &Path, error: &io::Error) -> Stop {
    Stop::System { name: path.to_string_lossy().into(), error: error.to_string(), advice: None }
}
