//! Linux-only control of a checked program: limits where it may write, and finds and measures every
//! process that it starts.

use std::hash::{BuildHasher, RandomState};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use landlock::{
    ABI, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, path_beneath_rules,
};
use rustix::param::clock_ticks_per_second;
use rustix::process::{Pid, Signal, kill_process, set_parent_process_death_signal};

use super::Usage;

const VARIABLE: &str = "TILEFALL_RUN";
/// The first version of Landlock, the kernel's sandbox, that can forbid truncating a file. It came
/// with Linux 6.2.
const LANDLOCK: ABI = ABI::V3;

/// An environment entry, `TILEFALL_RUN=<random number>`, that identifies the processes of one run.
/// A descendant can leave the process group, but it still inherits this entry.
pub struct RunMarker(String);

impl RunMarker {
    #[expect(unsafe_code, reason = "there is no safe way to act between fork and exec")]
    pub fn put_on(command: &mut Command) -> Self {
        let value = RandomState::new().hash_one(()).to_string();
        command.env(VARIABLE, &value);
        // If tilefall is killed before it can end the program, the kernel ends the program.
        let die_with_us = || Ok(set_parent_process_death_signal(Some(Signal::KILL))?);
        // SAFETY: the closure makes one system call, and neither allocates nor locks.
        unsafe { command.pre_exec(die_with_us) };
        Self(format!("{VARIABLE}={value}"))
    }

    /// Kills every process that has this marker. The scan repeats until it finds none, as a process
    /// may start another while `/proc` is being read.
    pub fn kill_marked(&self, program: Pid) {
        // Descendants have higher ids than `program`, unless the ids have wrapped around. So
        // usually only a few processes' environments need to be read.
        let latest =
            || fs::read_to_string("/proc/sys/kernel/ns_last_pid").ok()?.trim().parse().ok();
        let first = program.as_raw_pid();
        loop {
            let has_wrapped = latest().is_none_or(|latest: i32| latest < first);
            let pids = fs::read_dir("/proc").into_iter().flatten().flatten();
            let pids = pids.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
            let marked = pids.filter(|&pid| (has_wrapped || pid > first) && self.is_on(pid));
            let kill =
                |pid| Pid::from_raw(pid).is_some_and(|pid| kill_process(pid, Signal::KILL).is_ok());
            if marked.filter(|&pid| kill(pid)).count() == 0 {
                return;
            }
        }
    }

    fn is_on(&self, pid: i32) -> bool {
        let environment = fs::read(format!("/proc/{pid}/environ")).unwrap_or_default();
        environment.split(|&byte| byte == 0).any(|entry| entry == self.0.as_bytes())
    }
}

/// Whether the kernel can enforce all the rules of `confine`.
pub fn can_confine() -> bool {
    let rules = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    rules.handle_access(AccessFs::from_write(LANDLOCK)).and_then(Ruleset::create).is_ok()
}

/// Forbids the command to write, create, move or delete files outside `folder`, as far as the
/// kernel can enforce that. No version of Landlock guards a file's permissions or times.
#[expect(unsafe_code, reason = "there is no safe way to act between fork and exec")]
pub fn confine(command: &mut Command, folder: &Path) -> io::Result<()> {
    let mut rules = Some(rules(folder).map_err(io::Error::other)?);
    let restrict = move || match rules.take().map(RulesetCreated::restrict_self) {
        Some(Ok(_)) => Ok(()),
        _ => Err(io::ErrorKind::PermissionDenied.into()),
    };
    // SAFETY: the closure makes system calls only, and neither allocates nor locks.
    unsafe { command.pre_exec(restrict) };
    Ok(())
}

fn rules(folder: &Path) -> Result<RulesetCreated, RulesetError> {
    let writing = AccessFs::from_write(LANDLOCK);
    let allowed = path_beneath_rules([folder, Path::new("/dev/null")], writing);
    Ruleset::default().handle_access(writing)?.create()?.add_rules(allowed)
}

/// What a process and its descendants are using now.
pub fn usage(pid: i32) -> Usage {
    let mut usage = Usage { is_idle: true, ..Usage::default() };
    let mut family = vec![pid];
    let mut next = 0;
    while let Some(&pid) = family.get(next) {
        next += 1;
        let ticks = stat(Path::new(&format!("/proc/{pid}"))).map_or(0, |(_, ticks)| ticks);
        usage.processor_time += Duration::from_millis(1000 * ticks / clock_ticks_per_second());
        usage.peak_memory = usage.peak_memory.max(bytes(pid, "status", "VmHWM:"));
        for thread in fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten() {
            let thread = thread.path();
            // State R is running or ready to run, and D is waiting for the disk.
            if matches!(stat(&thread), Some(('R' | 'D', _))) {
                usage.is_idle = false;
            }
            let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
            family.extend(children.split_whitespace().flat_map(str::parse::<i32>));
        }
    }
    if family.len() > 1 {
        // A forked child shares pages with its parent. Pss (proportional set size) divides each
        // shared page among its users, so the sum counts it once.
        let together = family.iter().filter_map(|&pid| bytes(pid, "smaps_rollup", "Pss:")).sum();
        usage.peak_memory = usage.peak_memory.max(Some(together));
    }
    usage
}

/// The peak resident memory of tilefall's own process, in bytes.
pub fn own_memory() -> Option<u64> {
    bytes(std::process::id() as i32, "status", "VmHWM:")
}

/// Reads the `stat` file in a process's or thread's `/proc` folder. Returns its state letter, and
/// its processor time in clock ticks, including that of the children that it has waited for.
fn stat(task: &Path) -> Option<(char, u64)> {
    let stat = fs::read_to_string(task.join("stat")).ok()?;
    // The fields follow the name, which is in brackets and may hold anything.
    let mut fields = stat.rsplit_once(')')?.1.split_whitespace();
    let state = fields.next()?.chars().next()?;
    Some((state, fields.skip(10).take(4).flat_map(str::parse::<u64>).sum()))
}

/// Reads a size such as `VmHWM: 12 kB` from `/proc/<pid>/<file>`, and returns it in bytes.
fn bytes(pid: i32, file: &str, key: &str) -> Option<u64> {
    let text = fs::read_to_string(format!("/proc/{pid}/{file}")).ok()?;
    let line = text.lines().find_map(|line| line.strip_prefix(key))?;
    Some(line.trim_end_matches("kB").trim().parse::<u64>().ok()? << 10)
}
