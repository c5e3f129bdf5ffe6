//! The traits of `std` whose impls may be removed, and when that is safe.

use super::links::Links;
use crate::items::{Id, Kind};

/// A trait of `std` that does nothing unless it is asked for.
pub struct Plain {
    /// With the marker trait that stays and goes with it, if it has one.
    pub names: &'static [&'static str],
    /// The methods that a type has by it.
    pub methods: &'static [&'static str],
}

pub const PLAIN_TRAITS: [Plain; 12] = [
    Plain { names: &["Clone", "Copy"], methods: &["clone", "clone_from", "to_owned"] },
    Plain { names: &["Debug"], methods: &["fmt"] },
    Plain { names: &["Default"], methods: &["default"] },
    Plain { names: &["Display"], methods: &["fmt", "to_string"] },
    Plain { names: &["Error"], methods: &["source"] },
    Plain { names: &["From"], methods: &["from", "into", "try_from", "try_into"] },
    Plain { names: &["Hash"], methods: &["hash"] },
    Plain { names: &["Index"], methods: &["index"] },
    Plain { names: &["IndexMut"], methods: &["index_mut"] },
    Plain { names: &["Ord"], methods: &["cmp", "clamp", "max", "min"] },
    // Older compilers want `Eq` for a constant in a pattern.
    Plain { names: &["PartialEq", "Eq"], methods: &["eq", "ne"] },
    Plain { names: &["PartialOrd"], methods: &["partial_cmp", "ge", "gt", "le", "lt"] },
];

/// Whether code that needs this trait of a type is sure to fail to compile without it.
pub fn is_missed_loudly(plain: &Plain, links: &Links) -> bool {
    let draft = links.draft;
    let outline = draft.outline();
    let is_trait = |id: Id| matches!(outline[id].kind, Kind::Trait);
    let has_namesake =
        plain.names.iter().flat_map(|name| links.free_items(name)).any(|&id| is_trait(id));
    let methods = plain.methods.iter().flat_map(|name| links.members(name));
    let has_rival_method = methods.map(|&id| outline[id].parent).any(is_trait);

    let is_fallible = outline.ids().any(|id| {
        let facts = &draft.facts[id];
        let mentions_any = |names: &[&str]| names.iter().any(|name| facts.mentions.contains(name));
        // `impl<T: Debug> Show for T` leaves `show` to another impl if `T` is not `Debug`.
        let is_stds = !facts.header.of_trait.is_empty() && links.owners[id].of_trait.is_empty();
        let is_impl = matches!(outline[id].kind, Kind::Impl) && !is_stds
            || facts.has_inner_items && facts.mentions.contains("impl");
        // Without `Clone`, `reference.clone()` copies the reference.
        let clones = plain.names[0] == "Clone" && mentions_any(plain.methods);
        is_impl && mentions_any(plain.names) || clones
    });
    !has_namesake && !has_rival_method && !is_fallible
}
