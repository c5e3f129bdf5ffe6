//! The items of a file, as a tree: what each defines, and where it stands.

use std::iter::successors;
use std::ops::{Index, Range};

use itertools::Itertools;

use super::item::{Id, Import, Item, Kind, ROOT};
use super::{imports, read};
use crate::tokens::Edits;

pub struct Outline {
    items: Vec<Item>,
}

impl Outline {
    pub fn new(source: &str) -> syn::Result<Self> {
        Ok(Self { items: read::items(syn::parse_file(source)?) })
    }

    pub fn ids(&self) -> Range<Id> {
        0..self.items.len()
    }

    pub fn imports(&self) -> impl Iterator<Item = (Id, &Import)> {
        self.ids().filter_map(|id| match &self[id].kind {
            Kind::Import(import) => Some((id, import)),
            _ => None,
        })
    }

    /// Whether an item belongs to a module, and not to a trait, an impl or a macro.
    pub fn is_free(&self, id: Id) -> bool {
        matches!(self[self[id].parent].kind, Kind::Module | Kind::Call)
    }

    /// The item itself, or the call that generates it.
    pub fn written(&self, id: Id) -> Id {
        self.lineage(id).find(|&id| !self[id].is_generated).unwrap_or(ROOT)
    }

    /// The item and those around it, innermost first, without the root.
    pub fn lineage(&self, id: Id) -> impl Iterator<Item = Id> + '_ {
        successors(Some(id), |&id| Some(self[id].parent)).take_while(|&id| id != ROOT)
    }

    /// The module that an item is declared in.
    pub fn module(&self, id: Id) -> Id {
        self.lineage(id).skip(1).find(|&id| self[id].kind.is_module()).unwrap_or(ROOT)
    }

    /// The item of the root that this one is, or is in.
    pub fn top(&self, id: Id) -> Id {
        self.lineage(id).last().unwrap_or(ROOT)
    }

    /// The innermost module that holds this byte, of those outside functions and macros.
    pub fn module_at(&self, byte: usize) -> Id {
        let mut module = ROOT;
        loop {
            let children = &self[module].children;
            let place = children.partition_point(|&child| self[child].span.end <= byte);
            match children.get(place) {
                Some(&child)
                    if self[child].kind.is_module() && self[child].span.contains(&byte) =>
                {
                    module = child;
                }
                _ => return module,
            }
        }
    }

    pub fn top_module(&self, name: &str) -> Option<Id> {
        let name = name.trim_start_matches("r#");
        let mut children = self[ROOT].children.iter().copied();
        children.find(|&id| self[id].kind.is_module() && self[id].name == name)
    }

    /// Takes items out of the source.
    pub fn remove(&self, ids: impl IntoIterator<Item = Id>, edits: &mut Edits) {
        let written = ids.into_iter().map(|id| &self[id]).filter(|item| !item.is_generated);
        // The imports of one declaration share its span.
        for (span, items) in written.into_group_map_by(|item| item.span.clone()) {
            if let Kind::Import(Import { declaration: Some(declaration), .. }) = &items[0].kind {
                let leaves = items.iter().map(|import| import.name_span.clone()).collect_vec();
                imports::remove(declaration, &leaves, edits);
            } else {
                edits.remove(span);
            }
        }
    }
}

impl Index<Id> for Outline {
    type Output = Item;

    fn index(&self, id: Id) -> &Item {
        &self.items[id]
    }
}
