//! The time and the memory of a run, as the system accounts for them.

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode, Stdio};
use std::time::Duration;

use anyhow::{ensure, Result};
use nix::sys::resource::{getrusage, UsageWho};
use nix::sys::time::TimeValLike;

use crate::run::process::Program;
use crate::run::trusted;

pub const CLOCK: &str = "CPU time";
const BYTES_PER_RSS_UNIT: u64 = if cfg!(target_vendor = "apple") { 1 } else { 1024 };

#[derive(clap::Args)]
pub struct MeterArgs {
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

pub fn time(program: &Program, input: &str) -> Result<Duration> {
    let spent = || {
        let children = getrusage(UsageWho::RUSAGE_CHILDREN);
        children.map(|usage| usage.user_time() + usage.system_time())
    };
    let before = spent()?;
    trusted::run(program, input)?;
    let microseconds = (spent()? - before).num_microseconds();
    Ok(Duration::from_micros(microseconds.try_into()?))
}

/// Linux starts a child's peak from its parent's, and ours holds the largest inputs. So the
/// program is started by a fresh copy of xtask, which only runs [`meter`].
pub fn peak_bytes(program: &Program, input: &str) -> Result<Option<u64>> {
    let meter = Program::new(std::env::current_exe()?).with_args(["meter", "--"]);
    let printed = trusted::output(&meter.with_args(program.words()), input)?;
    let bytes: u64 = printed.trim().parse()?;
    Ok(Some(bytes).filter(|&bytes| bytes > 0))
}

/// Runs a command, and prints its peak memory in bytes in place of its output.
pub fn meter(args: &MeterArgs) -> Result<ExitCode> {
    let mut command = Command::new(&args.command[0]);
    command.args(&args.command[1..]).stdout(Stdio::null());
    // Any hook makes the child a true fork, which starts with only the few pages written so far.
    // SAFETY: the hook does nothing.
    let status = unsafe { command.pre_exec(|| Ok(())) }.status()?;
    ensure!(status.success(), "{status}");
    let peak = getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss();
    println!("{}", u64::try_from(peak)? * BYTES_PER_RSS_UNIT);
    Ok(ExitCode::SUCCESS)
}
