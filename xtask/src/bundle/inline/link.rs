//! Gives each module the names that cargo gave it: its dependencies and their macros.
//!
//! They come as imports, so that paths stay as written and local names shadow them as before.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::exports::{escaped, holder};
use super::survey::{Extern, Facts, Survey};
use super::uses::{Macros, Uses};
use crate::bundle::syntax::{span_of, Edits, Id, Import, Kind, Meaning, Outline, Scope, Tokens};
use crate::bundle::syntax::{Visibility, ROOT};

struct Linker<'a> {
    outline: &'a Outline,
    scope: &'a Scope<'a>,
    survey: &'a Survey,
}

pub fn link(source: &str, survey: &Survey) -> Result<String> {
    let (tokens, outline) = (Tokens::new(source)?, Outline::new(source)?);
    let crates = |module, name: &str| match facts(&outline, survey, module).externs.get(name)? {
        Extern::Root => Some(ROOT),
        Extern::Module(name) => outline.top_module(name),
        Extern::Crate(_) => None,
    };
    let scope = Scope::new(&outline, &crates);
    let linker = Linker {
        outline: &outline,
        scope: &scope,
        survey,
    };
    let mut edits = Edits::new(&tokens);
    for (open, uses) in uses_by_module(&tokens) {
        let top =
            open.and_then(|open| tokens.module(tokens.ancestors(open).last().unwrap_or(open)));
        let facts = &survey.crates[&survey.owner(top.unwrap_or_default())];
        // The outline does not hold modules inside functions or macros.
        let ends_here = |&id: &Id| {
            open.is_none_or(|it| outline[id].span.end == tokens[tokens[it].last].span.end)
        };
        let module = outline
            .ids()
            .filter(|&id| !outline[id].is_generated)
            .find(ends_here);
        let first = tokens.first_item(open.map_or(0, |open| open + 1));
        let imports = linker.crates(module, facts, &uses).into_iter();
        for import in imports.chain(linker.macros(module, facts, &uses)) {
            edits.insert_line(tokens[first].span.start, &format!("use {import};"));
        }
    }
    let mut changes = BTreeSet::new();
    for (id, import) in outline
        .imports()
        .filter(|&(id, _)| !outline[id].is_generated)
    {
        changes.extend(linker.redirect(id, import));
        changes.extend(linker.narrow(id, import));
    }
    for (start, end, text) in changes {
        edits.replace(start..end, text);
    }
    Ok(edits.apply())
}

fn facts<'a>(outline: &Outline, survey: &'a Survey, id: Id) -> &'a Facts {
    &survey.crates[&survey.owner(&outline[outline.top(id)].name)]
}

/// By the opening brace of the module, or none for the root.
fn uses_by_module(tokens: &Tokens) -> BTreeMap<Option<usize>, Uses> {
    let (mut macros, mut all) = (Macros::default(), BTreeMap::<_, Uses>::new());
    macros.add(tokens);
    for at in 0..tokens.len() {
        let is_module = |&open: &usize| {
            tokens.module(open).is_some() || tokens.are(open.wrapping_sub(3), &["mod", "$"])
        };
        let module = tokens.ancestors(at).find(is_module);
        // A macro's definition uses nothing until it is called.
        if !tokens[at].in_rules || module.is_some_and(|open| tokens[open].in_rules) {
            all.entry(module).or_default().add(tokens, at);
        }
    }
    (all.into_iter()
        .map(|(open, uses)| (open, macros.complete(uses))))
    .collect()
}

/// The bytes to replace, and the text for them.
type Change = (usize, usize, String);

impl Linker<'_> {
    fn crates(&self, module: Option<Id>, facts: &Facts, uses: &Uses) -> Vec<String> {
        let is_needed = |(name, place): &(&String, &Extern)| {
            let is_shadowed = module.is_some_and(|module| self.has_type(module, name));
            uses.roots.contains(*name) && **place != Extern::Crate(name.to_string()) && !is_shadowed
        };
        let needed = facts.externs.iter().filter(is_needed);
        needed.map(|(name, place)| place.named(name)).collect()
    }

    fn has_type(&self, module: Id, name: &str) -> bool {
        let mut meanings = self.scope.lookup(module, name).into_iter();
        meanings.any(|meaning| self.scope.is_type_like(meaning))
    }

    /// What `#[macro_use] extern crate` brought in, unless the module has a nearer macro.
    fn macros(&self, module: Option<Id>, facts: &Facts, uses: &Uses) -> Vec<String> {
        let outline = self.outline;
        let is_shadowed = |name: &&String| {
            let is_inherited = |module: Id| outline[module].inherited_macros.contains(name);
            let has_own = |module| {
                (self.scope.lookup(module, name).into_iter())
                    .any(|it| it == Meaning::Outside || self.as_macro(it).is_some())
            };
            module.is_some_and(|module| is_inherited(module) || has_own(module))
        };
        let import = |name: &String| {
            let definition = facts.macro_uses.iter().rev().find_map(|(place, listed)| {
                let Extern::Module(library) = place else {
                    return None;
                };
                let is_listed = listed.as_ref().is_none_or(|it| it.contains(name));
                let meanings = self.scope.lookup(outline.top_module(library)?, name);
                let is_exported = |&id: &Id| {
                    self.survey
                        .crates
                        .values()
                        .any(|it| it.exports.contains(&outline[id].name))
                        || outline[id].is_generated
                };
                meanings
                    .into_iter()
                    .filter_map(|it| self.as_macro(it))
                    .find(|it| is_listed && is_exported(it))
            })?;
            let (library, own) = (
                &outline[outline.top(definition)].name,
                &outline[definition].name,
            );
            let alias = if own == name {
                String::new()
            } else {
                format!(" as {}", escaped(name))
            };
            Some(format!(
                "crate::{library}::{}::{}{alias}",
                holder(own),
                escaped(own)
            ))
        };
        let wanted = uses
            .bare_calls
            .iter()
            .filter(|_| !facts.macro_uses.is_empty());
        wanted
            .filter(|name| !is_shadowed(name))
            .filter_map(import)
            .collect()
    }

    fn as_macro(&self, meaning: Meaning) -> Option<Id> {
        match meaning {
            Meaning::Item(id) if matches!(self.outline[id].kind, Kind::Macro { .. }) => Some(id),
            _ => None,
        }
    }

    /// `use name;` and `use name::name;` bind the name themselves, so they get the full path.
    fn redirect(&self, id: Id, import: &Import) -> Vec<Change> {
        let (item, module) = (&self.outline[id], self.outline.module(id));
        let place = facts(self.outline, self.survey, id).externs.get(&item.name);
        let binds_root = import.path[0] == item.name && self.has_type(module, &item.name);
        let Some(place) = place.filter(|it| binds_root && **it != Extern::Crate(item.name.clone()))
        else {
            return Vec::new();
        };
        let (root, end) = (&import.root, item.name_span.end);
        let mut changes = vec![(root.start, root.end, place.path())];
        if import.path.len() == 1 && place.named(&item.name) != place.path() {
            changes.push((end, end, format!(" as {}", item.name)));
        }
        changes
    }

    /// A library and its macros are private to the bundle, so `pub use` may not export them.
    fn narrow(&self, id: Id, import: &Import) -> Option<Change> {
        let is_private = |target| match target {
            Meaning::Item(id) if self.outline[id].parent == ROOT => self
                .survey
                .modules
                .values()
                .any(|it| *it == self.outline[id].name),
            _ => self.as_macro(target).is_some(),
        };
        let is_public = self.outline[id].visibility == Visibility::Public && !import.is_glob;
        if !is_public || !self.scope.targets(id).into_iter().any(is_private) {
            return None;
        }
        let span = span_of(&import.declaration.as_ref()?.vis);
        Some((span.start, span.end, "pub(crate)".to_owned()))
    }
}
