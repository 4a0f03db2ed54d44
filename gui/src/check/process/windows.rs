//! On Windows a run is a job object.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command, ExitStatus};

use win32job::{ExtendedLimitInfo, Job};

/// A program and everything that it starts.
pub struct Family(Job);

impl Family {
    pub fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let child = command.spawn()?;
        // This fails for a program that has already ended, which needs no job.
        job.assign_process(child.as_raw_handle() as isize).ok();
        Ok((child, Self(job)))
    }

    pub fn end(self) {
        drop(self.0);
    }
}

/// How a program that failed ended, to follow "it".
pub fn describe_exit(status: ExitStatus) -> String {
    format!("ended with {status}")
}

/// A word as it must be typed into a shell.
pub fn quote(word: &str) -> String {
    if word.contains([' ', '&', '(', ')']) { format!("\"{word}\"") } else { word.into() }
}
