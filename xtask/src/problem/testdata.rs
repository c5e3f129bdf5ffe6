//! A problem's cases: `NAME.in` and `NAME.out` in one folder.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::{files, text};

pub struct Case {
    /// Safe to print.
    pub name: String,
    pub input_path: PathBuf,
    pub answer_path: Option<PathBuf>,
    /// The input in the judge's own form, if it is stored in another.
    pub(super) judge_form: Option<String>,
}

/// What a folder holds.
#[derive(Default)]
pub struct Listing {
    /// Sorted by name.
    pub cases: Vec<Case>,
    /// One for each file or folder that looks like testdata and is passed over.
    pub warnings: Vec<String>,
}

impl Case {
    pub fn new(input_path: PathBuf, answer_path: Option<PathBuf>) -> Self {
        let stem = input_path.file_stem().unwrap_or_default();
        let name = text::printable(&stem.to_string_lossy());
        Self { name, input_path, answer_path, judge_form: None }
    }

    /// The input as a judge would give it.
    pub fn input(&self) -> Result<Vec<u8>> {
        match &self.judge_form {
            Some(input) => Ok(input.clone().into_bytes()),
            None => Ok(text::plain(&files::read(&self.input_path)?)),
        }
    }

    /// The expected output as it is stored, if there is one.
    pub fn answer(&self) -> Result<Option<Vec<u8>>> {
        self.answer_path.as_deref().map(files::read).transpose()
    }
}

/// Reads the names in `folder`, which need not exist.
pub fn list(folder: &Path) -> Result<Listing> {
    let paths = entries(folder).with_context(|| format!("cannot read {}", files::shown(folder)))?;
    let mut listing = Listing::default();
    for path in &paths {
        let extension = path.extension().and_then(OsStr::to_str);
        let reason = if path.is_dir() {
            let inside = entries(path).unwrap_or_default();
            let has_cases = inside.iter().any(|path| looks_like_input(path));
            has_cases.then_some("cases in a subfolder are not read")
        } else if extension == Some("in") {
            // The file system knows whether `a.OUT` is `a.out`.
            let answer_path = Some(path.with_extension("out")).filter(|answer| answer.is_file());
            listing.cases.push(Case::new(path.clone(), answer_path));
            None
        } else if extension == Some("out") {
            let has_input = path.with_extension("in").is_file();
            (!has_input).then_some("there is no .in of that name")
        } else {
            let is_misnamed = looks_like_input(path) || looks_like_answer(path);
            is_misnamed.then_some("a case is NAME.in and NAME.out")
        };
        if let Some(reason) = reason {
            listing.warnings.push(format!("passed over {}: {reason}", files::shown(path)));
        }
    }
    Ok(listing)
}

/// The `test` folder in `folder` if that has cases, as online-judge-tools leaves them, or else itself.
pub fn folder_of_cases(folder: &Path) -> Result<PathBuf> {
    let test = folder.join("test");
    if !test.is_dir() || list(&test)?.cases.is_empty() {
        return Ok(folder.to_owned());
    }
    // Beside the solution, `a.in` is a scratch input and `a.out` a program.
    for case in list(folder)?.cases {
        let input = files::shown(&case.input_path);
        eprintln!("warning: passed over {input}: the cases are in {}", files::shown(&test));
    }
    Ok(test)
}

/// The paths in a folder, without the `._NAME` in which macOS keeps a file's attributes.
fn entries(folder: &Path) -> io::Result<BTreeSet<PathBuf>> {
    let entries = match folder.read_dir() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(BTreeSet::new()),
        result => result?,
    };
    let mut paths = BTreeSet::new();
    for entry in entries {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b"._") {
            paths.insert(entry.path());
        }
    }
    Ok(paths)
}

fn looks_like_input(path: &Path) -> bool {
    is_named_as(path, &["in", "inp", "input"])
}

fn looks_like_answer(path: &Path) -> bool {
    is_named_as(path, &["out", "output", "ans", "answer", "expected"])
}

/// Whether one of `roles` is the file's extension, or a word in the name of a plain text file.
fn is_named_as(path: &Path, roles: &[&str]) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    match name.trim_end().rsplit_once('.') {
        Some((_, extension)) if extension != "txt" => roles.contains(&extension),
        _ => name.split(|c: char| !c.is_alphabetic()).any(|word| roles.contains(&word)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_misnamed_cases_from_other_files() {
        for name in ["b.in.txt", "mine.IN", "a.in ", "input1.txt", "sample_in_2.txt", "in"] {
            assert!(looks_like_input(Path::new(name)), "{name}");
        }
        for name in ["main.cpp", "input.py", "notes.txt", "main.txt", "a.in~", ".a.in.swp"] {
            assert!(!looks_like_input(Path::new(name)), "{name}");
        }
    }
}
