//! Marks what the solution reaches. [`Marker::is_wanted`] has a rule for each kind of item.
//!
//! An item is kept if kept code names it and rustc does not call it dead. A trait impl is kept
//! with its type and its trait, whether or not anything seems to use it, since `Drop`, overrides
//! and inference act without being named.

use std::collections::{BTreeSet, HashSet};

use super::doubt;
use super::draft::Draft;
use super::facts::{Facts, Pin};
use super::links::Links;
use super::report::Report;
use crate::items::{Id, Import, Kind, Outline, Visibility, ROOT};

/// How much a mention counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// From a macro call whose expansion the outline holds: only the macro itself is needed.
    Expanded,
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
    links: &'a Links<'a>,
    report: Option<&'a Report>,
    doubted: HashSet<Id>,
    spared: &'a BTreeSet<String>,
    /// By item, how much its own mentions count, if it is kept.
    kept: Vec<Option<Claim>>,
    /// By item, the strongest mention that could mean it.
    claims: Vec<Option<Claim>>,
    /// By item, the strongest mention of its name in a macro, where no path can be followed.
    /// It counts once the item's module is open.
    open_claims: Vec<Option<Claim>>,
    /// The modules and enums whose names a macro could reach: those around kept code, those that
    /// it names, and those that their globs import.
    opened: HashSet<Id>,
    /// By module, whether it passes on something that kept code may use.
    is_gateway: Vec<bool>,
    /// The modules whose names kept code can see, and the traits among those names.
    in_scope: HashSet<Id>,
    /// The names that kept code could take from an import.
    written: HashSet<&'a str>,
    has_blind_code: bool,
    has_changed: bool,
}

/// The items to remove. Those with a name in `spared` stay.
pub fn unused(draft: &Draft, report: Option<&Report>, spared: &BTreeSet<String>) -> Vec<Id> {
    let outline = draft.outline();
    let links = &Links::new(draft);
    let count = outline.ids().len();
    let mut marker = Marker {
        outline,
        facts: &draft.facts,
        links,
        report,
        doubted: report.map_or(HashSet::new(), |_| doubt::doubted(links)),
        spared,
        kept: vec![None; count],
        claims: vec![None; count],
        open_claims: vec![None; count],
        opened: HashSet::from([ROOT]),
        is_gateway: vec![false; count],
        in_scope: HashSet::new(),
        written: spared.iter().map(String::as_str).collect(),
        has_blind_code: false,
        has_changed: true,
    };
    // `write!` calls this method without the caller naming it.
    marker.claim(links.members("write_fmt"), Claim::Strong);
    for name in spared {
        marker.claim(links.free_items(name), Claim::Strong);
        marker.claim(links.members(name), Claim::Strong);
    }
    while marker.has_changed {
        marker.has_changed = false;
        for id in outline.ids() {
            marker.visit(id);
        }
    }
    outline.ids().filter(|&id| !marker.is_kept(id) && !outline[id].is_generated).collect()
}

impl Marker<'_> {
    fn visit(&mut self, id: Id) {
        let item = &self.outline[id];
        if let Some(claim) = self.open_claims[id].filter(|_| self.is_open(id)) {
            self.claim(&[id], claim);
        }
        if item.kind.is_module() && self.claims[id].is_some() {
            self.open([id]);
        }
        if let Kind::Import(import) = &item.kind {
            self.visit_import(id, import);
        }
        if item.is_opaque {
            self.open_gateway(id);
        }
        if self.is_kept(id) || self.is_fixed(id) || self.is_wanted(id) {
            self.keep(id);
        }
    }

    /// Whether it stays whatever names it.
    fn is_fixed(&self, id: Id) -> bool {
        let draft = self.links.draft;
        if draft.is_verbatim[id] {
            // The solution's file loses nothing but an import of a procedural macro that it never uses.
            let targets = &self.links.leads[id].targets;
            return targets.is_empty() || !targets.iter().all(|&target| draft.is_stand_in(target));
        }
        // A call stays or goes as a whole.
        if self.outline[id].is_generated && self.is_kept(self.outline.written(id)) {
            return true;
        }
        match self.facts[id].pin {
            Pin::Never => false,
            Pin::WithCrate => self.is_crate_kept(id),
            Pin::Always => true,
        }
    }

    fn is_wanted(&self, id: Id) -> bool {
        let item = &self.outline[id];
        let parent = item.parent;
        let is_trait_impl = |id: Id| !self.facts[id].header.of_trait.is_empty();
        match (&item.kind, &self.outline[parent].kind) {
            (Kind::Module, _) => self.is_gateway[id] && self.claims[id].is_some(),
            (Kind::Call, _) => false,
            // Nothing tells whether a generated import is used.
            (Kind::Import(_), _) if item.is_generated => self.is_crate_kept(id),
            (Kind::Import(_), _) => self.is_kept(parent) && self.may_use_import(id),
            (Kind::Impl, _) => {
                is_trait_impl(id) && (self.has_owners(id) || self.is_spared_impl(id))
            }
            (Kind::Rule, _) => self.is_kept(parent) && self.may_use_rule(id),
            (Kind::MemberCall, Kind::Impl) => self.has_owners(parent),
            (Kind::MemberCall | Kind::AssociatedType, _) => self.is_kept(parent),
            (_, Kind::Impl) if is_trait_impl(parent) => {
                self.is_kept(parent) && self.is_declared(id)
            }
            (_, Kind::Impl) => self.is_named(id) && self.has_owners(parent),
            (_, Kind::Trait) => {
                self.is_named(id) && (self.is_kept(parent) || self.in_scope.contains(&parent))
            }
            _ => self.is_named(id),
        }
    }

    /// A macro is in scope by the order of the text, whatever its module.
    fn is_open(&self, id: Id) -> bool {
        self.outline[id].kind.is_macro()
            || self.opened.contains(&id)
            || self.opened.contains(&self.outline.module(id))
    }

    fn is_named(&self, id: Id) -> bool {
        self.claims[id].is_some_and(|claim| claim > Claim::Weak || !self.is_dead(id))
    }

    fn may_use_import(&self, id: Id) -> bool {
        let lead = &self.links.leads[id];
        let name = &self.outline[id].name;
        let is_glob = name.is_empty();
        let exists = |&target: &Id| self.is_kept(target) || is_glob && self.is_gateway[target];
        let is_disproved = self.is_dead(id) && !self.has_blind_code && !self.spared.contains(name);
        (lead.acts_unnamed || self.written.contains(name.as_str()))
            && (lead.goes_outside || lead.targets.iter().any(exists))
            && !is_disproved
    }

    fn may_use_rule(&self, id: Id) -> bool {
        let definition = self.outline[id].parent;
        // A macro cannot do without rules.
        let are_all_dead =
            || self.outline[definition].children.iter().all(|&rule| self.is_dead(rule));
        !self.is_dead(id) || self.claims[definition] == Some(Claim::Blind) || are_all_dead()
    }

    /// Whether the trait of this member of an impl keeps it.
    fn is_declared(&self, member: Id) -> bool {
        let mut declarations = self.links.declarations(member).peekable();
        declarations.peek().is_none() || declarations.any(|declaration| self.is_kept(declaration))
    }

    fn has_owners(&self, block: Id) -> bool {
        let is_met = |group: &[Id]| group.is_empty() || group.iter().any(|&id| self.is_kept(id));
        self.links.owners[block].groups().into_iter().all(is_met) && self.is_crate_kept(block)
    }

    fn is_spared_impl(&self, block: Id) -> bool {
        let header = &self.facts[block].header;
        let is_spared = |path: &[String]| path.last().is_none_or(|name| self.spared.contains(name));
        is_spared(&header.of_trait) && is_spared(&header.for_type)
    }

    fn visit_import(&mut self, id: Id, import: &Import) {
        let item = &self.outline[id];
        let targets = &self.links.leads[id].targets;
        if let (Some(claim), Some(original)) = (self.claims[id], import.path.last()) {
            self.claim(targets, claim);
            self.claim_by_name(original, claim);
        }
        if import.is_glob && self.is_open(id) {
            self.open(targets.iter().copied());
        }
        if item.visibility != Visibility::Private && self.may_use_import(id) {
            self.open_gateway(id);
        }
    }

    fn open_gateway(&mut self, by: Id) {
        let module = self.outline.module(by);
        self.has_changed |= !self.is_gateway[module];
        self.is_gateway[module] = true;
    }

    /// Keeps an item, with what it cannot compile without, and makes its mentions count.
    fn keep(&mut self, id: Id) {
        let claim = self.claim_from(id);
        if self.kept[id] >= Some(claim) {
            return;
        }
        self.kept[id] = Some(claim);
        self.has_changed = true;
        self.has_blind_code |= claim == Claim::Blind;

        let links = self.links;
        let item = &self.outline[id];
        if claim == Claim::Expanded && matches!(item.kind, Kind::Rule) {
            return;
        }
        let mentions = &self.facts[id].mentions;
        let referents = links.referents(id, mentions);
        self.claim(&referents.items, claim);
        for name in &mentions.open {
            self.claim_by_name(name, claim);
        }
        let mut needed = vec![item.parent];
        needed.extend(links.declarations(id));
        needed.extend(referents.modules);
        needed.extend(&links.leads[id].modules);
        for name in &mentions.imported {
            self.claim_by_name(name, Claim::Strong);
            needed.extend(links.free_items(name).iter().filter(|&&id| links.is_module(id)));
        }
        if mentions.open.contains("super") {
            // In a macro's rules, it is the parent of whichever module calls the macro.
            match item.kind {
                Kind::Rule => self.open(self.outline.ids()),
                _ => self.open(self.outline.lineage(id)),
            }
        }
        if !matches!(item.kind, Kind::Module | Kind::Import(_)) {
            for module in links.scopes(id) {
                if self.in_scope.insert(module) {
                    self.in_scope.extend(links.traits_in_scope(module));
                    self.open([module]);
                }
            }
        }
        if item.is_generated || links.draft.is_verbatim[id] {
            needed.extend(&links.leads[id].targets);
        }
        // Where it is absent, a glob can supply its name.
        if mentions.is_header_conditional && !self.facts[item.parent].mentions.is_conditional {
            self.claim(links.free_items(&item.name), Claim::Weak);
        }

        let own_path = match &item.kind {
            Kind::Import(import) => Some(&import.path),
            _ => None,
        };
        let is_local = |path: &&Vec<String>| {
            path.len() == 1 || !matches!(path[0].as_str(), "alloc" | "core" | "std")
        };
        let segments = mentions.paths.iter().chain(own_path).filter(is_local).flatten();
        self.written.extend(segments.chain(&mentions.open).map(String::as_str));
        for other in needed {
            self.keep(other);
        }
    }

    fn claim(&mut self, items: &[Id], claim: Claim) {
        for &id in items {
            if self.claims[id] < Some(claim) {
                self.claims[id] = Some(claim);
                self.has_changed = true;
            }
        }
    }

    fn claim_by_name(&mut self, name: &str, claim: Claim) {
        for &id in self.links.free_items(name) {
            self.has_changed |= self.open_claims[id] < Some(claim);
            self.open_claims[id] = self.open_claims[id].max(Some(claim));
        }
    }

    fn open(&mut self, modules: impl IntoIterator<Item = Id>) {
        for module in modules {
            self.has_changed |= self.opened.insert(module);
        }
    }

    /// How much the mentions in this item count.
    fn claim_from(&self, id: Id) -> Claim {
        let item = &self.outline[id];
        let facts = &self.facts[id];
        let on_parent = self.claims[item.parent];
        match item.kind {
            Kind::Impl | Kind::AssociatedType | Kind::MemberCall
                if !facts.mentions.is_conditional =>
            {
                Claim::Strong
            }
            _ if facts.mentions.is_conditional => Claim::Blind,
            Kind::Call if item.is_opaque => Claim::Strong,
            Kind::Call => Claim::Expanded,
            Kind::Rule if on_parent == Some(Claim::Expanded) => Claim::Expanded,
            Kind::Rule if on_parent == Some(Claim::Blind) => Claim::Blind,
            _ if self.report.is_some_and(|report| report.has_dead_part(id)) => Claim::Strong,
            Kind::Rule => on_parent.unwrap_or(Claim::Weak),
            _ if self.may_be_skipped(id) => Claim::Strong,
            _ => Claim::Weak,
        }
    }

    /// Whether rustc may have taken this item for dead, and so not followed its mentions.
    fn may_be_skipped(&self, id: Id) -> bool {
        let parent = self.outline[id].parent;
        let owners = self.links.owners[parent].groups().into_iter().flatten().copied();
        let mut related = owners.chain(self.links.declarations(id)).chain([id]);
        // rustc is silent about names that begin with `_`, and about what its own macros define.
        let is_thread_local = self.facts[parent].mentions.calls.contains("thread_local");
        is_thread_local
            || related.any(|id| self.is_reported(id) || self.outline[id].name.starts_with('_'))
    }

    fn is_kept(&self, id: Id) -> bool {
        id == ROOT || self.kept[id].is_some()
    }

    fn is_crate_kept(&self, id: Id) -> bool {
        !self.links.draft.is_library(id) || self.is_kept(self.outline.top(id))
    }

    /// Calls of one macro share the span of a name in it, so a report is not about one of them.
    fn is_dead(&self, id: Id) -> bool {
        self.is_reported(id) && !self.outline[id].is_generated && !self.doubted.contains(&id)
    }

    fn is_reported(&self, id: Id) -> bool {
        self.report.is_some_and(|report| report.is_unused(id))
    }
}
