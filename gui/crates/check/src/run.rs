//! One run of a learner's program: its input and limits, and what came of it.

use std::time::Duration;

/// The bytes that are kept of each output stream or file.
pub const OUTPUT_LIMIT: usize = 16 << 20;

/// The input and the limits for one run of the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    pub input: String,
    pub processor_time: Duration,
    /// How long the program may sleep or wait. Waiting for a busy processor does not count.
    pub idle_time: Duration,
    /// The limit on elapsed time that the user set, as opposed to the limits on processor and idle
    /// time.
    pub timeout: Duration,
    /// The limit on resident bytes, for all the program's processes together.
    pub memory: u64,
}

/// What came of one run of the program.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub ending: Ending,
    /// The processor time that the run used.
    pub time: Duration,
    pub peak_memory: Option<u64>,
    pub stdout: String,
    pub stderr: String,
    pub input: InputUse,
    /// Whether the program wrote to a file. If it printed nothing, `stdout` holds that file's text.
    pub wrote_file: bool,
    /// Whether one process ran the program on this input and on others too. If so, its time and
    /// memory were not measured.
    pub is_shared: bool,
}

impl Run {
    /// How long the run lasted: the idle or clock limit if one stopped it, or else its processor
    /// time.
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
    /// The program's output exceeded [`OUTPUT_LIMIT`].
    Flooded,
}

/// Which of a job's time limits a run exceeded.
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
    /// The program did not read standard input, but its source opens a file, which held the input.
    OwnFile,
    Unread,
}
