//! On Unix a run is a process group.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};

use rustix::process::{Pid, Signal, kill_process_group};
use tilefall_check::Exit;

/// A program and everything that it starts.
pub struct Family {
    group: Pid,
    #[cfg(target_os = "linux")]
    mark: linux::Mark,
}

impl Family {
    pub fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        #[cfg(target_os = "linux")]
        let mark = linux::Mark::put_on(command);
        let child = command.process_group(0).spawn()?;
        let family = Self {
            group: Pid::from_child(&child),
            #[cfg(target_os = "linux")]
            mark,
        };
        Ok((child, family))
    }

    pub fn end(self) {
        _ = kill_process_group(self.group, Signal::KILL);
        #[cfg(target_os = "linux")]
        self.mark.end_bearers(self.group);
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::hash::{BuildHasher, RandomState};

    use rustix::process::{kill_process, set_parent_process_death_signal};

    use super::*;

    const VARIABLE: &str = "TILEFALL_RUN";

    /// A descendant can leave the group, but it still inherits this run's environment variable.
    pub struct Mark(String);

    impl Mark {
        #[expect(unsafe_code, reason = "there is no safe way to act between fork and exec")]
        pub fn put_on(command: &mut Command) -> Self {
            let value = RandomState::new().hash_one(()).to_string();
            command.env(VARIABLE, &value);
            // If we are killed, with no chance to end the program, the kernel ends it.
            let die_with_us = || Ok(set_parent_process_death_signal(Some(Signal::KILL))?);
            // SAFETY: the closure makes one system call, and neither allocates nor locks.
            unsafe { command.pre_exec(die_with_us) };
            Self(format!("{VARIABLE}={value}"))
        }

        /// Repeats until none is left, as one may start another while the list is read.
        pub fn end_bearers(&self, program: Pid) {
            // Usually the program is the latest process, or nearly so, and few need to be read.
            let latest =
                || fs::read_to_string("/proc/sys/kernel/ns_last_pid").ok()?.trim().parse().ok();
            let first = program.as_raw_pid();
            loop {
                let has_wrapped = latest().is_none_or(|latest: i32| latest < first);
                let pids = fs::read_dir("/proc").into_iter().flatten().flatten();
                let pids = pids.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
                let bearers = pids.filter(|&pid| (has_wrapped || pid > first) && self.is_on(pid));
                let kill = |pid| {
                    Pid::from_raw(pid).is_some_and(|pid| kill_process(pid, Signal::KILL).is_ok())
                };
                if bearers.filter(|&pid| kill(pid)).count() == 0 {
                    return;
                }
            }
        }

        fn is_on(&self, pid: i32) -> bool {
            let environment = fs::read(format!("/proc/{pid}/environ")).unwrap_or_default();
            environment.split(|&byte| byte == 0).any(|entry| entry == self.0.as_bytes())
        }
    }
}

pub fn exit(status: ExitStatus) -> Exit {
    match status.signal() {
        Some(signal) if [Signal::SEGV, Signal::BUS].map(Signal::as_raw).contains(&signal) => {
            Exit::MemoryFault
        }
        Some(signal) => Exit::Signal(signal),
        None => Exit::Status(status.code().unwrap_or_default()),
    }
}

/// A word as it must be typed into a shell.
pub fn quote(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.into(), Into::into)
}
