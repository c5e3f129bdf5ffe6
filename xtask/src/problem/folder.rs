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
    if kattis::is_package(home) {
        settings = settings.over(kattis::settings(home)?);
    }
    let name = real_path.file_name().unwrap_or("root".as_ref()).to_string_lossy();
    let name = name.replace(char::is_control, "_");
    Ok(Problem {
        unique_name: format!("{name}-{:08x}", cache::hash(&real_path) as u32),
        name,
        testdata: folder_of_cases(folder)?,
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
    for name in CASE_FOLDERS {
        let inner = path::absolute(folder.join(name))?;
        if !inner.is_dir() || testdata::list(&inner)?.cases.is_empty() {
            continue;
        }
        // Beside the solution, `a.in` is a scratch input and `a.out` a program.
        for input in case::inputs(folder) {
            let input = files::shown(&input);
            eprintln!("warning: passed over {input}: the cases are in {}", files::shown(&inner));
        }
        return Ok(inner);
    }
    Ok(folder.to_owned())
}
