//! A command that can be run again and again.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use tilefall_check::{Advice, Run, SourceLanguage, Stop};

use super::process;

#[derive(Clone, Debug)]
pub struct Launch {
    pub path: OsString,
    pub arguments: Vec<OsString>,
    /// Where it runs, if not in the current folder.
    pub folder: Option<PathBuf>,
}

impl Launch {
    pub fn within(folder: &Path, path: impl AsRef<OsStr>, arguments: &[&str]) -> Self {
        let arguments = arguments.iter().map(Into::into).collect();
        Self { path: path.as_ref().into(), arguments, folder: Some(folder.into()) }
    }

    pub fn run(&self, input: &str, limit: Duration, cancel: &AtomicBool) -> Result<Run, Stop> {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        let run = process::run(&mut command, input, limit, cancel);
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

pub fn system_error(path: &Path, error: &io::Error) -> Stop {
    Stop::System { name: path.to_string_lossy().into(), error: error.to_string(), advice: None }
}
