//! The workspace that a command runs in, and its problems.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{Message, MetadataCommand, Package, Target};
use itertools::Itertools;
use serde::Deserialize;

use crate::files;
use crate::problem::settings::Settings;
use crate::progress::progress;
use crate::run::process::Program;

pub struct Workspace {
    pub root: PathBuf,
    pub target_dir: PathBuf,
    /// Sorted by name.
    problems: Vec<Problem>,
}

/// A member of the workspace that has a binary.
pub struct Problem {
    pub name: String,
    pub package: Package,
    /// The folder of its cases, which need not exist.
    pub testdata: PathBuf,
    pub settings: Settings,
}

impl Workspace {
    /// The workspace of `manifest_path`, or else of the current folder.
    pub fn discover(manifest_path: Option<&Path>) -> Result<Self> {
        let mut command = MetadataCommand::new();
        if let Some(path) = manifest_path {
            command.manifest_path(path);
        }
        let metadata = match command.no_deps().exec() {
            Err(cargo_metadata::Error::CargoMetadata { stderr }) => {
                bail!("{}", stderr.trim().trim_start_matches("error: "))
            }
            result => result.context("cannot run cargo")?,
        };
        let root = PathBuf::from(metadata.workspace_root);
        let problems = (metadata.packages.into_iter())
            .filter(|package| package.name != env!("CARGO_PKG_NAME"))
            .filter(|package| package.targets.iter().any(Target::is_bin))
            .sorted_by(|a, b| a.name.cmp(&b.name))
            .map(|package| Problem::new(package, &root))
            .try_collect()?;
        Ok(Self { root, target_dir: metadata.target_directory.into(), problems })
    }

    pub fn problem(&self, name: &str) -> Result<&Problem> {
        let problems = self.select(&[])?;
        let found = problems.iter().find(|problem| problem.name == name);
        found.copied().with_context(|| {
            let known = problems.iter().map(|problem| &problem.name).join(", ");
            format!("no problem is named `{name}`; this workspace has {known}")
        })
    }

    /// The problems with these names, or all of them if none is named.
    pub fn select(&self, names: &[String]) -> Result<Vec<&Problem>> {
        ensure!(
            !self.problems.is_empty(),
            "the workspace at {} has no problems: none of its crates has a binary",
            self.root.display()
        );
        if names.is_empty() {
            return Ok(self.problems.iter().collect());
        }
        let names = names.iter().unique();
        names.map(|name| self.problem(name)).collect()
    }
}

impl Problem {
    fn new(package: Package, root: &Path) -> Result<Self> {
        Ok(Self {
            name: package.name.to_string(),
            testdata: root.join("testdata").join(package.name.as_str()),
            settings: metadata_table(&package, "judge")?,
            package,
        })
    }

    /// The solver: the only binary, the `default-run` one, or the one named after the crate.
    pub fn binary(&self) -> Result<&Target> {
        let binaries = || self.package.targets.iter().filter(|it| it.is_bin());
        let preferred = self.package.default_run.as_ref().unwrap_or(&self.name);
        (binaries().exactly_one().ok())
            .or_else(|| binaries().find(|binary| binary.name == *preferred))
            .with_context(|| {
                let name = &self.name;
                format!("{name} has several binaries; name one as `default-run` in its Cargo.toml")
            })
    }

    /// Builds one of the crate's binaries or examples, optimised. Cargo reports any errors.
    pub fn build(&self, target: &Target) -> Result<Program> {
        let kind = if target.is_bin() { "--bin" } else { "--example" };
        let building = progress("building {msg}…", 0);
        building.set_message(target.name.clone());
        let output = cargo()
            .args(["build", "--quiet", "--release", kind, &target.name])
            .arg("--message-format=json-render-diagnostics")
            .args(["--manifest-path", self.package.manifest_path.as_str()])
            .stderr(Stdio::inherit())
            .output()
            .context("cannot run cargo")?;
        ensure!(output.status.success(), "{} does not build", target.name);
        Message::parse_stream(&output.stdout[..])
            .find_map(|message| match message {
                Ok(Message::CompilerArtifact(artifact)) => artifact.executable,
                _ => None,
            })
            .map(Program::new)
            .with_context(|| format!("cargo built no program for {}", target.name))
    }
}

/// `[package.metadata.NAME]`, or its defaults if the manifest has no such table.
pub fn metadata_table<'a, T: Deserialize<'a> + Default>(
    package: &'a Package,
    name: &str,
) -> Result<T> {
    let table = Option::deserialize(&package.metadata[name]).with_context(|| {
        let manifest = files::shown(package.manifest_path.as_ref());
        format!("{manifest}: bad [package.metadata.{name}]")
    })?;
    Ok(table.unwrap_or_default())
}

/// The cargo that started us, or else the one on the path.
pub fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}
