//! Marks what the solution reaches.
//!
//! An item is kept if kept code names it and rustc does not call it dead. A trait impl is kept
//! with its type and its trait, whether or not anything seems to use it, since `Drop`, overrides
//! and inference act without being named. Fields and variants are never looked at.

use std::collections::HashMap;

use super::facts::{self, Facts};
use super::owners::owners;
use super::report::Report;
use crate::items::{Id, Import, Kind, Meaning, Outline, Scope, Visibility, ROOT};

/// How much a mention counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// From code that rustc followed: what rustc calls dead is not what it meant.
    Weak,
    /// From code that rustc skipped as dead but that stays, and so must compile.
    Strong,
    /// From code that rustc may not have seen, as it is behind a `cfg` that the judge decides.
    Blind,
}

struct Marker<'a> {
    outline: &'a Outline,
    facts: &'a [Facts],
    scope: Scope<'a>,
    report: Option<&'a Report>,
    libraries: Vec<Id>,
    /// For each impl, what it exists for: every group must have a kept item.
    owners: Vec<Vec<Vec<Id>>>,
    /// For each kept item, how much its own mentions count.
    kept: Vec<Option<Claim>>,
    named: HashMap<Name<'a>, Claim>,
    has_blind_code: bool,
    changed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Name<'a> {
    Exactly(Id),
    /// Any item of a module that has this name.
    Free(&'a str),
    /// Any method or associated constant that has this name.
    Member(&'a str),
    /// Any module that has this name, even an empty one.
    Module(&'a str),
}

/// The items to remove. There are none if the report cannot be trusted.
pub fn unused(outline: &Outline, libraries: &[String], report: Option<&Report>) -> Vec<Id> {
    let scope = Scope::new(outline, &|_, _| None);
    let libraries = libraries.iter().filter_map(|it| outline.top_module(it));
    let facts = &facts::collect(outline);
    let owners = outline.ids().map(|id| owners(outline, facts, &scope, id));
    let mut marker = Marker {
        owners: owners.collect(),
        outline,
        facts,
        scope,
        report,
        libraries: libraries.collect(),
        kept: vec![None; outline.ids().len()],
        // `write!` calls this method without the caller naming it.
        named: HashMap::from([(Name::Member("write_fmt"), Claim::Strong)]),
        has_blind_code: false,
        changed: true,
    };
    while std::mem::take(&mut marker.changed) {
        outline.ids().for_each(|id| marker.visit(id));
    }
    if report.is_some() && outline.ids().any(|id| marker.depends_on_judge(id)) {
        return Vec::new();
    }
    let is_unused = |&id: &Id| !marker.is_kept(id) && !outline[id].is_generated;
    outline.ids().filter(is_unused).collect()
}

impl<'a> Marker<'a> {
    fn visit(&mut self, id: Id) {
        let item = &self.outline[id];
        if let Kind::Import(import) = &item.kind {
            self.pass_on(id, import);
        }
        let is_library = self.libraries.contains(&self.outline.top(id));
        // A call stays or goes as a whole.
        let is_tied = item.is_generated && self.is_kept(self.outline.written(id));
        if !is_library
            || self.facts[id].is_pinned
            || is_tied
            || self.is_kept(id)
            || self.is_wanted(id)
        {
            self.keep(id);
        }
    }

    fn is_wanted(&self, id: Id) -> bool {
        let (item, outline) = (&self.outline[id], self.outline);
        let parent = item.parent;
        match (&item.kind, &outline[parent].kind) {
            (Kind::Module, _) => self.named.contains_key(&Name::Module(&item.name)),
            (Kind::Call, _) => false,
            (Kind::Import(_), _) => self.is_import_wanted(id),
            (Kind::Impl, _) => !self.facts[id].header.of_trait.is_empty() && self.has_owners(id),
            (Kind::Rule, _) => {
                // A macro cannot do without rules.
                let is_dead = |&id: &Id| self.is_dead(id);
                let is_needed = !is_dead(&id) || outline[parent].children.iter().all(is_dead);
                self.is_kept(parent) && (is_needed || self.claim_on(parent) == Some(Claim::Blind))
            }
            (Kind::MemberCall, Kind::Impl) => self.has_owners(parent),
            (Kind::MemberCall | Kind::AssociatedType, _) => self.is_kept(parent),
            (_, Kind::Impl) if !self.facts[parent].header.of_trait.is_empty() => {
                let declarations = self.declarations(id);
                let is_declared = declarations.iter().any(|&it| self.is_kept(it));
                self.is_kept(parent) && (declarations.is_empty() || is_declared)
            }
            (_, Kind::Impl) => self.has_owners(parent) && self.is_named(id),
            _ => self.is_named(id),
        }
    }

    fn is_import_wanted(&self, id: Id) -> bool {
        let item = &self.outline[id];
        let exists = |target: &Meaning| target.item().is_none_or(|it| self.is_kept(it));
        let is_visible = item.visibility != Visibility::Private || self.is_kept(item.parent);
        let leads_somewhere = || self.scope.targets(id).iter().any(exists);
        // Nothing tells whether a generated import is used: a trait is, without being named.
        item.is_generated
            || is_visible && (self.has_blind_code || !self.is_dead(id)) && leads_somewhere()
    }

    fn keep(&mut self, id: Id) {
        let claim = self.claim_of(id);
        if self.kept[id] >= Some(claim) {
            return;
        }
        (self.kept[id], self.changed) = (Some(claim), true);
        self.has_blind_code |= claim == Claim::Blind;
        let (item, module) = (&self.outline[id], self.outline.module(id));
        self.keep(item.parent);
        for declaration in self.declarations(id) {
            self.keep(declaration);
        }
        for name in &self.facts[id].mentions.plain {
            let meanings = self.scope.lookup(module, name);
            if meanings.is_empty() {
                self.mention(Name::Free(name), claim);
            }
            for id in meanings.into_iter().filter_map(Meaning::item) {
                self.mention(Name::Exactly(id), claim);
            }
        }
        for name in &self.facts[id].mentions.open {
            self.mention(Name::Free(name), claim);
            self.mention(Name::Member(name), claim);
        }
        for name in &self.facts[id].mentions.imported {
            self.mention(Name::Free(name), Claim::Strong);
            self.mention(Name::Module(name), Claim::Strong);
        }
    }

    /// A mention of an import is one of its target. An import that must stay needs its target.
    fn pass_on(&mut self, id: Id, import: &'a Import) {
        let item = &self.outline[id];
        let claim = self.named.get(&Name::Free(&item.name)).copied();
        if let (Some(claim), Some(original)) = (claim, import.path.last()) {
            self.mention(Name::Free(original), claim);
        }
        let is_fixed = item.is_generated || !self.libraries.contains(&self.outline.top(id));
        if is_fixed && self.is_kept(id) {
            let targets = self.scope.targets(id).into_iter();
            targets.filter_map(Meaning::item).for_each(|it| self.keep(it));
        }
    }

    fn mention(&mut self, name: Name<'a>, claim: Claim) {
        if self.named.get(&name) < Some(&claim) {
            self.named.insert(name, claim);
            self.changed = true;
        }
    }

    /// The strongest mention that could mean this item.
    fn claim_on(&self, id: Id) -> Option<Claim> {
        let item = &self.outline[id];
        let names = item.other_names.iter().chain([&item.name]);
        let names = names.map(|name| match self.outline.is_free(id) {
            true => Name::Free(name),
            false => Name::Member(name),
        });
        let claim = |name| self.named.get(&name).copied();
        names.chain([Name::Exactly(id)]).filter_map(claim).max()
    }

    /// How much the mentions in this item count.
    fn claim_of(&self, id: Id) -> Claim {
        let item = &self.outline[id];
        let related = [self.owners[item.parent].concat(), self.declarations(id)].concat();
        match item.kind {
            Kind::Impl | Kind::AssociatedType | Kind::MemberCall => Claim::Strong,
            Kind::Call if self.facts[id].is_pinned => Claim::Strong,
            _ if self.facts[id].mentions.is_conditional => Claim::Blind,
            Kind::Rule if self.claim_on(item.parent) == Some(Claim::Blind) => Claim::Blind,
            _ if self.report.is_some_and(|it| it.has_dead_part(id)) => Claim::Strong,
            Kind::Rule => self.claim_on(item.parent).unwrap_or(Claim::Weak),
            _ if related.iter().chain([&id]).any(|&it| self.may_be_dead(it)) => Claim::Strong,
            _ => Claim::Weak,
        }
    }

    fn is_named(&self, id: Id) -> bool {
        (self.claim_on(id)).is_some_and(|claim| claim > Claim::Weak || !self.is_dead(id))
    }

    fn is_kept(&self, id: Id) -> bool {
        id == ROOT || self.kept[id].is_some()
    }

    fn has_owners(&self, block: Id) -> bool {
        (self.owners[block].iter()).all(|group| group.iter().any(|&id| self.is_kept(id)))
    }

    /// Calls of one macro share the span of a name in it, so a report is not about one of them.
    fn is_dead(&self, id: Id) -> bool {
        self.is_reported(id) && !self.outline[id].is_generated
    }

    /// rustc is silent about names that begin with `_`.
    fn may_be_dead(&self, id: Id) -> bool {
        self.is_reported(id) || self.outline[id].name.starts_with('_')
    }

    fn is_reported(&self, id: Id) -> bool {
        self.report.is_some_and(|report| report.is_unused(id))
    }

    /// The members of the bundle's own traits that a member of an impl could implement.
    fn declarations(&self, id: Id) -> Vec<Id> {
        let (item, outline) = (&self.outline[id], self.outline);
        let owners = self.owners[item.parent].iter().flatten();
        let traits = owners.filter(|&&owner| matches!(outline[owner].kind, Kind::Trait));
        let members = traits.flat_map(|&owner| outline[owner].children.iter().copied());
        let is_any = matches!(item.kind, Kind::MemberCall);
        let could_be = |&it: &Id| is_any || outline[it].name == item.name;
        members.filter(could_be).collect()
    }

    /// Whether the judge's `cfg`s can change what other kept code refers to. rustc saw only ours.
    fn depends_on_judge(&self, id: Id) -> bool {
        let item = &self.outline[id];
        let is_macro = |it: &Meaning| it.item().is_some_and(|it| self.outline[it].kind.is_macro());
        let is_function = item.other_names.is_empty() && !self.facts[id].is_pinned;
        self.facts[id].mentions.is_conditional
            && match item.kind {
                Kind::Import(_) => {
                    self.is_kept(item.parent) && !self.scope.targets(id).iter().all(is_macro)
                }
                // What varies in these shows in the items that they hold, or that call them.
                Kind::Module | Kind::Macro { .. } | Kind::Rule => false,
                Kind::Value if is_function && !self.facts[id].mentions.is_header_conditional => {
                    false
                }
                _ => self.is_kept(id),
            }
    }
}
