//! What must be known about all the crates before one of their files can be rewritten.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::exports::escaped;
use super::externs::Extern;
use super::uses::{Macros, Uses};
use crate::items::{Id, Kind, Outline, ROOT};
use crate::resolve::{Crate, CrateId, Dependency, SOLUTION};
use crate::tokens::{is_among, Tokens};

#[derive(Default)]
pub struct Survey {
    /// The module that each library becomes.
    pub modules: BTreeMap<CrateId, String>,
    pub crates: BTreeMap<CrateId, Facts>,
    pub macros: Macros,
    /// Whether the program does without `std`, with a panic handler of its own.
    pub is_freestanding: bool,
}

#[derive(Default)]
pub struct Facts {
    /// The crates that its code can name.
    pub externs: BTreeMap<String, Extern>,
    pub macro_uses: Vec<MacroUse>,
    /// The macros that it defines, and its aliases, each with the module that its scope ends in.
    defines: Vec<(String, Vec<String>)>,
    /// The names in its `use` declarations.
    imports: BTreeSet<String>,
    pub exports: BTreeSet<String>,
    /// The macros that get expanded in it.
    pub calls: BTreeSet<String>,
}

/// A `#[macro_use] extern crate` of a library.
pub struct MacroUse {
    pub module: String,
    /// The macros that it lists, if it does.
    pub only: Option<BTreeSet<String>>,
}

type Sources<'a> = BTreeMap<CrateId, Tokens<'a>>;

impl Survey {
    pub fn new(crates: &[Crate], texts: &BTreeMap<CrateId, String>) -> Result<Self> {
        let (mut survey, mut sources) = (Self::default(), Sources::new());
        for (&id, text) in texts {
            let tokens = Tokens::new(text)?;
            survey.macros.add(&tokens);
            survey.is_freestanding |= tokens.find(&["[", "panic_handler"]).next().is_some();
            sources.insert(id, tokens);
        }
        let root = Outline::new(&texts[&SOLUTION])?;
        for &id in texts.keys().skip(1) {
            let name = survey.module_name(id, crates, &sources, &root);
            survey.modules.insert(id, name);
        }
        for (&id, tokens) in &sources {
            let mut facts = survey.facts(&crates[id], tokens);
            let items = tokens.find(&["extern", "crate"]);
            for at in items.filter(|&at| tokens[at].parent.is_none()) {
                survey.add_extern(&mut facts, id, tokens, at, &root);
            }
            survey.crates.insert(id, facts);
        }
        Ok(survey)
    }

    /// Whether this is the first reading, whose text only the survey will see.
    pub fn is_pending(&self) -> bool {
        self.crates.is_empty()
    }

    /// Where the root of a crate is in the bundle.
    pub fn home(&self, id: CrateId) -> Extern {
        (self.modules.get(&id).cloned()).map_or(Extern::Root, Extern::Module)
    }

    /// The crate that a name stands for in the code of another.
    pub fn find(&self, id: CrateId, name: &str) -> Option<&Extern> {
        self.crates.get(&id)?.externs.get(name)
    }

    /// The crate that an item of the bundle comes from.
    pub fn owner(&self, bundle: &Outline, item: Id) -> CrateId {
        let top = &bundle[bundle.top(item)].name;
        let library = self.modules.iter().find(|(_, name)| *name == top);
        library.map_or(SOLUTION, |(&id, _)| id)
    }

    /// The crates that call a macro, if this crate exports it.
    pub fn callers(&self, id: CrateId, name: &str) -> Vec<CrateId> {
        let is_exported = (self.crates.get(&id)).is_some_and(|it| it.exports.contains(name));
        let calls = |id: &CrateId| is_exported && self.crates[id].calls.contains(name);
        self.crates.keys().copied().filter(calls).collect()
    }

    /// Whether a call could be to a macro of the user's, and not the compiler's of that name.
    /// A call in a macro's definition has no module of its own.
    pub fn is_shadowed(&self, id: CrateId, name: &str, module: Option<&str>) -> bool {
        let Some(facts) = self.crates.get(&id) else {
            return false;
        };
        let is_imported = facts.imports.contains(name) || facts.exports.contains(name);
        let is_offered = |other: &Facts| match is_imported {
            true => other.defines.iter().any(|it| it.0 == name),
            false => {
                other.exports.contains(name) && (module.is_none() || !facts.macro_uses.is_empty())
            }
        };
        let path = module.map(|it| Vec::from_iter(it.split("::").skip(1).map(String::from)));
        let reaches = |scope| path.as_ref().is_none_or(|it| it.starts_with(scope));
        facts.defines.iter().any(|(it, scope)| it == name && reaches(scope))
            || self.crates.values().any(is_offered)
    }

    /// A name that means this library, and nothing else, at the root of the bundle.
    fn module_name(
        &self,
        id: CrateId,
        crates: &[Crate],
        sources: &Sources,
        root: &Outline,
    ) -> String {
        let mut direct = crates[SOLUTION].dependencies.iter();
        let known_as = direct.find(|it| *it.1 == Dependency::Inlined(id)).map(|it| it.0);
        let is_taken = |name: &String| {
            let mut dependencies = crates.iter().flat_map(|it| it.dependencies.values());
            let is_mentioned = sources[&SOLUTION].find(&[name]).next().is_some();
            is_among(name, "alloc core std")
                || escaped(name) != *name
                || dependencies.any(|it| matches!(it, Dependency::Provided(own) if own == name))
                || self.modules.values().any(|it| it == name)
                || is_mentioned && Some(name) != known_as
                || binds(root, name)
                || sources.values().any(|tokens| defines(tokens, name))
        };
        let mut name = known_as.unwrap_or(&crates[id].name).clone();
        while is_taken(&name) {
            name.push('_');
        }
        name
    }

    fn facts(&self, of: &Crate, tokens: &Tokens) -> Facts {
        let mut facts = Facts::default();
        for (name, dependency) in &of.dependencies {
            let place = match dependency {
                Dependency::Inlined(id) if self.modules.contains_key(id) => self.home(*id),
                Dependency::Provided(name) => Extern::Crate(name.clone()),
                _ => continue,
            };
            facts.externs.insert(name.clone(), place);
        }
        let mut own = Uses::default();
        for at in (0..tokens.len()).filter(|&at| !tokens[at].in_rules) {
            own.add(tokens, at);
        }
        facts.calls = self.macros.complete(own).calls;
        for at in tokens.find(&["macro_rules", "!"]) {
            let name = tokens.name(at + 2);
            if tokens.find_attribute(at, "macro_export").is_some() {
                facts.exports.insert(name.to_owned());
            }
            facts.defines.push((name.to_owned(), macro_scope(tokens, at)));
        }
        for at in (0..tokens.len()).filter(|&at| tokens[at].in_use) {
            let name = tokens.name(at).to_owned();
            if tokens.before(at) == "as" {
                facts.defines.push((name.clone(), Vec::new()));
            }
            facts.imports.insert(name);
        }
        facts
    }

    /// An `extern crate` at the root of a crate gives a name to all of its modules.
    fn add_extern(
        &self,
        facts: &mut Facts,
        id: CrateId,
        tokens: &Tokens,
        at: usize,
        root: &Outline,
    ) {
        let name = tokens.name(at + 2);
        let alias = tokens.name(at + if tokens.text(at + 3) == "as" { 4 } else { 2 });
        let place = match facts.externs.get(name) {
            Some(place) => place.clone(),
            None if name == "self" => self.home(id),
            // It is declared at the root of the bundle, where the name must be free.
            None if name == "alloc" && binds(root, name) => Extern::Crate("alloc_".into()),
            None => Extern::Crate(name.to_owned()),
        };
        let attribute = tokens.find_attribute(at, "macro_use");
        if let (Some(word), Extern::Module(module)) = (attribute, place.clone()) {
            let list = || word + 2..tokens[word + 1].last;
            let names = || list().map(|at| tokens.name(at).to_owned()).collect();
            let only = (tokens.text(word + 1) == "(").then(names);
            facts.macro_uses.push(MacroUse { module, only });
        }
        // `std` has all of `core`, under the same paths.
        if (name, alias) != ("core", "std") || self.is_freestanding {
            facts.externs.insert(alias.to_owned(), place);
        }
    }
}

/// The path of the module whose end is also that of a macro's textual scope.
fn macro_scope(tokens: &Tokens, at: usize) -> Vec<String> {
    let modules = tokens.ancestors(at).filter(|&it| tokens.module(it).is_some());
    let passes_on = |&open: &usize| {
        tokens.find_attribute(open - 2, "macro_use").is_some()
            || (open..tokens.first_item(open + 1)).any(|it| tokens.text(it) == "macro_use")
    };
    // What a macro defines lands wherever that is called.
    let modules = modules.skip_while(passes_on).filter(|_| !tokens[at].in_rules);
    let mut path = Vec::from_iter(modules.map(|open| tokens.before(open).to_owned()));
    path.reverse();
    path
}

/// Whether a crate has an item of this name, which a glob could bring to the root.
fn defines(tokens: &Tokens, name: &str) -> bool {
    const KEYWORDS: &str = "! as const enum fn mod static struct trait type union";
    (tokens.find(&[name])).any(|at| is_among(tokens.before(at), KEYWORDS))
}

/// Whether the root of the solution has this name, other than by `extern crate`.
fn binds(root: &Outline, name: &str) -> bool {
    let is_extern = |id: Id| matches!(&root[id].kind, Kind::Import(it) if it.declaration.is_none());
    (root.ids()).any(|id| root[id].name == name && root.module(id) == ROOT && !is_extern(id))
}
