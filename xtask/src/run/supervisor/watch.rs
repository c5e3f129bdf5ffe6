//! Starts a program, and ends it when it passes a limit.

use std::io::{self, Write};
use std::process::{Command, ExitStatus};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use wait4::Wait4;

use super::log::Log;
use super::meter::Meter;
use super::protocol::{Report, Request, Stdout};
use super::system::{self, ProcessGroup};
use crate::run::limits::{Limits, Mebibytes, Seconds, OUTPUT_LIMIT};
use crate::run::outcome::{End, Usage};

const POLL_INTERVAL: Duration = Duration::from_millis(40);

/// Runs `command` to its end. Returns the report and the log.
pub fn watch(mut command: Command, request: &Request) -> io::Result<(Report, Vec<u8>)> {
    let limits = &request.limits;
    let answer = system::stdout_as_file()?;
    let (log_reader, log_writer) = io::pipe()?;
    if let Stdout::Log = request.stdout {
        command.stdout(log_writer.try_clone()?);
    }
    command.stderr(log_writer);
    let (group, mut child) = ProcessGroup::spawn(command, limits)?;
    let start = Instant::now();

    let log = Log::collect(log_reader);
    let mut meter = Meter::new(child.id());
    let (exit_sender, exit) = mpsc::channel();
    let waiter = thread::spawn(move || {
        let exited = child.wait4();
        let _ = exit_sender.send(());
        exited
    });

    let mut stopped = None;
    while stopped.is_none() && exit.recv_timeout(POLL_INTERVAL).is_err() {
        // JSON ignores a space. Writing one fails once xtask is gone, which drops the group.
        io::stderr().write_all(b" ")?;
        stopped = passed_limit(limits, meter.sample(), answer.metadata()?.len());
        if Seconds::of(start.elapsed()) > limits.wall_time() {
            stopped.get_or_insert(End::OverWallTime(limits.wall_time()));
        }
    }
    let wall_time = start.elapsed();
    drop(group);
    let exited = waiter.join().expect("waiting does not panic")?;

    // The system's account is exact, but it leaves out children that nobody waited for.
    let usage = Usage {
        cpu_time: meter.usage().cpu_time.max(exited.rusage.utime + exited.rusage.stime),
        wall_time,
        peak_bytes: meter.usage().peak_bytes.max(exited.rusage.maxrss),
    };
    let over_limit = passed_limit(limits, usage, answer.metadata()?.len()).or(stopped);
    let end = over_limit.unwrap_or_else(|| own_end(exited.status, limits));
    Ok((Report { end, usage }, log.finish()))
}

fn passed_limit(limits: &Limits, usage: Usage, output_bytes: u64) -> Option<End> {
    if output_bytes > OUTPUT_LIMIT.bytes() {
        Some(End::OverOutput)
    } else if Mebibytes::of(usage.peak_bytes) > limits.memory {
        Some(End::OverMemory { peak_bytes: usage.peak_bytes, limit: limits.memory })
    } else if Seconds::of(usage.cpu_time) > limits.time {
        Some(End::OverCpuTime(limits.time))
    } else {
        None
    }
}

/// How a program ended that kept to its limits.
fn own_end(status: ExitStatus, limits: &Limits) -> End {
    match status.code() {
        Some(0) => End::Success,
        Some(code @ 1..) => End::ExitCode(code),
        // A signal has no code, and an exception on Windows has a negative one.
        _ => End::Crash(system::describe_crash(status, limits)),
    }
}
