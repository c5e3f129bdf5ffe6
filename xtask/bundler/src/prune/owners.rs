//! The types and traits of the bundle without which an impl can never apply.

use super::draft::Draft;
use crate::items::{Id, Kind, Scope};

/// Aliases of aliases are followed this far; beyond it, the impl is simply kept.
const MAX_ALIASES: usize = 16;

/// Each part is empty if it could be something outside the bundle, and has several items if the
/// judge's `cfg`s choose among them.
#[derive(Default)]
pub struct Owners {
    pub of_trait: Vec<Id>,
    pub argument: Vec<Id>,
    pub for_type: Vec<Id>,
}

impl Owners {
    /// Any item but an impl has none.
    pub fn of(id: Id, draft: &Draft, scope: &Scope) -> Self {
        if !matches!(draft.outline()[id].kind, Kind::Impl) {
            return Self::default();
        }
        let header = &draft.facts[id].header;
        let find = |path| definitions(draft, scope, id, path, MAX_ALIASES).unwrap_or_default();
        Self {
            of_trait: find(&header.of_trait),
            argument: find(&header.argument),
            for_type: find(&header.for_type),
        }
    }

    /// The impl is needed only if an item of each group that is not empty is.
    pub fn groups(&self) -> [&[Id]; 2] {
        // The argument of one of the bundle's traits can be a marker that only inference chooses.
        let for_trait = if self.of_trait.is_empty() { &self.argument } else { &self.of_trait };
        [for_trait, &self.for_type]
    }
}

/// What a path in an item stands for behind any aliases, unless that could be something outside.
fn definitions(
    draft: &Draft,
    scope: &Scope,
    item: Id,
    path: &[String],
    aliases_left: usize,
) -> Option<Vec<Id>> {
    let mut found = Vec::new();
    for meaning in scope.resolve(item, path) {
        if !scope.is_type_like(meaning) {
            continue;
        }
        let id = meaning.item()?;
        match draft.outline()[id].kind {
            Kind::Type | Kind::Trait => found.push(id),
            Kind::Alias => {
                let aliased = &draft.facts[id].header.for_type;
                found.extend(definitions(draft, scope, id, aliased, aliases_left.checked_sub(1)?)?);
            }
            _ => return None,
        }
    }
    Some(found)
}
