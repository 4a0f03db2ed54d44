//! The checker's [`Runner`], on real processes.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use tilefall_check::{
    Ending, Exit, INPUT_FILE, InputUse, OUTPUT_FILE, OUTPUT_LIMIT, Progress, Report, Run, Runner,
    Settings, Site, SourceLanguage, Stop, Trial,
};

use super::compile::{Build, COMPILE_TIME, Scratch};
use super::launch::Launch;
use super::watch::watched;

/// The limit for the run that gives a stack trace.
const WATCH_TIME: Duration = Duration::from_secs(10);

/// What interpreters say when they cannot find or load the program.
const NOT_LOADED: [&str; 9] = [
    "ClassNotFoundException",
    "NoClassDefFoundError",
    "UnsupportedClassVersionError",
    "Could not find or load main class",
    "Main method not found",
    "Unable to access jarfile",
    "can't open file",
    "No module named",
    "MODULE_NOT_FOUND",
];

#[derive(Clone, Debug)]
pub enum Program {
    /// It is compiled and run in a scratch folder.
    Source(PathBuf),
    /// It is run in the current folder, without a shell.
    Command { path: OsString, arguments: Vec<OsString> },
}

/// Checks a program, on this thread. Setting `cancel` ends it within a moment, with
/// [`Stop::Cancelled`]. When this returns, the program's processes and scratch folder are gone.
pub fn check(
    program: &Program,
    settings: &Settings,
    cancel: &AtomicBool,
    show: &dyn Fn(Progress),
) -> Result<Report, Stop> {
    let start = Instant::now();
    let (launch, compiled) = match program.clone() {
        Program::Command { path, arguments } => (Launch { path, arguments, folder: None }, None),
        Program::Source(path) => {
            show(Progress::Compiling);
            let scratch = Scratch::new(&path)?;
            let build = scratch.compile(cancel)?;
            (build.launch.clone(), Some((scratch, build)))
        }
    };
    let mut runner = Native { launch, compiled, cancel, show, start, has_started: false };
    tilefall_check::check(&mut runner, settings)
}

struct Native<'a> {
    launch: Launch,
    /// `None` for a command.
    compiled: Option<(Scratch, Build)>,
    cancel: &'a AtomicBool,
    show: &'a dyn Fn(Progress),
    start: Instant,
    has_started: bool,
}

impl Native<'_> {
    /// Runs a command, or one of a source's builds with the files that it opens.
    fn run_as(&self, launch: &Launch, input: &str, limit: Duration) -> Result<Run, Stop> {
        let Some((scratch, _)) = &self.compiled else {
            return launch.run(input, limit, self.cancel);
        };
        if scratch.source.opens_input {
            scratch.write(INPUT_FILE, input)?;
        }
        let mut run = launch.run(input, limit, self.cancel)?;
        if scratch.source.opens_input && run.input == InputUse::Unread {
            run.input = InputUse::OwnFile;
        }
        let output = scratch.path(OUTPUT_FILE);
        match fs::metadata(&output).map_or(0, |file| file.len()) {
            0 => {}
            length if length > OUTPUT_LIMIT as u64 => run.ending = Ending::Flooded,
            _ => {
                // It may be the answers or a log. Answers are looked for at the end, so it goes first.
                let written = fs::read(&output).unwrap_or_default();
                run.stdout.insert_str(0, &String::from_utf8_lossy(&written));
                run.wrote_file = true;
            }
        }
        _ = fs::remove_file(output);
        run.stderr = scratch.with_own_name(&run.stderr);
        Ok(run)
    }

    /// Whether a run ended in the interpreter or the shell, before any of the user's code.
    fn never_loaded(&self, run: &Run) -> bool {
        let Ending::Failed(Exit::Status(status)) = run.ending else { return false };
        let first_line = run.stderr.lines().next().unwrap_or_default();
        let is_missing = |argument: &OsString| {
            let path = Path::new(argument);
            path.extension().is_some()
                && !path.exists()
                && first_line.contains(&*argument.to_string_lossy())
        };
        run.input != InputUse::Stdin
            && (matches!(status, 126 | 127)
                || NOT_LOADED.iter().any(|words| run.stderr.contains(words))
                || self.compiled.is_none() && self.launch.arguments.iter().any(is_missing))
    }
}

impl Runner for Native<'_> {
    fn run(&mut self, input: &str, limit: Duration) -> Result<Run, Stop> {
        let run = self.run_as(&self.launch, input, limit)?;
        if !std::mem::replace(&mut self.has_started, true) && self.never_loaded(&run) {
            return Err(Stop::NotLoaded { output: run.stderr });
        }
        Ok(run)
    }

    fn locate(&mut self, trial: &Trial) -> Result<Site, Stop> {
        let Some((scratch, build)) = &self.compiled else {
            return Ok(Site::read(&trial.run.stderr, None));
        };
        let read = |run: &Run| Site::read(&run.stderr, Some((&scratch.name, &scratch.source)));
        match watched(scratch, build, trial.run.ending == Ending::TimedOut)? {
            Some(Build { compile, launch })
                if compile.run("", COMPILE_TIME, self.cancel)?.ending == Ending::Success =>
            {
                Ok(read(&self.run_as(&launch, &trial.input(), WATCH_TIME)?))
            }
            _ => Ok(read(&trial.run)),
        }
    }

    fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    fn is_cancelled(&self) -> bool {
        self.cancel.load(Ordering::Relaxed)
    }

    fn show(&mut self, progress: Progress) {
        (self.show)(progress);
    }

    fn language(&self) -> Option<SourceLanguage> {
        if let Some((scratch, _)) = &self.compiled {
            return Some(scratch.language);
        }
        let is_java = Path::new(&self.launch.path).file_stem().is_some_and(|stem| stem == "java");
        let mut words = self.launch.arguments.iter().map(|word| word.to_string_lossy());
        words
            .find_map(|word| SourceLanguage::of_file(&word))
            .or(is_java.then_some(SourceLanguage::Java))
    }
}
