//! Where in the bundle a crate has gone.

use crate::tokens::escaped;

#[derive(Clone, PartialEq)]
pub enum Home {
    /// It is the solution.
    Root,
    /// It has become the top-level module of this name.
    Module(String),
    /// It is still a crate, with this name.
    Crate(String),
}

impl Home {
    pub fn path(&self) -> String {
        match self {
            Self::Root => "crate".to_owned(),
            Self::Module(name) => format!("crate::{name}"),
            Self::Crate(name) => format!("::{name}"),
        }
    }

    /// The import that gives it this name, without `use` and `;`.
    pub fn import_as(&self, name: &str) -> String {
        match self {
            Self::Module(own) | Self::Crate(own) if own == name => self.path(),
            _ => format!("{} as {}", self.path(), escaped(name)),
        }
    }

    /// Whether the compiler still finds it by this name, with no help.
    pub fn is_crate_named(&self, name: &str) -> bool {
        matches!(self, Self::Crate(own) if own == name)
    }
}
