//! Starts a program, and ends it when it passes a limit.

use std::io::Write;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use anyhow::{Context, Result};
use wait4::{ResUse, Wait4};

use super::log::Log;
use super::meter::Meter;
use super::protocol::{Launch, Report};
use super::system::{self, ProcessGroup};
use crate::files;
use crate::run::limits::{Limits, Mebibytes, Seconds};
use crate::run::outcome::{End, Usage};
use crate::run::streams::Stdout;
use crate::run::trace;

const POLL_INTERVAL: Duration = Duration::from_millis(40);

pub struct Process<'a> {
    launch: &'a Launch,
    /// Dropping it ends the program and all that it started.
    group: Option<ProcessGroup>,
    exit: Receiver<io::Result<ResUse>>,
    log: Log,
    meter: Meter,
    start: Instant,
    /// Its limit by the clock counts from here.
    clock: Instant,
    report: Option<Report>,
}

impl<'a> Process<'a> {
    /// `exits` is told when the program has exited.
    pub fn start(
        launch: &'a Launch,
        stdin: Stdio,
        stdout: Stdio,
        exits: Sender<()>,
    ) -> Result<Self> {
        let (log_reader, log_writer) = io::pipe()?;
        let mut command = command(launch);
        match launch.stdout {
            Stdout::Answer => command.stdout(stdout),
            Stdout::Log => command.stdout(log_writer.try_clone()?),
        };
        command.stdin(stdin).stderr(log_writer);
        let (group, mut child) = ProcessGroup::spawn(command, &launch.limits)
            .with_context(|| format!("cannot run `{}`", files::shown(launch.program.as_ref())))?;
        let start = Instant::now();
        let meter = Meter::default();
        let (exit_sender, exit) = mpsc::channel();
        thread::spawn(move || {
            let _ = exit_sender.send(child.wait4());
            let _ = exits.send(());
        });
        let log = Log::collect(log_reader);
        Ok(Self { launch, group: Some(group), exit, log, meter, start, clock: start, report: None })
    }

    /// How it ended, if a poll has found that it did.
    pub fn end(&self) -> Option<&End> {
        self.report.as_ref().map(|report| &report.end)
    }

    pub fn is_busy(&self) -> bool {
        self.report.is_none() && self.meter.is_busy()
    }

    /// For when it has had good reason to wait.
    pub fn restart_clock(&mut self) {
        self.clock = Instant::now();
    }

    /// Notes that it has exited, or stops it if it is over a limit.
    pub fn poll(&mut self, output_bytes: impl Fn() -> u64) -> Result<()> {
        let Some(group) = &self.group else {
            return Ok(());
        };
        let limits = &self.launch.limits;
        if let Ok(exit) = self.exit.try_recv() {
            let exit = exit?;
            self.group = None;
            let usage = self.final_usage(&exit);
            let end = passed_limit(limits, usage, output_bytes());
            let end = end.unwrap_or_else(|| own_end(exit.status, limits));
            self.report = Some(Report { end, usage });
        } else if let Some(end) = passed_limit(limits, self.meter.sample(group), output_bytes()) {
            self.stop(end)?;
        } else if Seconds::of(self.clock.elapsed()) > limits.wall_time() {
            self.stop(End::OverWallTime(limits.wall_time()))?;
        }
        Ok(())
    }

    /// Ends it for this reason, unless it has ended.
    pub fn stop(&mut self, end: End) -> Result<()> {
        if self.report.is_none() {
            self.group = None;
            let usage = self.final_usage(&self.exit.recv()??);
            self.report = Some(Report { end, usage });
        }
        Ok(())
    }

    /// Saves the log of a program that has ended.
    pub fn finish(self) -> Result<Report> {
        let log = self.log.finish();
        if !log.is_empty() {
            fs::write(self.launch.place.log(), log)?;
        }
        self.report.context("the program has not ended")
    }

    /// The system's account is exact, but it leaves out children that nobody waited for.
    fn final_usage(&self, exit: &ResUse) -> Usage {
        let sampled = self.meter.usage();
        Usage {
            cpu_time: sampled.cpu_time.max(exit.rusage.utime + exit.rusage.stime),
            wall_time: self.start.elapsed(),
            peak_bytes: sampled.peak_bytes.max(exit.rusage.maxrss),
        }
    }
}

/// Waits until a program exits or the next poll is due. Fails once xtask is gone.
pub fn wait(exits: &Receiver<()>) -> io::Result<()> {
    if exits.recv_timeout(POLL_INTERVAL).is_err() {
        // JSON ignores it.
        writeln!(io::stdout())?;
    }
    Ok(())
}

fn command(launch: &Launch) -> Command {
    let mut command = Command::new(&launch.program);
    // Many containers set these and no judge does. The first also hides a missing flush.
    command.env_remove("PYTHONUNBUFFERED").env_remove("RUST_BACKTRACE");
    command.envs(trace::sanitizer_variables()).envs(launch.variables.clone());
    command.args(&launch.args).current_dir(launch.place.work()).env("PWD", launch.place.work());
    command
}

fn passed_limit(limits: &Limits, usage: Usage, output_bytes: u64) -> Option<End> {
    if output_bytes > limits.output.bytes() {
        Some(End::OverOutput(limits.output))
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
