//! How to tell a problem's folder from any other.

use std::path::Path;

use super::{case, kattis, roles, settings};

/// Where online-judge-tools and Polygon put the cases.
pub const CASE_FOLDERS: [&str; 2] = ["test", "tests"];

pub fn has_settings(folder: &Path) -> bool {
    folder.join(settings::FILE_NAME).is_file() || kattis::is_package(folder)
}

/// Whether it is laid out as a problem, and so is no mere group of cases.
pub fn is_problem(folder: &Path) -> bool {
    has_settings(folder) || CASE_FOLDERS.iter().any(|name| case::has_input(&folder.join(name)))
}

/// Whether it has cases, or a generator of them.
pub fn has_tests(folder: &Path) -> bool {
    let has_generator = !roles::GENERATOR.files_in(folder).is_empty();
    is_problem(folder) || case::has_input(folder) || has_generator
}

/// The folder with the settings for `folder`, which may be a part of a problem's cases.
pub fn home(folder: &Path) -> &Path {
    let holds_it = |home: &Path| {
        let mut names = CASE_FOLDERS.iter().chain([&kattis::DATA]);
        home == folder || names.any(|name| folder.starts_with(home.join(name)))
    };
    folder.ancestors().find(|home| holds_it(home) && has_settings(home)).unwrap_or(folder)
}
