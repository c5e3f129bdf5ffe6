//! One of a workspace's programs, which cargo builds.

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::rc::Rc;

use anyhow::{Context, Result};
use cargo_metadata::{Package, Target};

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

    /// As [`build`](Self::build), for a caller that starts the program itself.
    pub fn build_executable(&self) -> Result<PathBuf> {
        self.build_with(Profile::Release, Stdio::inherit())
    }

    /// Builds it optimised, with no word from cargo, and returns the executable.
    pub fn build_silently(&self) -> Result<PathBuf> {
        self.build_with(Profile::Release, Stdio::null())
    }

    pub fn build_as(&self, profile: Profile) -> Result<Program> {
        self.build_with(profile, Stdio::inherit()).map(Program::new)
    }

    fn build_with(&self, profile: Profile, diagnostics: Stdio) -> Result<PathBuf> {
        let name = &self.target.name;
        let profile = if profile == Profile::Debug { "dev" } else { "release" };
        let building = progress("building {msg}…", 0);
        building.set_message(name.clone());
        let executable =
            bundler::workspace::build(&self.package, &self.target, profile, diagnostics);
        executable.with_context(|| format!("{name} does not build"))
    }
}
