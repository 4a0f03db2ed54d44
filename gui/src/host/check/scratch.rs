//! A private folder in which a source is compiled and run. The user's own folder is only read.

use std::path::{Path, PathBuf};
use std::{env, fs};

use tempfile::TempDir;
use tilefall_check::{INPUT_FILE, InputUse, Job, OUTPUT_FILE, Run, Source, SourceLanguage, Stop};

use super::launch::{Launch, system_error};
use super::process::Cancel;

/// The file name, without extension, of the source's copy. The user's own file name might not suit
/// a compiler, or might look like a flag.
pub const STEM: &str = "tilefall_solution";

/// A temporary folder for building and running one source. Dropping this removes the folder.
pub struct Scratch {
    folder: TempDir,
    /// The name of the user's file.
    pub name: String,
    pub source: Source,
}

impl Scratch {
    pub fn of_file(path: &Path) -> Result<Self, Stop> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let Some(language) = SourceLanguage::of_file(&name) else {
            return Err(Stop::NotSource { name });
        };
        Self::new(name, language, &fs::read(path).map_err(|error| system_error(path, &error))?)
    }

    pub fn new(name: String, language: SourceLanguage, bytes: &[u8]) -> Result<Self, Stop> {
        let mut builder = tempfile::Builder::new();
        builder.prefix("tilefall-");
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.tempdir().map_err(|error| system_error(&env::temp_dir(), &error))?;
        Ok(Self { folder, name, source: Source::adapt(language, bytes) })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), Stop> {
        write(&self.path(name), text)
    }

    /// Creates a subfolder for one run, so that parallel runs share no file.
    pub fn run_folder(&self) -> Result<TempDir, Stop> {
        TempDir::new_in(self.folder()).map_err(|error| system_error(self.folder(), &error))
    }

    /// Runs a build of the source in a fresh subfolder. If the source opens an input file, the
    /// job's input is put there too. If it only writes a file, that file counts as its output.
    pub fn run(&self, launch: &Launch, job: &Job, cancel: Cancel) -> Result<Run, Stop> {
        let folder = self.run_folder()?;
        if self.source.opens_input {
            write(&folder.path().join(INPUT_FILE), &job.input)?;
        }
        let mut run = launch.run_confined(folder.path(), job, cancel)?;
        if self.source.opens_input && run.input == InputUse::Unread {
            run.input = InputUse::OwnFile;
        }
        let written = fs::read(folder.path().join(OUTPUT_FILE)).unwrap_or_default();
        run.wrote_file = !written.is_empty();
        // The file is the answer only if the program printed nothing. Otherwise it is just a log.
        if run.stdout.trim().is_empty() && run.wrote_file {
            run.stdout = String::from_utf8_lossy(&written).into();
        }
        run.stderr = self.with_users_file_name(&run.stderr);
        Ok(run)
    }

    /// Rewrites a compiler's or interpreter's message to name the user's file instead of the copy.
    pub fn with_users_file_name(&self, text: &str) -> String {
        let mut text = text.replace(&*self.path("").to_string_lossy(), "");
        for extension in self.source.language.extensions().iter().chain(&["cjs", "mjs"]) {
            text = text.replace(&format!("{STEM}.{extension}"), &self.name);
        }
        text
    }
}

pub fn write(path: &Path, text: &str) -> Result<(), Stop> {
    let folder = fs::create_dir_all(path.parent().unwrap_or(path));
    folder.and_then(|()| fs::write(path, text)).map_err(|error| system_error(path, &error))
}
