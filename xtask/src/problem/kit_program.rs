//! A problem's kit, as the commands see it: a program to put requests to.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{ensure, Context, Result};
use judge_kit::protocol::{Found, Request, END};

use super::cargo::CargoTarget;
use crate::run::program::Program;
use crate::run::trusted;
use crate::{files, text};

/// A list of texts goes to the kit in parts of about this size, to keep each reply within the
/// limit on a program's output.
const BATCH_BYTES: usize = 8 << 20;
/// The reply to a longer text may pass that limit, however it is sent.
const MAX_SUPERVISED_BYTES: usize = 48 << 20;

pub struct KitProgram {
    name: String,
    executable: PathBuf,
}

/// An input and its right answer.
pub struct Sample {
    pub input: String,
    pub answer: String,
}

impl KitProgram {
    pub fn build_silently(kit: &CargoTarget) -> Result<Self> {
        Ok(Self { name: kit.target.name.clone(), executable: kit.build_silently()? })
    }

    pub fn sample(&self, seed: u64, run: u64) -> Result<Sample> {
        let [input, answer] = self.ask_for(Request::Sample { seed, run })?;
        Ok(Sample { input, answer })
    }

    /// The names of the largest inputs.
    pub fn shapes(&self) -> Result<Vec<String>> {
        self.ask(Request::Shapes, "")
    }

    pub fn largest(&self, index: usize) -> Result<String> {
        let [input] = self.ask_for(Request::Largest(index))?;
        Ok(input)
    }

    /// The reference, as a program that reads an input and prints the answer and [`END`].
    pub fn reference(&self) -> Program {
        Program::new(&self.executable).with_args([Request::Answer.encode()])
    }

    /// The next few simpler inputs after `skip` of them, with `None` for each illegal one.
    pub fn smaller(&self, input: &str, skip: usize) -> Result<Vec<Option<String>>> {
        let replies = self.ask(Request::Smaller(skip), input)?;
        Ok(replies.into_iter().map(unless_empty).collect())
    }

    /// Each stored case as the judge would give it, if the kit can read it.
    pub fn judge_forms(&self, cases: &[String]) -> Result<Vec<Option<String>>> {
        let replies = self.ask_about_each(Request::JudgeForm, cases)?;
        ensure!(replies.len() == cases.len(), self.garbled());
        Ok(replies.into_iter().map(unless_empty).collect())
    }

    /// Each text as a whole: as the judge would give it, or why it is no legal input.
    pub fn check(&self, texts: &[impl AsRef<str>]) -> Result<Vec<Found>> {
        let replies = self.ask_about_each(Request::Check, texts)?;
        ensure!(replies.len() == texts.len(), self.garbled());
        self.decode(&replies)
    }

    /// The inputs within each text, which may also hold prose.
    pub fn find(&self, texts: &[&str]) -> Result<Vec<Vec<Found>>> {
        let replies = self.ask_about_each(Request::Find, texts)?;
        let lists: Vec<_> = replies.split(String::is_empty).take(texts.len()).collect();
        ensure!(lists.len() == texts.len(), self.garbled());
        lists.into_iter().map(|list| self.decode(list)).collect()
    }

    fn decode(&self, replies: &[String]) -> Result<Vec<Found>> {
        let found: Option<_> = replies.iter().map(|reply| Found::decode(reply)).collect();
        found.with_context(|| self.garbled())
    }

    fn ask_about_each(&self, request: Request, texts: &[impl AsRef<str>]) -> Result<Vec<String>> {
        let mut replies = Vec::new();
        let mut batch = String::new();
        for (number, text) in (1..).zip(texts) {
            batch += text.as_ref();
            batch.push(END);
            if batch.len() >= BATCH_BYTES || number == texts.len() {
                replies.extend(self.ask(request, &batch)?);
                batch.clear();
            }
        }
        Ok(replies)
    }

    fn ask_for<const N: usize>(&self, request: Request) -> Result<[String; N]> {
        let replies = self.ask(request, "")?;
        replies.try_into().ok().with_context(|| self.garbled())
    }

    fn ask(&self, request: Request, text: &str) -> Result<Vec<String>> {
        let words = request.encode();
        let arguments: Vec<&str> = words.split(' ').collect();
        let reply = if text.len() <= MAX_SUPERVISED_BYTES {
            trusted::output(&Program::new(&self.executable).with_args(arguments), text)
        } else {
            self.run_without_limits(&arguments, text)
        };
        let reply = reply.with_context(|| format!("`{} {words}` failed", self.name))?;
        Ok(reply.split_terminator(END).map(str::to_owned).collect())
    }

    fn run_without_limits(&self, arguments: &[&str], input: &str) -> Result<String> {
        let stdin = files::temporary_input(input)?;
        let output = Command::new(&self.executable).args(arguments).stdin(stdin).output()?;
        ensure!(output.status.success(), output.status);
        Ok(text::lossless(&output.stdout))
    }

    fn garbled(&self) -> String {
        format!("{} printed something besides its reply", self.name)
    }
}

fn unless_empty(reply: String) -> Option<String> {
    (!reply.is_empty()).then_some(reply)
}
