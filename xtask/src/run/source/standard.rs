//! The standard of C++ to compile with, where the compiler is older than the judge's.

use std::fs;

use anyhow::Result;

use super::cache::{Inputs, Shelf};
use super::command::Installed;
use super::diagnostics::note_once;
use super::options::BuildOptions;
use crate::files;

/// Newest first, each before the name that it had as a draft.
const YEARS: [&str; 7] = ["23", "2b", "20", "2a", "17", "14", "11"];

/// The newest that the compiler has, up to the judge's. `about` is what it says of itself.
pub fn newest(compiler: &Installed, about: &str, options: &BuildOptions) -> Result<String> {
    let wanted = options.judge.cpp_standard;
    let (dialect, year) = wanted.split_at(wanted.len() - 2);
    let is_known = |standard: &String| {
        let mut probe = compiler.command();
        probe.arg(format!("-std={standard}")).args(["-xc++", "-E", "-"]);
        probe.output().is_ok_and(|output| output.status.success())
    };
    let shelf = Shelf::new(options.target_dir, (compiler, wanted));
    let folder = shelf.get(&Inputs::new([], about), |folder| {
        let years = YEARS.iter().skip_while(|newer| **newer != year);
        let newest = years.map(|year| format!("{dialect}{year}")).find(is_known);
        // If it takes none, its own message will say why.
        files::replace(&folder.join("standard"), newest.as_deref().unwrap_or(wanted))
    })?;
    let standard = fs::read_to_string(folder.join("standard"))?;
    if standard != wanted {
        let name = files::shown(&compiler.path);
        note_once(format!("{name} is older than the judge's compiler; using -std={standard}"));
    }
    Ok(standard)
}
