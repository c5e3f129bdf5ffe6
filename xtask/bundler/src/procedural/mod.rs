//! Expands the procedural macros that the solution uses, so that their crates can stay out.

mod driver;
pub mod faithful;

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure, Result};
use cargo_metadata::Edition;
use itertools::Itertools;

use self::driver::{Driver, Expansion};
use crate::items::Id;
use crate::program::Program;
use crate::resolve::exports::{Export, Kind};
use crate::resolve::{Crate, Dependency, Plan};
use crate::toolchain::rustc::{Outcome, Rustc};

/// What was made, or why it could not be.
type Cache<K, V> = RefCell<HashMap<K, Result<V, String>>>;

/// Makes one file of a crate, given the root of the workspace.
type Inline = fn(Crate, &Path) -> Result<Program>;

pub struct Expander<'a> {
    /// The bundle's, which the calls have been migrated to.
    pub edition: Edition,
    rustc: Rustc,
    workspace: &'a Path,
    inline: Inline,
    begin: &'a dyn Fn(&str),
    /// The macros in use, under each name that they go by.
    macros: BTreeMap<String, Macro>,
    /// By the root of their crate.
    drivers: Cache<PathBuf, Driver>,
    /// Every round of inlining meets the same calls.
    expansions: Cache<Call, Expansion>,
}

#[derive(Clone)]
pub struct Macro {
    pub export: Export,
    pub home: Crate,
    /// Whether another macro of the program has its name. Calls are told apart by name alone.
    has_rival: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Call {
    /// As the caller knows the macro.
    pub name: String,
    /// Those of an attribute.
    pub arguments: String,
    pub input: String,
    /// What cargo gives to the calling crate.
    pub variables: BTreeMap<String, String>,
}

impl<'a> Expander<'a> {
    pub fn new(plan: &Plan<'a>, inline: Inline) -> Self {
        Self {
            edition: plan.edition,
            rustc: plan.bare_rustc.clone(),
            workspace: plan.cargo.solution.workspace_root,
            inline,
            begin: plan.begin,
            macros: BTreeMap::new(),
            drivers: Cache::default(),
            expansions: Cache::default(),
        }
    }

    /// Notes the macros whose stand-ins are left in the program. Returns whether any is news.
    pub fn learn(&mut self, program: &Program) -> bool {
        let before = self.progress();
        let outline = &program.outline;
        let owners = program.owners();
        let definitions = || outline.ids().filter(|&id| outline[id].kind.is_macro());
        let home = |id: Id| &program.crates[owners[id]];
        for id in definitions() {
            let mut exports = home(id).exports.iter().flatten();
            if let Some(export) = exports.find(|export| export.name == outline[id].name) {
                let found =
                    Macro { export: export.clone(), home: home(id).clone(), has_rival: false };
                self.macros.entry(export.name.clone()).or_insert(found);
            }
        }
        for (id, import) in outline.imports() {
            let mut segments = import.path.iter().filter(|segment| !segment.is_empty());
            let (Some(root), Some(original)) = (segments.next(), import.path.last()) else {
                continue;
            };
            let mut outside = home(id).dependencies.values().filter_map(Dependency::outside_name);
            let is_provided = root != original && outside.contains(root);
            let name = &outline[id].name;
            if let Some(original) = self.macros.get(original).cloned() {
                let known = self.macros.entry(name.clone()).or_insert(original.clone());
                known.has_rival |= is_provided || known.export != original.export;
            } else if let Some(known) = self.macros.get_mut(name) {
                let is_macro = definitions().any(|other| outline[other].name == *original);
                known.has_rival |= is_provided || is_macro;
            }
        }
        for id in definitions() {
            if let Some(known) = self.macros.get_mut(&outline[id].name) {
                let is_called_alike =
                    home(id).exports.is_some() || known.export.kind == Kind::Function;
                known.has_rival |= is_called_alike && home(id).root != known.home.root;
            }
        }
        self.progress() != before
    }

    /// It grows with each thing that is learnt.
    fn progress(&self) -> usize {
        self.macros.len() + self.macros.values().filter(|known| known.has_rival).count()
    }

    pub fn is_idle(&self) -> bool {
        self.macros.is_empty()
    }

    pub fn find(&self, name: &str, kind: Kind) -> Option<&Macro> {
        self.macros.get(name).filter(|known| known.export.kind == kind)
    }

    /// An error is the reason to refuse the call.
    pub fn expand(&self, called: &Macro, call: Call) -> Result<Expansion> {
        ensure!(!called.has_rival, "another macro has the same name");
        let mut expansions = self.expansions.borrow_mut();
        let expansion = expansions
            .entry(call)
            .or_insert_with_key(|call| self.run(called, call).map_err(|error| error.to_string()));
        expansion.clone().map_err(|cause| anyhow!(cause))
    }

    fn run(&self, called: &Macro, call: &Call) -> Result<Expansion> {
        (self.begin)(&format!("expanding the macros of {}", called.home.package.name));
        let mut rustc = self.rustc.clone();
        rustc.edition = self.edition;
        rustc.variables = call.variables.clone();
        let import = format!("use r#{} as _; fn main() {{}}", call.name);
        let is_in_prelude = matches!(rustc.lint(&import, &[])?, Outcome::Accepted(_));
        ensure!(!is_in_prelude, "a macro of `std` has the same name");

        let mut drivers = self.drivers.borrow_mut();
        let driver = drivers
            .entry(called.home.root.clone())
            .or_insert_with(|| self.driver(&called.home).map_err(|error| error.to_string()));
        let driver = driver.as_ref().map_err(|cause| anyhow!("{cause}"))?;
        driver.run(rustc, &called.export.name, &call.arguments, &call.input)
    }

    fn driver(&self, macros: &Crate) -> Result<Driver> {
        let mut with_files = macros.clone();
        with_files.exports = None;
        Driver::build(&(self.inline)(with_files, self.workspace)?, &self.rustc)
    }
}
