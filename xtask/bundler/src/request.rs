//! What a caller asks for.

use std::path::{Path, PathBuf};

use cargo_metadata::{Edition, Package, Target};

/// A binary or an example in a Cargo workspace.
pub struct Solution<'a> {
    /// What the bundle calls itself.
    pub name: &'a str,
    pub package: &'a Package,
    pub binary: &'a Target,
    pub workspace_root: &'a Path,
    pub target_dir: &'a Path,
    /// Cargo's flags for the features that its submission has.
    pub feature_flags: Vec<String>,
    /// More flags for the run of rustc that makes [`Bundle::executable`](crate::Bundle::executable).
    pub link_flags: Vec<String>,
    pub judge: Judge,
}

/// How a judge compiles Rust.
pub struct Judge {
    pub name: &'static str,
    /// False if the user has named none, so that these facts are only the usual ones.
    pub is_named: bool,
    /// Oldest first.
    pub editions: &'static [Edition],
    pub cfgs: &'static [&'static str],
    pub crates: Vec<ProvidedCrate>,
}

/// A package that a judge has.
pub struct ProvidedCrate {
    pub name: &'static str,
    /// None if it is not known.
    pub version: Option<&'static str>,
}

impl Judge {
    pub(crate) fn provided(&self, package: &str) -> Option<&ProvidedCrate> {
        self.crates.iter().find(|provided| provided.name == package)
    }
}

/// How a bundle is made.
#[derive(Default)]
pub struct Options {
    pub no_prune: bool,
    pub minify: bool,
    /// Overrides the judge's. By default, the newest among the crates bundled, and at least 2021.
    pub edition: Option<Edition>,
    /// The compiler to verify with, if not cargo's.
    pub rustc: Option<PathBuf>,
    /// Crates that the judge provides, besides those that it lists.
    pub provided: Vec<String>,
    /// Cfgs to verify with, besides the judge's.
    pub cfgs: Vec<String>,
}
