//! A problem that is a folder: where its cases and its settings are.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};

use super::layout::{home, CASE_FOLDERS};
use super::settings::Settings;
use super::{case, kattis, testdata, Problem};
use crate::files;
use crate::run::source::cache;

pub fn problem(folder: &Path, target_dir: &Path) -> Result<Problem> {
    let real_path = real_path(folder)?;
    let home = home(&real_path);
    let mut settings = Settings::of_folder(home)?;
    let is_package = kattis::is_package(home);
    if is_package {
        settings = settings.over(kattis::settings(home)?);
    }
    let name = real_path.file_name().unwrap_or("root".as_ref()).to_string_lossy();
    let name = name.replace(char::is_control, "_");
    let testdata = folder_of_cases(&real_path)?;
    Ok(Problem {
        unique_name: format!("{name}-{:08x}", cache::hash(&real_path) as u32),
        name,
        surroundings: Some(real_path.clone()).filter(|folder| *folder != testdata && !is_package),
        testdata,
        homes: vec![home.to_owned()],
        settings,
        target_dir: target_dir.to_owned(),
        solver: None,
        kit: None,
    })
}

pub fn real_path(folder: &Path) -> Result<PathBuf> {
    // On Windows a canonical path starts with `\\?\`, which few compilers take.
    let path = if cfg!(windows) { path::absolute(folder) } else { folder.canonicalize() };
    path.with_context(|| format!("cannot read {}", files::shown(folder)))
}

fn folder_of_cases(folder: &Path) -> Result<PathBuf> {
    if kattis::is_package(folder) {
        return Ok(folder.join(kattis::DATA));
    }
    for inner in CASE_FOLDERS.map(|name| folder.join(name)) {
        if !testdata::list(&inner)?.cases.is_empty() {
            return Ok(inner);
        }
    }
    // As Library Checker has them.
    if folder.join("out").is_dir()
        && case::has_input(&folder.join("in"))
        && !case::has_input(folder)
    {
        return Ok(folder.join("in"));
    }
    // A new problem's, which is still empty.
    let empty = folder.join(CASE_FOLDERS[0]);
    if empty.is_dir() && testdata::list(folder)?.cases.is_empty() {
        return Ok(empty);
    }
    Ok(folder.to_owned())
}
