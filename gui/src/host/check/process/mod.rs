//! Running a program that may hang, flood its output, ignore its input or leave children behind.

mod capture;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

use std::fs::{self, File, FileTimes};
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use capture::Capture;
use platform::Process;
pub use platform::{can_confine, quote};
use tilefall_check::{Ending, InputUse, Job, OUTPUT_FILE, OUTPUT_LIMIT, Run, Timeout};

/// A callback that returns true once the run of a program should be cancelled.
pub type Cancel<'a> = &'a (dyn Fn() -> bool + Sync);

/// What a program, with everything that it started, has used so far.
#[derive(Clone, Copy, Debug, Default)]
struct Usage {
    processor_time: Duration,
    /// The peak memory in bytes, or `None` where it cannot be measured.
    peak_memory: Option<u64>,
    /// Whether every thread is asleep. A thread that waits for a processor or the disk is not.
    is_idle: bool,
}

/// The bytes of stack that a checked program gets. The online judge BOJ gives far more than a
/// desktop does.
pub const STACK: u64 = 64 << 20;

/// The bounds of the sleep between two polls of a running program. A shorter sleep notices its end
/// sooner, and a longer one costs less processor time.
const SHORTEST_PAUSE: Duration = Duration::from_micros(400);
const LONGEST_PAUSE: Duration = Duration::from_millis(5);
/// A program's usage is measured once in this many polls, because measuring costs far more than
/// asking whether it has ended. A higher number notices a passed limit later.
const POLLS_TO_MEASURE: u64 = 6;

/// What runtimes say when they cannot get memory.
const OUT_OF_MEMORY: [&str; 3] = ["MemoryError", "heap out of memory", "std::bad_alloc"];

/// Runs a command until it ends or passes a limit of `job`, and then kills all that it started.
/// With `confined_to`, it may write only in that folder, where the system can enforce that. Returns
/// `None` if the run was cancelled.
pub fn run(
    command: &mut Command,
    job: &Job,
    confined_to: Option<&Path>,
    cancel: Cancel,
) -> io::Result<Option<Run>> {
    let mut input = input_file(&job.input)?;
    command.stdin(input.try_clone()?).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = Process::start(command, job, confined_to)?;
    let stdout = Capture::start(process.child.stdout.take());
    let stderr = Capture::start(process.child.stderr.take());
    let file_is_full = || {
        let file = confined_to.and_then(|folder| fs::metadata(folder.join(OUTPUT_FILE)).ok());
        file.is_some_and(|file| file.len() >= OUTPUT_LIMIT as u64)
    };
    let floods = || stdout.has_overflowed() || file_is_full();

    let ending = wait(&mut process, job, &floods, cancel);
    let Usage { processor_time: time, peak_memory, .. } = process.end();
    let Some(mut ending) = ending? else { return Ok(None) };
    let (stdout, has_flooded) = stdout.finish();
    let (stderr, _) = stderr.finish();
    let lacks_memory = OUT_OF_MEMORY.iter().any(|words| stderr.contains(words));
    if has_flooded || file_is_full() {
        ending = Ending::Flooded;
    } else if peak_memory > Some(job.memory) || matches!(ending, Ending::Failed(_)) && lacks_memory
    {
        ending = Ending::OutOfMemory;
    } else if time > job.processor_time && !matches!(ending, Ending::TimedOut(_)) {
        ending = Ending::TimedOut(Timeout::Processor);
    }
    let input = if was_read(&mut input)? { InputUse::Stdin } else { InputUse::Unread };
    Ok(Some(Run { ending, time, peak_memory, stdout, stderr, input, ..Run::default() }))
}

/// Puts `text` in a temporary file for standard input. As on a judge it is a file and not a pipe,
/// so that a program can ask for its size or map it.
fn input_file(text: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(text.as_bytes())?;
    file.rewind()?;
    file.set_times(FileTimes::new().set_accessed(long_ago())).ok();
    Ok(file)
}

/// Whether the program read its input file. Mapping the file or opening `/dev/stdin` does not move
/// the file's position, so the access time is checked too.
fn was_read(file: &mut File) -> io::Result<bool> {
    Ok(file.stream_position()? > 0 || file.metadata()?.accessed().is_ok_and(|it| it > long_ago()))
}

/// The access time that a new input file is given, so that any later access shows.
fn long_ago() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 30)
}

/// Polls the process until it ends or passes a limit. `floods` says whether it has written too
/// much. Returns `None` if the run was cancelled.
fn wait(
    process: &mut Process,
    job: &Job,
    floods: &dyn Fn() -> bool,
    cancel: Cancel,
) -> io::Result<Option<Ending>> {
    let start = Instant::now();
    let mut idle = Duration::ZERO;
    let mut usage = Usage::default();
    for poll in 0u64.. {
        if cancel() {
            break;
        }
        if poll % POLLS_TO_MEASURE == 0 {
            usage = process.usage();
        }
        if let Some(ending) = process.try_wait()? {
            return Ok(Some(ending));
        }
        // The pause grows with the time so far, so a quick program's end is noticed at once, and a
        // slow program is polled less often.
        let pause = (start.elapsed() / 16).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
        if usage.is_idle {
            idle += pause;
        }
        let ending = if usage.peak_memory > Some(job.memory) {
            Ending::OutOfMemory
        } else if floods() {
            Ending::Flooded
        } else if usage.processor_time > job.processor_time {
            Ending::TimedOut(Timeout::Processor)
        } else if start.elapsed() > job.timeout {
            Ending::TimedOut(Timeout::Clock(job.timeout))
        } else if idle > job.idle_time {
            Ending::TimedOut(Timeout::Idle(job.idle_time))
        } else {
            thread::sleep(pause);
            continue;
        };
        return Ok(Some(ending));
    }
    Ok(None)
}
