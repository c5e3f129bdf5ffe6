//! Keeps a build until one of the files that it was made from changes.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::files;

/// Each file that went into a build, with the hash of its contents.
type Stamp = Vec<(PathBuf, u64)>;

/// The folder for one way of building one file. No other xtask builds there while this lives.
pub struct Slot {
    pub folder: PathBuf,
    _lock: File,
}

impl Slot {
    /// `recipe` is everything that decides the build, except the contents of files.
    pub fn open(cache: &Path, recipe: impl Hash) -> Result<Self> {
        let folder = cache.join(format!("{:016x}", hash(recipe)));
        let lock = || {
            fs::create_dir_all(cache)?;
            let file = File::create(folder.with_extension("lock"))?;
            file.lock().map(|()| file)
        };
        let lock = lock().with_context(|| cannot_build(&folder))?;
        Ok(Self { folder, _lock: lock })
    }

    /// Where a compiler lists the files that it read. It is the name that rustc chooses.
    pub fn deps_file(&self) -> PathBuf {
        self.folder.join("main.d")
    }

    fn stamp_file(&self) -> PathBuf {
        self.folder.join("stamp.json")
    }

    pub fn is_fresh(&self) -> bool {
        let json = fs::read(self.stamp_file()).unwrap_or_default();
        let Ok(stamp) = serde_json::from_slice::<Stamp>(&json) else {
            return false;
        };
        stamp.iter().all(|(path, built_from)| hash_of_file(path) == *built_from)
    }

    /// Clears away the last build, and notes the sources as they are before the compiler reads
    /// them. One that is saved while it runs will then be built again.
    pub fn begin<'a>(&self, sources: impl IntoIterator<Item = &'a Path>) -> Result<Stamp> {
        let _ = fs::remove_dir_all(&self.folder);
        fs::create_dir_all(&self.folder).with_context(|| cannot_build(&self.folder))?;
        Ok(sources.into_iter().map(|path| (path.to_owned(), hash_of_file(path))).collect())
    }

    /// Marks the build as fresh.
    pub fn finish(&self, mut stamp: Stamp) -> Result<()> {
        let deps = fs::read(self.deps_file()).unwrap_or_default();
        for path in prerequisites(&String::from_utf8_lossy(&deps)) {
            let hash = hash_of_file(&path);
            stamp.push((path, hash));
        }
        match serde_json::to_vec(&stamp) {
            Ok(json) => files::replace(&self.stamp_file(), json),
            // A path that is not Unicode cannot be noted, so such a file is built every time.
            Err(_) => Ok(()),
        }
    }
}

fn cannot_build(folder: &Path) -> String {
    format!("cannot build in {}", files::shown(folder))
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn hash_of_file(path: &Path) -> u64 {
    hash(fs::read(path).ok())
}

/// The files after the colon of the first rule of a makefile.
fn prerequisites(makefile: &str) -> Vec<PathBuf> {
    let joined = makefile.replace("\\\r\n", " ").replace("\\\n", " ");
    let rule = joined.lines().next().unwrap_or_default();
    let (_, list) = rule.split_once(": ").unwrap_or_default();
    // No path holds a NUL, so one can stand in for an escaped space while the list is split.
    let list = list.replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    list.split_ascii_whitespace().map(|path| path.replace('\0', " ").into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prerequisites_may_have_spaces_and_span_lines() {
        let found = prerequisites("C:\\out: my\\ files/a.cpp \\\n b\\#.h\n\nother: c.h\n");
        assert_eq!(found, ["my files/a.cpp", "b#.h"].map(PathBuf::from));
    }
}
