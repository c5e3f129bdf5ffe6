//! The types and traits of the bundle without which an impl can never apply.

use super::facts::Facts;
use crate::items::{Id, Kind, Outline, Scope};

/// Aliases of aliases are followed this far; beyond it, the impl is simply kept.
const MAX_ALIASES: usize = 16;

/// One group for the trait and one for the type, if they are the bundle's. A group has several
/// items if the judge's `cfg`s choose among them. Other items have no groups.
pub fn owners(outline: &Outline, facts: &[Facts], scope: &Scope, id: Id) -> Vec<Vec<Id>> {
    if !matches!(outline[id].kind, Kind::Impl) {
        return Vec::new();
    }
    let header = &facts[id].header;
    let find = |path: &[String]| definitions(outline, facts, scope, (id, path), MAX_ALIASES);
    // The argument of one of the bundle's traits can be a marker that only inference chooses.
    let of_trait = find(&header.of_trait).or_else(|| find(&header.argument));
    of_trait.into_iter().chain(find(&header.for_type)).collect()
}

/// What a path in an item stands for behind any aliases, unless that could be something outside.
fn definitions(
    outline: &Outline,
    facts: &[Facts],
    scope: &Scope,
    (item, path): (Id, &[String]),
    aliases: usize,
) -> Option<Vec<Id>> {
    let meanings = scope.resolve(item, path).into_iter();
    let mut found = Vec::new();
    for meaning in meanings.filter(|&it| scope.is_type_like(it)) {
        let id = meaning.item()?;
        found.extend(match &outline[id].kind {
            Kind::Alias => definitions(
                outline,
                facts,
                scope,
                (id, &facts[id].header.for_type),
                aliases.checked_sub(1)?,
            )?,
            Kind::Type | Kind::Trait => vec![id],
            _ => return None,
        });
    }
    (!found.is_empty()).then_some(found)
}
