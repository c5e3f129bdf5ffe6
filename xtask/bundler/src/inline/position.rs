//! Code that asks where it is. In a bundle the answer would differ, so it is given in advance.

use proc_macro2::Literal;

use super::file::File;
use super::uses::is_diagnostic;

impl File<'_> {
    /// The value of a `line!` or its kin, whose path starts at `first` and ends at `at`.
    pub fn position(&mut self, first: usize, at: usize) -> Option<String> {
        let (tokens, name) = (self.tokens, self.tokens.text(at));
        let before = tokens.source[..tokens[first].span.start].chars().rev();
        let column = 1 + before.take_while(|&c| c != '\n').count();
        // For a file outside the workspace, cargo gives a path on this machine.
        let file = self.location.file.strip_prefix(self.loader.workspace).ok();
        let value = match name {
            // A macro's definition answers for the place of each call.
            _ if tokens[at].in_rules => None,
            "line" => Some(Literal::u32_suffixed(tokens.line(first) as u32)),
            "column" => Some(Literal::u32_suffixed(column as u32)),
            "file" => file.map(|file| Literal::string(&file.to_string_lossy())),
            _ => Some(Literal::string(&self.location_at(at).module)),
        };
        if value.is_none() {
            self.refuse_position(first, &format!("{name}!"));
        }
        value.map(|literal| literal.to_string())
    }

    /// The functions of `std` that name a type's module or a caller's line.
    pub fn reflection(&mut self, at: usize) {
        let (tokens, name) = (self.tokens, self.tokens.text(at));
        let parent = tokens.text(at.wrapping_sub(2));
        let is_from_std = match name {
            "type_name" | "type_name_of_val" => {
                let is_import = |it: usize| tokens[it].in_use;
                let is_imported = || {
                    tokens.find(&[name]).any(is_import)
                        || tokens.find(&["any", "::", "*"]).any(is_import)
                };
                parent == "any" || tokens.starts_path(at) && is_imported()
            }
            "caller" => parent == "Location",
            _ => false,
        };
        if is_from_std && (!tokens[at].in_use || tokens.text(at + 1) == "as") {
            self.refuse_position(at, name);
        }
    }

    fn refuse_position(&mut self, at: usize, what: &str) {
        if !is_diagnostic(self.tokens, at) {
            let reason = format!(
                "`{what}` would describe the bundle instead of this code; write the value out, \
                or use it only inside `eprintln!` or `panic!`"
            );
            self.refuse(at, reason);
        }
    }
}
