//! What a path written in a module stands for, through imports and globs.

use std::collections::HashMap;

use super::{Id, Import, Kind, Outline, Visibility, ROOT};

/// The longest chain of imports that is followed.
const MAX_ROUNDS: usize = 64;

/// One of the things that a name stands for. It can have several: one in each namespace, and
/// more under `cfg`s that the judge decides.
#[derive(Clone, Copy, PartialEq)]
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
pub type Crates<'a> = &'a dyn Fn(Id, &str) -> Option<Id>;

pub struct Scope<'a> {
    outline: &'a Outline,
    /// By module and name. Globs have the empty name.
    declared: HashMap<Id, HashMap<&'a str, Vec<Id>>>,
    /// What each import leads to.
    targets: Vec<Vec<Meaning>>,
    crates: Crates<'a>,
}

impl<'a> Scope<'a> {
    pub fn new(outline: &'a Outline, crates: Crates<'a>) -> Self {
        let mut scope = Self {
            outline,
            declared: HashMap::new(),
            targets: vec![Vec::new(); outline.ids().len()],
            crates,
        };
        for id in outline.ids().skip(1).filter(|&id| outline.is_free(id)) {
            let names = scope.declared.entry(outline.module(id)).or_default();
            let is_foreign = matches!(outline[id].kind, Kind::Value);
            let foreign = outline[id].other_names.iter().filter(|_| is_foreign);
            let own = Some(&outline[id].name);
            let is_import = matches!(outline[id].kind, Kind::Import(_));
            for name in foreign.chain(own.filter(|name| is_import || !name.is_empty())) {
                names.entry(name).or_default().push(id);
            }
        }
        // Imports depend on each other in any order, so all are tried until none changes.
        for _ in 0..MAX_ROUNDS {
            let before = scope.targets.clone();
            for (id, import) in outline.imports() {
                scope.targets[id] = scope.follow_import(id, import);
            }
            if scope.targets == before {
                break;
            }
        }
        scope
    }

    /// What an import leads to. Never empty.
    pub fn targets(&self, import: Id) -> Vec<Meaning> {
        or_outside(self.targets[import].clone())
    }

    /// What a path in an item stands for. Never empty. A variant stands for its enum.
    pub fn resolve(&self, item: Id, path: &[String]) -> Vec<Meaning> {
        or_outside(self.follow(item, path))
    }

    /// What a name stands for by the module's own items, imports and globs.
    pub fn lookup(&self, module: Id, name: &str) -> Vec<Meaning> {
        self.member(module, name, (module, ROOT), &mut Vec::new())
    }

    /// Whether it can be a module or a type, and so stand before a `::`.
    pub fn is_type_like(&self, meaning: Meaning) -> bool {
        (meaning.item()).is_none_or(|id| self.outline[id].kind.is_type_like())
    }

    fn follow_import(&self, id: Id, import: &Import) -> Vec<Meaning> {
        let mut targets = self.follow(id, &import.path);
        if let Some(definition) = import.textual_macro {
            targets.retain(|&target| target != Meaning::Outside);
            targets.push(Meaning::Item(definition));
        }
        targets
    }

    fn follow(&self, item: Id, path: &[String]) -> Vec<Meaning> {
        let from = self.outline.module(item);
        let (is_global, path) = match path {
            [first, rest @ ..] if first.is_empty() => (true, rest),
            _ => (false, path),
        };
        let mut meanings = Vec::from_iter((!is_global).then_some(Meaning::Item(from)));
        for (position, name) in path.iter().enumerate() {
            meanings = Vec::from_iter(meanings.into_iter().flat_map(|meaning| match meaning {
                Meaning::Item(id) if matches!(self.outline[id].kind, Kind::Module) => {
                    match name.as_str() {
                        "crate" => vec![Meaning::Item(ROOT)],
                        "self" => vec![meaning],
                        "super" => vec![Meaning::Item(self.outline.module(id))],
                        _ => self.member(id, name, (from, item), &mut Vec::new()),
                    }
                }
                _ => vec![meaning],
            }));
            if position + 1 < path.len() {
                meanings.retain(|&meaning| self.is_type_like(meaning));
            }
            if position == 0 && meanings.is_empty() {
                meanings.push((self.crates)(from, name).map_or(Meaning::Outside, Meaning::Item));
            }
        }
        meanings
    }

    /// A name in `module`, as seen `from` another by an `asker`, which never finds itself.
    fn member(
        &self,
        module: Id,
        name: &str,
        (from, asker): (Id, Id),
        visited: &mut Vec<Id>,
    ) -> Vec<Meaning> {
        let outline = self.outline;
        let mut meanings = Vec::new();
        if visited.contains(&module) {
            return meanings;
        }
        visited.push(module);
        let Some(declared) = self.declared.get(&module) else {
            // An enum, whose variants a glob can import.
            let has_it = outline[module].other_names.iter().any(|it| it == name);
            return Vec::from_iter(has_it.then_some(Meaning::Item(module)));
        };
        let is_visible = |&id: &Id| match outline[id].visibility {
            _ if id == asker => false,
            Visibility::Private => module == ROOT || outline.lineage(from).any(|it| it == module),
            Visibility::Restricted => outline.top(from) == outline.top(id),
            Visibility::Crate | Visibility::Public => true,
        };
        let visible = |name| (declared.get(name).into_iter().flatten().copied()).filter(is_visible);
        for id in visible(name) {
            match outline[id].kind {
                Kind::Import(_) => meanings.extend(&self.targets[id]),
                // A macro has no path until a `use` gives it one.
                Kind::Macro { .. } => {}
                _ => meanings.push(Meaning::Item(id)),
            }
        }
        let hides_types = meanings.iter().any(|&it| self.is_type_like(it));
        let sources = visible("").flat_map(|glob| &self.targets[glob]);
        for source in sources.filter_map(|it| it.item()) {
            for meaning in self.member(source, name, (module, asker), visited) {
                if !(meanings.contains(&meaning) || hides_types && self.is_type_like(meaning)) {
                    meanings.push(meaning);
                }
            }
        }
        meanings
    }
}

fn or_outside(meanings: Vec<Meaning>) -> Vec<Meaning> {
    if meanings.is_empty() {
        return vec![Meaning::Outside];
    }
    meanings
}
