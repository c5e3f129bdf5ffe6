//! Chooses for each library a module name that means nothing else at the root of the bundle.

use std::collections::{BTreeMap, HashSet};

use crate::items::{Kind, Outline, ROOT};
use crate::resolve::{Crate, CrateId, Dependency, SOLUTION};
use crate::tokens::{escaped, Tokens};

/// What stands before the name of an item that is being defined. The `!` is a macro's.
const DEFINING: [&str; 11] =
    ["!", "as", "const", "enum", "fn", "mod", "static", "struct", "trait", "type", "union"];

/// Each name is the one that the solution uses, or else the crate's own, with `_` added until free.
pub fn choose(
    crates: &[Crate],
    drafts: &[Tokens],
    solution: &Outline,
) -> BTreeMap<CrateId, String> {
    let mut taken: HashSet<&str> = HashSet::from(["alloc", "core", "std"]);
    taken.extend(names_at_root(solution));
    for dependency in crates.iter().flat_map(|user| user.dependencies.values()) {
        if let Dependency::Provided(name) = dependency {
            taken.insert(name);
        }
    }
    // A glob could bring an item of any crate to the root.
    for token in drafts.iter().flat_map(Tokens::all) {
        if token.previous().is_any(&DEFINING) {
            taken.insert(token.text());
        }
    }
    let solution_words: HashSet<&str> = drafts[SOLUTION].all().map(|token| token.text()).collect();

    let mut modules: BTreeMap<CrateId, String> = BTreeMap::new();
    for id in (0..crates.len()).filter(|&id| id != SOLUTION) {
        let mut direct = crates[SOLUTION].dependencies.iter();
        let known_as = direct.find(|(_, dependency)| **dependency == Dependency::Inlined(id));
        let known_as = known_as.map(|(name, _)| name);
        let is_free = |name: &String| {
            let means_more = solution_words.contains(name.as_str()) && Some(name) != known_as;
            let is_taken =
                taken.contains(name.as_str()) || modules.values().any(|other| other == name);
            !means_more && !is_taken && escaped(name) == *name
        };
        let mut name = known_as.unwrap_or(&crates[id].name).clone();
        while !is_free(&name) {
            name.push('_');
        }
        modules.insert(id, name);
    }
    modules
}

/// The names that the root of the solution binds, other than by `extern crate`.
pub fn names_at_root(solution: &Outline) -> impl Iterator<Item = &str> {
    let at_root = solution.ids().filter(|&id| solution.module(id) == ROOT);
    at_root.filter_map(|id| match &solution[id].kind {
        Kind::Import(import) if import.is_extern_crate() => None,
        _ => Some(solution[id].name.as_str()),
    })
}
