//! What must be known about all the crates before one of their files can be rewritten.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use itertools::Itertools;

use super::home::Home;
use super::module_names;
use super::shadows::{Builtin, Shadows};
use super::uses::{Macros, Uses};
use crate::items::{Id, Outline, ROOT};
use crate::resolve::{placeholder, Crate, CrateId, Dependency, SOLUTION};
use crate::tokens::{ExternCrate, MacroDefinition, Source, Tokens};

pub struct Survey {
    /// The module that each library becomes.
    pub modules: BTreeMap<CrateId, String>,
    pub crates: Vec<CrateFacts>,
    pub macros: Macros,
    /// Whether the program does without `std`, with a panic handler of its own.
    pub is_freestanding: bool,
    /// What `alloc` is called at the root of the bundle, where the solution may use that name.
    alloc_name: &'static str,
}

pub struct CrateFacts {
    /// The crates that its code can name.
    pub externs: BTreeMap<String, Home>,
    pub macro_uses: Vec<MacroUse>,
    exported_macros: BTreeSet<String>,
    /// The macros that get expanded in it.
    called_macros: BTreeSet<String>,
    shadows: Shadows,
}

/// A `#[macro_use] extern crate` of a library.
pub struct MacroUse {
    pub module: String,
    /// The macros that it lists. With no list, it takes them all.
    pub listed: Vec<String>,
}

impl Survey {
    pub fn new(crates: &[Crate], drafts: &[Source]) -> Result<Self> {
        let solution = Outline::new(&drafts[SOLUTION].text)?;
        let mut lexed = Vec::new();
        let mut macros = Macros::default();
        for draft in drafts {
            let tokens = Tokens::new(&draft.text)?;
            macros.add(&tokens);
            lexed.push(tokens);
        }
        let mut all_tokens = lexed.iter().flat_map(Tokens::all);
        let is_alloc_taken = module_names::names_at_root(&solution).any(|name| name == "alloc");
        let mut survey = Self {
            modules: module_names::choose(crates, &lexed, &solution),
            crates: Vec::new(),
            macros,
            is_freestanding: all_tokens.any(|token| token.begins(&["[", "panic_handler"])),
            alloc_name: if is_alloc_taken { "alloc_" } else { "alloc" },
        };
        for (id, tokens) in lexed.iter().enumerate() {
            let facts = survey.facts_of(&crates[id], tokens)?;
            survey.crates.push(facts);
            for item in tokens.root().children().filter_map(ExternCrate::at) {
                survey.add_extern_crate(id, item);
            }
        }
        Ok(survey)
    }

    fn facts_of(&self, of: &Crate, tokens: &Tokens) -> Result<CrateFacts> {
        let mut externs = BTreeMap::new();
        for (name, dependency) in &of.dependencies {
            let home = match dependency {
                Dependency::Inlined(id) => self.home(*id),
                Dependency::Provided(name) => Home::Crate(name.clone()),
                Dependency::Unread(node) => Home::Crate(placeholder(*node)),
            };
            externs.insert(name.clone(), home);
        }
        let mut uses = Uses::default();
        for token in tokens.all().filter(|token| !token.in_rules()) {
            uses.add(token);
        }
        let definitions = tokens.all().filter_map(MacroDefinition::at);
        let exported = definitions.filter(|definition| definition.export().is_some());
        Ok(CrateFacts {
            externs,
            macro_uses: Vec::new(),
            exported_macros: exported.map(|definition| definition.name.name().to_owned()).collect(),
            called_macros: self.macros.complete(uses).calls,
            shadows: Shadows::of(tokens)?,
        })
    }

    /// An `extern crate` at the root of a crate gives a name to all of its modules.
    pub fn add_extern_crate(&mut self, id: CrateId, item: ExternCrate) {
        let name = item.name.name();
        let binding = item.binding.name();
        let home = match self.home_of_extern(id, name) {
            Home::Crate(name) if name == "alloc" => Home::Crate(self.alloc_name.to_owned()),
            home => home,
        };
        let facts = &mut self.crates[id];
        if let (Some(attribute), Home::Module(module)) = (item.head().attribute("macro_use"), &home)
        {
            let listed = attribute.arguments().into_iter();
            let listed = listed.map(|name| name.first.name().to_owned()).collect();
            facts.macro_uses.push(MacroUse { module: module.clone(), listed });
        }
        // `std` has all of `core`, under the same paths.
        let is_stand_in_for_std = name == "core" && binding == "std" && !self.is_freestanding;
        if !is_stand_in_for_std {
            facts.externs.insert(binding.to_owned(), home);
        }
    }

    /// Where the root of a crate is in the bundle.
    pub fn home(&self, id: CrateId) -> Home {
        match self.modules.get(&id) {
            Some(module) => Home::Module(module.clone()),
            None => Home::Root,
        }
    }

    /// The crate that a name stands for in the code of another.
    pub fn find(&self, id: CrateId, name: &str) -> Option<&Home> {
        self.crates[id].externs.get(name)
    }

    /// The crate that `extern crate name` stands for in the code of another.
    pub fn home_of_extern(&self, id: CrateId, name: &str) -> Home {
        match self.find(id, name) {
            Some(home) => home.clone(),
            None if name == "self" => self.home(id),
            None => Home::Crate(name.to_owned()),
        }
    }

    /// The crate that an item of the bundle comes from.
    pub fn owner(&self, bundle: &Outline, item: Id) -> CrateId {
        let top = &bundle[bundle.top(item)].name;
        let library = self.modules.iter().find(|(_, module)| *module == top);
        library.map_or(SOLUTION, |(&id, _)| id)
    }

    /// The module of the bundle that a crate's name stands for in another module.
    pub fn module_of_crate(&self, bundle: &Outline, module: Id, name: &str) -> Option<Id> {
        match self.find(self.owner(bundle, module), name)? {
            Home::Root => Some(ROOT),
            Home::Module(library) => bundle.top_module(library),
            Home::Crate(_) => None,
        }
    }

    /// The crates that call a macro of this crate. Empty unless it is exported.
    pub fn callers(&self, id: CrateId, name: &str) -> Vec<CrateId> {
        if !self.crates[id].exported_macros.contains(name) {
            return Vec::new();
        }
        self.crates.iter().positions(|facts| facts.called_macros.contains(name)).collect()
    }

    /// Whether a call in this module of a crate could reach a macro that is not the compiler's.
    pub fn is_shadowed_in(&self, id: CrateId, builtin: Builtin, module_path: &[String]) -> bool {
        let facts = &self.crates[id];
        facts.shadows.defines_for(builtin, module_path)
            || self.may_import(id, builtin)
            || !facts.macro_uses.is_empty() && self.is_exported(builtin)
    }

    /// The same for a call in the rules of a macro, which could be expanded anywhere.
    pub fn may_be_shadowed(&self, id: CrateId, builtin: Builtin) -> bool {
        self.crates[id].shadows.defines(builtin)
            || self.may_import(id, builtin)
            || self.is_exported(builtin)
    }

    fn may_import(&self, id: CrateId, builtin: Builtin) -> bool {
        let own = &self.crates[id].shadows;
        let has_name = own.imported.contains(&builtin) || own.exported.contains(&builtin);
        has_name && self.crates.iter().any(|facts| facts.shadows.defines(builtin))
    }

    fn is_exported(&self, builtin: Builtin) -> bool {
        self.crates.iter().any(|facts| facts.shadows.exported.contains(&builtin))
    }
}
