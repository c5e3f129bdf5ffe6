//! `use` declarations, taken apart into single imports and put together again.

use std::rc::Rc;

use syn::{ItemUse, UseTree};

use super::item::Import;
use crate::tokens::{name_of, span_of, Edits, Span};

const LINE_WIDTH: usize = 100;

/// The end of one branch of a declaration's tree.
pub struct Leaf {
    /// The name that it binds. A glob's is empty.
    pub name: String,
    pub span: Span,
    pub import: Import,
}

pub fn split(declaration: &ItemUse) -> Vec<Leaf> {
    let mut stem = Import { declaration: Some(Rc::new(declaration.clone())), ..Import::default() };
    if declaration.leading_colon.is_some() {
        stem.path.push(String::new());
    }
    leaves(&declaration.tree, stem)
}

/// `import` holds the path that leads up to the tree.
fn leaves(tree: &UseTree, mut import: Import) -> Vec<Leaf> {
    let name = match tree {
        UseTree::Path(path) => {
            push_segment(&mut import, &path.ident);
            return leaves(&path.tree, import);
        }
        UseTree::Group(group) => {
            return group.items.iter().flat_map(|branch| leaves(branch, import.clone())).collect();
        }
        UseTree::Glob(_) => {
            import.is_glob = true;
            String::new()
        }
        UseTree::Name(last) => {
            push_segment(&mut import, &last.ident);
            import.path.last().cloned().unwrap_or_default()
        }
        UseTree::Rename(last) => {
            push_segment(&mut import, &last.ident);
            name_of(&last.rename)
        }
    };
    vec![Leaf { name, span: span_of(tree), import }]
}

fn push_segment(import: &mut Import, segment: &syn::Ident) {
    import.is_self = segment == "self" && !import.path.is_empty();
    if !import.is_self {
        import.path.push(name_of(segment));
    }
    if import.root.is_empty() {
        import.root = span_of(segment);
    }
}

/// Writes a declaration again without the leaves at these spans, or removes it if none is left.
pub fn remove(declaration: &ItemUse, leaves: &[Span], edits: &mut Edits) {
    let Some(rest) = Branch::without(&declaration.tree, leaves) else {
        edits.remove(span_of(declaration));
        return;
    };
    let margin = edits.indentation(span_of(&declaration.use_token).start);
    let mut text = rest.on_one_line();
    if margin.len() + "pub(crate) use ;".len() + text.len() > LINE_WIDTH {
        text = rest.wrapped(margin);
    }
    edits.replace(span_of(&declaration.tree), text);
}

/// `a::b`, or `a::{b, c}` with `a::` as its stem.
struct Branch {
    stem: String,
    group: Vec<String>,
}

impl Branch {
    fn without(tree: &UseTree, leaves: &[Span]) -> Option<Self> {
        let leaf = |stem| Some(Self { stem, group: Vec::new() });
        match tree {
            UseTree::Path(path) => {
                let rest = Self::without(&path.tree, leaves)?;
                Some(Self { stem: format!("{}::{}", path.ident, rest.stem), ..rest })
            }
            UseTree::Group(group) => {
                let branches = group.items.iter().filter_map(|tree| Self::without(tree, leaves));
                let group: Vec<String> = branches.map(|branch| branch.on_one_line()).collect();
                match &group[..] {
                    [] => None,
                    // `self` needs its braces.
                    [only] if only.split(' ').next() != Some("self") => leaf(only.clone()),
                    _ => Some(Self { stem: String::new(), group }),
                }
            }
            _ if leaves.contains(&span_of(tree)) => None,
            UseTree::Glob(_) => leaf("*".to_owned()),
            UseTree::Name(name) => leaf(name.ident.to_string()),
            UseTree::Rename(rename) => leaf(format!("{} as {}", rename.ident, rename.rename)),
        }
    }

    fn on_one_line(&self) -> String {
        if self.group.is_empty() {
            return self.stem.clone();
        }
        format!("{}{{{}}}", self.stem, self.group.join(", "))
    }

    /// With the group filling as many lines as it needs.
    fn wrapped(&self, margin: &str) -> String {
        if self.group.is_empty() {
            return self.stem.clone();
        }
        let mut lines: Vec<String> = Vec::new();
        for part in &self.group {
            match lines.last_mut() {
                Some(line) if line.len() + part.len() + " ,".len() <= LINE_WIDTH => {
                    *line += &format!(" {part},");
                }
                _ => lines.push(format!("{margin}    {part},")),
            }
        }
        format!("{}{{\n{}\n{margin}}}", self.stem, lines.join("\n"))
    }
}
