//! Finds the edits that cargo misses. It goes by dates, so it takes a file that is restored from
//! an older copy for one that it has built.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use cargo_metadata::PackageId;
use serde::{Deserialize, Serialize};

use crate::files;
use crate::run::source::cache::{hash_of_file, modified};

/// Every source file that the builds in one folder have read.
pub struct Ledger {
    path: PathBuf,
    sources: BTreeMap<PathBuf, Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    contents: Option<u64>,
    /// Those that may have been built from it.
    packages: BTreeSet<PackageId>,
}

impl Ledger {
    pub fn open(folder: &Path) -> Self {
        let path = folder.join("sources.json");
        let json = fs::read(&path).unwrap_or_default();
        Self { sources: serde_json::from_slice(&json).unwrap_or_default(), path }
    }

    /// Notes what each file holds now. Returns the packages of those that have changed and are
    /// no younger than the last build.
    pub fn refresh(&mut self) -> BTreeSet<PackageId> {
        let last_build = modified(&self.path);
        let mut stale = BTreeSet::new();
        for (path, entry) in &mut self.sources {
            let contents = hash_of_file(path);
            if contents != entry.contents && path.exists() && modified(path) <= last_build {
                stale.extend(entry.packages.iter().cloned());
            }
            entry.contents = contents;
        }
        stale
    }

    pub fn add(&mut self, sources: Vec<PathBuf>, packages: &[PackageId]) {
        for path in sources {
            let entry = self.sources.entry(path).or_insert_with_key(|path| Entry {
                contents: hash_of_file(path),
                packages: BTreeSet::new(),
            });
            entry.packages.extend(packages.iter().cloned());
        }
    }

    /// To be called after each build.
    pub fn save(&self) -> Result<()> {
        files::replace(&self.path, serde_json::to_vec(&self.sources)?)
    }
}
