//! Finds the crates that the solution depends on, breadth first.

use std::collections::BTreeMap;

use cargo_metadata::{Artifact, DependencyKind, Metadata, NodeDep, Package, PackageId};

use super::crates::{Crate, CrateId, SOLUTION};
use super::graph::{Node, Role};
use crate::request::{Options, Solution};
use crate::toolchain::Build;

pub struct Walk<'a> {
    pub solution: &'a Solution<'a>,
    pub options: &'a Options,
    pub metadata: &'a Metadata,
    pub build: &'a Build,
    pub local_cfgs: &'a [String],
}

impl Walk<'_> {
    pub fn nodes(&self, solution: Crate) -> Vec<Node> {
        let mut nodes = vec![Node::new(solution, Role::Source)];
        let mut next = SOLUTION;
        while next < nodes.len() {
            let mut dependencies = self.dependencies(&nodes[next], next);
            nodes[next].about.externs = self.build.extern_flags(&dependencies);
            if matches!(nodes[next].role, Role::Provided | Role::ProceduralMacro) {
                dependencies.clear();
            }
            for (name, library) in dependencies {
                let known =
                    nodes.iter().position(|node| node.about.root == library.target.src_path);
                let id = known.unwrap_or(nodes.len());
                if known.is_none() {
                    nodes.push(self.node(library, &nodes[next].about));
                }
                nodes[next].edges.insert(name, id);
            }
            next += 1;
        }
        nodes
    }

    /// The metadata describes the whole workspace; only what this build compiled counts.
    fn dependencies(&self, node: &Node, id: CrateId) -> BTreeMap<String, &Artifact> {
        let package = &node.about.package.id;
        let is_example = id == SOLUTION && self.solution.binary.is_example();
        let is_linked = |edge: &&NodeDep| {
            edge.dep_kinds.iter().any(|info| match info.kind {
                DependencyKind::Normal => true,
                DependencyKind::Development => is_example,
                _ => false,
            })
        };
        let library = |id: &PackageId| match node.role {
            Role::ProceduralMacro => self.build.host_library(id),
            _ => self.build.library(|artifact| artifact.package_id == *id),
        };

        let mut found = BTreeMap::new();
        let edges = self.metadata.resolve.iter().flat_map(|resolve| &resolve[package].deps);
        for edge in edges.filter(is_linked) {
            found
                .extend(library(&edge.pkg).map(|artifact| (edge.name.replace('-', "_"), artifact)));
        }
        if id == SOLUTION {
            found.extend(library(package).map(|own| (own.target.name.replace('-', "_"), own)));
        }
        found
    }

    fn node(&self, library: &Artifact, dependent: &Crate) -> Node {
        let package = &self.metadata[&library.package_id];
        let mut about = Crate::new(package, library, self.build, &dependent.chain);
        if about.is_third_party() {
            // No judge sets a third party's own cfgs, so they are decided as for `cargo run`.
            let own = self.local_cfgs.iter().filter(|cfg| !cfg.starts_with("target_"));
            about.cfgs.extend(own.cloned());
        }
        let script = self.build.script(&package.id);
        let role = if self.is_provided(&about) {
            Role::Provided
        } else if library.target.is_proc_macro() {
            Role::ProceduralMacro
        } else if script.is_some_and(|script| !script.linked_libs.is_empty()) {
            Role::Native
        } else {
            Role::Source
        };
        Node::new(about, role)
    }

    fn is_provided(&self, library: &Crate) -> bool {
        let package = &library.package;
        // The user's own crate is inlined, even if the judge has one of the same name.
        let is_listed = self.solution.judge.provided(&package.name).is_some();
        let is_flagged = self.options.provided.iter().any(|name| is_named(package, name));
        is_flagged || is_listed && library.is_third_party()
    }
}

/// Whether `--extern NAME` means this package.
pub fn is_named(package: &Package, name: &str) -> bool {
    let libraries = package.targets.iter().filter(|target| target.is_lib());
    let mut names = libraries.map(|library| &library.name).chain([&*package.name]);
    names.any(|own| own.replace('-', "_") == name.replace('-', "_"))
}
