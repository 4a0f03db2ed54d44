//! Running a program that may hang, flood its output, ignore its input or leave children behind.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;
use platform::Family;
pub use platform::{describe_exit, quote};

use crate::engine::lock;

/// How much of each output stream is kept.
pub const OUTPUT_LIMIT: usize = 1 << 20;
/// How long to wait for a pipe that some process beyond our reach still holds open.
const PIPE_GRACE: Duration = Duration::from_millis(500);
/// The shell's exit status for a command ended by Ctrl+C.
const INTERRUPTED: i32 = 130;

/// The run in progress, where the Ctrl+C handler can reach it.
static RUNNING: Mutex<Option<Family>> = Mutex::new(None);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    /// The end of standard error, if there was too much to keep.
    pub stderr: String,
    pub read_input: bool,
}

#[derive(Debug)]
pub struct Program {
    pub path: OsString,
    pub arguments: Vec<OsString>,
    pub timeout: Duration,
}

/// Makes Ctrl+C and termination signals end the run in progress, call `tidy` and exit.
pub fn end_on_interrupt(tidy: impl Fn() + Send + 'static) -> anyhow::Result<()> {
    let handler = move || {
        // The lock is held to the end, so no further run starts.
        let mut running = lock(&RUNNING);
        if let Some(family) = running.take() {
            family.end();
        }
        tidy();
        std::process::exit(INTERRUPTED);
    };
    ctrlc::set_handler(handler).context("cannot watch for Ctrl+C")
}

impl Program {
    /// Runs the program to its end, or ends it. Nothing that it started is left running.
    pub fn run(&self, input: String) -> anyhow::Result<Run> {
        let (mut unread, mut feed) = io::pipe()?;
        let mut child = self.start(unread.try_clone()?.into())?;
        let length = input.len() as u64;
        thread::spawn(move || feed.write_all(input.as_bytes()));
        let stdout = Capture::start(child.stdout.take());
        let stderr = Capture::start(child.stderr.take());

        let ending = self.wait(&mut child, &stdout);
        let mut running = lock(&RUNNING);
        child.kill().and_then(|()| child.wait()).ok();
        if let Some(family) = running.take() {
            family.end();
        }
        drop(running);

        // Emptying the pipe also frees the thread that feeds it.
        let read_input = io::copy(&mut unread, &mut io::sink())? < length;
        let (stdout, flooded) = stdout.finish();
        let ending = if flooded { Ending::Flooded } else { ending? };
        Ok(Run { ending, stdout, stderr: stderr.finish().0, read_input })
    }

    fn start(&self, stdin: Stdio) -> anyhow::Result<Child> {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut running = lock(&RUNNING);
        let (child, family) = Family::start(&mut command).map_err(|error| self.refusal(&error))?;
        *running = Some(family);
        Ok(child)
    }

    fn refusal(&self, error: &io::Error) -> anyhow::Error {
        let name = self.path.to_string_lossy();
        let is_file = std::path::Path::new(&self.path).is_file();
        let advice = match name.rsplit_once('.').map(|(_, extension)| extension) {
            Some("py") if is_file => format!("; try `python3 {name}`"),
            Some("java") if is_file => "; compile it, then give `java` and its class".into(),
            Some("c" | "cc" | "cpp" | "rs") if is_file => "; compile it first".into(),
            _ if is_file && !name.contains(['/', '\\']) => format!("; try `./{name}`"),
            _ if !is_file && name.contains(' ') => {
                "; no shell runs the command, so do not quote it as one word".into()
            }
            _ => String::new(),
        };
        anyhow::anyhow!("could not start `{name}`: {error}{advice}")
    }

    fn wait(&self, child: &mut Child, stdout: &Capture) -> io::Result<Ending> {
        let start = Instant::now();
        loop {
            if let Some(status) = child.try_wait()? {
                return Ok(Ending::Exited(status));
            } else if lock(&stdout.kept).overflowed {
                return Ok(Ending::Flooded);
            } else if start.elapsed() > self.timeout {
                return Ok(Ending::TimedOut);
            }
            // A quick program is noticed at once, and a slow one is not polled hard.
            let pause = start.elapsed() / 16;
            thread::sleep(pause.clamp(Duration::from_micros(200), Duration::from_millis(10)));
        }
    }
}

#[derive(Default)]
struct Kept {
    bytes: Vec<u8>,
    overflowed: bool,
}

/// An output stream, read on a thread of its own in bounded memory.
struct Capture {
    kept: Arc<Mutex<Kept>>,
    closed: Receiver<()>,
}

impl Capture {
    fn start(mut stream: Option<impl Read + Send + 'static>) -> Self {
        let kept = Arc::new(Mutex::new(Kept::default()));
        let (sender, closed) = mpsc::channel();
        let shared = Arc::downgrade(&kept);
        thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Some(stream) = &mut stream
                && let Ok(count @ 1..) = stream.read(&mut chunk)
                && let Some(kept) = shared.upgrade()
            {
                let mut kept = lock(&kept);
                kept.bytes.extend_from_slice(&chunk[..count]);
                if kept.bytes.len() > OUTPUT_LIMIT {
                    kept.bytes.drain(..OUTPUT_LIMIT / 2);
                    kept.overflowed = true;
                }
            }
            sender.send(())
        });
        Self { kept, closed }
    }

    /// The text, and whether its start was dropped.
    fn finish(self) -> (String, bool) {
        self.closed.recv_timeout(PIPE_GRACE).ok();
        let kept = lock(&self.kept);
        (String::from_utf8_lossy(&kept.bytes).into_owned(), kept.overflowed)
    }
}
