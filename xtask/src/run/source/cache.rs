//! Keeps each build under a key of what it was made from, so that none is ever stale.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};

use crate::files;

/// The mark of a folder whose build is complete.
const BUILT: &str = "built";
/// Builds that nothing has used for this long are removed.
const MONTH: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// The locks that keep other commands from clearing away this one's latest builds. A workspace may
/// have more problems than a process may have open files, and one problem needs only a few builds.
static IN_USE: Mutex<VecDeque<File>> = Mutex::new(VecDeque::new());
const MOST_IN_USE: usize = 64;

/// The builds of one file by one recipe: a folder for each content that it has had.
pub struct Shelf {
    folder: PathBuf,
}

/// The files that a build reads, as they were before it began.
pub struct Inputs {
    /// `None` if the compiler could not list them.
    files: Option<Vec<Input>>,
    /// A hash of all else that the build depends on.
    rest: u64,
}

struct Input {
    path: PathBuf,
    modified: Option<SystemTime>,
    /// `None` if it cannot be read.
    contents: Option<u64>,
}

impl Inputs {
    pub fn new(paths: impl IntoIterator<Item = PathBuf>, rest: impl Hash) -> Self {
        let read = |path: PathBuf| {
            let modified = modified(&path);
            Input { modified, contents: hash_of_file(&path), path }
        };
        Self { files: Some(paths.into_iter().map(read).collect()), rest: hash(rest) }
    }

    pub fn unknown() -> Self {
        Self { files: None, rest: 0 }
    }

    /// Whether every file could be read, so that a change in any would be seen.
    pub fn are_known(&self) -> bool {
        self.files.as_ref().is_some_and(|files| files.iter().all(|file| file.contents.is_some()))
    }

    /// It is never the same twice, unless they are known.
    fn key(&self) -> u64 {
        if !self.are_known() {
            return fastrand::u64(..);
        }
        let files = self.files.iter().flatten().map(|file| (&file.path, file.contents));
        hash((files.collect::<Vec<_>>(), self.rest))
    }

    fn are_untouched(&self) -> bool {
        self.files.iter().flatten().all(|file| modified(&file.path) == file.modified)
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
        self.folder.parent().into_iter().for_each(remove_unused);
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
        if !folder.exists() {
            remove_unless_in_use(&self.folder);
        }
        let in_use = open_lock(&self.folder.with_extension("lock"))?;
        in_use.lock_shared()?;
        let mut held = IN_USE.lock().expect("no holder panics");
        held.push_front(in_use);
        held.truncate(MOST_IN_USE);
        drop(held);
        lock(&folder.with_extension("lock"))
    }
}

/// Each shelf in `folder` has a lock beside it, whose date is that of its last use.
fn remove_unused(folder: &Path) {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    for lock in paths.filter(|path| path.extension() == Some("lock".as_ref())) {
        let age = modified(&lock).and_then(|date| date.elapsed().ok());
        if age > Some(MONTH) && remove_unless_in_use(&lock.with_extension("")) {
            let _ = fs::remove_file(lock);
        }
    }
}

/// Returns whether it was free.
fn remove_unless_in_use(shelf: &Path) -> bool {
    let lock = open_lock(&shelf.with_extension("lock")).ok().filter(|lock| lock.try_lock().is_ok());
    if lock.is_some() {
        let _ = fs::remove_dir_all(shelf);
    }
    lock.is_some()
}

/// Waits for the lock at `path`, and holds it until the file is dropped.
pub fn lock(path: &Path) -> io::Result<File> {
    let file = open_lock(path)?;
    file.lock()?;
    Ok(file)
}

fn open_lock(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let file = File::options().write(true).create(true).truncate(false).open(path)?;
    // Only the owner may set a date, and another user can still build.
    let _ = file.set_modified(SystemTime::now());
    Ok(file)
}

pub fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

pub fn hash_of_file(path: &Path) -> Option<u64> {
    fs::read(path).ok().map(hash)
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

        // Nothing would tell of a change in a file that cannot be read.
        fs::remove_file(&source).unwrap();
        assert!(is_built(&|| ()) && is_built(&|| ()));
    }

    #[test]
    fn a_new_build_removes_those_unused_for_a_month() {
        let folder = tempfile::tempdir().unwrap();
        let solutions = folder.path().join("solutions");
        for (name, days) in [("old", 31), ("recent", 29), ("running", 31)] {
            fs::create_dir_all(solutions.join(name)).unwrap();
            let lock = File::create(solutions.join(name).with_extension("lock")).unwrap();
            lock.set_modified(SystemTime::now() - Duration::from_secs(days * 86_400)).unwrap();
        }
        let running = File::open(solutions.join("running.lock")).unwrap();
        running.lock_shared().unwrap();
        Shelf::new(folder.path(), "recipe").get(&Inputs::new([], ()), |_| Ok(())).unwrap();
        let left =
            ["old", "old.lock", "recent", "running"].map(|name| solutions.join(name).exists());
        assert_eq!(left, [false, false, true, true]);
    }
}
