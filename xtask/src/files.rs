//! Writes that leave a whole file or none, whenever the program stops.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use tempfile::{NamedTempFile, TempDir};

use crate::text;

/// Writes a file of ours, replacing any earlier one. Makes its folder if need be.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    draft(path, contents.as_ref())
        .and_then(|draft| Ok(draft.persist(path)?))
        .map(drop)
        .with_context(|| format!("cannot write {}", shown(path)))
}

/// Writes a new file among the user's, and fails rather than overwrite one.
pub fn create(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    draft(path, contents.as_ref())
        .and_then(|draft| Ok(draft.persist_noclobber(path)?))
        .map(drop)
        .with_context(|| format!("cannot create {}", shown(path)))
}

/// The contents in a temporary file beside `path`, since a rename cannot cross file systems.
fn draft(path: &Path, contents: &[u8]) -> std::io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Opened by hand to get the usual permissions, not those of a private file.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    draft.write_all(contents)?;
    Ok(draft)
}

/// Reads a file, naming it in the error.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", shown(path)))
}

pub fn temporary_folder() -> Result<TempDir> {
    tempfile::tempdir().context("cannot make a temporary folder")
}

/// A path as a message shows it: from the current folder, if it lies below it.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let path = path.strip_prefix(here).unwrap_or(path);
    text::printable(&path.to_string_lossy())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_replace_overwrites_and_no_draft_is_left() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("deep/file");
        create(&path, "first").unwrap();
        assert!(create(&path, "second").is_err());
        assert_eq!(read(&path).unwrap(), b"first");
        replace(&path, "third").unwrap();
        assert_eq!(read(&path).unwrap(), b"third");
        assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
    }
}
