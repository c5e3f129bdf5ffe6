//! What a compiler printed, cut to what is worth reading.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Mutex;

use itertools::Itertools;

use crate::text;

/// The cause is in the first lines, and one missing brace can bring thousands more.
const ERROR_LINES: usize = 40;
const WARNINGS: usize = 5;

/// The error of a file that its compiler refused.
#[derive(Debug)]
pub struct CompileError {
    pub file: String,
    pub diagnostics: String,
}

/// The start of what a compiler printed, safe to show.
pub fn first_diagnostics(printed: &str) -> String {
    printed.trim_end().lines().take(ERROR_LINES).map(printable).join("\n")
}

/// Prints a note on a compiler, however many files it builds for this command.
pub fn note_once(note: String) {
    static NOTED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if NOTED.lock().expect("no holder panics").insert(note.clone()) {
        eprintln!("note: {note}");
    }
}

/// Prints the first few warnings, in a line each, and counts the rest.
pub fn show_warnings(printed: &str) {
    let warnings = warnings(printed);
    for warning in warnings.iter().take(WARNINGS) {
        eprintln!("{warning}");
    }
    if warnings.len() > WARNINGS {
        eprintln!("and {}", text::counted(warnings.len() - WARNINGS, "more warning"));
    }
}

fn warnings(printed: &str) -> Vec<String> {
    let mut warnings = Vec::new();
    for (line, next) in printed.lines().chain([""]).tuple_windows() {
        if let Some(place) = next.trim_start().strip_prefix("--> ") {
            // rustc gives the place on a line of its own.
            if line.starts_with("warning") {
                warnings.push(format!("{place}: {line}"));
            }
        } else if [": warning", "Warning: "].iter().any(|mark| line.contains(mark)) {
            warnings.push(line.to_owned());
        }
    }
    warnings.iter().unique().map(|warning| printable(warning)).collect()
}

fn printable(line: &str) -> String {
    text::printable(&line.replace('\t', " "))
}

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} does not compile:\n{}", self.file, self.diagnostics)
    }
}

impl std::error::Error for CompileError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_warning_is_one_line_with_its_place() {
        let gcc = "a.cpp: In function 'f':\na.cpp:1:9: warning: no return\n  1 | int f(){}\n";
        let rustc = "warning: unused\n --> a.rs:2:5\n  |\n\nwarning: 1 warning emitted\n";
        assert_eq!(warnings(gcc), ["a.cpp:1:9: warning: no return"]);
        assert_eq!(warnings(rustc), ["a.rs:2:5: warning: unused"]);
    }
}
