//! The compiler's macros that depend on where code is, or on how cargo builds it.

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result};
use proc_macro2::Literal;

use super::cfg::Predicate;
use super::file::File;
use super::modules::Location;
use super::uses::is_diagnostic;
use crate::bundle::syntax::Class;
use crate::files;

/// What becomes of a call.
enum Value {
    Unchanged,
    Code(String),
    Refused(String),
}

impl File<'_> {
    pub fn call(&mut self, at: usize) -> Result<usize> {
        let (tokens, open) = (self.tokens, at + 2);
        let last = tokens[open].last;
        let Some(first) = self.builtin(at) else {
            self.inner_macro(at);
            return Ok(at);
        };
        let argument = tokens.arguments(open).into_iter().next();
        let value = match (tokens.text(at), argument) {
            ("stringify", _) => return Ok(last),
            ("cfg", Some(range)) => Value::Code(match self.predicate(first, range) {
                Predicate::Known(value) => value.to_string(),
                Predicate::Open(condition) => {
                    format!("{}!({condition})", tokens.slice(first..at + 1))
                }
            }),
            ("env" | "option_env", Some(range)) => self.variable(first, at, range),
            ("include" | "include_str" | "include_bytes", Some(range)) => {
                return (self.include(first, at, range)).with_context(|| self.place(at));
            }
            ("file" | "line" | "column" | "module_path", None) => self.position(first, at),
            _ => Value::Unchanged,
        };
        match value {
            Value::Unchanged => {
                self.inner_macro(at);
                return Ok(at);
            }
            Value::Code(code) => self.edits.replace(tokens.span(first..last + 1), code),
            Value::Refused(reason) => {
                self.refuse(first, reason);
                // It must still compile, or pruning could not find that it is unused.
                if tokens.text(at) == "env" {
                    self.edits.replace(tokens.span(first..last + 1), "\"\"");
                }
            }
        }
        Ok(last)
    }

    /// The first token of the call, unless it could be to a macro of the user's.
    fn builtin(&self, at: usize) -> Option<usize> {
        let (tokens, loader, name) = (self.tokens, self.loader, self.tokens.text(at));
        if tokens.starts_path(at) {
            let mut crates = loader.survey.crates.iter();
            let is_users = crates.any(|(&id, it)| {
                it.exports.contains(name) || id == loader.id && it.defines.contains(name)
            });
            return (!is_users).then_some(at);
        }
        let is_std = tokens.before(at) == "::" && matches!(tokens.before(at - 1), "std" | "core");
        is_std.then(|| at - 2 - usize::from(tokens.before(at - 2) == "::"))
    }

    fn variable(&mut self, first: usize, at: usize, name: Range<usize>) -> Value {
        let is_optional = self.tokens.text(at) == "option_env";
        let Some(name) = self.constant(first, name) else {
            return Value::Refused("a macro computes this variable's name; write it out".into());
        };
        match self.lookup(first, &name) {
            Some(value) if Path::new(&value).is_absolute() => Value::Refused(format!(
                "`{name}` is a path on this machine; use it only inside `include!` and its kin"
            )),
            Some(value) if is_optional => Value::Code(format!(
                "::core::option::Option::Some({})",
                Literal::string(&value)
            )),
            Some(value) => Value::Code(Literal::string(&value).to_string()),
            None if is_optional => Value::Unchanged,
            None => Value::Refused(format!(
                "the judge does not set `{name}`; use `option_env!` or a constant"
            )),
        }
    }

    fn lookup(&mut self, anchor: usize, name: &str) -> Option<String> {
        let crates = self.loader.crates;
        self.agreed(anchor, |host| crates[host].variables.get(name).cloned())
    }

    /// The value of a string that is made of literals, `concat!` and `env!`.
    fn constant(&mut self, anchor: usize, range: Range<usize>) -> Option<String> {
        let tokens = self.tokens;
        if range.len() == 1 && tokens[range.start].class == Class::Literal {
            return tokens
                .string(range.start)
                .or(Some(tokens.slice(range).to_owned()));
        }
        let at = range.clone().find(|&at| tokens.call(at).is_some())?;
        let mut arguments = tokens.arguments(at + 2).into_iter();
        match tokens.text(at) {
            "concat" => arguments.map(|it| self.constant(anchor, it)).collect(),
            "env" => {
                let name = self.constant(anchor, arguments.next()?)?;
                self.lookup(anchor, &name)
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
            self.refuse(
                at + 2,
                "which file this is depends on a macro; name it in a literal, outside any macro",
            );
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
                let in_module = tokens[at]
                    .parent
                    .is_none_or(|open| tokens.module(open).is_some());
                let starts_item = matches!(tokens.before(first), "" | ";" | "{" | "}" | "]");
                if in_module && starts_item || syn::parse_str::<syn::Expr>(&text).is_err() {
                    last += usize::from(tokens.text(last + 1) == ";");
                    text + "\n"
                } else {
                    format!("({text}\n)")
                }
            }
        };
        self.edits.replace(tokens.span(first..last + 1), code);
        Ok(last)
    }

    fn position(&self, first: usize, at: usize) -> Value {
        let (tokens, name) = (self.tokens, self.tokens.text(at));
        let string = |text: &str| Value::Code(Literal::string(text).to_string());
        let file = self.location.file.strip_prefix(self.loader.workspace);
        match (name, file) {
            ("line", _) if !tokens[at].in_rules => {
                Value::Code(format!("{}u32", tokens.line(first)))
            }
            ("column", _) if !tokens[at].in_rules => {
                let before = tokens.source[..tokens[first].span.start].chars().rev();
                Value::Code(format!(
                    "{}u32",
                    1 + before.take_while(|&c| c != '\n').count()
                ))
            }
            ("module_path", _) if !tokens[at].in_rules => string(&self.location_at(at).module),
            ("file", Ok(file)) if !tokens[at].in_rules => string(&file.to_string_lossy()),
            _ if is_diagnostic(tokens, at) => Value::Unchanged,
            _ => Value::Refused(misplaced(&format!("{name}!"))),
        }
    }
}

/// Why a bundle cannot keep something that tells where code is.
pub fn misplaced(what: &str) -> String {
    format!(
        "`{what}` would describe the bundle instead of this code; write the value out, or use it \
        only inside `eprintln!` or `panic!`"
    )
}
