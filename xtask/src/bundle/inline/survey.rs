//! What must be known about all the crates before one of their files can be rewritten.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::uses::{self, Macros, Uses};
use crate::bundle::graph::{Crate, CrateId, Dependency, SOLUTION};
use crate::bundle::syntax::{Kind, Outline, Tokens, ROOT};

/// Crates that every program can name.
const PRELUDE: [&str; 2] = ["core", "std"];

#[derive(Default)]
pub struct Survey {
    /// The module that each library becomes.
    pub modules: BTreeMap<CrateId, String>,
    pub crates: BTreeMap<CrateId, Facts>,
    pub macros: Macros,
    /// Whether the solution does without `std`, with a panic handler of its own.
    pub is_freestanding: bool,
}

#[derive(Default)]
pub struct Facts {
    /// The crates that its code can name.
    pub externs: BTreeMap<String, Extern>,
    /// Its `#[macro_use] extern crate` items, with the macros that they list, if they do.
    pub macro_uses: Vec<(Extern, Option<Vec<String>>)>,
    /// The macros that it defines.
    pub defines: BTreeSet<String>,
    pub exports: BTreeSet<String>,
    /// The macros that get expanded in it.
    pub calls: BTreeSet<String>,
}

/// Where a crate is in the bundle.
#[derive(Clone, PartialEq)]
pub enum Extern {
    Root,
    Module(String),
    /// It is still a crate, with this name.
    Crate(String),
}

impl Extern {
    pub fn path(&self) -> String {
        match self {
            Self::Root => "crate".to_owned(),
            Self::Module(name) => format!("crate::{name}"),
            Self::Crate(name) => format!("::{name}"),
        }
    }

    /// The import that gives it this name, without `use` and `;`.
    pub fn named(&self, name: &str) -> String {
        match self {
            Self::Module(own) | Self::Crate(own) if own == name => self.path(),
            _ => format!("{} as {name}", self.path()),
        }
    }
}

impl Survey {
    pub fn new(crates: &[Crate], texts: &BTreeMap<CrateId, String>) -> Result<Self> {
        let mut survey = Self::default();
        let mut all = BTreeMap::new();
        for (&id, text) in texts {
            let tokens = Tokens::new(text)?;
            survey.macros.add(&tokens);
            survey.is_freestanding |= has(&tokens, &["[", "panic_handler"]);
            all.insert(id, tokens);
        }
        let root = Outline::new(&texts[&SOLUTION])?;
        for &id in texts.keys().skip(1) {
            let mut direct = crates[SOLUTION].dependencies.iter();
            let known_as =
                direct.find(|(_, it)| matches!(it, Dependency::Inlined(it) if *it == id));
            let known_as = known_as.map(|(name, _)| name);
            let mut name = known_as.unwrap_or(&crates[id].name).clone();
            while survey.is_taken(&name, crates)
                || has(&all[&SOLUTION], &[&name])
                    && (Some(&name) != known_as || clashes(&name, &root, &all))
            {
                name.push('_');
            }
            survey.modules.insert(id, name);
        }
        for (&id, tokens) in &all {
            let facts = survey.facts(id, &crates[id], tokens, &root);
            survey.crates.insert(id, facts);
        }
        Ok(survey)
    }

    /// Where the root of a crate is in the bundle.
    pub fn home(&self, id: CrateId) -> Extern {
        (self.modules.get(&id).cloned()).map_or(Extern::Root, Extern::Module)
    }

    /// The crate that a top-level item with this name belongs to.
    pub fn owner(&self, module: &str) -> CrateId {
        let library = self.modules.iter().find(|(_, name)| *name == module);
        library.map_or(SOLUTION, |(&id, _)| id)
    }

    fn is_taken(&self, name: &str, crates: &[Crate]) -> bool {
        let mut dependencies = crates.iter().flat_map(|it| it.dependencies.values());
        dependencies.any(|it| matches!(it, Dependency::Provided(own, _) if own == name))
            || PRELUDE.contains(&name)
            || name == "alloc"
            || self.modules.values().any(|it| it == name)
    }

    fn facts(&self, id: CrateId, of: &Crate, tokens: &Tokens, root: &Outline) -> Facts {
        let mut facts = Facts::default();
        for (name, dependency) in &of.dependencies {
            let place = match dependency {
                Dependency::Inlined(id) if self.modules.contains_key(id) => self.home(*id),
                Dependency::Provided(name, _) => Extern::Crate(name.clone()),
                _ => continue,
            };
            facts.externs.insert(name.clone(), place);
        }
        let mut own = Uses::default();
        for at in (0..tokens.len()).filter(|&at| !tokens[at].in_rules) {
            own.add(tokens, at);
            if !tokens.are(at, &["extern", "crate"]) || tokens[at].parent.is_some() {
                continue;
            }
            let name = tokens.name(at + 2);
            let place = match facts.externs.get(name) {
                Some(place) => place.clone(),
                None if name == "self" => self.home(id),
                // It is declared at the root of the bundle, where the name must be free.
                None if id != SOLUTION && !PRELUDE.contains(&name) && binds(root, name) => {
                    Extern::Crate(format!("{name}_"))
                }
                None => Extern::Crate(name.to_owned()),
            };
            if let Some(word) = tokens.find_attribute(at, "macro_use") {
                let listed = || tokens.arguments(word + 1).into_iter();
                let listed = || {
                    listed()
                        .map(|it| tokens.name(it.start).to_owned())
                        .collect()
                };
                let listed = (tokens.text(word + 1) == "(").then(listed);
                facts.macro_uses.push((place.clone(), listed));
            }
            let alias = if tokens.text(at + 3) == "as" {
                at + 4
            } else {
                at + 2
            };
            // `std` has all of `core`, under the same paths.
            if !(name == "core" && tokens.text(alias) == "std" && !self.is_freestanding) {
                facts.externs.insert(tokens.name(alias).to_owned(), place);
            }
        }
        facts.calls = self.macros.complete(own).calls;
        for at in uses::definitions(tokens) {
            let is_exported = tokens.find_attribute(at - 2, "macro_export").is_some();
            facts
                .exports
                .extend(is_exported.then(|| tokens.name(at).to_owned()));
            facts.defines.insert(tokens.name(at).to_owned());
        }
        facts
    }
}

fn has(tokens: &Tokens, texts: &[&str]) -> bool {
    (0..tokens.len()).any(|at| tokens.are(at, texts))
}

/// Whether the name of a dependency can also mean something else at the root of the solution.
fn clashes(name: &str, root: &Outline, all: &BTreeMap<CrateId, Tokens>) -> bool {
    const DEFINERS: [&str; 7] = ["as", "enum", "mod", "struct", "trait", "type", "union"];
    let defines = |tokens| DEFINERS.iter().any(|word| has(tokens, &[word, name]));
    binds(root, name) || all.values().any(defines)
}

/// Whether the root of the solution could have a module or a type of this name.
fn binds(root: &Outline, name: &str) -> bool {
    let mut items = root
        .ids()
        .filter(|&id| root.module(id) == ROOT && root[id].name == name);
    items.any(|id| match &root[id].kind {
        // `use name::name` is the usual way to a crate's macro or function.
        Kind::Import(it) => it.declaration.is_some() && !(it.path.len() > 1 && it.path[0] == name),
        kind => kind.is_type_like(),
    })
}
