//! Writes that leave a whole file or none, whenever the program stops.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
pub use bundler::files::{read, shown, temporary_folder};
use tempfile::NamedTempFile;

pub use crate::interrupt::uninterrupted;

/// Writes a file of ours, replacing any earlier one. Makes its folder if need be.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let failure = || format!("cannot write {}", shown(path));
    let draft = draft(path, contents.as_ref()).with_context(failure)?;
    draft.persist(path).map_err(io::Error::from).with_context(failure)?;
    Ok(())
}

/// Writes a new file among the user's, and fails rather than overwrite one.
pub fn create(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let failure = || format!("cannot create {}", shown(path));
    let draft = draft(path, contents.as_ref()).with_context(failure)?;
    draft.persist_noclobber(path).map_err(io::Error::from).with_context(failure)?;
    Ok(())
}

/// The contents in a temporary file beside `path`, since a rename cannot cross file systems.
fn draft(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Opened by hand to get the usual permissions, not those of a private file.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.write_all(contents)?;
    Ok(draft)
}

pub fn are_same(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

/// Whether anything has this path, even a link that leads nowhere.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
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
