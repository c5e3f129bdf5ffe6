//! Asks cargo about one solution, with the features that its submission has.

use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use cargo_metadata::Metadata;

use super::messages::{self, cargo, Build};
use super::rustc;
use crate::request::Solution;

pub struct Cargo<'a> {
    pub solution: &'a Solution<'a>,
}

impl Cargo<'_> {
    pub fn check(&self) -> Result<Build> {
        Build::run(&mut self.command(cargo(), "check"))
    }

    /// Builds optimised libraries that `rustc`, or else cargo's own compiler, can link with.
    pub fn build(&self, rustc: Option<&Path>) -> Result<Build> {
        let mut command = match rustc {
            Some(rustc) => self.build_with(&rustc::locate(Some(rustc))?),
            None => self.command(cargo(), "build"),
        };
        Build::run(command.arg("--release"))
    }

    fn build_with(&self, rustc: &Path) -> Command {
        // An older compiler does not take the flags of a newer cargo.
        let beside = rustc.with_file_name(format!("cargo{EXE_SUFFIX}"));
        let program = if beside.is_file() { Command::new(beside) } else { cargo() };
        let mut command = self.command(program, "build");
        command.env("RUSTC", rustc);
        command.arg("--target-dir").arg(self.solution.target_dir.join("bundle/other-rustc"));
        command
    }

    /// The cfgs that rustflags set for the solution besides its `own`, as `name` or
    /// `name="value"`. Cargo has too many places for rustflags to read them any other way.
    pub fn added_cfgs(&self, own: &BTreeSet<String>) -> Result<Vec<String>> {
        let mut command = self.command(cargo(), "rustc");
        command.args(["--profile=check", "--", "--print=cfg"]);
        let printed = Build::run(&mut command)?.printed;
        let usual = rustc::usual_cfgs()?;
        Ok(printed.into_iter().filter(|cfg| !usual.contains(cfg) && !own.contains(cfg)).collect())
    }

    pub fn metadata(&self) -> Result<Metadata> {
        let mut flags = self.solution.feature_flags.clone();
        // Without this, cargo downloads the dependencies of every other platform.
        flags.push(format!("--filter-platform={}", rustc::host()?));
        messages::metadata(self.solution.package.manifest_path.as_ref(), flags)
    }

    fn command(&self, mut cargo: Command, verb: &str) -> Command {
        cargo.arg(verb).args(messages::selecting(self.solution.package, self.solution.binary));
        cargo.args(&self.solution.feature_flags).arg("--message-format=json");
        cargo
    }
}
