//! Asks cargo about one binary, with the features that its submission has.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{ensure, Context, Result};
use cargo_metadata::{Artifact, BuildScript, CompilerMessage, Message, Metadata};
use cargo_metadata::{MetadataCommand, Package, PackageId};
use serde::Deserialize;

use crate::{files, Solution};

pub struct Cargo<'a> {
    pub solution: &'a Solution<'a>,
    features: Features,
}

/// The `[package.metadata.bundle]` table.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Features {
    default_features: Option<bool>,
    features: Vec<String>,
}

/// What cargo said while it built.
#[derive(Default)]
pub struct Build {
    pub artifacts: Vec<Artifact>,
    pub diagnostics: Vec<CompilerMessage>,
    scripts: Vec<BuildScript>,
}

impl<'a> Cargo<'a> {
    pub fn new(solution: &'a Solution) -> Result<Self> {
        let features = metadata_table(solution.package, "bundle")?;
        Ok(Self { solution, features })
    }

    /// Cargo shows any errors and warnings, against the user's own files.
    pub fn check(&self) -> Result<Build> {
        self.shown(self.command(cargo(), "check"))
    }

    /// Builds optimised libraries that `rustc`, or else cargo's own compiler, can link with.
    pub fn build(&self, rustc: Option<&Path>) -> Result<Build> {
        // An older compiler does not take the flags of a newer cargo.
        let name = format!("cargo{}", std::env::consts::EXE_SUFFIX);
        let beside = rustc.map(|rustc| rustc.with_file_name(name));
        let program = beside.filter(|it| it.is_file()).map_or(cargo(), Command::new);
        let mut command = self.command(program, "build");
        command.arg("--release");
        if let Some(rustc) = rustc {
            let folder = self.solution.target_dir.join("bundle/other-rustc");
            command.env("RUSTC", rustc).arg("--target-dir").arg(folder);
        }
        self.shown(command)
    }

    /// Checks every crate for these lints alone, optimised as on a judge.
    pub fn lint(&self, lints: &[&str]) -> Result<Build> {
        let mut command = self.command(cargo(), "check");
        let flags = lints.iter().map(|lint| format!("\x1f--force-warn={lint}"));
        let flags = format!("-Awarnings{}", String::from_iter(flags));
        // Other flags would otherwise make cargo rebuild what the user has built.
        let folder = self.solution.target_dir.join("bundle/lints");
        command.arg("--target-dir").arg(folder);
        // Only a very verbose cargo passes on what rustc says about third-party crates.
        command.args(["-vv", "--release", "--message-format=json"]);
        self.run(command.env("CARGO_ENCODED_RUSTFLAGS", flags))
    }

    pub fn metadata(&self) -> Result<Metadata> {
        let mut flags = self.feature_flags();
        // Without this, cargo downloads the dependencies of every other platform.
        flags.push(format!("--filter-platform={}", super::rustc::host()?));
        let mut command = MetadataCommand::new();
        command.manifest_path(&self.solution.package.manifest_path);
        (command.other_options(flags).exec()).context("cannot list the dependencies")
    }

    fn feature_flags(&self) -> Vec<String> {
        let features = self.features.features.iter();
        let mut flags = Vec::from_iter(features.map(|it| format!("--features={it}")));
        if self.features.default_features == Some(false) {
            flags.push("--no-default-features".into());
        }
        flags
    }

    fn command(&self, mut cargo: Command, verb: &str) -> Command {
        let manifest = self.solution.package.manifest_path.as_str();
        cargo.args([verb, "--manifest-path", manifest, "--bin", &self.solution.binary.name]);
        cargo.args(self.feature_flags());
        cargo
    }

    fn shown(&self, mut command: Command) -> Result<Build> {
        command.args(["--quiet", "--message-format=json-render-diagnostics"]);
        self.run(command.stderr(Stdio::inherit()))
    }

    fn run(&self, command: &mut Command) -> Result<Build> {
        let output = command.output().context("cannot run cargo")?;
        ensure!(output.status.success(), "cargo cannot build it");
        let mut build = Build::default();
        for message in Message::parse_stream(&output.stdout[..]) {
            match message? {
                Message::CompilerArtifact(it) => build.artifacts.push(it),
                Message::CompilerMessage(it) => build.diagnostics.push(it),
                Message::BuildScriptExecuted(it) => build.scripts.push(it),
                _ => {}
            }
        }
        Ok(build)
    }
}

impl Build {
    pub fn library(&self, is_it: impl Fn(&Artifact) -> bool) -> Option<&Artifact> {
        let is_library = |it: &&Artifact| !it.target.is_bin() && !it.target.is_custom_build();
        let found = self.artifacts.iter().filter(is_library).filter(|it| is_it(it));
        // A build script can need the same crate with other features. That copy is compiled in
        // full when the binary's is only checked, and unoptimised when the binary's is optimised.
        found.min_by_key(|it| (it.filenames.len(), it.profile.opt_level == "0"))
    }

    pub fn script(&self, package: &PackageId) -> Option<&BuildScript> {
        self.scripts.iter().rfind(|it| it.package_id == *package)
    }
}

/// `[package.metadata.NAME]`, or its defaults if the manifest has no such table.
fn metadata_table<'a, T: Deserialize<'a> + Default>(package: &'a Package, name: &str) -> Result<T> {
    let table = Option::deserialize(&package.metadata[name]).with_context(|| {
        let manifest = files::shown(package.manifest_path.as_ref());
        format!("{manifest}: bad [package.metadata.{name}]")
    })?;
    Ok(table.unwrap_or_default())
}

/// The cargo that started us, or else the one on the path.
fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}
