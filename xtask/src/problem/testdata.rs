//! A problem's cases: `NAME.in` and `NAME.out` in one folder.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};

use crate::files;

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub answer: PathBuf,
}

/// The cases in `folder`, by name; none if it does not exist. Half a case is an error.
pub fn cases(folder: &Path) -> Result<Vec<Case>> {
    let entries = match folder.read_dir() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        result => result.with_context(|| format!("cannot read {}", files::shown(folder)))?,
    };
    let mut inputs = BTreeSet::new();
    for entry in entries {
        let path = entry?.path();
        if path.extension().is_some_and(|it| it == "in" || it == "out") {
            inputs.insert(path.with_extension("in"));
        }
    }
    inputs.into_iter().map(Case::at).collect()
}

impl Case {
    fn at(input: PathBuf) -> Result<Self> {
        let answer = input.with_extension("out");
        for (half, other) in [(&input, &answer), (&answer, &input)] {
            let (missing, found) = (files::shown(half), files::shown(other));
            ensure!(half.exists(), "{missing} is missing, but {found} needs it");
        }
        let name = input.file_stem().unwrap_or_default();
        Ok(Self { name: name.to_string_lossy().into_owned(), input, answer })
    }
}
