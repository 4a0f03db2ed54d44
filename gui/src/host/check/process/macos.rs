//! Measuring a process group on macOS, which has no files that describe a process.
#![expect(unsafe_code, reason = "these calls have no safe wrapper")]

use std::mem;

use super::Usage;

/// The memory and idleness of a process group now. Processor time is left at zero here, and is
/// measured when the program ends.
pub fn usage(group: i32) -> Usage {
    let mut pids = [0; 256];
    let size = size_of_val(&pids) as i32;
    // SAFETY: the buffer is live, and has the size that is given.
    unsafe { libc::proc_listpgrppids(group, pids.as_mut_ptr().cast(), size) };
    let tasks: Vec<_> = pids.into_iter().take_while(|&pid| pid != 0).filter_map(task).collect();
    Usage {
        peak_memory: tasks.iter().map(|task| task.pti_resident_size).reduce(u64::saturating_add),
        is_idle: tasks.iter().all(|task| task.pti_numrunning == 0),
        ..Usage::default()
    }
}

/// The resident memory of tilefall's own process, in bytes.
pub fn own_memory() -> Option<u64> {
    task(std::process::id() as i32).map(|task| task.pti_resident_size)
}

fn task(pid: i32) -> Option<libc::proc_taskinfo> {
    let size = size_of::<libc::proc_taskinfo>() as i32;
    // SAFETY: `proc_taskinfo` holds only integers, for which zero is valid.
    let mut task: libc::proc_taskinfo = unsafe { mem::zeroed() };
    // SAFETY: the buffer is live, and has the size that is given.
    let filled =
        unsafe { libc::proc_pidinfo(pid, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size) };
    (filled == size).then_some(task)
}
