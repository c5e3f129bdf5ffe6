//! The problem's own solver, asked about many inputs.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use indicatif::ProgressBar;

use crate::progress::progress;
use crate::run::program::Program;
use crate::run::trusted;
use crate::{files, text};

/// A solver that needs longer than this for an input is run again, under the usual limits.
const QUICK_TIMEOUT: Duration = Duration::from_millis(20);
const POLL_INTERVAL: Duration = Duration::from_micros(100);

pub struct Solver {
    executable: PathBuf,
    /// By input.
    answers: HashMap<String, String>,
}

impl Solver {
    pub fn new(executable: PathBuf) -> Self {
        Self { executable, answers: HashMap::new() }
    }

    pub fn answer(&mut self, input: &str) -> Result<String> {
        if let Some(answer) = self.answers.get(input) {
            return Ok(answer.clone());
        }
        let answer = trusted::output(&Program::new(&self.executable), input);
        let answer = answer.context("the problem's own solver failed")?;
        self.answers.insert(input.to_owned(), answer.clone());
        Ok(answer)
    }

    /// Finds ahead, on all cores, the answers that come at once. A supervised run costs several
    /// times what the solver takes for a small input, and a post may hold thousands.
    pub fn prefetch(&mut self, inputs: &[&str]) {
        let bar = progress("solving {bar:40}", inputs.len() as u64);
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let shares = inputs.chunks(inputs.len().div_ceil(cores).max(1));
        let answers: Vec<_> = thread::scope(|scope| {
            let mut threads = Vec::new();
            for share in shares {
                threads.push(scope.spawn(|| self.quick_answers(share, &bar)));
            }
            threads.into_iter().flat_map(|thread| thread.join().unwrap_or_default()).collect()
        });
        self.answers.extend(answers);
    }

    fn quick_answers(&self, inputs: &[&str], bar: &ProgressBar) -> Vec<(String, String)> {
        let mut answers = Vec::new();
        for &input in inputs {
            if let Some(answer) = self.quick_answer(input) {
                answers.push((input.to_owned(), answer));
            }
            bar.inc(1);
        }
        answers
    }

    /// `None` if anything at all goes wrong, for the supervised run to explain.
    fn quick_answer(&self, input: &str) -> Option<String> {
        let stdin = files::temporary_input(input).ok()?;
        let mut command = Command::new(&self.executable);
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().ok()?;
        let start = Instant::now();
        while child.try_wait().ok()?.is_none() {
            if start.elapsed() > QUICK_TIMEOUT {
                child.kill().ok()?;
            }
            thread::sleep(POLL_INTERVAL);
        }
        let output = child.wait_with_output().ok()?;
        output.status.success().then(|| text::lossless(&output.stdout))
    }
}
