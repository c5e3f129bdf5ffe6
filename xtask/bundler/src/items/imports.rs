//! `use` declarations, taken apart into single imports and put together again.

use std::rc::Rc;

use itertools::Itertools;
use syn::{ItemUse, UseTree};

use super::Id;
use crate::tokens::{name_of, span_of, Edits, Span};

const WIDTH: usize = 100;

/// One name, or one glob, that a `use` or an `extern crate` brings in.
#[derive(Clone, Default)]
pub struct Import {
    /// Begins with an empty segment if it was written with a leading `::`.
    pub path: Vec<String>,
    pub is_glob: bool,
    /// Where the first name of the path is written.
    pub root: Span,
    /// The macro in textual scope that a path of one name stands for.
    pub textual_macro: Option<Id>,
    /// The `use` that it is a part of; none for an `extern crate`.
    pub declaration: Option<Rc<ItemUse>>,
}

impl Import {
    fn push(&mut self, segment: &syn::Ident) {
        if self.root.is_empty() {
            self.root = span_of(segment);
        }
        self.path.push(name_of(segment));
    }
}

/// The imports of a declaration, each with the name that it binds and its own span.
pub fn split(declaration: &ItemUse) -> Vec<(String, Span, Import)> {
    let root = Import {
        path: Vec::from_iter(declaration.leading_colon.map(|_| String::new())),
        declaration: Some(Rc::new(declaration.clone())),
        ..Import::default()
    };
    leaves(&declaration.tree, root)
}

fn leaves(tree: &UseTree, mut import: Import) -> Vec<(String, Span, Import)> {
    let (last, alias) = match tree {
        UseTree::Path(path) => {
            import.push(&path.ident);
            return leaves(&path.tree, import);
        }
        UseTree::Group(group) => {
            let trees = group.items.iter();
            return trees.flat_map(|it| leaves(it, import.clone())).collect();
        }
        UseTree::Glob(_) => {
            import.is_glob = true;
            return vec![(String::new(), span_of(tree), import)];
        }
        UseTree::Name(name) => (&name.ident, None),
        UseTree::Rename(rename) => (&rename.ident, Some(name_of(&rename.rename))),
    };
    if last != "self" || import.path.is_empty() {
        import.push(last);
    }
    let name = alias.or_else(|| import.path.last().cloned());
    vec![(name.unwrap_or_default(), span_of(tree), import)]
}

/// Writes a declaration's tree again without some imports. Returns false if none is left.
pub fn rewrite(declaration: &ItemUse, dropped: &[Span], edits: &mut Edits) -> bool {
    let Some(mut text) = render(&declaration.tree, dropped, &|parts| parts.join(", ")) else {
        return false;
    };
    let (whole, tree) = (span_of(&declaration.use_token), span_of(&declaration.tree));
    let margin = edits.indentation(whole.start);
    if margin.len() + "pub(crate) use ;".len() + text.len() > WIDTH {
        let lines = |parts: Vec<String>| fill(&parts, margin);
        text = render(&declaration.tree, dropped, &lines).unwrap_or(text);
    }
    edits.replace(tree, text);
    true
}

/// `list` lays out the outermost group.
fn render(
    tree: &UseTree,
    dropped: &[Span],
    list: &dyn Fn(Vec<String>) -> String,
) -> Option<String> {
    Some(match tree {
        UseTree::Path(path) => format!("{}::{}", path.ident, render(&path.tree, dropped, list)?),
        UseTree::Group(group) => {
            let part = |tree| render(tree, dropped, &|parts| parts.join(", "));
            let parts = group.items.iter().filter_map(part).collect_vec();
            match &parts[..] {
                [] => return None,
                [only] if only.split(' ').next() != Some("self") => only.clone(),
                _ => format!("{{{}}}", list(parts)),
            }
        }
        _ if dropped.contains(&span_of(tree)) => return None,
        UseTree::Glob(_) => "*".to_owned(),
        UseTree::Name(name) => name.ident.to_string(),
        UseTree::Rename(rename) => format!("{} as {}", rename.ident, rename.rename),
    })
}

fn fill(parts: &[String], margin: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for part in parts {
        match lines.last_mut() {
            Some(line) if line.len() + part.len() + 2 <= WIDTH => *line += &format!(" {part},"),
            _ => lines.push(format!("{margin}    {part},")),
        }
    }
    format!("\n{}\n{margin}", lines.join("\n"))
}
