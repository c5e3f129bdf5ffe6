//! Finds the file of each `mod name;`, by the compiler's rules.

use std::path::{Path, PathBuf};

use crate::resolve::Crate;
use crate::tokens::{Module, Token};

/// A place on disk and in a crate.
#[derive(Clone)]
pub struct Location {
    pub file: PathBuf,
    /// What `module_path!()` gives: the crate's name, and then those of the modules.
    pub module_path: Vec<String>,
    /// How many files lead to this one.
    pub depth: usize,
    /// The line of the call, if the code is the expansion of a macro.
    pub call_line: Option<usize>,
    /// What a `#[path]` is relative to.
    folder: PathBuf,
    /// In `a.rs`, unlike in `a/mod.rs`, the children are one folder further down.
    subfolder: Option<String>,
}

impl Location {
    pub fn root(of: &Crate) -> Self {
        Self::new(of.root.clone(), vec![of.name.clone()], 0)
    }

    fn new(file: PathBuf, module_path: Vec<String>, depth: usize) -> Self {
        let folder = file.parent().map(Path::to_owned).unwrap_or_default();
        Self { file, module_path, depth, call_line: None, folder, subfolder: None }
    }

    /// The location as it is inside the inline modules and blocks around a token of this file.
    pub fn at(&self, token: Token) -> Self {
        let mut location = self.clone();
        let brackets: Vec<Token> = token.ancestors().collect();
        for bracket in brackets.into_iter().rev() {
            if let Some(module) = Module::opened_by(bracket) {
                location.folder = match module.path() {
                    Some(path) => location.folder.join(path),
                    None => location.folder_of_children().join(module.name.name()),
                };
                location.module_path.push(module.name.text().to_owned());
                location.subfolder = None;
            } else if !bracket.next().in_call() {
                // The brackets of a macro call vanish when it is expanded, and any others stay.
                location.subfolder = None;
            }
        }
        location
    }

    /// The file of a module that this file declares.
    pub fn of_module(&self, module: Module) -> Self {
        let parent = self.at(module.keyword);
        let mut module_path = parent.module_path.clone();
        module_path.push(module.name.text().to_owned());
        let in_file = |file| Self::new(file, module_path, self.depth + 1);

        if let Some(path) = module.path() {
            return in_file(parent.folder.join(path));
        }
        let name = module.name.name();
        let named_file = parent.folder_of_children().join(format!("{name}.rs"));
        if named_file.is_file() {
            Self { subfolder: Some(name.to_owned()), ..in_file(named_file) }
        } else {
            in_file(parent.folder_of_children().join(name).join("mod.rs"))
        }
    }

    /// The file that an `include!` at this token names.
    pub fn of_included(&self, token: Token, path: &str) -> Self {
        let file = self.file.with_file_name("").join(path);
        Self::new(file, self.at(token).module_path, self.depth + 1)
    }

    /// Where the expansion of a call at this token stands.
    pub fn of_expansion(&self, call: Token) -> Self {
        Self { depth: self.depth + 1, call_line: Some(self.line_of(call)), ..self.at(call) }
    }

    pub fn line_of(&self, token: Token) -> usize {
        self.call_line.unwrap_or_else(|| token.line())
    }

    fn folder_of_children(&self) -> PathBuf {
        match &self.subfolder {
            Some(subfolder) => self.folder.join(subfolder),
            None => self.folder.clone(),
        }
    }
}
