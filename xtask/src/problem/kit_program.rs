//! A problem's kit, as the commands see it: a program to put requests to.

use std::path::PathBuf;

use anyhow::{ensure, Context, Result};
use judge_kit::protocol::{Found, Request, END};

use super::cargo::CargoTarget;
use crate::run::limits::Limits;
use crate::run::program::Program;
use crate::run::trusted;
use crate::text;

/// One reply may hold all of a problem's cases.
const LIMITS: Limits = Limits { output: trusted::LIMITS.memory, ..trusted::LIMITS };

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
        let list: String = texts.iter().map(|text| format!("{}{END}", text.as_ref())).collect();
        self.ask(request, &list)
    }

    fn ask_for<const N: usize>(&self, request: Request) -> Result<[String; N]> {
        let replies = self.ask(request, "")?;
        replies.try_into().ok().with_context(|| self.garbled())
    }

    fn ask(&self, request: Request, text: &str) -> Result<Vec<String>> {
        let words = request.encode();
        let program = Program::new(&self.executable).with_args(words.split(' '));
        let run = trusted::run_within(&program, text, LIMITS)
            .with_context(|| format!("`{} {words}` failed", self.name))?;
        Ok(text::lossless(&run.output).split_terminator(END).map(str::to_owned).collect())
    }

    fn garbled(&self) -> String {
        format!("{} printed something besides its reply", self.name)
    }
}

fn unless_empty(reply: String) -> Option<String> {
    (!reply.is_empty()).then_some(reply)
}
