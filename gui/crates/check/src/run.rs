//! One run of the program: what it is given, and what came of it.

use std::time::Duration;

/// The bytes that are kept of each output stream or file.
pub const OUTPUT_LIMIT: usize = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    pub input: String,
    pub processor_time: Duration,
    /// How long it may sleep or wait. Waiting for a busy processor does not count.
    pub idle_time: Duration,
    /// The user's own limit, by the clock.
    pub timeout: Duration,
    /// Resident bytes, of all its processes together.
    pub memory: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub ending: Ending,
    /// Processor time.
    pub time: Duration,
    pub peak_memory: Option<u64>,
    pub stdout: String,
    pub stderr: String,
    pub input: InputUse,
    /// If it printed nothing, `stdout` is what it wrote there.
    pub wrote_file: bool,
    /// It ran in one process with other jobs, so nothing was measured.
    pub is_shared: bool,
}

impl Run {
    /// How long it went on, by the measure that stopped it.
    pub(crate) fn lasted(&self) -> Duration {
        match self.ending {
            Ending::TimedOut(Timeout::Idle(limit) | Timeout::Clock(limit)) => limit,
            _ => self.time,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    #[default]
    Success,
    Failed(Exit),
    TimedOut(Timeout),
    OutOfMemory,
    /// Its output passed [`OUTPUT_LIMIT`].
    Flooded,
}

/// Which of a job's limits of time a run passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timeout {
    Processor,
    Idle(Duration),
    Clock(Duration),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Status(i32),
    Signal(i32),
    /// A segmentation fault, an access violation or a stack overflow.
    MemoryFault,
}

/// How a program got its input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputUse {
    #[default]
    Stdin,
    /// It left standard input alone, and its source opens a file, which held the input.
    OwnFile,
    Unread,
}
