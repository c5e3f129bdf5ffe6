//! Every program runs under a supervisor: a fresh copy of xtask that starts it and holds it to
//! its limits. There are two reasons for a process in between.
//!
//! - It is outside xtask's process group, so the limits hold while xtask is suspended, and the
//!   program is ended when xtask is killed.
//! - Linux starts a child's peak memory from its parent's. xtask holds the largest inputs, and
//!   the supervisor holds nothing.
//!
//! The request is its argument, and the reply its standard output, both as JSON.

mod conversation;
mod log;
mod meter;
mod process;
mod protocol;
mod relay;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::process::{Command, ExitCode};
use std::sync::mpsc;

use anyhow::{anyhow, Context, Result};
use itertools::Itertools;
use serde::de::DeserializeOwned;
use serde::Serialize;

use self::process::{wait, Process};
use self::protocol::Request;
pub use self::protocol::{Launch, Pair, PairReport, Place, Report};
pub use self::system::{largest_stack, set_stack_limit};

/// The first argument of a supervisor. The second is the request.
const SUPERVISE: &str = "--supervise";

pub fn run(launch: &Launch) -> Result<Report> {
    ask(&Request::Run(launch.clone()))
}

pub fn converse(pair: Pair) -> Result<PairReport> {
    ask(&Request::Converse(pair))
}

fn ask<T: DeserializeOwned>(request: &Request) -> Result<T> {
    let mut command = Command::new(env::current_exe()?);
    command.arg(SUPERVISE).arg(serde_json::to_string(request)?);
    system::detach(&mut command);
    let supervisor = command.output().context("cannot start a supervisor")?;
    let reply: Result<T, String> = serde_json::from_slice(&supervisor.stdout)
        .map_err(|_| anyhow!("a supervisor ended with {}", supervisor.status))?;
    reply.map_err(anyhow::Error::msg)
}

/// Does the supervisor's work, if this process was started as one.
pub fn serve_if_asked() -> Option<ExitCode> {
    let (first, request) = env::args_os().skip(1).collect_tuple()?;
    if first != SUPERVISE {
        return None;
    }
    let (sent, launches) = match serde_json::from_slice(request.as_encoded_bytes()).ok()? {
        Request::Run(launch) => (send(watch(&launch)), vec![launch]),
        Request::Converse(pair) => {
            (send(conversation::watch(&pair)), vec![pair.solution, pair.interactor])
        }
    };
    if sent.is_ok() {
        return Some(ExitCode::SUCCESS);
    }
    // xtask is gone, and cannot clear up.
    for launch in launches {
        let root = launch.place.root();
        let _ = fs::remove_dir_all(root);
        // Its scratch folder, if nothing else is left there.
        let _ = root.parent().map(fs::remove_dir);
    }
    Some(ExitCode::FAILURE)
}

fn send(reply: Result<impl Serialize>) -> io::Result<()> {
    let reply = reply.map_err(|error| format!("{error:#}"));
    writeln!(io::stdout(), "{}", serde_json::to_string(&reply)?)
}

/// Runs one program to its end.
fn watch(launch: &Launch) -> Result<Report> {
    let stdin = File::open(launch.place.stdin())?;
    let stdout = File::create(launch.place.stdout())?;
    let (exit_sender, exits) = mpsc::channel();
    let mut process = Process::start(launch, stdin.into(), stdout.into(), exit_sender)?;
    while process.end().is_none() {
        wait(&exits)?;
        process.poll(|| launch.output_bytes())?;
    }
    process.finish()
}
