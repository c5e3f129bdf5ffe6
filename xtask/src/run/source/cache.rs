//! Keeps each build under a key of what it was made from, so that none is ever stale.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::SystemTime;

use anyhow::{Context, Result};

use crate::files;

/// The mark of a folder whose build is complete.
const BUILT: &str = "built";

/// The locks that keep other commands from clearing away this one's latest builds. A workspace may
/// have more problems than a process may have open files, and one problem needs only a few builds.
static IN_USE: Mutex<VecDeque<File>> = Mutex::new(VecDeque::new());
const MOST_IN_USE: usize = 64;

/// The builds of one file by one recipe: a folder for each content that it has had.
pub struct Shelf {
    folder: PathBuf,
}

/// The files that a build reads, as they were before it began.
#[derive(Default)]
pub struct Inputs {
    files: Vec<Input>,
    /// A hash of all else that the build depends on.
    rest: u64,
}

struct Input {
    path: PathBuf,
    modified: Option<SystemTime>,
    contents: u64,
}

impl Inputs {
    pub fn new(paths: impl IntoIterator<Item = PathBuf>, rest: impl Hash) -> Self {
        let read = |path: PathBuf| {
            let modified = modified(&path);
            Input { modified, contents: hash_of_file(&path), path }
        };
        Self { files: paths.into_iter().map(read).collect(), rest: hash(rest) }
    }

    fn key(&self) -> u64 {
        let files: Vec<_> = self.files.iter().map(|file| (&file.path, file.contents)).collect();
        hash((files, self.rest))
    }

    fn are_untouched(&self) -> bool {
        self.files.iter().all(|file| modified(&file.path) == file.modified)
    }
}

impl Shelf {
    pub fn new(target_dir: &Path, recipe: impl Hash) -> Self {
        Self { folder: target_dir.join("solutions").join(format!("{:016x}", hash(recipe))) }
    }

    /// The folder of the build from `inputs`, which `build` fills unless it is there.
    pub fn get(&self, inputs: &Inputs, build: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        let folder = self.folder.join(format!("{:016x}", inputs.key()));
        let cannot_build = || format!("cannot build in {}", files::shown(&self.folder));
        let _building = self.claim(&folder).with_context(cannot_build)?;
        if folder.join(BUILT).exists() {
            return Ok(folder);
        }
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir(&folder).with_context(cannot_build)?;
        build(&folder)?;
        // If a file was saved meanwhile, nobody knows which version the compiler read.
        if inputs.are_untouched() {
            File::create(folder.join(BUILT)).with_context(cannot_build)?;
        }
        Ok(folder)
    }

    /// Returns the lock on building in `folder`. Before a new build, clears away the earlier ones
    /// unless a command still uses one.
    fn claim(&self, folder: &Path) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let in_use = File::create(self.folder.with_extension("lock"))?;
        if !folder.exists() && in_use.try_lock().is_ok() {
            let _ = fs::remove_dir_all(&self.folder);
            in_use.unlock()?;
        }
        in_use.lock_shared()?;
        let mut held = IN_USE.lock().expect("no holder panics");
        held.push_front(in_use);
        held.truncate(MOST_IN_USE);
        drop(held);
        lock(&folder.with_extension("lock"))
    }
}

/// Waits for the lock at `path`, and holds it until the file is dropped.
pub fn lock(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let file = File::create(path)?;
    file.lock()?;
    Ok(file)
}

pub fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

pub fn hash_of_file(path: &Path) -> u64 {
    hash(fs::read(path).ok())
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

/// The files that a compiler lists, in the syntax of make, as those that it reads.
pub fn listed_files(makefile: &str) -> Vec<PathBuf> {
    let joined = makefile.replace("\\\r\n", " ").replace("\\\n", " ");
    let mut paths = Vec::new();
    for rule in joined.lines().filter(|line| !line.starts_with('#')) {
        // rustc gives each file as a rule of its own, with nothing after the colon.
        let list = rule.split_once(": ").map_or(rule.trim_end_matches(':'), |(_, list)| list);
        // No path holds a NUL, so one can stand in for an escaped space while the list is split.
        let list = list.replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
        paths.extend(list.split_ascii_whitespace().map(|path| path.replace('\0', " ").into()));
    }
    paths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn listed_files_may_have_spaces_and_span_lines() {
        let found = listed_files("C:\\out: my\\ files/a.cpp \\\n b\\#.h\n\nc.rs:\n# env-dep:X\n");
        assert_eq!(found, ["my files/a.cpp", "b#.h", "c.rs"].map(PathBuf::from));
    }

    #[test]
    fn a_build_is_kept_unless_a_file_was_saved_during_it() {
        let folder = tempfile::tempdir().unwrap();
        let source = folder.path().join("source");
        let shelf = Shelf::new(folder.path(), "recipe");
        let is_built = |meanwhile: &dyn Fn()| {
            let mut is_built = false;
            let build = |_: &Path| {
                is_built = true;
                meanwhile();
                Ok(())
            };
            shelf.get(&Inputs::new([source.clone()], ()), build).unwrap();
            is_built
        };
        fs::write(&source, "first").unwrap();
        let file = File::options().write(true).open(&source).unwrap();
        assert!(is_built(&|| file.set_modified(SystemTime::UNIX_EPOCH).unwrap()));
        assert!(is_built(&|| ()));
        assert!(!is_built(&|| ()));

        fs::write(&source, "other").unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        assert!(is_built(&|| ()));
    }
}
