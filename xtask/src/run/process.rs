//! Runs a program that may hang, flood its output, ignore its input or start others.
//!
//! Its three streams are temporary files, so there is no pipe to fill up or be held open.

use std::ffi::OsString;
use std::fmt;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitStatus};
use std::str::FromStr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::RwLock;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};
use serde::Deserialize;

/// The most that a program may write, to standard output and standard error together.
pub const OUTPUT_LIMIT: u64 = 64 << 20;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// Held for reading while a child lives, so that an interrupt can wait until all are gone.
static CHILDREN: RwLock<()> = RwLock::new(());

/// A program and its arguments, run as given, with no shell.
#[derive(Clone)]
pub struct Program {
    path: OsString,
    args: Vec<OsString>,
}

/// How long a program may run, by the wall clock.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub struct TimeLimit(pub Duration);

/// What a program did.
pub struct Run {
    pub end: End,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub time: Duration,
}

#[derive(Clone, Copy)]
pub enum End {
    Exited(ExitStatus),
    TimedOut(TimeLimit),
    Flooded,
}

impl Program {
    pub fn new(path: impl Into<OsString>) -> Self {
        let (path, args) = (path.into(), Vec::new());
        Self { path, args }
    }

    /// The program that the first word names, if there is one.
    pub fn from_words(words: &[OsString]) -> Option<Self> {
        let (path, args) = words.split_first()?;
        Some(Self::new(path).with_args(args))
    }

    pub fn with_args(mut self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    #[cfg(unix)]
    pub fn words(&self) -> impl Iterator<Item = &OsString> {
        std::iter::once(&self.path).chain(&self.args)
    }

    /// Runs it on `input`. Its whole process group, or job on Windows, is gone when this returns.
    pub fn run(&self, input: &[u8], limit: TimeLimit) -> Result<Run> {
        let scratch = || tempfile::tempfile().context("cannot make a temporary file");
        let (mut stdin, stdout, stderr) = (scratch()?, scratch()?, scratch()?);
        stdin.write_all(input)?;
        stdin.rewind()?;
        let mut command = Command::new(&self.path);
        command.args(&self.args).stdin(stdin);
        command.stdout(stdout.try_clone()?);
        command.stderr(stderr.try_clone()?);

        let written = || Ok(stdout.metadata()?.len() + stderr.metadata()?.len());
        let (end, time) = supervise(command, limit, written).with_context(|| self.cannot_run())?;
        Ok(Run { end, stdout: read_back(stdout)?, stderr: read_back(stderr)?, time })
    }

    fn cannot_run(&self) -> String {
        let name = self.path.to_string_lossy();
        let is_quoted = name.contains(' ') && !std::path::Path::new(&self.path).exists();
        let hint = if is_quoted { " (leave out the quotes around a command)" } else { "" };
        format!("cannot run `{name}`{hint}")
    }
}

fn supervise(
    command: Command,
    limit: TimeLimit,
    written: impl Fn() -> io::Result<u64>,
) -> Result<(End, Duration)> {
    let living = CHILDREN.read();
    let mut family = Family::spawn(command)?;
    let start = Instant::now();
    loop {
        if INTERRUPTED.load(Ordering::Relaxed) {
            drop((family, living));
            // Going on would race the handler for the exit code.
            loop {
                std::thread::park();
            }
        }
        let status = family.0.inner_mut().try_wait()?;
        let time = start.elapsed();
        if written()? > OUTPUT_LIMIT {
            return Ok((End::Flooded, time));
        } else if let Some(status) = status {
            return Ok((End::Exited(status), time));
        } else if time > limit.0 {
            return Ok((End::TimedOut(limit), time));
        }
        // Looking less often as time passes keeps the measurement within 3% at little cost.
        let pause = (time / 32).clamp(Duration::from_micros(50), Duration::from_millis(10));
        std::thread::sleep(pause);
    }
}

fn read_back(mut file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(OUTPUT_LIMIT).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A child with all its descendants, which end when this is dropped.
struct Family(Box<dyn ChildWrapper>);

impl Family {
    fn spawn(command: Command) -> io::Result<Self> {
        #[cfg(unix)]
        let group = process_wrap::std::ProcessGroup::leader();
        #[cfg(windows)]
        let group = process_wrap::std::JobObject;
        CommandWrap::from(command).wrap(group).spawn().map(Self)
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // These fail only when there is nothing left to end.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().kill();
    }
}

/// Makes Ctrl-C end the children too: in a group of their own, they do not get the signal.
pub fn stop_children_on_interrupt() -> Result<()> {
    Ok(ctrlc::set_handler(|| {
        INTERRUPTED.store(true, Ordering::Relaxed);
        let _all_gone = CHILDREN.write();
        std::process::exit(130);
    })?)
}

impl Default for TimeLimit {
    fn default() -> Self {
        Self(Duration::from_secs(2))
    }
}

impl TryFrom<f64> for TimeLimit {
    type Error = &'static str;

    fn try_from(seconds: f64) -> Result<Self, Self::Error> {
        let limit = Duration::try_from_secs_f64(seconds).ok();
        (limit.filter(|limit| !limit.is_zero()).map(Self))
            .ok_or("a time limit is a positive number of seconds, such as 2 or 0.5")
    }
}

impl FromStr for TimeLimit {
    type Err = &'static str;

    fn from_str(seconds: &str) -> Result<Self, Self::Err> {
        seconds.parse().unwrap_or(f64::NAN).try_into()
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Exited(status) => match status.code() {
                // Windows reports a crash as a negative code that is known by its hex form.
                Some(code @ 0..) => write!(f, "exit code {code}"),
                _ => write!(f, "{status}"),
            },
            Self::TimedOut(limit) => write!(f, "stopped after {} s", limit.0.as_secs_f64()),
            Self::Flooded => write!(f, "stopped after {} MiB of output", OUTPUT_LIMIT >> 20),
        }
    }
}
