//! Asks cargo about one solution, with the features that its submission has.

use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use cargo_metadata::{Metadata, Package};

use super::messages::{self, cargo, Build};
use super::rustc;
use crate::request::Solution;

pub struct Cargo<'a> {
    pub solution: &'a Solution<'a>,
}

impl Cargo<'_> {
    pub fn check(&self) -> Result<Build> {
        Build::run(&mut self.command("check"))
    }

    /// Builds it as `judge` does, but unoptimised, to learn whether it compiles with these cfgs.
    pub fn build_with_cfgs(&self, cfgs: &[String]) -> Result<Build> {
        let mut flags: Vec<_> = cfgs.iter().map(|cfg| format!("--cfg={cfg}")).collect();
        flags.extend(["-Cdebug-assertions=off", "-Aunexpected_cfgs"].map(str::to_owned));
        let mut command = self.command("build");
        command.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
        command.arg("--target-dir").arg(self.solution.target_dir.join("bundle/judges-cfgs"));
        Build::run(&mut command)
    }

    /// Builds optimised libraries that `rustc`, or else cargo's own compiler, can link with.
    pub fn build(&self, rustc: Option<&Path>) -> Result<Build> {
        Build::run(&mut self.select(self.release_build(rustc)?))
    }

    /// The same for only these of the solution's dependencies.
    pub fn build_packages(&self, rustc: Option<&Path>, packages: &[&Package]) -> Result<Build> {
        let mut command = self.release_build(rustc)?;
        command.args(packages.iter().copied().map(package_flag)).arg("--lib");
        Build::run(&mut command)
    }

    fn release_build(&self, rustc: Option<&Path>) -> Result<Command> {
        let mut command = self.start(cargo(), "build");
        if rustc.is_some() {
            let rustc = rustc::locate(rustc)?;
            // An older compiler does not take the flags of a newer cargo.
            let beside = rustc.with_file_name(format!("cargo{EXE_SUFFIX}"));
            if beside.is_file() {
                command = self.start(Command::new(beside), "build");
            }
            command.env("RUSTC", rustc);
            command.arg("--target-dir").arg(self.solution.target_dir.join("bundle/other-rustc"));
        }
        command.arg("--release");
        Ok(command)
    }

    /// The cfgs that rustflags set for the solution besides its `own`, as `name` or
    /// `name="value"`. Cargo has too many places for rustflags to read them any other way.
    pub fn added_cfgs(&self, own: &BTreeSet<String>) -> Result<Vec<String>> {
        let mut command = self.command("rustc");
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

    fn command(&self, verb: &str) -> Command {
        self.select(self.start(cargo(), verb))
    }

    fn start(&self, mut cargo: Command, verb: &str) -> Command {
        cargo.args([verb, "--message-format=json", "--manifest-path"]);
        cargo.arg(&self.solution.package.manifest_path);
        cargo
    }

    /// Makes cargo work on the solution, and on no other program.
    fn select(&self, mut cargo: Command) -> Command {
        let Solution { package, binary, feature_flags, .. } = self.solution;
        let kind = if binary.is_example() { "--example" } else { "--bin" };
        cargo.arg(package_flag(package)).args([kind, &binary.name]).args(feature_flags);
        cargo
    }
}

fn package_flag(package: &Package) -> String {
    format!("--package={}@{}", package.name, package.version)
}
