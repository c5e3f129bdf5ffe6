//! A problem's cases: the inputs and answers in a folder and its subfolders.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

use super::case::{self, case_at, is_attributes, is_program, Case};
use super::case_names::{looks_like_testdata, natural_order};
use super::layout::{self, CASE_FOLDERS};
use super::{kattis, settings};
use crate::files;

/// What a folder holds.
#[derive(Default)]
pub struct Listing {
    /// In natural order.
    pub cases: Vec<Case>,
    /// One for each file or folder that looks like testdata and is passed over.
    pub warnings: Vec<String>,
}

/// Reads the names in `folder`, which need not exist.
pub fn list(folder: &Path) -> Result<Listing> {
    let mut listing = Listing::default();
    if !folder.is_dir() {
        return Ok(listing);
    }
    let is_in_package = folder.ancestors().any(kattis::is_package);
    let mut others = Vec::new();
    let mut entries =
        WalkDir::new(folder).follow_links(true).min_depth(1).sort_by_file_name().into_iter();
    while let Some(entry) = entries.next() {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) if error.depth() > 0 => {
                listing.pass_over(error.path().unwrap_or(folder), "it cannot be read");
                continue;
            }
            Err(error) => {
                return Err(error).context(format!("cannot read {}", files::shown(folder)))
            }
        };
        let path = entry.path();
        if entry.file_type().is_dir() {
            if holds_no_cases(&entry) {
                entries.skip_current_dir();
            } else if kattis::is_unjudged_data(path) {
                listing.pass_over(path, "a package's cases are in data/sample and data/secret");
                entries.skip_current_dir();
            } else if !is_in_package && layout::is_problem(path) {
                listing.pass_over(path, "it is a problem of its own");
                entries.skip_current_dir();
            }
        } else if let Some(case) = case_at(path, folder) {
            listing.cases.push(case);
        } else if looks_like_testdata(path) && !is_attributes(path) {
            others.push(entry.into_path());
        }
    }
    listing.cases.sort_by_cached_key(|case| natural_order(&case.name));
    let answers: HashSet<_> =
        listing.cases.iter().filter_map(|case| case.answer_path.clone()).collect();
    for path in others.iter().filter(|path| !answers.contains(*path) && !is_program(path)) {
        listing.pass_over(path, "it is no part of a case, such as NAME.in with NAME.out");
    }
    Ok(listing)
}

impl Listing {
    /// Looks over the rest of a problem's folder, whose cases are in `testdata`. With both `test`
    /// and `tests`, the second is judged too. Any other case is named.
    pub fn look_around(&mut self, home: &Path, testdata: &Path) {
        let is_case_folder = |path: &Path| CASE_FOLDERS.iter().any(|name| home.join(name) == path);
        let elsewhere = format!("the cases are in {}", files::shown(testdata));
        // Beside the solution, `a.in` is mostly a scratch input.
        for case in case::cases_in(home) {
            self.pass_over(&case.input_path, &elsewhere);
        }
        let entries = WalkDir::new(home).follow_links(true).min_depth(1).max_depth(1);
        for entry in entries.sort_by_file_name().into_iter().flatten() {
            let path = entry.path();
            if !path.is_dir() || holds_no_cases(&entry) || testdata.starts_with(path) {
                continue;
            }
            let other = list(path).unwrap_or_default();
            if is_case_folder(path) && is_case_folder(testdata) {
                let cases = other.cases.iter().filter_map(|case| case_at(&case.input_path, home));
                self.cases.extend(cases);
                self.warnings.extend(other.warnings);
            } else if other.cases.is_empty() && other.warnings.is_empty() {
                self.pass_over_settings(path, home);
            } else {
                self.pass_over(path, &elsewhere);
            }
        }
    }

    /// Names any settings in `folder` but the `judge.toml` of `home`, such as `judge.toml.txt`.
    pub fn pass_over_settings(&mut self, folder: &Path, home: &Path) {
        let proper = home.join(settings::FILE_NAME);
        for entry in folder.read_dir().into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().to_lowercase();
            let is_settings = name.trim_end_matches(".txt") == settings::FILE_NAME;
            if is_settings && !files::are_same(&entry.path(), &proper) {
                let reason = format!("settings belong in {}", files::shown(&proper));
                self.pass_over(&entry.path(), &reason);
            }
        }
    }

    fn pass_over(&mut self, path: &Path, reason: &str) {
        self.warnings.push(format!("passed over {}: {reason}", files::shown(path)));
    }
}

fn holds_no_cases(folder: &DirEntry) -> bool {
    let name = folder.file_name().to_string_lossy();
    let is_for_tools = ["target", "node_modules", "__MACOSX"].contains(&&*name);
    let is_for_validators = name.contains("valid") && kattis::is_unjudged_data(folder.path());
    name.starts_with('.') || is_for_tools || is_for_validators
}
