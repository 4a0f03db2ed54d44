//! On Unix a run is a process group.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};

use rustix::process::{Pid, Signal, kill_process_group};

/// A program and everything that it starts.
pub struct Family(Pid);

impl Family {
    pub fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        #[cfg(target_os = "linux")]
        orphans::adopt();
        let child = command.process_group(0).spawn()?;
        let family = Self(Pid::from_child(&child));
        Ok((child, family))
    }

    pub fn end(self) {
        kill_process_group(self.0, Signal::KILL).ok();
        #[cfg(target_os = "linux")]
        orphans::end();
    }
}

/// A descendant can leave the group. Linux hands it to us when its parent dies.
#[cfg(target_os = "linux")]
mod orphans {
    use std::fs;
    use std::sync::LazyLock;

    use rustix::process::{
        Pid, Signal, WaitId, WaitIdOptions, WaitOptions, getpid, kill_process, set_child_subreaper,
        waitid, waitpid,
    };

    /// Children that we had before any run, such as a shell's `>(tee log)`.
    static INHERITED: LazyLock<Vec<Pid>> = LazyLock::new(|| {
        set_child_subreaper(Some(getpid())).ok();
        children()
    });

    pub fn adopt() {
        LazyLock::force(&INHERITED);
    }

    pub fn end() {
        // Each round's dead leave their own children to the next.
        loop {
            let mut orphans = children();
            orphans.retain(|&pid| {
                !INHERITED.contains(&pid) && kill_process(pid, Signal::KILL).is_ok()
            });
            if orphans.is_empty() {
                return;
            }
            for pid in orphans {
                waitpid(Some(pid), WaitOptions::empty()).ok();
            }
        }
    }

    fn children() -> Vec<Pid> {
        // This fails if there is no child at all, which is usual and saves the scan.
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        if waitid(WaitId::All, peek).is_err() {
            return Vec::new();
        }
        let child = |entry: fs::DirEntry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            // The line reads "pid (name) state parent ...", and the name may hold any byte.
            let stat = fs::read(entry.path().join("stat")).ok()?;
            let stat = String::from_utf8_lossy(&stat);
            let parent = stat.rsplit_once(')')?.1.split_whitespace().nth(1)?;
            (parent.parse() == Ok(std::process::id())).then_some(pid)
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
    }
}

/// How a program that failed ended, to follow "it".
pub fn describe_exit(status: ExitStatus) -> String {
    match (status.code(), status.signal().and_then(Signal::from_named_raw)) {
        (Some(code), _) => format!("exited with status {code}"),
        (_, Some(Signal::SEGV)) => "died of a segmentation fault".into(),
        _ => format!("was ended by {status}"),
    }
}

/// A word as it must be typed into a shell.
pub fn quote(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.into(), Into::into)
}
