//! Starts, measures and ends a program on Unix, where each run has its own process group.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{io, mem};

use rustix::process::{Pid, Resource, Rlimit, Signal, getrlimit, kill_process_group, setrlimit};
use tilefall_check::{Ending, Exit, Job, OUTPUT_LIMIT, Timeout};

#[cfg(target_os = "linux")]
pub use super::linux::can_confine;
#[cfg(target_os = "linux")]
use super::linux::{self, own_memory, usage};
#[cfg(target_os = "macos")]
use super::macos::{own_memory, usage};
use super::{STACK, Usage};

/// A program and everything that it starts.
pub struct Process {
    /// The program's first process. Wait for it only through `Self::wait`, as the standard
    /// library's `wait` does not report the time and memory used.
    pub child: Child,
    /// The program's total time and memory from `wait4`, once it has ended.
    totals: Option<libc::rusage>,
    /// The highest usage that was measured while the program ran.
    seen: Usage,
    #[cfg(target_os = "linux")]
    marker: linux::RunMarker,
}

impl Process {
    pub fn start(command: &mut Command, job: &Job, confined_to: Option<&Path>) -> io::Result<Self> {
        limit(command, job, confined_to.is_some());
        #[cfg(target_os = "linux")]
        if let Some(folder) = confined_to {
            linux::confine(command, folder)?;
        }
        Ok(Self {
            #[cfg(target_os = "linux")]
            marker: linux::RunMarker::put_on(command),
            child: command.process_group(0).spawn()?,
            totals: None,
            seen: Usage::default(),
        })
    }

    pub fn try_wait(&mut self) -> io::Result<Option<Ending>> {
        Ok(self.wait(libc::WNOHANG)?.map(ending))
    }

    pub fn usage(&mut self) -> Usage {
        let now = usage(self.child.id() as i32);
        self.seen = Usage {
            processor_time: self.seen.processor_time.max(now.processor_time),
            peak_memory: self.seen.peak_memory.max(now.peak_memory),
            is_idle: now.is_idle,
        };
        self.seen
    }

    /// Kills the program and all that it started, and returns what they used.
    pub fn end(mut self) -> Usage {
        let group = Pid::from_child(&self.child);
        _ = kill_process_group(group, Signal::KILL);
        if self.totals.is_none() {
            _ = self.child.kill();
            _ = self.wait(0);
        }
        #[cfg(target_os = "linux")]
        self.marker.kill_marked(group);
        let Some(totals) = self.totals else { return self.seen };
        let time = |it: libc::timeval| Duration::new(it.tv_sec as u64, it.tv_usec as u32 * 1000);
        let processor_time = time(totals.ru_utime) + time(totals.ru_stime);
        self.seen.processor_time = self.seen.processor_time.max(processor_time);
        let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        let peak = Some(totals.ru_maxrss as u64 * unit);
        // `ru_maxrss` includes the time between fork and exec, when the child was a copy of
        // tilefall. So it is trusted only if it exceeds tilefall's own size.
        if peak > own_memory() {
            self.seen.peak_memory = self.seen.peak_memory.max(peak);
        }
        self.seen
    }

    #[expect(unsafe_code, reason = "only `wait4` gives one child's usage")]
    fn wait(&mut self, options: i32) -> io::Result<Option<ExitStatus>> {
        let mut status = 0;
        // SAFETY: `rusage` holds only integers, for which zero is valid.
        let mut usage: libc::rusage = unsafe { mem::zeroed() };
        // SAFETY: both pointers are to live values of the right types.
        match unsafe {
            libc::wait4(self.child.id() as i32, &raw mut status, options, &raw mut usage)
        } {
            ..0 => Err(io::Error::last_os_error()),
            0 => Ok(None),
            _ => {
                self.totals = Some(usage);
                Ok(Some(ExitStatus::from_raw(status)))
            }
        }
    }
}

#[expect(unsafe_code, reason = "there is no safe way to act between fork and exec")]
fn limit(command: &mut Command, job: &Job, is_confined: bool) {
    // The kernel's limit on processor time can strike a moment early, so it is set higher than the
    // job's, and is only a backstop.
    let seconds = job.processor_time.as_secs().saturating_add(1);
    let mut limits = vec![(Resource::Core, 0), (Resource::Cpu, seconds)];
    if is_confined {
        limits.extend([(Resource::Fsize, OUTPUT_LIMIT as u64), (Resource::Stack, STACK)]);
    }
    let apply = move || {
        for &(resource, value) in &limits {
            let maximum = getrlimit(resource).maximum;
            let current = Some(value.min(maximum.unwrap_or(u64::MAX)));
            setrlimit(resource, Rlimit { current, maximum }).ok();
        }
        Ok(())
    };
    // SAFETY: the closure makes system calls only, and neither allocates nor locks.
    unsafe { command.pre_exec(apply) };
}

fn ending(status: ExitStatus) -> Ending {
    match status.signal() {
        None if status.success() => Ending::Success,
        None => Ending::Failed(Exit::Status(status.code().unwrap_or_default())),
        Some(libc::SIGXCPU) => Ending::TimedOut(Timeout::Processor),
        Some(libc::SIGXFSZ) => Ending::Flooded,
        Some(libc::SIGSEGV | libc::SIGBUS) => Ending::Failed(Exit::MemoryFault),
        Some(signal) => Ending::Failed(Exit::Signal(signal)),
    }
}

/// On other systems a program's threads cannot be inspected, so all its time counts as idle.
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn usage(_: i32) -> Usage {
    Usage { is_idle: true, ..Usage::default() }
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn own_memory() -> Option<u64> {
    None
}

#[cfg(not(target_os = "linux"))]
pub fn can_confine() -> bool {
    false
}

/// Quotes a word, if needed, so that it can be typed into a shell.
pub fn quote(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.into(), Into::into)
}
