//! The compiler's macros that read cargo's settings or other files, replaced by their values.

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result};
use proc_macro2::Literal;

use super::file::File;
use super::modules::Location;
use super::predicate::Predicate;
use crate::files;

impl File<'_> {
    pub fn call(&mut self, at: usize) -> Result<usize> {
        let (tokens, name) = (self.tokens, self.tokens.text(at));
        let last = tokens[at + 2].last;
        let argument = tokens.arguments(at + 2).into_iter().next();
        let (first, value) = match (self.builtin(at), name, argument) {
            (Some(_), "stringify", _) => return Ok(last),
            (Some(first), "include" | "include_str" | "include_bytes", Some(path)) => {
                self.refuse_if_quoted(first);
                return (self.include(first, at, path)).with_context(|| self.place(at));
            }
            (Some(first), "cfg", Some(range)) => match self.predicate(first, range) {
                Predicate::Known(value) => (first, Some(value.to_string())),
                open => (at, Some(format!("cfg!({open})"))),
            },
            (Some(first), "env" | "option_env", Some(key)) => {
                (first, self.variable(first, at, key))
            }
            (Some(first), "file" | "line" | "column" | "module_path", None) => {
                (first, self.position(first, at))
            }
            _ => {
                self.inner_macro(at);
                return Ok(at);
            }
        };
        if let Some(value) = value.filter(|it| it != tokens.slice(first..last + 1)) {
            self.refuse_if_quoted(first);
            self.replace(first..last + 1, value);
        }
        Ok(last)
    }

    /// The first token of the call, unless it could be to a macro of the user's.
    fn builtin(&self, at: usize) -> Option<usize> {
        let (tokens, loader, name) = (self.tokens, self.loader, self.tokens.text(at));
        if tokens.starts_path(at) {
            let module = (!tokens[at].in_rules).then(|| self.location_at(at).module);
            return (!loader.survey.is_shadowed(loader.id, name, module.as_deref())).then_some(at);
        }
        let is_std = tokens.before(at) == "::" && matches!(tokens.before(at - 1), "std" | "core");
        is_std.then(|| at - 2 - usize::from(tokens.before(at - 2) == "::"))
    }

    /// The value of an `env!` or an `option_env!`, unless that is for the judge to give.
    fn variable(&mut self, first: usize, at: usize, key: Range<usize>) -> Option<String> {
        let is_optional = self.tokens.text(at) == "option_env";
        let key = self.constant(first, key);
        let value = key.as_ref().and_then(|key| self.lookup(first, key));
        let reason = match (key, value) {
            (None, _) => "a macro computes this variable's name; write it out".to_owned(),
            (Some(key), Some(value)) if Path::new(&value).is_absolute() => {
                format!("`{key}` is a path on this machine; use it only in `include!` and its kin")
            }
            (_, Some(value)) if is_optional => {
                let value = Literal::string(&value);
                return Some(format!("::core::option::Option::Some({value})"));
            }
            (_, Some(value)) => return Some(Literal::string(&value).to_string()),
            (_, None) if is_optional => return None,
            (Some(key), None) => format!("the judge does not set `{key}`; use `option_env!`"),
        };
        self.refuse(first, reason);
        // It must still compile, or pruning could not find that it is unused.
        (!is_optional).then(|| "\"\"".to_owned())
    }

    fn lookup(&mut self, anchor: usize, key: &str) -> Option<String> {
        let crates = self.loader.crates;
        self.agreed(anchor, |host| crates[host].variables.get(key).cloned())
    }

    /// The value of a string that is made of strings, `concat!` and `env!`.
    fn constant(&mut self, anchor: usize, range: Range<usize>) -> Option<String> {
        let tokens = self.tokens;
        if range.len() == 1 {
            return tokens.string(range.start);
        }
        let at = range.clone().find(|&at| tokens.call(at).is_some())?;
        let mut arguments = tokens.arguments(at + 2).into_iter();
        match tokens.text(at) {
            "concat" => arguments.map(|it| self.constant(anchor, it)).collect(),
            "env" => {
                let key = self.constant(anchor, arguments.next()?)?;
                self.lookup(anchor, &key)
            }
            _ => None,
        }
    }

    fn include(&mut self, first: usize, at: usize, path: Range<usize>) -> Result<usize> {
        let (tokens, here) = (self.tokens, self.location_at(at));
        let mut last = tokens[at + 2].last;
        // In a macro, a path is relative to whichever file calls it.
        let is_fixed = |path: &String| !tokens[at].in_rules || Path::new(path).is_absolute();
        let Some(path) = self.constant(first, path).filter(is_fixed) else {
            let reason = "a macro decides which file this is; name it in a string, outside macros";
            self.refuse(at + 2, reason);
            return Ok(last);
        };
        let file = here.file.with_file_name("").join(path);
        let code = match tokens.text(at) {
            // Cargo has built the crate, so this is behind a `cfg` that does not hold here.
            _ if !file.is_file() => "compile_error!(\"the included file is missing\")".to_owned(),
            "include_bytes" => Literal::byte_string(&files::read(&file)?).to_string(),
            "include_str" => Literal::string(&String::from_utf8(files::read(&file)?)?).to_string(),
            _ => {
                let location = Location::new(file, here.module, here.depth + 1);
                let text = self.loader.load(&location, self.hoisted)?;
                let in_module = (tokens[at].parent).is_none_or(|it| tokens.module(it).is_some());
                let starts_item = matches!(tokens.before(first), "" | ";" | "{" | "}" | "]");
                if in_module && starts_item || syn::parse_str::<syn::Expr>(&text).is_err() {
                    last += usize::from(tokens.text(last + 1) == ";");
                    text + "\n"
                } else {
                    format!("({text}\n)")
                }
            }
        };
        self.replace(first..last + 1, code);
        Ok(last)
    }
}
