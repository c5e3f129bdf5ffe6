//! Starts cargo, and reads what it says while it builds.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{bail, Context, Result};
use cargo_metadata::{Artifact, BuildScript, CompilerMessage, Message, Metadata};
use cargo_metadata::{MetadataCommand, Package, PackageId, Target};
use itertools::Itertools;

/// The cargo that started us, or else the one on the path.
pub fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// The flags that make cargo work on this binary or example, and on no other.
pub fn selecting(package: &Package, target: &Target) -> [String; 3] {
    let kind = if target.is_example() { "example" } else { "bin" };
    [
        format!("--manifest-path={}", package.manifest_path),
        format!("--package={}@{}", package.name, package.version),
        format!("--{kind}={}", target.name),
    ]
}

pub fn metadata(manifest: &Path, flags: Vec<String>) -> Result<Metadata> {
    match MetadataCommand::new().manifest_path(manifest).other_options(flags).exec() {
        Err(cargo_metadata::Error::CargoMetadata { stderr }) => {
            bail!("{}", stderr.trim().trim_start_matches("error: "))
        }
        result => result.context("cannot run cargo"),
    }
}

/// What cargo said while it built.
#[derive(Default)]
pub struct Build {
    pub artifacts: Vec<Artifact>,
    pub diagnostics: Vec<CompilerMessage>,
    /// What rustc printed, if it was asked to.
    pub printed: Vec<String>,
    scripts: Vec<BuildScript>,
}

impl Build {
    /// Runs cargo, which shows any errors and warnings on `stderr`, against the user's files.
    pub fn showing_diagnostics(command: &mut Command, stderr: Stdio) -> Result<Self> {
        Self::run(
            command.args(["--quiet", "--message-format=json-render-diagnostics"]).stderr(stderr),
        )
    }

    /// Runs a cargo that has been told to speak JSON.
    pub fn run(command: &mut Command) -> Result<Self> {
        let output = command.output().context("cannot run cargo")?;
        if !output.status.success() {
            // This is empty if cargo has shown its errors itself.
            let stderr = String::from_utf8_lossy(&output.stderr);
            let errors = stderr.lines().skip_while(|line| !line.starts_with("error"));
            bail!("{}", ["cargo cannot build it"].into_iter().chain(errors).join("\n"));
        }
        let mut build = Self::default();
        for message in Message::parse_stream(&output.stdout[..]) {
            match message? {
                Message::CompilerArtifact(artifact) => build.artifacts.push(artifact),
                Message::CompilerMessage(diagnostic) => build.diagnostics.push(diagnostic),
                Message::BuildScriptExecuted(script) => build.scripts.push(script),
                Message::TextLine(line) => build.printed.push(line),
                _ => {}
            }
        }
        Ok(build)
    }

    /// The binary or example that was asked for.
    pub fn program(&self) -> Result<&Artifact> {
        let program = self.artifacts.iter().find(|artifact| is_program(&artifact.target));
        program.context("cargo built no program")
    }

    pub fn library(&self, is_wanted: impl Fn(&Artifact) -> bool) -> Option<&Artifact> {
        let is_library = |target: &Target| !is_program(target) && !target.is_custom_build();
        let libraries = self.artifacts.iter().filter(|artifact| is_library(&artifact.target));
        // A build script can need the same crate with other features. That copy is compiled in
        // full when the binary's is only checked, and unoptimised when the binary's is optimised.
        libraries
            .filter(|library| is_wanted(library))
            .min_by_key(|library| (library.filenames.len(), library.profile.opt_level == "0"))
    }

    pub fn script(&self, package: &PackageId) -> Option<&BuildScript> {
        self.scripts.iter().rfind(|script| script.package_id == *package)
    }
}

fn is_program(target: &Target) -> bool {
    target.is_bin() || target.is_example()
}
