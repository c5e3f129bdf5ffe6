//! Writes the items of nested modules side by side, as the author of a single file would.
//!
//! This goes by names alone, and so can be wrong. The caller has rustc check the result.

use std::collections::HashSet;
use std::iter::successors;

use anyhow::Result;
use itertools::Itertools;

use super::layout;
use super::use_block::UseBlock;
use crate::items::{Id, Import, Item, Kind, Outline, ROOT};
use crate::tokens::{first_item, Edits, Module, Run, Span, Token, Tokens};

/// Dissolves these libraries, with all their modules, into the root of the bundle.
pub fn into_root(source: &str, libraries: &[&str]) -> Result<String> {
    let tokens = Tokens::new(source)?;
    let outline = Outline::new(source)?;
    let libraries: Vec<Id> = libraries.iter().filter_map(|name| outline.top_module(name)).collect();
    let mut flattener = Flattener::new(&tokens, &outline, ROOT, &libraries);
    let mut parts = flattener.parts()?;

    let mut edits = Edits::new(&tokens);
    let mut first_import = None;
    for &id in &outline[ROOT].children {
        let item = &outline[id];
        match &item.kind {
            // The parts all stand where the first library stood.
            Kind::Module if libraries.contains(&id) => {
                edits.replace(item.span.clone(), std::mem::take(&mut parts));
            }
            Kind::Module => {}
            Kind::Import(import) if import.is_extern_crate() => {}
            Kind::Import(import) => {
                flattener.take_import(item, import);
                if *first_import.get_or_insert(&item.span) != &item.span {
                    edits.erase(item.span.clone());
                }
            }
            _ => flattener.shorten_paths(&item.span, &mut edits),
        }
    }
    let imports = flattener.imports.to_string();
    match first_import {
        Some(span) => edits.replace(span.clone(), imports),
        None => edits.insert_after_opening(imports),
    }
    Ok(edits.apply())
}

/// Dissolves the inner modules of a library into the library's own.
pub fn into_library(source: &str, library: &str) -> Result<String> {
    let tokens = Tokens::new(source)?;
    let outline = Outline::new(source)?;
    let mut edits = Edits::new(&tokens);
    if let Some(id) = outline.top_module(library) {
        let mut flattener = Flattener::new(&tokens, &outline, id, &[id]);
        let parts = flattener.parts()?;
        let module = format!("mod {library} {{\n{}\n\n{parts}\n}}", flattener.imports);
        edits.replace(outline[id].span.clone(), module);
    }
    Ok(edits.apply())
}

/// Makes one block of a type's methods that were spread over neighbouring modules.
fn join_impls(source: &str) -> Result<String> {
    let tokens = Tokens::new(source)?;
    let mut edits = Edits::new(&tokens);
    let blocks = tokens.root().children().filter_map(inherent_impl);
    for (above, below) in blocks.tuple_windows() {
        let closing = above.last().closing();
        let is_adjacent = closing.next() == below.first;
        let has_comment = !source[below.first.gap()].trim().is_empty();
        if is_adjacent && !has_comment && above.text() == below.text() {
            edits.replace(closing.through(below.last()).span(), "");
        }
    }
    Ok(edits.apply())
}

/// The header of an `impl` block with no trait and no attribute, through its opening brace.
fn inherent_impl(keyword: Token<'_>) -> Option<Run<'_>> {
    if !keyword.is("impl") || !keyword.previous().is_any(&["", "}", ";"]) {
        return None;
    }
    let mut onwards = successors(Some(keyword), |token| Some(token.next()));
    let end = onwards.find(|token| token.is_any(&["{", "for", ""]))?;
    end.is("{").then(|| keyword.through(end))
}

struct Flattener<'a> {
    tokens: &'a Tokens<'a>,
    outline: &'a Outline,
    /// The module that the items end up in.
    host: Id,
    /// The modules that they come from, each before its children.
    modules: Vec<Id>,
    module_names: HashSet<&'a str>,
    imports: UseBlock,
}

impl<'a> Flattener<'a> {
    fn new(tokens: &'a Tokens<'a>, outline: &'a Outline, host: Id, libraries: &[Id]) -> Self {
        let is_written_module = |id: Id| outline[id].kind.is_module() && !outline[id].is_generated;
        let modules = outline.ids().filter(|&id| is_written_module(id));
        let modules: Vec<Id> = modules.filter(|&id| libraries.contains(&outline.top(id))).collect();
        let mut module_names: HashSet<_> =
            modules.iter().map(|&id| outline[id].name.as_str()).collect();
        // A library that had to be renamed goes by an alias.
        for (id, import) in outline.imports() {
            if matches!(&import.path[..], [root, name] if root == "crate" && module_names.contains(&**name))
            {
                module_names.insert(&outline[id].name);
            }
        }
        Self { tokens, outline, host, modules, module_names, imports: UseBlock::default() }
    }

    /// The code of all the modules, without its imports.
    fn parts(&mut self) -> Result<String> {
        let parts = self.modules.clone().into_iter().map(|module| self.part(module));
        join_impls(&parts.collect::<Result<String>>()?)
    }

    /// One module's own items. Empty if it has none.
    fn part(&mut self, module: Id) -> Result<String> {
        let outline = self.outline;
        let mut edits = Edits::new(self.tokens);
        let mut has_items = false;
        for item in outline[module].children.iter().map(|&child| &outline[child]) {
            match &item.kind {
                Kind::Module => edits.remove(item.span.clone()),
                Kind::Import(import) => {
                    self.take_import(item, import);
                    edits.remove(item.span.clone());
                }
                _ => {
                    has_items = true;
                    self.shorten_paths(&item.span, &mut edits);
                    self.erase_visibility(&item.span, &mut edits);
                }
            }
        }
        if !has_items {
            return Ok(String::new());
        }
        let body = self.tokens.at_byte(outline[module].span.end - 1).opening();
        edits.replace(body.next().until(first_item(body)).span(), "");
        let code = edits.apply_within(body.span().end..body.closing().span().start);
        Ok(format!("\n{}\n", layout::indent(&code)?))
    }

    /// Moves an import to the common block, unless what it names is now a neighbour.
    fn take_import(&mut self, item: &Item, import: &Import) {
        let segments: Vec<&str> = import.path.iter().map(String::as_str).collect();
        let steps = self.steps_to_host(&segments);
        let path = &import.path[steps..];
        let is_neighbour = steps > 0 && path == [item.name.clone()];
        if path.is_empty() || is_neighbour {
            return;
        }
        if import.is_glob {
            self.imports.add_glob(path);
        } else {
            self.imports.add(path, &item.name);
        }
    }

    /// How many segments at the start of a path lead no further than to the host.
    fn steps_to_host(&self, path: &[&str]) -> usize {
        let leaves_host =
            |second: &&str| self.host != ROOT && *second != self.outline[self.host].name;
        if path.first() == Some(&"crate") && path.get(1).is_some_and(leaves_host) {
            return 0;
        }
        let is_step = |name: &str| {
            matches!(name, "crate" | "self" | "super") || self.module_names.contains(name)
        };
        path.iter().take_while(|name| is_step(name)).count()
    }

    fn shorten_paths(&self, item: &Span, edits: &mut Edits) {
        for first in self.editable_tokens(item).filter(|token| token.starts_path()) {
            let mut qualifiers = Vec::new();
            let mut rest = first;
            // `::<` comes after the name of a function or a type.
            while rest.is_identifier() && rest.next().is("::") && !rest.next().next().is("<") {
                qualifiers.push(rest);
                rest = rest.next().next();
            }
            let names: Vec<&str> = qualifiers.iter().map(|name| name.name()).collect();
            let steps = self.steps_to_host(&names);
            if steps > 0 {
                let kept = qualifiers.get(steps).unwrap_or(&rest);
                edits.replace(first.span().start..kept.span().start, "");
            }
        }
    }

    /// Within one module nothing is hidden, and from the root nothing needs to be shown.
    fn erase_visibility(&self, item: &Span, edits: &mut Edits) {
        for keyword in self.editable_tokens(item).filter(|token| token.is("pub")) {
            let bracket = keyword.next();
            if bracket.is("(") && bracket.next().is_any(&["crate", "in", "self", "super"]) {
                edits.erase(keyword.through(bracket.closing()).span());
            } else if self.host == ROOT {
                edits.erase(keyword.span());
            }
        }
    }

    /// Those of an item, but for what a macro could quote and what is in a module that stays.
    fn editable_tokens(&self, item: &Span) -> impl Iterator<Item = Token<'a>> {
        let first = self.tokens.at_byte(item.start);
        let module = Module::around(first).map(|module| module.body);
        let all = first.until(self.tokens.at_byte(item.end)).tokens();
        all.filter(move |&token| {
            !token.in_macro() && Module::around(token).map(|inner| inner.body) == module
        })
    }
}
