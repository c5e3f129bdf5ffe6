//! The crates that cargo builds a binary from, each as cargo configured it for that binary.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{Artifact, BuildScript, DepKindInfo, DependencyKind, Edition};
use cargo_metadata::{Metadata, Package, PackageId};

use super::{refusal, Options};
use crate::toolchain::cargo::{Build, Cargo};

/// A crate's place in the graph.
pub type CrateId = usize;

/// The binary itself.
pub const SOLUTION: CrateId = 0;

pub struct Crate {
    /// As rustc knows it, with underscores.
    pub name: String,
    pub package: Package,
    pub root: PathBuf,
    pub edition: Edition,
    /// Its features and what its build script set, as `name` or `name="value"`.
    pub cfgs: BTreeSet<String>,
    /// What cargo and its build script give to `env!`.
    pub variables: BTreeMap<String, String>,
    /// By the name that this crate's code uses.
    pub dependencies: BTreeMap<String, Dependency>,
    /// The packages through which the solution depends on it, ending with its own.
    chain: Vec<String>,
}

#[derive(PartialEq)]
pub enum Dependency {
    Inlined(CrateId),
    /// The judge has it, under this name.
    Provided(String),
    /// It cannot be inlined, for this reason.
    Refused(String),
}

pub fn resolve(cargo: &Cargo, options: &Options) -> Result<Vec<Crate>> {
    let build = cargo.check()?;
    let metadata = cargo.metadata()?;
    for name in &options.provided {
        let is_known = metadata.packages.iter().any(|it| is_named(it, name));
        ensure!(is_known, "--extern {name}: no dependency has that name");
    }
    let package = cargo.solution.package;
    let binary = build.artifacts.iter().find(|it| it.target.is_bin());
    let binary = binary.context("cargo checked no binary")?;
    let mut crates = vec![Crate::new(package, binary, &build, &[])];
    let mut next = SOLUTION;
    while next < crates.len() {
        for (name, package, artifact) in dependencies(&crates[next], next, &metadata, &build) {
            let found = Crate::new(package, artifact, &build, &crates[next].chain);
            let dependency = if options.provided.iter().any(|it| is_named(package, it)) {
                Dependency::Provided(found.name)
            } else if let Err(reason) = found.admit(artifact, &build, options.edition) {
                Dependency::Refused(reason.to_string())
            } else if let Some(id) = crates.iter().position(|it| it.root == found.root) {
                Dependency::Inlined(id)
            } else {
                crates.push(found);
                Dependency::Inlined(crates.len() - 1)
            };
            crates[next].dependencies.insert(name, dependency);
        }
        next += 1;
    }
    let admitted = crates[SOLUTION].admit(binary, &build, options.edition);
    admitted.with_context(|| refusal::place(&crates[SOLUTION].root, 1))?;
    Ok(crates)
}

/// Whether `--extern NAME` means this package.
fn is_named(package: &Package, name: &str) -> bool {
    let libraries = package.targets.iter().filter(|it| it.is_lib());
    let mut names = libraries.map(|it| &it.name).chain([&*package.name]);
    names.any(|it| it.replace('-', "_") == name.replace('-', "_"))
}

/// The metadata describes the whole workspace; only what this build compiled counts.
fn dependencies<'a>(
    of: &Crate,
    id: CrateId,
    metadata: &'a Metadata,
    build: &'a Build,
) -> Vec<(String, &'a Package, &'a Artifact)> {
    let nodes = metadata.resolve.iter().flat_map(|resolve| &resolve.nodes);
    let edges = (nodes.filter(|node| node.id == of.package.id)).flat_map(|node| &node.deps);
    let is_normal = |it: &DepKindInfo| it.kind == DependencyKind::Normal;
    let edges = edges.filter(|edge| edge.dep_kinds.iter().any(is_normal));
    let library = |id: &PackageId| build.library(|it| it.package_id == *id);
    let own = library(&of.package.id).filter(|_| id == SOLUTION);
    let own = own.map(|library| (&library.target.name, &library.package_id));
    (edges.map(|edge| (&edge.name, &edge.pkg)).chain(own))
        .filter_map(|(name, id)| Some((name.replace('-', "_"), &metadata[id], library(id)?)))
        .collect()
}

impl Crate {
    fn new(package: &Package, artifact: &Artifact, build: &Build, chain: &[String]) -> Self {
        let name = artifact.target.name.replace('-', "_");
        let features = (artifact.features.iter()).map(|it| format!("feature={it:?}"));
        let script = build.script(&package.id);
        let cfgs = script.iter().flat_map(|script| &script.cfgs);
        let cfgs = cfgs.map(|it| it.replacen(" = ", "=", 1));
        let mut variables = variables(package, script);
        variables.insert("CARGO_CRATE_NAME".into(), name.clone());
        if artifact.target.is_bin() {
            variables.insert("CARGO_BIN_NAME".into(), artifact.target.name.clone());
        }
        let mut chain = [chain, &[package.name.to_string()]].concat();
        chain.dedup();
        Self {
            name,
            package: package.clone(),
            root: artifact.target.src_path.clone().into(),
            edition: artifact.target.edition,
            cfgs: features.chain(cfgs).collect(),
            variables,
            dependencies: BTreeMap::new(),
            chain,
        }
    }

    fn admit(&self, artifact: &Artifact, build: &Build, edition: Edition) -> Result<()> {
        let (name, chain) = (&self.package.name, self.chain.join(" → "));
        let links = |script: &BuildScript| !script.linked_libs.is_empty();
        let obstacle = if artifact.target.is_proc_macro() {
            "is a procedural macro"
        } else if build.script(&self.package.id).is_some_and(links) {
            "links native code"
        } else if self.edition > edition {
            let own = self.edition;
            bail!(
                "{name} is written in edition {own}, which can mean something else in {edition} \
                ({chain}); pass `--edition {own}` if the judge has it, or use an older edition"
            )
        } else {
            return Ok(());
        };
        bail!(
            "{name} {obstacle}, which one source file cannot hold ({chain}); do without it, or \
            pass `--extern CRATE` for a crate of that chain which the judge provides"
        )
    }

    /// Whether it comes from a registry or from git.
    pub fn is_third_party(&self) -> bool {
        self.package.source.is_some()
    }
}

fn variables(package: &Package, script: Option<&BuildScript>) -> BTreeMap<String, String> {
    fn text(value: &Option<impl ToString>) -> String {
        value.as_ref().map(ToString::to_string).unwrap_or_default()
    }
    let version = &package.version;
    let about = [
        ("NAME", package.name.to_string()),
        ("VERSION", version.to_string()),
        ("VERSION_MAJOR", version.major.to_string()),
        ("VERSION_MINOR", version.minor.to_string()),
        ("VERSION_PATCH", version.patch.to_string()),
        ("VERSION_PRE", version.pre.to_string()),
        ("AUTHORS", package.authors.join(":")),
        ("DESCRIPTION", text(&package.description)),
        ("HOMEPAGE", text(&package.homepage)),
        ("REPOSITORY", text(&package.repository)),
        ("LICENSE", text(&package.license)),
        ("LICENSE_FILE", text(&package.license_file)),
        ("README", text(&package.readme)),
        ("RUST_VERSION", text(&package.rust_version)),
    ];
    let mut all = BTreeMap::from(about.map(|(key, value)| (format!("CARGO_PKG_{key}"), value)));
    let manifest = &package.manifest_path;
    all.insert("CARGO_MANIFEST_PATH".into(), manifest.to_string());
    all.insert("CARGO_MANIFEST_DIR".into(), text(&manifest.parent()));
    if let Some(script) = script {
        all.insert("OUT_DIR".into(), script.out_dir.to_string());
        all.extend(script.env.iter().cloned());
    }
    all
}
