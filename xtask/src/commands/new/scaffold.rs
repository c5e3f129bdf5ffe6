//! Puts a new problem into a workspace, whole or not at all.
//!
//! A folder in `crates` without a sound manifest stops every cargo command, xtask included. So the
//! files are written aside, and each folder is then moved into place in one step.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;

use anyhow::{ensure, Context, Result};
use serde::Deserialize;
use tempfile::TempDir;

use super::name::Name;
use super::template::File;
use crate::files;
use crate::problem::workspace::Workspace;
use crate::problem::Problem;

const MISFIT: &str = "nothing was made, as the crate does not fit this workspace, which needs \
    `crates/*` among its members and `grid-core` and `judge-kit` among its dependencies";

/// A problem that has just been made.
pub struct Scaffold {
    problem: Problem,
    folders: Folders,
}

/// The folders that have been moved into a workspace, which can be taken out again.
struct Folders {
    root: PathBuf,
    /// From the root.
    moved: Vec<PathBuf>,
}

#[derive(Default, Deserialize)]
struct LockFile {
    #[serde(default)]
    package: Vec<LockedPackage>,
}

#[derive(Deserialize)]
struct LockedPackage {
    /// Each is a name, and perhaps a version after a space.
    #[serde(default)]
    dependencies: Vec<String>,
}

impl Scaffold {
    /// Makes the files, and a folder for the cases even if there are none yet.
    pub fn create(workspace: &Workspace, name: &Name, files: &[File]) -> Result<Self> {
        ensure_free(workspace, name, files)?;
        let mut folders = Folders { root: workspace.root.clone(), moved: Vec::new() };
        let problem = files::uninterrupted(|| {
            let problem = folders.put_in(name, files);
            if problem.is_err() {
                folders.take_out()?;
            }
            problem
        })?;
        Ok(Self { problem, folders })
    }

    /// Builds the solver, which enters it in Cargo.lock. If it does not build, nothing is left.
    pub fn build(self) -> Result<()> {
        if let Err(error) = self.problem.require_solver()?.build_silently() {
            files::uninterrupted(|| self.folders.take_out())?;
            return Err(error.context(MISFIT));
        }
        Ok(())
    }
}

impl Folders {
    fn put_in(&mut self, name: &Name, files: &[File]) -> Result<Problem> {
        for parent in ["testdata", "crates"] {
            let folder = Path::new(parent).join(name.as_str());
            // A folder of cases may be there, if there are no samples to add.
            if parent == "testdata" && files::is_taken(&self.root.join(&folder)) {
                continue;
            }
            create_folder(&self.root, &folder, files)?;
            self.moved.push(folder);
        }
        let workspace = Workspace::discover(Some(&self.root.join("Cargo.toml"))).context(MISFIT)?;
        ensure!(workspace.package_names().any(|member| member == name.as_str()), MISFIT);
        workspace.problem(name.as_str())
    }

    fn take_out(&self) -> Result<()> {
        let aside = aside(&self.root)?;
        for (index, folder) in self.moved.iter().enumerate().rev() {
            let place = self.root.join(folder);
            move_folder(&place, &aside.path().join(index.to_string()))
                .with_context(|| format!("cannot remove {}", files::shown(&place)))?;
        }
        Ok(())
    }
}

/// Makes `folder` in `root`, whole or not at all, with those of `files` that belong in it.
pub fn create_folder(root: &Path, folder: &Path, files: &[File]) -> Result<()> {
    let place = root.join(folder);
    let failure = || format!("cannot create {}", files::shown(&place));
    let aside = aside(root)?;
    let draft = aside.path().join(folder);
    fs::create_dir_all(&draft).with_context(failure)?;
    for file in files.iter().filter(|file| Path::new(&file.path).starts_with(folder)) {
        files::create(&aside.path().join(&file.path), &file.contents)?;
    }
    fs::create_dir_all(place.parent().unwrap_or(root)).with_context(failure)?;
    ensure_untaken(&place)?;
    move_folder(&draft, &place).with_context(failure)
}

/// Windows moves no folder that has a file open, and its virus scanner opens each new one briefly.
fn move_folder(from: &Path, to: &Path) -> io::Result<()> {
    let retries = if cfg!(windows) { 40 } else { 0 };
    for _ in 0..retries {
        match fs::rename(from, to) {
            Err(error) if error.kind() == ErrorKind::PermissionDenied => {
                sleep(Duration::from_millis(50))
            }
            moved => return moved,
        }
    }
    fs::rename(from, to)
}

/// On the file system of `root`, which a move cannot leave, but outside `crates`.
fn aside(root: &Path) -> Result<TempDir> {
    TempDir::with_prefix_in(".new-", root).context("cannot make a folder here")
}

pub fn ensure_untaken(path: &Path) -> Result<()> {
    ensure!(!files::is_taken(path), "{} already exists", files::shown(path));
    Ok(())
}

/// Refuses a folder that a new problem could not go into, before anything is asked of the user.
pub fn ensure_workspace(workspace: &Workspace) -> Result<()> {
    let root = workspace.root.display();
    ensure!(workspace.is_cargo(), "{root} is in no Cargo workspace, which a new crate needs; `--lang EXT` makes a plain folder");
    Ok(())
}

/// Refuses a name under which the files would overwrite or clash with something.
pub fn ensure_free(workspace: &Workspace, name: &Name, files: &[File]) -> Result<()> {
    for parent in ["crates", "testdata"] {
        if files.iter().any(|file| file.path.starts_with(parent)) {
            ensure_untaken(&workspace.root.join(parent).join(name.as_str()))?;
        }
    }
    // `cargo -p NAME` would be ambiguous. The lock file may still list a member that was deleted.
    let lock = read_lock_file(&workspace.root.join("Cargo.lock"))?;
    let dependencies = lock.package.iter().flat_map(|package| &package.dependencies);
    let used = dependencies.filter_map(|dependency| dependency.split(' ').next());
    let mut crates = workspace.package_names().chain(used).chain([env!("CARGO_PKG_NAME")]);
    let clashes = crates.any(|other| name.clashes_with(other));
    ensure!(!clashes, "the workspace already has or uses a crate named `{name}`");
    Ok(())
}

/// A missing lock file reads as an empty one.
fn read_lock_file(path: &Path) -> Result<LockFile> {
    let failure = || format!("cannot read {}", files::shown(path));
    match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(LockFile::default()),
        text => toml::from_str(&text.with_context(failure)?).with_context(failure),
    }
}
