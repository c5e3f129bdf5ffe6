//! What to bundle, and how.

use std::path::{Path, PathBuf};

use cargo_metadata::{Edition, Package, Target};

/// A binary in a Cargo workspace.
pub struct Solution<'a> {
    pub name: &'a str,
    pub package: &'a Package,
    pub binary: &'a Target,
    pub workspace_root: &'a Path,
    pub target_dir: &'a Path,
}

/// How a bundle is made.
pub struct Options {
    pub no_prune: bool,
    pub minify: bool,
    pub edition: Edition,
    /// The compiler to verify with, if not cargo's.
    pub rustc: Option<PathBuf>,
    /// The crates that the judge provides.
    pub provided: Vec<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            no_prune: false,
            minify: false,
            edition: Edition::E2021,
            rustc: None,
            provided: Vec::new(),
        }
    }
}
