//! The solution's dependencies, and which of them its code is known to reach.
//!
//! A crate is read once kept code names it. Until then a placeholder stands for it.

use std::collections::{BTreeMap, HashSet};

use anyhow::{bail, Result};
use cargo_metadata::Edition;
use itertools::Itertools;
use walkdir::WalkDir;

use super::crates::{placeholder, Crate, CrateId, Dependency, SOLUTION};
use super::exports;
use crate::files;
use crate::refusal::Place;

/// A registry's crate with more source than this is never read. Those that have more, such as
/// libc, take minutes and gigabytes, and leave more than a judge accepts.
const MAX_SOURCE_MIB: u64 = 1;

/// A registry's crate is read together with its dependencies of up to this size. That takes less
/// time than another round of inlining, to learn whether they are needed.
const SMALL_BYTES: u64 = 100 << 10;

pub struct Graph {
    nodes: Vec<Node>,
}

pub struct Node {
    /// Without its dependencies.
    pub about: Crate,
    pub role: Role,
    /// Its dependencies, by the name that its code uses.
    pub edges: BTreeMap<String, CrateId>,
    is_reached: bool,
}

/// What becomes of a crate that is reached.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// It is inlined.
    Source,
    /// The judge has it.
    Provided,
    /// Its calls are expanded. A stand-in is inlined, for the imports of its macros to name.
    ProceduralMacro,
    /// It links native code. It is inlined, and must not outlast pruning.
    Native,
}

impl Node {
    pub fn new(about: Crate, role: Role) -> Self {
        Self { about, role, edges: BTreeMap::new(), is_reached: false }
    }

    /// The bytes of source that reaching it would read, if it is a registry's crate.
    fn published_size(&self) -> Result<Option<u64>> {
        if self.role == Role::Provided || !self.about.is_third_party() {
            return Ok(None);
        }
        if self.role == Role::ProceduralMacro {
            return Ok(Some(0));
        }
        let mut size = 0;
        for entry in WalkDir::new(self.about.root.with_file_name("")) {
            let entry = entry?;
            if entry.path().extension().is_some_and(|extension| extension == "rs") {
                size += entry.metadata()?.len();
            }
        }
        Ok(Some(size))
    }

    fn is_inlined(&self) -> bool {
        self.is_reached && self.role != Role::Provided
    }
}

impl Graph {
    pub fn new(mut nodes: Vec<Node>) -> Self {
        nodes[SOLUTION].is_reached = true;
        Self { nodes }
    }

    /// The crates to inline, the solution first.
    pub fn crates(&self) -> Vec<Crate> {
        let dependency = |&id: &CrateId| match &self.nodes[id] {
            node if node.is_inlined() => Dependency::Inlined(
                self.nodes[..id].iter().filter(|node| node.is_inlined()).count(),
            ),
            node if node.is_reached => Dependency::Provided(node.about.name.clone()),
            _ => Dependency::Unread(id),
        };
        let mut crates = Vec::new();
        for node in self.inlined() {
            let mut about = node.about.clone();
            for (name, id) in &node.edges {
                about.dependencies.insert(name.clone(), dependency(id));
            }
            crates.push(about);
        }
        crates
    }

    pub fn solution(&self) -> &Crate {
        &self.nodes[SOLUTION].about
    }

    fn inlined(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().filter(|node| node.is_inlined())
    }

    /// Marks as reached the crates whose placeholder is among these words. Returns whether any is.
    pub fn reach(&mut self, words: &HashSet<String>) -> Result<bool> {
        let mut has_reached = false;
        for id in 0..self.nodes.len() {
            if self.nodes[id].is_reached || !words.contains(&placeholder(id)) {
                continue;
            }
            if self.nodes[id].published_size()?.is_none_or(|size| size <= MAX_SOURCE_MIB << 20) {
                self.mark_reached(id)?;
                has_reached = true;
            }
        }
        Ok(has_reached)
    }

    fn mark_reached(&mut self, id: CrateId) -> Result<()> {
        let node = &mut self.nodes[id];
        node.is_reached = true;
        if node.role == Role::ProceduralMacro {
            node.about.exports = Some(exports::of(&files::read_text(&node.about.root)?)?);
        }
        if !node.about.is_third_party() {
            return Ok(());
        }
        for next in node.edges.clone().into_values() {
            let dependency = &self.nodes[next];
            let is_small = dependency.published_size()?.is_some_and(|size| size <= SMALL_BYTES);
            if is_small && !dependency.is_reached {
                self.mark_reached(next)?;
            }
        }
        Ok(())
    }

    /// Fails if a placeholder is named. [`Self::reach`] leaves one only for a crate that is too
    /// large.
    pub fn refuse_unread(&self, is_named: impl Fn(&str) -> bool) -> Result<()> {
        let Some(id) = (0..self.nodes.len()).find(|&id| is_named(&placeholder(id))) else {
            return Ok(());
        };
        let about = &self.nodes[id].about;
        bail!(
            "{}: {} has over {MAX_SOURCE_MIB} MiB of source, too much to bundle; {}",
            self.entry_to(about)?,
            about.package.name,
            about.way_out()
        )
    }

    /// The crates of the judge's that the bundle names.
    pub fn provided_in_use(&self) -> impl Iterator<Item = &Crate> {
        let nodes = self.nodes.iter().filter(|node| node.role == Role::Provided && node.is_reached);
        nodes.map(|node| &node.about)
    }

    /// Those, and the others that a macro of theirs could name. No two have the same name.
    pub fn provided(&self) -> Vec<&Crate> {
        if self.provided_in_use().next().is_none() {
            return Vec::new();
        }
        let edges = self.inlined().flat_map(|node| node.edges.values());
        let nodes = edges.map(|&id| &self.nodes[id]).filter(|node| node.role == Role::Provided);
        let all = self.provided_in_use().chain(nodes.map(|node| &node.about));
        all.unique_by(|provided| &provided.name).collect()
    }

    /// Fails if one of [`Self::crates`], which has outlasted pruning, cannot stay.
    pub fn admit(&self, id: CrateId, edition: Edition) -> Result<()> {
        let node = self.inlined().nth(id).expect("the crate is inlined");
        let about = &node.about;
        let name = &about.package.name;
        let reason = match node.role {
            Role::Native => {
                let way_out = about.way_out();
                format!("{name} links native code, which one source file cannot hold; {way_out}")
            }
            Role::Source if about.edition > edition => format!(
                "{name} is written in edition {own}, which can mean something else in {edition} \
                 ({chain}); pass `--edition {own}` if the judge has it, or use an older edition",
                own = about.edition,
                chain = about.chain.join(" → "),
            ),
            _ => return Ok(()),
        };
        bail!("{}: {reason}", self.entry_to(about)?)
    }

    /// The place in the solution's root file that names the dependency which leads to this crate.
    fn entry_to(&self, reached: &Crate) -> Result<Place> {
        let solution = &self.nodes[SOLUTION];
        let text = files::read_text(&solution.about.root)?;
        let line_with = |word: &String| {
            let mut lines =
                text.lines().map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
            lines.position(|mut own| own.any(|own| own == word))
        };
        let leads_there = |id: CrateId| reached.chain.starts_with(&self.nodes[id].about.chain);
        let mut entries =
            solution.edges.iter().filter(|(_, &id)| leads_there(id)).map(|(name, _)| name);
        let line = entries.find_map(line_with).unwrap_or(0);
        Ok(Place::new(&solution.about.root, line + 1))
    }
}
