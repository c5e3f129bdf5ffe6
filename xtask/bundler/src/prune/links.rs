//! Which items each item could refer to.

use std::collections::{BTreeSet, HashMap};

use super::draft::Draft;
use super::imports::Lead;
use super::mentions::Mentions;
use super::owners::Owners;
use crate::items::{Id, Kind, Meaning, Outline, Scope, ROOT};

pub struct Links<'a> {
    pub draft: &'a Draft,
    /// By item.
    pub owners: Vec<Owners>,
    /// By item.
    pub leads: Vec<Lead>,
    outline: &'a Outline,
    scope: Scope<'a>,
    /// The items of modules, by name.
    free: HashMap<&'a str, Vec<Id>>,
    /// The items of traits and impls, by name.
    members: HashMap<&'a str, Vec<Id>>,
    /// The names under which the bundle's traits are defined or imported.
    trait_names: BTreeSet<&'a str>,
    /// Whether a name that its module does not seem to have could still be an item's.
    has_hidden_imports: bool,
}

/// What some mentions could mean.
#[derive(Default)]
pub struct Referents {
    pub items: Vec<Id>,
    /// The modules that their paths go through.
    pub modules: Vec<Id>,
}

impl<'a> Links<'a> {
    pub fn new(draft: &'a Draft) -> Self {
        let outline = draft.outline();
        let scope = Scope::new(outline, &|_, _| None);
        let mut free = HashMap::<&str, Vec<Id>>::new();
        let mut members = HashMap::<&str, Vec<Id>>::new();
        for id in outline.ids() {
            let index = if outline.is_free(id) { &mut free } else { &mut members };
            let names = outline[id].other_names.iter().chain([&outline[id].name]);
            for name in names.filter(|name| !name.is_empty()) {
                index.entry(name).or_default().push(id);
            }
        }
        let lead = |id: Id| match &outline[id].kind {
            Kind::Import(import) => Lead::of(id, import, outline, &scope),
            _ => Lead::default(),
        };
        let leads: Vec<Lead> = outline.ids().map(lead).collect();
        let is_trait = |&id: &Id| matches!(outline[id].kind, Kind::Trait);
        let traits =
            outline.ids().filter(|id| is_trait(id) || leads[*id].targets.iter().any(is_trait));
        Self {
            draft,
            trait_names: traits.map(|id| outline[id].name.as_str()).collect(),
            owners: outline.ids().map(|id| Owners::of(id, draft, &scope)).collect(),
            leads,
            has_hidden_imports: draft.facts.iter().any(|facts| facts.has_hidden_imports),
            outline,
            scope,
            free,
            members,
        }
    }

    pub fn free_items(&self, name: &str) -> &[Id] {
        self.free.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn members(&self, name: &str) -> &[Id] {
        self.members.get(name).map_or(&[], Vec::as_slice)
    }

    /// What these mentions could mean, where they stand in this item. An open name could also be
    /// any of its [`Self::free_items`].
    pub fn referents(&self, item: Id, mentions: &Mentions) -> Referents {
        let mut found = Referents::default();
        for path in &mentions.paths {
            self.follow(item, path, &mut found);
        }
        for name in mentions.members.iter().chain(&mentions.open) {
            found.items.extend(self.members(name));
        }
        found
    }

    fn follow(&self, item: Id, path: &[String], found: &mut Referents) {
        let is_module = |meaning: &Meaning| meaning.item().is_some_and(|id| self.is_module(id));
        let mut previous = Vec::new();
        for (position, name) in path.iter().enumerate() {
            let meanings = self.scope.resolve(item, &path[..=position]);
            let is_last = position + 1 == path.len();
            for id in meanings.iter().filter_map(|meaning| meaning.item()) {
                if !self.is_module(id) {
                    found.items.push(id);
                } else if !is_last {
                    found.modules.push(id);
                }
            }
            if !previous.iter().all(is_module) {
                found.items.extend(self.members(name));
            }
            if meanings.contains(&Meaning::Outside) {
                // A `#[macro_use]` brings in derives and attributes without a trace.
                let is_possible =
                    |&&id: &&Id| self.has_hidden_imports || self.draft.is_stand_in(id);
                if position == 0 || previous.iter().any(is_module) {
                    found.items.extend(self.free_items(name).iter().filter(is_possible));
                }
            }
            previous = meanings;
        }
    }

    /// The modules whose names an item can see: its own, and any that a `use` in it could open.
    pub fn scopes(&self, item: Id) -> Vec<Id> {
        let mut scopes = vec![self.outline.module(item)];
        for name in &self.draft.facts[item].mentions.imported {
            if name == "super" || name == "crate" {
                scopes.extend(self.outline.lineage(item).chain([ROOT]));
            }
            for &named in self.free_items(name) {
                scopes.push(named);
                scopes.extend(&self.leads[named].targets);
            }
        }
        scopes.retain(|&id| self.is_module(id));
        scopes
    }

    /// The bundle's traits whose methods code in this module can call without naming the trait.
    pub fn traits_in_scope(&self, module: Id) -> impl Iterator<Item = Id> + '_ {
        let meanings =
            self.trait_names.iter().flat_map(move |name| self.scope.lookup(module, name));
        meanings
            .filter_map(Meaning::item)
            .filter(|&id| matches!(self.outline[id].kind, Kind::Trait))
    }

    pub fn is_module(&self, id: Id) -> bool {
        matches!(self.outline[id].kind, Kind::Module)
    }

    /// The members of the bundle's own traits that a member of an impl could implement.
    pub fn declarations(&self, member: Id) -> impl Iterator<Item = Id> + '_ {
        let item = &self.outline[member];
        let traits = self.owners[item.parent].of_trait.iter();
        let declared = traits.flat_map(|&owner| self.outline[owner].children.iter().copied());
        let could_be_any = matches!(item.kind, Kind::MemberCall);
        declared.filter(move |&id| could_be_any || self.outline[id].name == item.name)
    }
}
