//! What the commands ask of cargo: a workspace's members, and one of their programs built.

use std::path::Path;
use std::process::{Command, Stdio};
use std::rc::Rc;

use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{Message, Metadata, MetadataCommand, Package, Target};

use crate::progress::progress;
use crate::run::program::Program;
use crate::run::source::Profile;

/// One binary or example of a package.
#[derive(Clone)]
pub struct CargoTarget {
    /// Shared, since a package may have hundreds of binaries.
    pub package: Rc<Package>,
    pub target: Target,
}

/// The workspace of a manifest, without its dependencies.
pub fn members(manifest: &Path) -> Result<Metadata> {
    match MetadataCommand::new().manifest_path(manifest).no_deps().exec() {
        Err(cargo_metadata::Error::CargoMetadata { stderr }) => {
            bail!("{}", stderr.trim().trim_start_matches("error: "))
        }
        result => result.context("cannot run cargo"),
    }
}

impl CargoTarget {
    pub fn new(package: &Rc<Package>, target: &Target) -> Self {
        Self { package: Rc::clone(package), target: target.clone() }
    }

    /// The folder of the crate's manifest.
    pub fn folder(&self) -> &Path {
        let folder = self.package.manifest_path.parent();
        folder.expect("a manifest is in a folder").as_std_path()
    }

    /// The file that has its `main`.
    pub fn source(&self) -> &Path {
        self.target.src_path.as_std_path()
    }

    /// Builds it optimised. Cargo shows any errors and warnings.
    pub fn build(&self) -> Result<Program> {
        self.build_as(Profile::Release)
    }

    pub fn build_as(&self, profile: Profile) -> Result<Program> {
        self.build_with(profile, Stdio::inherit())
    }

    fn build_with(&self, profile: Profile, diagnostics: Stdio) -> Result<Program> {
        let name = &self.target.name;
        let kind = if self.target.is_bin() { "--bin" } else { "--example" };
        let profile = if profile == Profile::Debug { "dev" } else { "release" };
        let building = progress("building {msg}…", 0);
        building.set_message(name.clone());
        let cargo = std::env::var_os("CARGO").unwrap_or("cargo".into());
        let output = Command::new(cargo)
            .args(["build", "--quiet", "--profile", profile, kind, name])
            .arg("--message-format=json-render-diagnostics")
            .args(["--manifest-path", self.package.manifest_path.as_str()])
            .args(["--package", &self.package.id.repr])
            .stderr(diagnostics)
            .output()
            .context("cannot run cargo")?;
        ensure!(output.status.success(), "{name} does not build");
        Message::parse_stream(&output.stdout[..])
            .find_map(|message| match message {
                Ok(Message::CompilerArtifact(artifact)) => artifact.executable,
                _ => None,
            })
            .map(Program::new)
            .with_context(|| format!("cargo built no program for {name}"))
    }
}
