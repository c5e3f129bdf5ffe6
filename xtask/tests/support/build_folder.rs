//! Folders for cargo's intermediate files, which one fixture hands on to the next.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

/// A folder that only its holder builds in, so no test waits for another.
///
/// Cargo reuses what earlier holders built of the real core and kit. It builds a fixture's own
/// crates anew, since their files are younger than anything in the folder.
pub struct BuildFolder {
    path: PathBuf,
    _lock: File,
}

impl BuildFolder {
    /// The first folder that no test holds, in this process or in another.
    pub fn take() -> Self {
        let mut number = 0;
        loop {
            let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("build-{number}"));
            fs::create_dir_all(&path).unwrap();
            let lock = File::create(path.join("holder.lock")).unwrap();
            match lock.try_lock() {
                Ok(()) => return Self { path, _lock: lock },
                Err(TryLockError::WouldBlock) => number += 1,
                Err(TryLockError::Error(error)) => panic!("{}: {error}", path.display()),
            }
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}
