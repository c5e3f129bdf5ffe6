//! Finds the file of each `mod name;`, by the compiler's rules, and puts its text in place.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::file::File;
use crate::emit::format;
use crate::resolve::Crate;

/// A file's place on disk and in its crate.
#[derive(Clone)]
pub struct Location {
    pub file: PathBuf,
    /// What `module_path!()` gives.
    pub module: String,
    /// How many files lead to it.
    pub depth: usize,
    /// What a `#[path]` is relative to.
    folder: PathBuf,
    /// In `a.rs`, unlike in `a/mod.rs`, the children are one folder further down.
    subfolder: Option<String>,
}

impl Location {
    pub fn root(of: &Crate) -> Self {
        Self::new(of.root.clone(), of.name.clone(), 0)
    }

    pub fn new(file: PathBuf, module: String, depth: usize) -> Self {
        Self {
            folder: file.parent().map(Path::to_owned).unwrap_or_default(),
            subfolder: None,
            file,
            module,
            depth,
        }
    }

    fn children(&self) -> PathBuf {
        let mut folder = self.folder.clone();
        folder.extend(&self.subfolder);
        folder
    }
}

impl File<'_> {
    pub fn module(&mut self, at: usize) -> Result<usize> {
        let tokens = self.tokens;
        let is_computed = tokens.text(at + 1) == "$";
        let end = at + 2 + usize::from(is_computed);
        if tokens.text(end) != ";" || !tokens.is_identifier(end - 1) {
            return Ok(at);
        } else if tokens[at].in_rules {
            let reason = "a macro declares this module's file; write the `mod` outside it";
            self.refuse(end, reason);
            return Ok(end);
        }
        let child = self.child(at);
        let body = if child.file.is_file() {
            self.loader.load(&child, self.hoisted)?
        } else if tokens[at].in_call {
            // The macro may make something else of it. If not, the compiler says so.
            return Ok(end);
        } else {
            // Cargo has built the crate, so this is behind a `cfg` that does not hold here.
            "compile_error!(\"this module has no file\");".to_owned()
        };
        let block = match self.loader.survey.is_pending() {
            true => format!("{{{body}\n}}"),
            false => format::block(&body, self.edits.indentation(tokens[at].span.start))?,
        };
        self.replace(end..end + 1, format!(" {block}"));
        Ok(end)
    }

    /// The location as it is inside the inline modules and blocks around a token.
    pub fn location_at(&self, at: usize) -> Location {
        let (tokens, mut location) = (self.tokens, self.location.clone());
        for open in Vec::from_iter(tokens.ancestors(at)).into_iter().rev() {
            if let Some(name) = tokens.module(open) {
                location.folder = match self.path_attribute(open - 2) {
                    Some(path) => location.folder.join(path),
                    None => location.children().join(tokens.name(open - 1)),
                };
                location.module += &format!("::{name}");
            } else if tokens[open + 1].in_call {
                continue;
            }
            location.subfolder = None;
        }
        location
    }

    fn child(&self, at: usize) -> Location {
        let (here, name) = (self.location_at(at), self.tokens.name(at + 1));
        let module = format!("{}::{}", here.module, self.tokens.text(at + 1));
        let at_file = |file| Location::new(file, module, here.depth + 1);
        let flat = here.children().join(format!("{name}.rs"));
        match self.path_attribute(at) {
            Some(path) => at_file(here.folder.join(path)),
            None if flat.is_file() => {
                Location { subfolder: Some(name.to_owned()), ..at_file(flat) }
            }
            None => at_file(here.children().join(name).join("mod.rs")),
        }
    }

    fn path_attribute(&self, keyword: usize) -> Option<String> {
        (self.tokens).string(self.tokens.find_attribute(keyword, "path")? + 2)
    }
}
