//! The compiler's macros that inlining evaluates, and the macros of a crate that take their names.

use std::collections::BTreeSet;

use anyhow::Result;

use crate::items::Outline;
use crate::tokens::{MacroDefinition, Tokens};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Builtin {
    Cfg,
    Column,
    Env,
    File,
    Include,
    IncludeBytes,
    IncludeStr,
    Line,
    ModulePath,
    OptionEnv,
    Stringify,
}

impl Builtin {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "cfg" => Self::Cfg,
            "column" => Self::Column,
            "env" => Self::Env,
            "file" => Self::File,
            "include" => Self::Include,
            "include_bytes" => Self::IncludeBytes,
            "include_str" => Self::IncludeStr,
            "line" => Self::Line,
            "module_path" => Self::ModulePath,
            "option_env" => Self::OptionEnv,
            "stringify" => Self::Stringify,
            _ => return None,
        })
    }
}

/// What one crate does with the names of the built-in macros.
#[derive(Default)]
pub struct Shadows {
    /// Its macros and aliases of those names, each with the path of the module that it reaches.
    defined: Vec<(Builtin, Vec<String>)>,
    pub exported: BTreeSet<Builtin>,
    /// The names that occur in its `use` declarations.
    pub imported: BTreeSet<Builtin>,
}

impl Shadows {
    pub fn of(tokens: &Tokens) -> Result<Self> {
        let mut shadows = Self::default();
        let mut definitions = Vec::new();
        for token in tokens.all() {
            if let Some(definition) = MacroDefinition::at(token) {
                if let Some(builtin) = Builtin::named(definition.name.name()) {
                    definitions.push((builtin, definition));
                }
            } else if let Some(builtin) = Builtin::named(token.name()).filter(|_| token.in_use()) {
                shadows.imported.insert(builtin);
                if token.follows(&["as"]) {
                    shadows.defined.push((builtin, Vec::new()));
                }
            }
        }
        // Few crates have any, and an outline takes time.
        if definitions.is_empty() {
            return Ok(shadows);
        }
        let outline = Outline::new(tokens.source)?;
        for (builtin, definition) in definitions {
            shadows.defined.push((builtin, reach(definition, &outline)));
            if definition.export().is_some() {
                shadows.exported.insert(builtin);
            }
        }
        Ok(shadows)
    }

    pub fn defines(&self, builtin: Builtin) -> bool {
        self.defined.iter().any(|(name, _)| *name == builtin)
    }

    /// Whether one of its definitions can be in scope in this module.
    pub fn defines_for(&self, builtin: Builtin, module_path: &[String]) -> bool {
        let path: Vec<String> = module_path.iter().map(|name| name.replace("r#", "")).collect();
        self.defined.iter().any(|(name, reach)| *name == builtin && path.starts_with(reach))
    }
}

/// The path of the outermost module that has this macro in textual scope.
fn reach(definition: MacroDefinition, outline: &Outline) -> Vec<String> {
    // What a macro defines lands wherever that macro is called.
    if definition.keyword.in_rules() {
        return Vec::new();
    }
    let name = definition.name.name().to_owned();
    let own_module = outline.module_at(definition.keyword.span().start);
    let passes_it_on =
        |&module: &_| outline[outline.module(module)].inherited_macros.contains(&name);
    let modules = outline.lineage(own_module).skip_while(passes_it_on);
    let mut path: Vec<String> = modules.map(|module| outline[module].name.clone()).collect();
    path.reverse();
    path
}
