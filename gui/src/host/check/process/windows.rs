//! On Windows a run is a job object.

use std::io;
use std::os::windows::io::{AsRawHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};

use tilefall_check::Exit;
use win32job::{ExtendedLimitInfo, Job};

const CREATE_SUSPENDED: u32 = 0x0000_0004;
const CREATE_NO_WINDOW: u32 = 0x0800_0000;
const ACCESS_VIOLATION: u32 = 0xC000_0005;
const STACK_OVERFLOW: u32 = 0xC000_00FD;

/// A program and everything that it starts. They also end if we do, since that closes the job.
pub struct Family(Job);

impl Family {
    /// The program starts suspended, so that it can start nothing before it is in the job.
    pub fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut child = command.creation_flags(CREATE_SUSPENDED | CREATE_NO_WINDOW).spawn()?;
        let assigned = job.assign_process(child.as_raw_handle() as isize);
        if let Err(error) = assigned.map_err(io::Error::from).and_then(|()| resume(&child)) {
            _ = child.kill();
            return Err(error);
        }
        Ok((child, Self(job)))
    }

    pub fn end(self) {
        drop(self.0);
    }
}

#[expect(unsafe_code, reason = "the standard library does not give the thread to resume")]
fn resume(child: &Child) -> io::Result<()> {
    #[link(name = "ntdll")]
    unsafe extern "system" {
        fn NtResumeProcess(process: RawHandle) -> i32;
    }
    // SAFETY: the handle is open for as long as `child` is borrowed.
    match unsafe { NtResumeProcess(child.as_raw_handle()) } {
        0.. => Ok(()),
        status => Err(io::Error::other(format!("NtResumeProcess: {status:#x}"))),
    }
}

pub fn exit(status: ExitStatus) -> Exit {
    match status.code().unwrap_or_default() {
        code if matches!(code as u32, ACCESS_VIOLATION | STACK_OVERFLOW) => Exit::MemoryFault,
        code => Exit::Status(code),
    }
}

/// A word as it must be typed into a shell.
pub fn quote(word: &str) -> String {
    if word.contains([' ', '&', '(', ')']) { format!("\"{word}\"") } else { word.into() }
}
