//! What the flags, the manifests and cargo say about bundling one solution.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use cargo_metadata::{Artifact, Edition};
use itertools::Itertools;

use super::crates::Crate;
use super::graph::Graph;
use crate::request::{Judge, Options};
use crate::toolchain::cargo::Cargo;
use crate::toolchain::rustc::{self, Rustc};
use crate::toolchain::Build;

pub struct Plan<'a> {
    pub options: &'a Options,
    /// Tells the caller that a step begins.
    pub begin: &'a dyn Fn(&str),
    pub cargo: Cargo<'a>,
    pub judge: &'a Judge,
    pub link_flags: &'a [String],
    pub graph: Graph,
    pub edition: Edition,
    pub warnings: Vec<String>,
    /// What rustc warns of in the solution's own file, as it prints that.
    pub own_warnings: String,
    /// Cargo's compiler, with no flags.
    pub bare_rustc: Rustc,
    /// What `cargo check` has made.
    pub(super) check: Build,
}

impl Plan<'_> {
    /// Makes room for a crate of this edition, as far as the flags and the judge allow.
    /// Returns whether the bundle's edition has changed.
    pub fn raise_edition(&mut self, needed: Edition) -> bool {
        let default = needed.max(self.edition).max(Edition::E2021);
        let offered = self.judge.editions;
        let nearest = offered.iter().find(|&&edition| edition >= default).or(offered.last());
        let previous = self.edition;
        self.edition = self.options.edition.or(nearest.copied()).unwrap_or(default);
        self.edition != previous
    }

    /// The cfgs to verify with.
    pub fn cfgs(&self) -> Vec<String> {
        let judges = self.judge.cfgs.iter().map(|&cfg| cfg.to_owned());
        judges.chain(self.options.cfgs.iter().cloned()).unique().collect()
    }

    /// Cargo's compiler with the flags and the crates of the judge. It checks, and cannot link.
    pub fn checker(&self) -> Result<Rustc> {
        let mut rustc = self.bare_rustc.clone();
        rustc.edition = self.edition;
        rustc.cfgs = self.cfgs();
        rustc.externs = extern_flags(&self.check, &self.graph.provided())?;
        Ok(rustc)
    }

    /// The compiler at `path`, or else cargo's, with the judge's crates that a source needs.
    pub fn linker(&self, path: Option<&Path>, source: &str) -> Result<Rustc> {
        let mut rustc = self.checker()?;
        let mut needed = self.graph.provided();
        // Only rustc knows which of them the macros of the others name.
        if !needed.is_empty() {
            match rustc.unused_crates(source)? {
                Some(unused) => needed.retain(|provided| !unused.contains(&provided.name)),
                None => needed = self.graph.provided_in_use().collect(),
            }
        }
        rustc.externs.clear();
        if !needed.is_empty() {
            rustc.externs = extern_flags(&self.build(path, &needed)?, &needed)?;
        }
        if path.is_some() {
            rustc.path = rustc::locate(path)?;
        }
        Ok(rustc)
    }

    /// Cargo builds single packages with the workspace's default features. If those fall short,
    /// it has to build the whole solution.
    fn build(&self, rustc: Option<&Path>, needed: &[&Crate]) -> Result<Build> {
        (self.begin)("building it with cargo");
        let packages = needed.iter().map(|provided| &provided.package).collect_vec();
        match self.cargo.build_packages(rustc, &packages) {
            Ok(build) if needed.iter().all(|provided| has_features(&build, provided)) => Ok(build),
            _ => self.cargo.build(rustc),
        }
    }
}

/// The flags that give rustc these crates, as this build made them.
fn extern_flags(build: &Build, crates: &[&Crate]) -> Result<Vec<String>> {
    let mut libraries = BTreeMap::new();
    for wanted in crates {
        let built = library(build, wanted);
        let built = built.with_context(|| format!("cargo built no {}", wanted.name))?;
        libraries.insert(wanted.name.clone(), built);
    }
    Ok(build.extern_flags(&libraries))
}

/// Whether this build has a crate with all the features that the solution gives it.
fn has_features(build: &Build, wanted: &Crate) -> bool {
    library(build, wanted)
        .is_some_and(|built| wanted.features.iter().all(|feature| built.features.contains(feature)))
}

fn library<'a>(build: &'a Build, wanted: &Crate) -> Option<&'a Artifact> {
    // Another version of cargo keeps the same package in another folder.
    let is_namesake = |library: &Artifact| library.target.name.replace('-', "_") == wanted.name;
    let same = build.library(|library| library.target.src_path == wanted.root);
    same.or_else(|| build.library(is_namesake))
}
