//! A problem's kit, as the commands see it: a program to put requests to.

use anyhow::{Context, Result};
use judge_kit::protocol::{Found, Request, END};

use crate::run::program::Program;
use crate::run::trusted;

pub struct KitProgram {
    name: String,
    program: Program,
}

/// An input and its right answer.
pub struct Sample {
    pub input: String,
    pub answer: String,
}

impl KitProgram {
    pub fn new(name: &str, program: Program) -> Self {
        Self { name: name.to_owned(), program }
    }

    pub fn sample(&self, seed: u64, run: u64) -> Result<Sample> {
        let [input, answer] = self.ask_for(Request::Sample { seed, run }, "")?;
        Ok(Sample { input, answer })
    }

    /// The names of the largest inputs.
    pub fn shapes(&self) -> Result<Vec<String>> {
        self.ask(Request::Shapes, "")
    }

    pub fn largest(&self, index: usize) -> Result<String> {
        self.ask_for(Request::Largest(index), "").map(|[it]| it)
    }

    /// The reference, as a program that reads an input and prints the answer and [`END`].
    pub fn reference(&self) -> Program {
        self.program.clone().with_args([Request::Answer.encode()])
    }

    /// The next few simpler inputs after `skip` of them, with `None` for each illegal one.
    pub fn smaller(&self, input: &str, skip: usize) -> Result<Vec<Option<String>>> {
        let inputs = self.ask(Request::Smaller(skip), input)?.into_iter();
        Ok(inputs.map(|it| (!it.is_empty()).then_some(it)).collect())
    }

    /// The text as the judge would give it, or why it is no legal input.
    pub fn check(&self, text: &str) -> Result<Result<String, String>> {
        let [reply] = self.ask_for(Request::Check, text)?;
        Ok(Found::decode(&reply).with_context(|| self.garbled())?.input)
    }

    /// The inputs within a text that also holds prose.
    pub fn find(&self, text: &str) -> Result<Vec<Found>> {
        let mut replies = self.ask(Request::Find, &format!("{text}{END}"))?;
        replies.pop();
        let found: Option<_> = replies.iter().map(|it| Found::decode(it)).collect();
        found.with_context(|| self.garbled())
    }

    fn ask_for<const N: usize>(&self, request: Request, text: &str) -> Result<[String; N]> {
        let replies = self.ask(request, text)?;
        replies.try_into().ok().with_context(|| self.garbled())
    }

    fn ask(&self, request: Request, text: &str) -> Result<Vec<String>> {
        let words = request.encode();
        let program = self.program.clone().with_args(words.split(' '));
        let reply = trusted::output(&program, text)
            .with_context(|| format!("`{} {words}` failed", self.name))?;
        Ok(reply.split_terminator(END).map(str::to_owned).collect())
    }

    fn garbled(&self) -> String {
        format!("{} printed something besides its reply", self.name)
    }
}
