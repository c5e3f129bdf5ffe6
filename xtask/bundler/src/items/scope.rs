//! What a path written in a module stands for, through imports and globs.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::item::{Id, Import, Item, Kind, Visibility, ROOT};
use super::outline::Outline;

/// The longest chain of imports that is followed.
const MAX_ROUNDS: usize = 64;

/// The name that globs are declared under.
const GLOB: &str = "";

/// One of the things that a name stands for. It can have several: one in each namespace, and
/// more under `cfg`s that the judge decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Meaning {
    Item(Id),
    /// Something that the outline does not hold, such as an item of `std`.
    Outside,
}

impl Meaning {
    pub fn item(self) -> Option<Id> {
        match self {
            Self::Item(id) => Some(id),
            Self::Outside => None,
        }
    }
}

/// The crate that a name stands for in a module which has no better meaning for it.
pub type CrateNamed<'a> = &'a dyn Fn(Id, &str) -> Option<Id>;

pub struct Scope<'a> {
    outline: &'a Outline,
    /// The items and imports of each module, by the names that they bind.
    declared: HashMap<Id, HashMap<&'a str, Vec<Id>>>,
    /// What each import leads to.
    targets: Vec<Vec<Meaning>>,
    crate_named: CrateNamed<'a>,
}

/// What the last name of a path can stand for.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Anything,
    TypeLike,
}

/// The search for one name, from a module through its globs.
struct Search<'a> {
    name: &'a str,
    /// The item whose path is being followed. An import never finds itself.
    asker: Id,
    visited: HashSet<Id>,
}

impl<'a> Scope<'a> {
    pub fn new(outline: &'a Outline, crate_named: CrateNamed<'a>) -> Self {
        let mut declared: HashMap<Id, HashMap<&str, Vec<Id>>> = HashMap::new();
        for id in outline.ids().filter(|&id| id != ROOT && outline.is_free(id)) {
            let in_module = declared.entry(outline.module(id)).or_default();
            for name in bound_names(&outline[id]) {
                in_module.entry(name).or_default().push(id);
            }
        }
        let targets = vec![Vec::new(); outline.ids().len()];
        let mut scope = Self { outline, declared, targets, crate_named };
        scope.follow_imports();
        scope
    }

    /// What an import leads to. Never empty.
    pub fn targets(&self, import: Id) -> Vec<Meaning> {
        or_outside(self.targets[import].clone())
    }

    /// What a path in an item stands for. Never empty. A variant stands for its enum.
    pub fn resolve(&self, item: Id, path: &[String]) -> Vec<Meaning> {
        or_outside(self.follow(item, path, Wanted::Anything))
    }

    /// What a name stands for by the module's own items, imports and globs.
    pub fn lookup(&self, module: Id, name: &str) -> Vec<Meaning> {
        self.search(module, module, &mut Search { name, asker: ROOT, visited: HashSet::new() })
    }

    /// Whether it can be a module or a type, and so stand before a `::`.
    pub fn is_type_like(&self, meaning: Meaning) -> bool {
        meaning.item().is_none_or(|id| self.outline[id].kind.is_type_like())
    }

    /// Imports depend on each other in any order, so all are tried until none changes.
    fn follow_imports(&mut self) {
        for _ in 0..MAX_ROUNDS {
            let mut has_changed = false;
            for (id, import) in self.outline.imports() {
                let targets = self.follow_import(id, import);
                has_changed |= targets != self.targets[id];
                self.targets[id] = targets;
            }
            if !has_changed {
                return;
            }
        }
    }

    fn follow_import(&self, id: Id, import: &Import) -> Vec<Meaning> {
        if import.is_glob || import.is_self {
            return self.follow(id, &import.path, Wanted::TypeLike);
        }
        let mut targets = self.follow(id, &import.path, Wanted::Anything);
        if let Some(definition) = import.textual_macro {
            targets.retain(|&target| target != Meaning::Outside);
            targets.push(Meaning::Item(definition));
        }
        targets
    }

    fn follow(&self, item: Id, path: &[String], wanted: Wanted) -> Vec<Meaning> {
        let module = self.outline.module(item);
        let (mut meanings, path) = match path {
            // After a leading `::` comes the name of a crate, whatever the module has.
            [first, rest @ ..] if first.is_empty() => (Vec::new(), rest),
            _ => (vec![Meaning::Item(module)], path),
        };
        for (position, name) in path.iter().enumerate() {
            let members = meanings.iter().flat_map(|&owner| self.members(owner, name, item));
            meanings = members.unique().collect();
            let is_last = position + 1 == path.len();
            if !is_last || wanted == Wanted::TypeLike {
                meanings.retain(|&meaning| self.is_type_like(meaning));
            }
            if position == 0 && meanings.is_empty() {
                meanings
                    .push((self.crate_named)(module, name).map_or(Meaning::Outside, Meaning::Item));
            }
        }
        meanings
    }

    /// What `owner::name` stands for, in a path of the asker's.
    fn members(&self, owner: Meaning, name: &str, asker: Id) -> Vec<Meaning> {
        let Some(module) = owner.item().filter(|&id| self.outline[id].kind.is_module()) else {
            return vec![owner];
        };
        match name {
            "crate" => vec![Meaning::Item(ROOT)],
            "self" => vec![owner],
            "super" => vec![Meaning::Item(self.outline.module(module))],
            _ => {
                let mut search = Search { name, asker, visited: HashSet::new() };
                self.search(module, self.outline.module(asker), &mut search)
            }
        }
    }

    /// What the name stands for in a module or an enum, as far as the viewer may see it.
    fn search(&self, owner: Id, viewer: Id, search: &mut Search) -> Vec<Meaning> {
        let mut meanings = Vec::new();
        if !search.visited.insert(owner) {
            return meanings;
        }
        if self.outline[owner].other_names.iter().any(|variant| variant == search.name) {
            return vec![Meaning::Item(owner)];
        }
        let asker = search.asker;
        let visible = |name| {
            let declared = self.declared.get(&owner).and_then(|names| names.get(name));
            let declared = declared.into_iter().flatten().copied();
            declared.filter(move |&id| id != asker && self.is_visible(id, viewer))
        };
        for id in visible(search.name) {
            match self.outline[id].kind {
                Kind::Import(_) => meanings.extend(&self.targets[id]),
                // A macro has no path until a `use` gives it one.
                Kind::Macro { .. } => {}
                _ => meanings.push(Meaning::Item(id)),
            }
        }
        let has_own_type = meanings.iter().any(|&meaning| self.is_type_like(meaning));
        let globbed = visible(GLOB).flat_map(|glob| &self.targets[glob]);
        for source in globbed.filter_map(|source| source.item()) {
            for meaning in self.search(source, owner, search) {
                let is_hidden = has_own_type && self.is_type_like(meaning);
                if !is_hidden && !meanings.contains(&meaning) {
                    meanings.push(meaning);
                }
            }
        }
        meanings
    }

    fn is_visible(&self, id: Id, viewer: Id) -> bool {
        let outline = self.outline;
        let is_within = |module| module == ROOT || outline.lineage(viewer).contains(&module);
        match outline[id].visibility {
            Visibility::Private => is_within(outline.module(id)),
            Visibility::Super => is_within(outline.module(outline.module(id))),
            Visibility::Restricted => outline.top(viewer) == outline.top(id),
            Visibility::Crate | Visibility::Public => true,
        }
    }
}

/// The names that an item binds in its module.
fn bound_names(item: &Item) -> Vec<&str> {
    match &item.kind {
        Kind::Import(import) if import.is_glob => vec![GLOB],
        // An `extern` block has the names of its contents, and an impl or a call has none.
        _ if item.name.is_empty() => item.other_names.iter().map(String::as_str).collect(),
        _ => vec![&item.name],
    }
}

fn or_outside(meanings: Vec<Meaning>) -> Vec<Meaning> {
    if meanings.is_empty() {
        return vec![Meaning::Outside];
    }
    meanings
}
