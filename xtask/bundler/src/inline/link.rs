//! Gives each module the names that cargo gave it: its dependencies and their macros.
//!
//! They come as imports, so that paths stay as written and local names shadow them as before.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::exports::{escaped, holder};
use super::externs::Extern;
use super::survey::{Facts, Survey};
use super::uses::{Macros, Uses};
use crate::items::{Id, Import, Meaning, Outline, Scope};
use crate::items::{Visibility, ROOT};
use crate::tokens::{span_of, Edits, Tokens};

struct Linker<'a> {
    tokens: &'a Tokens<'a>,
    outline: &'a Outline,
    scope: Scope<'a>,
    survey: &'a Survey,
}

/// The bytes to replace, and the text for them. The imports of one `use` can ask for the same.
type Change = (usize, usize, String);

pub fn link(source: &str, survey: &Survey) -> Result<String> {
    let (tokens, outline) = (&Tokens::new(source)?, &Outline::new(source)?);
    let crates = |module, name: &str| match survey.find(survey.owner(outline, module), name)? {
        Extern::Root => Some(ROOT),
        Extern::Module(name) => outline.top_module(name),
        Extern::Crate(_) => None,
    };
    let linker = Linker { tokens, outline, scope: Scope::new(outline, &crates), survey };
    let mut edits = Edits::new(tokens);
    for (open, uses) in uses_by_module(tokens) {
        let first = tokens.first_item(open.map_or(0, |open| open + 1));
        for import in linker.imports(open, &uses) {
            edits.insert_line(tokens[first].span.start, &format!("use {import};"));
        }
    }
    let mut changes = BTreeSet::new();
    for (id, import) in outline.imports().filter(|it| !outline[it.0].is_generated) {
        changes.extend(linker.redirect(id, import));
    }
    changes.extend(linker.narrow());
    for (start, end, text) in changes {
        edits.replace(start..end, text);
    }
    Ok(edits.apply())
}

/// By the opening brace of the module, or none for the root.
fn uses_by_module(tokens: &Tokens) -> Vec<(Option<usize>, Uses)> {
    let (mut macros, mut all) = (Macros::default(), BTreeMap::<_, Uses>::new());
    macros.add(tokens);
    for at in 0..tokens.len() {
        let module = tokens.ancestors(at).find(|&it| tokens.module(it).is_some());
        // A macro's definition uses nothing until it is called.
        if !tokens[at].in_rules || module.is_some_and(|open| tokens[open].in_rules) {
            all.entry(module).or_default().add(tokens, at);
        }
    }
    let complete = |(open, uses)| (open, macros.complete(uses));
    all.into_iter().map(complete).collect()
}

impl Linker<'_> {
    /// What the module that opens here lacks.
    fn imports(&self, open: Option<usize>, uses: &Uses) -> Vec<String> {
        let (tokens, outline) = (self.tokens, self.outline);
        let top = open.map_or(ROOT, |it| outline.top_at(tokens[it].span.start));
        let facts = &self.survey.crates[&self.survey.owner(outline, top)];
        // The outline does not hold the modules inside functions and macros.
        let module = match open {
            Some(open) => outline.module_ending_at(tokens[tokens[open].last].span.end),
            None => Some(ROOT),
        };
        let mut imports = Vec::new();
        for (name, place) in &facts.externs {
            let is_shadowed = || module.is_some_and(|it| self.has_type(it, name));
            if uses.roots.contains(name) && !place.is_crate(name) && !is_shadowed() {
                imports.push(place.named(name));
            }
        }
        for name in &uses.bare_calls {
            let is_shadowed = || module.is_some_and(|it| self.has_macro(it, name));
            imports.extend(self.macro_use(facts, name).filter(|_| !is_shadowed()));
        }
        imports
    }

    /// The import of a macro that a `#[macro_use] extern crate` brings in. The last one wins.
    fn macro_use(&self, facts: &Facts, name: &str) -> Option<String> {
        let outline = self.outline;
        let definition = facts.macro_uses.iter().rev().find_map(|macro_use| {
            let library = outline.top_module(&macro_use.module)?;
            let is_listed = (macro_use.only.as_ref()).is_none_or(|it| it.contains(name));
            let mut meanings = self.scope.lookup(library, name).into_iter();
            meanings.find_map(|it| self.exported_macro(it).filter(|_| is_listed))
        })?;
        let (library, own) = (outline.top(definition), &outline[definition].name);
        let path = format!("crate::{}::{}", outline[library].name, holder(own));
        Some(match own == name {
            true => format!("{path}::{}", escaped(own)),
            false => format!("{path}::{} as {}", escaped(own), escaped(name)),
        })
    }

    /// Writes the full path where an import of the crate's name would not do: `use name::name`
    /// takes the name for itself, and `pub use name as other` cannot pass on a private import.
    fn redirect(&self, id: Id, import: &Import) -> Vec<Change> {
        let (item, name) = (&self.outline[id], &import.path[0]);
        let place = self.survey.find(self.survey.owner(self.outline, id), name);
        let Some(place) = place.filter(|it| !it.is_crate(name)) else {
            return Vec::new();
        };
        let (takes_name, is_whole) = (item.name == *name, import.path.len() == 1);
        let is_needed = match self.has_type(self.outline.module(id), name) {
            true => takes_name,
            false => is_whole && item.visibility != Visibility::Private,
        };
        let (root, end) = (&import.root, item.name_span.end);
        let mut changes = vec![(root.start, root.end, place.path())];
        if takes_name && is_whole && place.named(name) != place.path() {
            changes.push((end, end, format!(" as {}", escaped(name))));
        }
        changes.retain(|_| is_needed);
        changes
    }

    /// A library and its macros are private to the bundle, so `pub use` may not export them.
    /// A `use` narrows as a whole, and so must those that pass on any of its names.
    fn narrow(&self) -> Vec<Change> {
        let outline = self.outline;
        let is_library = |name: &String| outline.top_module(name).map(Meaning::Item);
        let is_private = |target| {
            let mut libraries = self.survey.modules.values().filter_map(is_library);
            self.exported_macro(target).is_some() || libraries.any(|it| it == target)
        };
        let is_public = |id: Id| outline[id].visibility == Visibility::Public;
        let is_written = |id: Id| !outline[id].is_generated;
        let public = outline.imports().filter(|it| is_public(it.0) && is_written(it.0));
        let public = Vec::from_iter(public.filter(|it| !it.1.is_glob));
        let leaks = |id: Id| self.scope.targets(id).into_iter().any(is_private);
        let (mut narrowed, mut rest): (Vec<_>, Vec<_>) = public.iter().partition(|it| leaks(it.0));
        let mut changes = Vec::new();
        while let Some(&(id, import)) = narrowed.pop() {
            let span = import.declaration.as_ref().map(|it| span_of(&it.vis));
            changes.extend(span.map(|it| (it.start, it.end, "pub(crate)".to_owned())));
            let follows = |&&(other, import): &&(Id, &Import)| {
                outline[other].span == outline[id].span
                    || import.path.last() == Some(&outline[id].name)
            };
            narrowed.extend(rest.iter().copied().filter(follows));
            rest.retain(|it| !follows(it));
        }
        changes
    }

    fn has_type(&self, module: Id, name: &str) -> bool {
        let mut meanings = self.scope.lookup(module, name).into_iter();
        meanings.any(|meaning| self.scope.is_type_like(meaning))
    }

    fn has_macro(&self, module: Id, name: &String) -> bool {
        let is_macro = |it: Meaning| it.item().is_some_and(|id| self.outline[id].kind.is_macro());
        let mut meanings = self.scope.lookup(module, name).into_iter();
        self.outline[module].inherited_macros.contains(name) || meanings.any(is_macro)
    }

    fn exported_macro(&self, meaning: Meaning) -> Option<Id> {
        let id = meaning.item()?;
        let is_macro = self.outline[id].kind.is_macro();
        let holder = holder(&self.outline[id].name);
        (is_macro && self.has_type(self.outline.top(id), &holder)).then_some(id)
    }
}
