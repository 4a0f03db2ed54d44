//! Implements the checker's [`Runner`] by running the learner's program in real processes.

use std::ffi::OsString;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use tilefall_check::{
    CheckEvent, Ending, Exit, InputUse, Job, Program, Progress, Refusal, Report, Run, Runner,
    Settings, Site, SourceLanguage, Stop, Subject,
};

use super::compile::Build;
use super::launch::{Launch, lenient};
use super::process::Cancel;
use super::scratch::Scratch;
use super::watch::watched;
use super::{parallel, warm};

/// The time limit for the extra run that is made to get a stack trace.
const WATCH_TIME: Duration = Duration::from_secs(10);
/// How many runs of a Java program one shared JVM makes in turn. Fewer than the lower bound do not
/// repay its start, and one JVM gets at most the upper bound.
const BATCH: std::ops::RangeInclusive<usize> = 3..=40;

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

/// Checks a program, and blocks until the check is over. Setting `cancel` ends it promptly with
/// [`Stop::Cancelled`]. When this returns, the program's processes and scratch folder are gone. Up
/// to `threads` runs of a source file are made at once.
pub fn check(
    program: &Program,
    settings: &Settings,
    threads: usize,
    cancel: &AtomicBool,
    show: &(dyn Fn(CheckEvent) + Sync),
) -> Result<Report, Stop> {
    let cancel = &|| cancel.load(Ordering::Relaxed);
    let scratch = match program {
        Program::File(path) => Scratch::of_file(path)?,
        Program::Text(language, text) => {
            let name = format!("pasted.{}", language.extensions()[0]);
            Scratch::new(name, *language, text.as_bytes())?
        }
        Program::Command { path, arguments } => {
            let launch = Launch { path: path.clone(), arguments: arguments.clone() };
            let words = [path].into_iter().chain(arguments).map(|word| word.to_string_lossy());
            let name = words.collect::<Vec<_>>().join(" ");
            let subject = Subject { name, language: language_of(&launch), ..Subject::default() };
            let runner = ProcessRunner::new(launch, cancel, show);
            return tilefall_check::check(&runner, &subject, settings);
        }
    };
    show(CheckEvent::Progress(Progress::Compiling));
    let build = Build::new(scratch, cancel)?;
    let source = build.scratch.source.clone();
    let subject = Subject {
        name: if let Program::File(path) = program {
            path.to_string_lossy().into()
        } else {
            "".into()
        },
        language: Some(source.language),
        source: Some(source),
        notes: build.notes(),
    };
    let mut runner = ProcessRunner::new(build.recipe.launch.clone(), cancel, show);
    runner.build = Some(build);
    runner.threads = threads;
    tilefall_check::check(&runner, &subject, settings)
}

/// Guesses a command's language from a source file among its words, or from the name `java`.
fn language_of(command: &Launch) -> Option<SourceLanguage> {
    let is_java = Path::new(&command.path).file_stem().is_some_and(|stem| stem == "java");
    let mut words = [&command.path].into_iter().chain(&command.arguments);
    let named = words.find_map(|word| SourceLanguage::of_file(&word.to_string_lossy()));
    named.or(is_java.then_some(SourceLanguage::Java))
}

struct ProcessRunner<'a> {
    launch: Launch,
    /// The compiled source, or `None` if the user gave a command.
    build: Option<Build>,
    /// How many runs may be made at once. It is 1 for a user's command, whose runs could share
    /// files in the current folder.
    threads: usize,
    /// The command for the build that prints stack traces, made when it is first needed. It holds
    /// `None` if there is no such build.
    watched: OnceLock<Option<Launch>>,
    cancel: Cancel<'a>,
    show: &'a (dyn Fn(CheckEvent) + Sync),
    start: Instant,
    /// Whether any run of the checked program has finished. Only the first is examined for signs
    /// that the interpreter or shell could not load the program.
    has_started: AtomicBool,
    /// Set once sharing JVMs among several runs of a Java program has given output for under half
    /// of a batch of runs. Each later run gets its own process.
    gave_up_warm_jvm: AtomicBool,
}

impl<'a> ProcessRunner<'a> {
    fn new(launch: Launch, cancel: Cancel<'a>, show: &'a (dyn Fn(CheckEvent) + Sync)) -> Self {
        Self {
            launch,
            build: None,
            threads: 1,
            watched: OnceLock::new(),
            cancel,
            show,
            start: Instant::now(),
            has_started: false.into(),
            gave_up_warm_jvm: false.into(),
        }
    }

    fn run_one(&self, job: &Job, cancel: Cancel) -> Result<Run, Stop> {
        let run = match &self.build {
            Some(build) => build.scratch.run(&self.launch, job, cancel)?,
            None => self.launch.run(job, cancel)?,
        };
        if !self.has_started.swap(true, Ordering::Relaxed) && self.never_loaded(&run) {
            return Err(Stop::NotLoaded { output: run.stderr });
        }
        Ok(run)
    }

    /// Tries to run Java jobs in warm JVMs, each of which runs several jobs in turn. Returns one
    /// entry per job, which is `None` if the job still needs a process of its own.
    fn run_warm(&self, jobs: &[Job]) -> Result<Vec<Option<Run>>, Stop> {
        let pays = jobs.len() >= *BATCH.start() && !self.gave_up_warm_jvm.load(Ordering::Relaxed);
        let Build { scratch, recipe, .. } = match &self.build {
            Some(build) if pays && warm::suits(&build.scratch) => build,
            _ => return Ok(vec![None; jobs.len()]),
        };
        let batches: Vec<_> = jobs.chunks(jobs.len().div_ceil(self.threads)).collect();
        let mut runs = Vec::new();
        let work = |batch: &&[Job], _: Cancel| warm::run(scratch, recipe, batch, self.cancel);
        parallel::for_each(&batches, self.threads, work, |batch| {
            runs.extend(batch?);
            Ok(true)
        })?;
        self.gave_up_warm_jvm
            .store(2 * runs.iter().flatten().count() < jobs.len(), Ordering::Relaxed);
        Ok(runs)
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
                || self.build.is_none() && self.launch.arguments.iter().any(is_missing))
    }
}

impl Runner for ProcessRunner<'_> {
    fn run(&self, job: &Job) -> Result<Run, Stop> {
        self.run_one(job, self.cancel)
    }

    fn run_each(
        &self,
        jobs: &[Job],
        may_share: bool,
        take: &mut dyn FnMut(Run) -> Result<bool, Stop>,
    ) -> Result<(), Stop> {
        let mut goes_on = true;
        for jobs in jobs.chunks(BATCH.end() * self.threads) {
            let warm = if may_share { self.run_warm(jobs)? } else { vec![None; jobs.len()] };
            let jobs: Vec<_> = jobs.iter().zip(warm).collect();
            let run = |(job, warm): &(&Job, Option<Run>), is_over: Cancel| match warm {
                Some(run) => Ok(run.clone()),
                None => self.run_one(job, &|| is_over() || self.is_cancelled()),
            };
            parallel::for_each(&jobs, self.threads, run, |run| {
                goes_on = take(run?)?;
                Ok(goes_on)
            })?;
            if !goes_on {
                break;
            }
        }
        Ok(())
    }

    fn locate(&self, input: &str, run: &Run) -> Result<Site, Stop> {
        let Some(Build { scratch, recipe, .. }) = &self.build else {
            return Ok(Site::read(&run.stderr, None));
        };
        let read = |run: &Run| Site::read(&run.stderr, Some((&scratch.name, &scratch.source)));
        if self.watched.get().is_none() {
            let is_busy = matches!(run.ending, Ending::TimedOut(_) | Ending::OutOfMemory);
            _ = self.watched.set(watched(scratch, recipe, is_busy, self.cancel)?);
        }
        match self.watched.get() {
            Some(Some(launch)) => {
                Ok(read(&scratch.run(launch, &lenient(input, WATCH_TIME), self.cancel)?))
            }
            _ => Ok(read(run)),
        }
    }

    fn refusal_on_swea(&self) -> Result<Option<Refusal>, Stop> {
        self.build.as_ref().map_or(Ok(None), |build| build.refusal_on_swea(self.cancel))
    }

    fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    fn is_cancelled(&self) -> bool {
        (self.cancel)()
    }

    fn show(&self, event: CheckEvent) {
        (self.show)(event);
    }
}
