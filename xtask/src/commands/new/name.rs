//! The name of a new problem.

use std::fmt;
use std::str::FromStr;

pub const MAX_LENGTH: usize = 64;

const KEPT_BY_CARGO: [&str; 11] = [
    "build",
    "deps",
    "examples",
    "incremental",
    "alloc",
    "core",
    "std",
    "test",
    "self",
    "super",
    "crate",
];
const KEPT_BY_WINDOWS: [&str; 4] = ["aux", "con", "nul", "prn"];

/// A name that is safe in a path on every system, in TOML and in Rust, and that Cargo accepts.
#[derive(Clone)]
pub struct Name(String);

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether Rust would take the two for one crate.
    pub fn clashes_with(&self, other: &str) -> bool {
        self.0.replace('_', "-") == other.replace('_', "-")
    }
}

impl FromStr for Name {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let is_allowed = |c| matches!(c, 'a'..='z' | '0'..='9' | '-' | '_');
        if !name.starts_with(|c: char| c.is_ascii_lowercase()) || !name.chars().all(is_allowed) {
            return Err(
                "a name is a small letter, then small letters, digits, `-` or `_`, as in boj-6087",
            );
        }
        if name.len() > MAX_LENGTH {
            return Err("a name has 64 characters at most");
        }
        let port_number = name.strip_prefix("com").or(name.strip_prefix("lpt"));
        let is_port = port_number.is_some_and(|number| matches!(number.as_bytes(), [b'0'..=b'9']));
        if is_port || KEPT_BY_CARGO.contains(&name) || KEPT_BY_WINDOWS.contains(&name) {
            return Err("Cargo, Rust or Windows keeps this name for itself");
        }
        Ok(Self(name.to_owned()))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
