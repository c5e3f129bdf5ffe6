//! One crate of the solution, as cargo configured it for that solution.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use cargo_metadata::{Artifact, BuildScript, Edition, Package};

use super::exports::Export;
use crate::toolchain::rustc::Rustc;
use crate::toolchain::Build;

/// A crate's place in a list of crates.
pub type CrateId = usize;

/// The binary itself.
pub const SOLUTION: CrateId = 0;

#[derive(Clone)]
pub struct Crate {
    /// As rustc knows it, with underscores.
    pub name: String,
    pub package: Package,
    pub root: PathBuf,
    /// Its macros, if it is a crate of procedural ones. A stand-in takes the place of its files.
    pub exports: Option<Vec<Export>>,
    pub edition: Edition,
    pub(super) features: Vec<String>,
    /// Its features and what its build script set, as `name` or `name="value"`.
    pub cfgs: BTreeSet<String>,
    /// What cargo and its build script give to `env!`.
    pub variables: BTreeMap<String, String>,
    /// By the name that this crate's code uses.
    pub dependencies: BTreeMap<String, Dependency>,
    /// The flags that give rustc those dependencies, as cargo has checked them.
    pub(super) externs: Vec<String>,
    /// The packages through which the solution depends on it, ending with its own.
    pub(super) chain: Vec<String>,
}

#[derive(Clone, PartialEq)]
pub enum Dependency {
    Inlined(CrateId),
    /// It stays a crate of its own, under this name.
    Provided(String),
    /// No kept code is known to name it yet. The number is its place in the graph.
    Unread(usize),
}

impl Dependency {
    /// What the bundle calls a crate that is not in it. Nothing else has an unread one's name, so
    /// that name shows whether the crate is needed.
    pub fn outside_name(&self) -> Option<String> {
        match self {
            Self::Inlined(_) => None,
            Self::Provided(name) => Some(name.clone()),
            Self::Unread(node) => Some(placeholder(*node)),
        }
    }
}

pub fn placeholder(node: usize) -> String {
    format!("__unread_crate_{node}__")
}

impl Crate {
    /// `chain` is that of the crate which depends on it.
    pub(super) fn new(
        package: &Package,
        artifact: &Artifact,
        build: &Build,
        chain: &[String],
    ) -> Self {
        let name = artifact.target.name.replace('-', "_");
        let mut variables = package_variables(package);
        variables.insert("CARGO_CRATE_NAME".into(), name.clone());
        if artifact.target.is_bin() || artifact.target.is_example() {
            variables.insert("CARGO_BIN_NAME".into(), artifact.target.name.clone());
        }
        let features = artifact.features.iter();
        let mut chain = [chain, &[package.name.to_string()]].concat();
        // A binary and its own library are one package.
        chain.dedup();
        let mut new = Self {
            name,
            package: package.clone(),
            root: artifact.target.src_path.clone().into(),
            exports: None,
            edition: artifact.target.edition,
            features: artifact.features.clone(),
            cfgs: features.map(|feature| format!("feature={feature:?}")).collect(),
            variables,
            dependencies: BTreeMap::new(),
            externs: Vec::new(),
            chain,
        };
        if let Some(script) = build.script(&package.id) {
            new.follow(script);
        }
        new
    }

    fn follow(&mut self, script: &BuildScript) {
        self.cfgs.extend(script.cfgs.iter().map(|cfg| cfg.replacen(" = ", "=", 1)));
        self.variables.insert("OUT_DIR".into(), script.out_dir.to_string());
        self.variables.extend(script.env.iter().cloned());
    }

    /// This compiler with the flags and the variables that cargo gives to the crate.
    pub fn configure(&self, rustc: &Rustc) -> Rustc {
        let mut rustc = rustc.clone();
        rustc.edition = self.edition;
        rustc.cfgs = self.cfgs.iter().cloned().collect();
        rustc.externs = self.externs.clone();
        rustc.variables = self.variables.clone();
        rustc
    }

    /// Whether it comes from a registry. One from git may well be the user's own.
    pub fn is_third_party(&self) -> bool {
        self.package.source.as_ref().is_some_and(|source| !source.repr.starts_with("git+"))
    }

    /// What a user can do about code of this crate: the `edit`, if the code is theirs to edit.
    pub fn advice(&self, edit: &str) -> String {
        if self.is_third_party() {
            self.way_out()
        } else {
            edit.to_owned()
        }
    }

    /// What a user can do if this crate cannot be bundled, short of editing it.
    pub fn way_out(&self) -> String {
        format!(
            "the solution reaches it by {}: do without it, perhaps with `default-features = \
             false`, or pass `--judge NAME` or `--extern CRATE` if the judge provides one of those",
            self.chain.join(" → ")
        )
    }
}

fn package_variables(package: &Package) -> BTreeMap<String, String> {
    fn text(value: &Option<impl ToString>) -> String {
        value.as_ref().map(ToString::to_string).unwrap_or_default()
    }
    let version = &package.version;
    let variables = [
        ("CARGO_MANIFEST_DIR", text(&package.manifest_path.parent())),
        ("CARGO_MANIFEST_PATH", package.manifest_path.to_string()),
        ("CARGO_PKG_NAME", package.name.to_string()),
        ("CARGO_PKG_VERSION", version.to_string()),
        ("CARGO_PKG_VERSION_MAJOR", version.major.to_string()),
        ("CARGO_PKG_VERSION_MINOR", version.minor.to_string()),
        ("CARGO_PKG_VERSION_PATCH", version.patch.to_string()),
        ("CARGO_PKG_VERSION_PRE", version.pre.to_string()),
        ("CARGO_PKG_AUTHORS", package.authors.join(":")),
        ("CARGO_PKG_DESCRIPTION", text(&package.description)),
        ("CARGO_PKG_HOMEPAGE", text(&package.homepage)),
        ("CARGO_PKG_REPOSITORY", text(&package.repository)),
        ("CARGO_PKG_LICENSE", text(&package.license)),
        ("CARGO_PKG_LICENSE_FILE", text(&package.license_file)),
        ("CARGO_PKG_README", text(&package.readme)),
        ("CARGO_PKG_RUST_VERSION", text(&package.rust_version)),
    ];
    variables.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

#[cfg(test)]
impl Crate {
    /// One of the user's own crates, with no features and no dependencies.
    pub fn for_test(name: &str, root: PathBuf) -> Self {
        let package = serde_json::json!({
            "name": name, "version": "0.1.0", "id": name, "manifest_path": "Cargo.toml",
            "dependencies": [], "targets": [], "features": {},
        });
        Self {
            name: name.to_owned(),
            package: serde_json::from_value(package).unwrap(),
            root,
            exports: None,
            edition: Edition::E2021,
            features: Vec::new(),
            cfgs: BTreeSet::new(),
            variables: BTreeMap::new(),
            dependencies: BTreeMap::new(),
            externs: Vec::new(),
            chain: Vec::new(),
        }
    }
}
