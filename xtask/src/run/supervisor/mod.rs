//! Every program runs under a supervisor: a fresh copy of xtask that starts it and holds it to
//! its limits. There are two reasons for a process in between.
//!
//! - It is outside xtask's process group, so the limits hold while xtask is suspended, and the
//!   program is ended when xtask is killed.
//! - Linux starts a child's peak memory from its parent's. xtask holds the largest inputs, and
//!   the supervisor holds nothing.
//!
//! The supervisor's standard input and output are the program's input and answer. On standard
//! error it replies with one line of JSON, followed by the program's log.

mod log;
mod meter;
mod protocol;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod watch;

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufRead, Write};
use std::process::{Command, ExitCode};

use anyhow::{anyhow, Context, Result};

pub use self::protocol::{Report, Request, Stdout};
pub use self::system::largest_stack;

/// The first argument of a supervisor. Then come the request, the program and its arguments.
const SUPERVISE: &str = "--supervise";

/// For a program built with AddressSanitizer. No judge minds a leak, freed memory that is held
/// back would count against the limit, and the legend would fill the excerpt of the log.
const ASAN_OPTIONS: &str = "detect_leaks=0:quarantine_size_mb=16:print_legend=0";

/// A report, or why the program could not be run.
type Reply = Result<Report, String>;

/// Runs a program under a supervisor. Returns the report and the program's log.
pub fn run(
    request: &Request,
    program: &OsStr,
    args: &[OsString],
    input: &File,
    answer: &File,
) -> Result<(Report, Vec<u8>)> {
    let mut command = Command::new(env::current_exe()?);
    command.arg(SUPERVISE).arg(serde_json::to_string(request)?).arg(program).args(args);
    command.stdin(input.try_clone()?).stdout(answer.try_clone()?);
    if env::var_os("ASAN_OPTIONS").is_none() {
        command.env("ASAN_OPTIONS", ASAN_OPTIONS);
    }
    // Many containers set this. No judge does, and it makes printing many times slower.
    command.env_remove("PYTHONUNBUFFERED");
    system::detach(&mut command);
    let supervisor = command.output().context("cannot start its supervisor")?;

    let mut rest = supervisor.stderr.as_slice();
    let mut line = String::new();
    rest.read_line(&mut line)?;
    let reply: Reply = serde_json::from_str(&line)
        .map_err(|_| anyhow!("its supervisor ended with {}", supervisor.status))?;
    Ok((reply.map_err(anyhow::Error::msg)?, rest.to_vec()))
}

/// Does the supervisor's work, if this process was started as one.
pub fn serve_if_asked() -> Option<ExitCode> {
    let words: Vec<OsString> = env::args_os().skip(1).collect();
    let [first, request, program, args @ ..] = words.as_slice() else {
        return None;
    };
    if first != SUPERVISE {
        return None;
    }
    let request = serde_json::from_slice(request.as_encoded_bytes()).ok()?;
    let mut command = Command::new(program);
    command.args(args);
    let sent = match watch::watch(command, &request) {
        Ok((report, log)) => send(&Ok(report), &log),
        Err(error) => send(&Err(error.to_string()), &[]),
    };
    Some(if sent.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn send(reply: &Reply, log: &[u8]) -> io::Result<()> {
    let line = serde_json::to_string(reply)? + "\n";
    io::stderr().write_all(line.as_bytes())?;
    io::stderr().write_all(log)
}
