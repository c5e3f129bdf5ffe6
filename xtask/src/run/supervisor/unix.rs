//! Process groups and resource limits on Linux and macOS.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::{fs, io};

use itertools::Itertools;
use nix::sys::resource::{getrlimit, setrlimit, Resource};
use nix::sys::signal::{killpg, Signal};
use nix::unistd::Pid;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use crate::run::limits::{Limits, Mebibytes};

/// A child with all its descendants, which end when this is dropped.
pub struct ProcessGroup(Pid);

impl ProcessGroup {
    pub fn spawn(mut command: Command, limits: &Limits) -> io::Result<(Self, Child)> {
        let limits = *limits;
        command.process_group(0);
        // With a hook the child is a true fork, whose peak memory starts from the few pages that
        // the supervisor has written and not from all that it has mapped.
        // SAFETY: the hook only makes system calls. It neither allocates nor takes a lock.
        unsafe { command.pre_exec(move || Ok(restrict_this_process(&limits)?)) };
        let child = command.spawn()?;
        Ok((Self(Pid::from_raw(child.id().cast_signed())), child))
    }

    /// The child and its descendants.
    pub fn members(&self, system: &mut System) -> Vec<sysinfo::Pid> {
        let only_parents = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, only_parents);
        let processes = system.processes().iter();
        let mut children =
            processes.map(|(&pid, process)| (process.parent(), pid)).into_group_map();
        let mut members = Vec::new();
        let mut pending = vec![sysinfo::Pid::from_u32(self.0.as_raw().cast_unsigned())];
        while let Some(pid) = pending.pop() {
            members.push(pid);
            pending.extend(children.remove(&Some(pid)).unwrap_or_default());
        }
        members
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // This fails only when there is nothing left to end.
        let _ = killpg(self.0, Signal::SIGKILL);
    }
}

/// The kernel holds these limits even if the supervisor is stopped too. Time and output get a
/// little more than is allowed, so that passing a limit can be told from reaching it.
fn restrict_this_process(limits: &Limits) -> nix::Result<()> {
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_pdeathsig(Signal::SIGKILL)?;
    set_soft_limit(Resource::RLIMIT_CORE, 0)?;
    set_soft_limit(Resource::RLIMIT_FSIZE, limits.output.bytes().saturating_add(1))?;
    // Linux counts the limit in nanoseconds, where a huge one would overflow.
    let seconds = (limits.time.0 + 2.0) as u32;
    set_soft_limit(Resource::RLIMIT_CPU, seconds.into())?;
    set_stack_limit(limits.stack)
}

/// For this process, and the programs that it starts.
pub fn set_stack_limit(stack: Option<Mebibytes>) -> nix::Result<()> {
    // macOS takes only whole pages, which are at most this large.
    let page = 16 << 10;
    let bytes = stack.map(|stack| stack.bytes().div_ceil(page).saturating_mul(page));
    bytes.map_or(Ok(()), |bytes| set_soft_limit(Resource::RLIMIT_STACK, bytes))
}

fn set_soft_limit(resource: Resource, wanted: u64) -> nix::Result<()> {
    let (_, hard) = getrlimit(resource)?;
    setrlimit(resource, wanted.min(hard), hard)
}

/// The most stack that a program can be given, or `None` if the system lets nobody choose.
pub fn largest_stack() -> Option<Mebibytes> {
    let (_, hard) = getrlimit(Resource::RLIMIT_STACK).ok()?;
    Some(Mebibytes::of(hard))
}

/// Keeps the terminal's Ctrl-C and Ctrl-Z from the process that `command` starts.
pub fn detach(command: &mut Command) {
    command.process_group(0);
}

/// Whether a process sleeps for a set time, and so waits for nobody. Only Linux tells.
pub fn is_on_timer(process_id: u32) -> bool {
    fs::read_to_string(format!("/proc/{process_id}/wchan"))
        .is_ok_and(|call| call.contains("nanosleep"))
}

pub fn describe_crash(status: ExitStatus, limits: &Limits) -> String {
    let Some(signal) = status.signal().and_then(|number| Signal::try_from(number).ok()) else {
        return status.to_string();
    };
    match (signal, limits.stack) {
        (Signal::SIGSEGV | Signal::SIGBUS, Some(stack)) => {
            format!("{signal}: a bad memory access, or an overflow of the {stack} stack")
        }
        (Signal::SIGSEGV | Signal::SIGBUS, None) => {
            format!("{signal}: a bad memory access, or a stack overflow")
        }
        (Signal::SIGFPE, _) => format!("{signal}: most likely a division by zero"),
        _ => format!("ended by {signal}"),
    }
}
