//! What the flags, the manifests and cargo say about bundling one solution.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use cargo_metadata::{Artifact, Edition};
use itertools::Itertools;

use super::graph::Graph;
use crate::request::{Judge, Options, Step};
use crate::toolchain::cargo::Cargo;
use crate::toolchain::rustc::Rustc;
use crate::toolchain::Build;

pub struct Plan<'a> {
    pub options: &'a Options,
    /// Tells the caller that a step begins.
    pub begin: &'a dyn Fn(Step),
    pub cargo: Cargo<'a>,
    pub judge: &'a Judge,
    pub graph: Graph,
    pub edition: Edition,
    pub warnings: Vec<String>,
    /// What rustc warns of in the solution's own file, as it prints that.
    pub own_warnings: String,
    /// Cargo's compiler, with no flags.
    pub bare_rustc: Rustc,
    pub(super) release_build: OnceCell<Build>,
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

    /// The compiler at `path`, or else cargo's, with the flags and the crates of the judge.
    pub fn rustc(&self, path: Option<&Path>) -> Result<Rustc> {
        let mut rustc = match path {
            Some(path) => Rustc::new(Some(path), self.edition)?,
            None => self.bare_rustc.clone(),
        };
        rustc.edition = self.edition;
        rustc.cfgs = self.cfgs();
        if self.graph.provided_in_use().next().is_some() {
            rustc.externs = match path {
                Some(_) => self.provided_by(&self.build(path)?)?,
                None => self.provided_by(self.release_build()?)?,
            };
        }
        Ok(rustc)
    }

    pub fn release_build(&self) -> Result<&Build> {
        if let Some(build) = self.release_build.get() {
            return Ok(build);
        }
        let build = self.build(None)?;
        Ok(self.release_build.get_or_init(|| build))
    }

    fn build(&self, rustc: Option<&Path>) -> Result<Build> {
        (self.begin)(Step::Build);
        self.cargo.build(rustc)
    }

    /// The flags that give rustc the judge's crates, as this build made them.
    fn provided_by(&self, build: &Build) -> Result<Vec<String>> {
        let mut libraries = BTreeMap::new();
        let provided = self.graph.provided_in_use().chain(self.graph.provided());
        for wanted in provided.unique_by(|provided| &provided.name) {
            // Another version of cargo keeps the same package in another folder.
            let is_namesake =
                |library: &Artifact| library.target.name.replace('-', "_") == wanted.name;
            let same = build.library(|library| library.target.src_path == wanted.root);
            let library = same.or_else(|| build.library(is_namesake));
            let library = library.with_context(|| format!("cargo built no {}", wanted.name))?;
            libraries.insert(wanted.name.clone(), library);
        }
        Ok(build.extern_flags(&libraries))
    }
}
