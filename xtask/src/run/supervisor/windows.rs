//! Job objects on Windows, where a program's stack is fixed when it is linked.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};

use sysinfo::{Pid, System};
use win32job::{ExtendedLimitInfo, Job};

use crate::run::limits::{Limits, Mebibytes};

const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
const STATUS_ACCESS_VIOLATION: u32 = 0xC000_0005;
const STATUS_DIVISION_BY_ZERO: u32 = 0xC000_0094;
const STATUS_STACK_OVERFLOW: u32 = 0xC000_00FD;

/// A child with all its descendants, which end when this is dropped or the supervisor is killed.
pub struct ProcessGroup {
    job: Job,
}

impl ProcessGroup {
    pub fn spawn(mut command: Command, _: &Limits) -> io::Result<(Self, Child)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut child = command.spawn()?;
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize) {
            // A child that has already ended cannot join a job, and need not.
            if child.try_wait()?.is_none() {
                child.kill()?;
                return Err(error.into());
            }
        }
        Ok((Self { job }, child))
    }

    /// Parents tell nothing here: a process keeps the id of a dead one, and ids are reused.
    pub fn members(&self, _: &mut System) -> Vec<Pid> {
        let ids = self.job.query_process_id_list().unwrap_or_default();
        ids.into_iter().map(Pid::from).collect()
    }
}

/// The most stack that a program can be linked with. One of 32 bits has no room for more.
pub fn largest_stack() -> Option<Mebibytes> {
    Some(Mebibytes(1024.0))
}

/// A program has the stack that it was linked with.
pub fn set_stack_limit(_: Option<Mebibytes>) -> io::Result<()> {
    Ok(())
}

/// Keeps the terminal's Ctrl-C from the process that `command` starts.
pub fn detach(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// Whether a process sleeps for a set time. Windows does not tell.
pub fn is_on_timer(_process_id: u32) -> bool {
    false
}

pub fn describe_crash(status: ExitStatus, _: &Limits) -> String {
    match status.code().map(i32::cast_unsigned) {
        Some(STATUS_ACCESS_VIOLATION) => "a bad memory access".to_owned(),
        Some(STATUS_DIVISION_BY_ZERO) => "a division by zero".to_owned(),
        Some(STATUS_STACK_OVERFLOW) => "a stack overflow".to_owned(),
        _ => status.to_string(),
    }
}
