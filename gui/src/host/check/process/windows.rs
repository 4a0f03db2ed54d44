//! Starts, measures and ends a program on Windows, where each run has its own job object. The whole
//! job is measured, as the first process may only start the real one, as a virtual environment's
//! `python.exe` does.
#![expect(unsafe_code, reason = "the standard library has no job objects")]

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{io, ptr};

use tilefall_check::{Ending, Exit, Job};
use windows_sys::Win32::Foundation::{STATUS_ACCESS_VIOLATION, STATUS_STACK_OVERFLOW};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION as Accounting,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION as Limits, JOBOBJECTINFOCLASS,
    JobObjectBasicAccountingInformation, JobObjectExtendedLimitInformation,
    QueryInformationJobObject, SetInformationJobObject,
};
use windows_sys::Win32::System::Threading::{CREATE_NO_WINDOW, CREATE_SUSPENDED};

use super::Usage;

/// A program counts as idle once it has used no processor time for this long. Windows does not say
/// whether a thread is waiting for a processor, but even a busy machine seldom starves one so long.
const IDLE_AFTER: Duration = Duration::from_secs(1);

/// A program and everything that it starts. They also end if tilefall does, as that closes the job.
pub struct Process {
    pub child: Child,
    job: OwnedHandle,
    /// The job's processor time so far, and the moment when that last grew.
    progress: (Duration, Instant),
}

impl Process {
    /// The program starts suspended, so that it can start nothing before it is in the job.
    pub fn start(command: &mut Command, _: &Job, _: Option<&Path>) -> io::Result<Self> {
        let job = new_job()?;
        // The program inherits this mode, so a crash or a missing library opens no dialog.
        // SAFETY: `SetErrorMode` only sets flags of this process.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
        let mut child = command.creation_flags(CREATE_SUSPENDED | CREATE_NO_WINDOW).spawn()?;
        // SAFETY: both handles are open.
        let status =
            unsafe { AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) };
        if let Err(error) = checked(status).and_then(|()| resume(&child)) {
            _ = child.kill();
            return Err(error);
        }
        Ok(Self { child, job, progress: (Duration::ZERO, Instant::now()) })
    }

    pub fn try_wait(&mut self) -> io::Result<Option<Ending>> {
        Ok(self.child.try_wait()?.map(|status| match status.code().unwrap_or_default() {
            0 => Ending::Success,
            STATUS_ACCESS_VIOLATION | STATUS_STACK_OVERFLOW => Ending::Failed(Exit::MemoryFault),
            code => Ending::Failed(Exit::Status(code)),
        }))
    }

    pub fn usage(&mut self) -> Usage {
        // SAFETY: each class is asked for with its own type.
        let (times, limits): (Accounting, Limits) = unsafe {
            (
                query(&self.job, JobObjectBasicAccountingInformation),
                query(&self.job, JobObjectExtendedLimitInformation),
            )
        };
        let ticks = (times.TotalUserTime + times.TotalKernelTime) as u64;
        let processor_time = Duration::from_nanos(100 * ticks);
        if processor_time > self.progress.0 {
            self.progress = (processor_time, Instant::now());
        }
        Usage {
            processor_time,
            peak_memory: Some(limits.PeakJobMemoryUsed as u64).filter(|&peak| peak > 0),
            is_idle: self.progress.1.elapsed() > IDLE_AFTER,
        }
    }

    pub fn end(mut self) -> Usage {
        let usage = self.usage();
        _ = self.child.kill().and_then(|()| self.child.wait());
        usage
    }
}

pub fn can_confine() -> bool {
    false
}

fn new_job() -> io::Result<OwnedHandle> {
    // SAFETY: null asks for the default security, and no name.
    let handle = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
    checked((!handle.is_null()).into())?;
    // SAFETY: the handle is open, and nothing else owns it.
    let job = unsafe { OwnedHandle::from_raw_handle(handle) };
    let mut limits = Limits::default();
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let (class, size) = (JobObjectExtendedLimitInformation, size_of::<Limits>() as u32);
    // SAFETY: the buffer is live, and is of the class's type and size.
    checked(unsafe { SetInformationJobObject(handle, class, (&raw const limits).cast(), size) })?;
    Ok(job)
}

/// Reads one class of information about a job. The result is all zeros if the call fails.
///
/// # Safety
///
/// `T` must be the type of the class.
unsafe fn query<T: Default>(job: &OwnedHandle, class: JOBOBJECTINFOCLASS) -> T {
    let mut information = T::default();
    let (buffer, size) = ((&raw mut information).cast(), size_of::<T>() as u32);
    // SAFETY: the handle is open, and the buffer is live and of the size that is given.
    unsafe { QueryInformationJobObject(job.as_raw_handle(), class, buffer, size, ptr::null_mut()) };
    information
}

fn checked(status: i32) -> io::Result<()> {
    if status == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Resumes a child that was started suspended. The standard library gives no handle to its main
/// thread, so the whole process is resumed.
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

/// Quotes a word, if needed, so that it can be typed into a shell.
pub fn quote(word: &str) -> String {
    if word.contains([' ', '&', '(', ')']) { format!("\"{word}\"") } else { word.into() }
}
