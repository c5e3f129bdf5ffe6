//! Where an import leads.

use crate::items::{Id, Import, Kind, Meaning, Outline, Scope, Visibility};

#[derive(Default)]
pub struct Lead {
    /// The items of the bundle that it brings in. For a glob, the modules and enums that it opens.
    pub targets: Vec<Id>,
    /// Whether it may bring in something that the outline does not hold, such as an item of `std`.
    pub goes_outside: bool,
    /// The modules that its path goes through.
    pub modules: Vec<Id>,
    /// Whether code can use it without writing its name, as with a glob or a trait.
    pub acts_unnamed: bool,
}

impl Lead {
    pub fn of(id: Id, import: &Import, outline: &Outline, scope: &Scope) -> Self {
        let item = &outline[id];
        let is_module = |id: &Id| matches!(outline[*id].kind, Kind::Module);
        let meanings = scope.targets(id);
        let goes_outside = meanings.contains(&Meaning::Outside);
        let mut targets: Vec<Id> = meanings.into_iter().filter_map(Meaning::item).collect();
        // A `pub use` of a function cannot also export the private module of the same name.
        if item.visibility == Visibility::Public
            && !import.is_glob
            && !targets.iter().all(is_module)
        {
            targets.retain(|id| !is_module(id) || outline[*id].visibility == Visibility::Public);
        }

        let length = import.path.len();
        let prefix_count = if import.is_glob { length } else { length - 1 };
        let prefixes = (1..=prefix_count).map(|end| &import.path[..end]);
        let passed = prefixes.flat_map(|prefix| scope.resolve(id, prefix));
        let modules = passed.filter_map(Meaning::item).filter(is_module).collect();

        // Of what is outside, only the name is known, and a trait's is never in lower case.
        let is_trait = targets.iter().any(|&target| matches!(outline[target].kind, Kind::Trait));
        let may_be_trait = is_trait || goes_outside && !item.name.starts_with(char::is_lowercase);
        let acts_unnamed = import.is_glob || may_be_trait;
        Self { targets, goes_outside, modules, acts_unnamed }
    }
}
