//! Gives each module the names that cargo gave it: its dependencies and their macros.
//!
//! They come as imports, so that paths stay as written and local names shadow them as before.

use std::collections::{BTreeMap, HashSet};

use itertools::Itertools;

use super::exports::holder;
use super::home::Home;
use super::survey::{CrateFacts, Survey};
use super::uses::{Macros, Uses};
use crate::items::{Id, Import, Meaning, Outline, Scope, Visibility, ROOT};
use crate::tokens::{escaped, first_item, span_of, Edits, Module, Span, Token, Tokens};

pub fn link<'a>(tokens: &'a Tokens, outline: &Outline, survey: &Survey) -> Edits<'a> {
    let crate_named = |module, name: &str| survey.module_of_crate(outline, module, name);
    let names = Names { outline, scope: Scope::new(outline, &crate_named), survey };

    let mut edits = Edits::new(tokens);
    for (body, uses) in uses_by_module(tokens) {
        for import in names.missing_imports(body, &uses) {
            edits.insert_line(first_item(body).span().start, format!("use {import};"));
        }
    }
    let written = outline.imports().filter(|&(id, _)| !outline[id].is_generated);
    let written: Vec<(Id, &Import)> = written.collect();
    let full_paths = written.iter().flat_map(|&(id, import)| names.full_path(id, import));
    // The imports of one `use` can each ask for the same change.
    for (span, text) in full_paths.unique() {
        edits.replace(span, text);
    }
    for visibility in names.too_public(&written).into_iter().unique() {
        edits.replace(visibility, "pub(crate)");
    }
    edits
}

/// What each module uses, with the bracket that opens its body.
fn uses_by_module<'a>(tokens: &'a Tokens) -> Vec<(Token<'a>, Uses)> {
    let mut macros = Macros::default();
    macros.add(tokens);
    let mut by_body: BTreeMap<Option<usize>, (Token, Uses)> = BTreeMap::new();
    for token in tokens.all().filter(|token| token.is_identifier()) {
        let module = Module::around(token);
        let body = module.map_or(tokens.root(), |module| module.body);
        // A macro's rules use nothing until they are called, but in a module of their own.
        if !token.in_rules() || body.in_rules() {
            let start = module.map(|module| module.body.span().start);
            let (_, uses) = by_body.entry(start).or_insert((body, Uses::default()));
            uses.add(token);
        }
    }
    by_body.into_values().map(|(body, uses)| (body, macros.complete(uses))).collect()
}

/// What the names in the bundle stand for, and what they stood for in their crates.
struct Names<'a> {
    outline: &'a Outline,
    scope: Scope<'a>,
    survey: &'a Survey,
}

impl Names<'_> {
    /// What the module whose body opens here lacks.
    fn missing_imports(&self, body: Token, uses: &Uses) -> Vec<String> {
        let whole = body.through(body.closing()).span();
        let is_root = Module::opened_by(body).is_none();
        let around = if is_root { ROOT } else { self.outline.module_at(whole.start) };
        let facts = &self.survey.crates[self.survey.owner(self.outline, around)];
        // The outline does not hold the modules inside functions and macros.
        let is_outlined = is_root || self.outline[around].span.end == whole.end;

        let mut imports = Vec::new();
        for (name, home) in &facts.externs {
            let is_missing = uses.roots.contains(name) && !home.is_crate_named(name);
            if is_missing && !(is_outlined && self.has_type(around, name)) {
                imports.push(home.import_as(name));
            }
        }
        for name in &uses.bare_calls {
            let Some(definition) = self.brought_in_by_macro_use(facts, name) else {
                continue;
            };
            if !(is_outlined && self.has_macro(around, name)) {
                imports.push(self.import_of_macro(definition, name));
            }
        }
        imports
    }

    /// The macro that a `#[macro_use] extern crate` gives this name. The last one wins.
    fn brought_in_by_macro_use(&self, facts: &CrateFacts, name: &String) -> Option<Id> {
        let macro_uses = facts.macro_uses.iter().rev();
        macro_uses
            .filter(|macro_use| macro_use.listed.is_empty() || macro_use.listed.contains(name))
            .filter_map(|macro_use| self.outline.top_module(&macro_use.module))
            .flat_map(|library| self.scope.lookup(library, name))
            .filter_map(Meaning::item)
            .find(|&item| self.is_exported_macro(item))
    }

    fn import_of_macro(&self, definition: Id, name: &str) -> String {
        let library = &self.outline[self.outline.top(definition)].name;
        let own_name = &self.outline[definition].name;
        let path = format!("crate::{library}::{}::{}", holder(own_name), escaped(own_name));
        if own_name == name {
            path
        } else {
            format!("{path} as {}", escaped(name))
        }
    }

    /// The changes that write a crate's path into an import, where importing its name would not do.
    fn full_path(&self, id: Id, import: &Import) -> Vec<(Span, String)> {
        let item = &self.outline[id];
        let Some(name) = import.path.first() else {
            return Vec::new();
        };
        let home = self.survey.find(self.survey.owner(self.outline, id), name);
        let Some(home) = home.filter(|home| !home.is_crate_named(name)) else {
            return Vec::new();
        };
        let takes_name = item.name == *name;
        let is_whole_crate = import.path.len() == 1;
        let is_needed = if self.has_type(self.outline.module(id), name) {
            // `use name::name` takes the name for itself.
            takes_name
        } else {
            // `pub use name as other` cannot pass on a private import.
            is_whole_crate && item.visibility != Visibility::Private
        };
        if !is_needed {
            return Vec::new();
        }
        let mut changes = vec![(import.root.clone(), home.path())];
        let is_renamed = !matches!(home, Home::Module(module) if module == name);
        if takes_name && is_whole_crate && is_renamed {
            let end = item.name_span.end;
            changes.push((end..end, format!(" as {}", escaped(name))));
        }
        changes
    }

    /// The `pub` of each `use` that exports a library or its macro, which are private to the bundle.
    /// A `use` narrows as a whole, and so must those that pass on any of its names.
    fn too_public(&self, imports: &[(Id, &Import)]) -> Vec<Span> {
        let outline = self.outline;
        let modules = self.survey.modules.values();
        let libraries: HashSet<Id> = modules.filter_map(|name| outline.top_module(name)).collect();
        let leaks = |import: Id| {
            let mut targets = self.scope.targets(import).into_iter().filter_map(Meaning::item);
            targets.any(|target| libraries.contains(&target) || self.is_exported_macro(target))
        };
        let public = imports.iter().copied();
        let public = public.filter(|&(id, import)| {
            outline[id].visibility == Visibility::Public && !import.is_glob
        });
        let mut by_declaration = public.clone().into_group_map_by(|&(id, _)| &outline[id].span);
        let mut by_original_name =
            public.clone().into_group_map_by(|(_, import)| import.path.last());

        let mut pending: Vec<(Id, &Import)> = public.filter(|&(id, _)| leaks(id)).collect();
        let mut spans = Vec::new();
        while let Some((id, import)) = pending.pop() {
            if let Some(declaration) = &import.declaration {
                spans.push(span_of(&declaration.vis));
            }
            pending.extend(by_declaration.remove(&outline[id].span).unwrap_or_default());
            pending.extend(by_original_name.remove(&Some(&outline[id].name)).unwrap_or_default());
        }
        spans
    }

    fn has_type(&self, module: Id, name: &str) -> bool {
        let mut meanings = self.scope.lookup(module, name).into_iter();
        meanings.any(|meaning| self.scope.is_type_like(meaning))
    }

    fn has_macro(&self, module: Id, name: &String) -> bool {
        let mut items = self.scope.lookup(module, name).into_iter().filter_map(Meaning::item);
        self.outline[module].inherited_macros.contains(name)
            || items.any(|item| self.outline[item].kind.is_macro())
    }

    fn is_exported_macro(&self, id: Id) -> bool {
        let item = &self.outline[id];
        item.kind.is_macro() && self.has_type(self.outline.top(id), &holder(&item.name))
    }
}
