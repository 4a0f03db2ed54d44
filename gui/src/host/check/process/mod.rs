//! Running a program that may hang, flood its output, ignore its input or leave children behind.

mod capture;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use capture::Capture;
use platform::Family;
pub use platform::quote;
use tilefall_check::{Ending, InputUse, Run};

/// Runs a command to its end, or ends it. Nothing that it started is left. `None` if cancelled.
pub fn run(
    command: &mut Command,
    input: &str,
    limit: Duration,
    cancel: &AtomicBool,
) -> io::Result<Option<Run>> {
    // Keeping the pipe's far end shows afterwards whether the program read from it.
    let (mut unread, mut feed) = io::pipe()?;
    command.stdin(unread.try_clone()?).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut child, family) = Family::start(command)?;
    let start = Instant::now();
    let bytes = input.as_bytes().to_vec();
    thread::spawn(move || feed.write_all(&bytes));
    let (stdout, stderr) =
        (Capture::start(child.stdout.take()), Capture::start(child.stderr.take()));

    let ending = wait(&mut child, &stdout, limit, cancel);
    let time = start.elapsed();
    _ = child.kill().and_then(|()| child.wait());
    family.end();

    // Emptying the pipe also frees the thread that feeds it.
    let is_unread = io::copy(&mut unread, &mut io::sink())? == input.len() as u64;
    let input = if is_unread { InputUse::Unread } else { InputUse::Stdin };
    let ((stdout, flooded), (stderr, _)) = (stdout.finish(), stderr.finish());
    let ending = ending?.map(|ending| if flooded { Ending::Flooded } else { ending });
    Ok(ending.map(|ending| Run { ending, time, stdout, stderr, input, wrote_file: false }))
}

fn wait(
    child: &mut Child,
    stdout: &Capture,
    limit: Duration,
    cancel: &AtomicBool,
) -> io::Result<Option<Ending>> {
    let start = Instant::now();
    while !cancel.load(Ordering::Relaxed) {
        match child.try_wait()? {
            Some(status) if status.success() => return Ok(Some(Ending::Success)),
            Some(status) => return Ok(Some(Ending::Failed(platform::exit(status)))),
            None if stdout.has_overflowed() => return Ok(Some(Ending::Flooded)),
            None if start.elapsed() > limit => return Ok(Some(Ending::TimedOut)),
            None => {}
        }
        // A quick program is noticed at once, and a slow one is not polled hard.
        let pause = start.elapsed() / 16;
        thread::sleep(pause.clamp(Duration::from_micros(200), Duration::from_millis(10)));
    }
    Ok(None)
}
