//! A temporary folder, and xtask run inside it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::Itertools;
use tempfile::TempDir;

use super::build_folder::BuildFolder;
use super::outcome::Outcome;

pub struct Fixture {
    _folder: TempDir,
    root: PathBuf,
    build_folder: Option<BuildFolder>,
}

impl Fixture {
    /// A folder with the files in `text`, as for [`Self::add`].
    pub fn new(text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        // A space in the path keeps every command honest about quoting.
        let root = folder.path().join("work space");
        fs::create_dir(&root).unwrap();
        let fixture = Self { _folder: folder, root, build_folder: None };
        fixture.add(text);
        fixture
    }

    /// An empty folder, in which cargo reuses the libraries that earlier such fixtures built.
    pub fn with_shared_builds() -> Self {
        Self { build_folder: Some(BuildFolder::take()), ..Self::new("") }
    }

    /// Makes the files in `text`, where a line `//- PATH` starts each one.
    pub fn add(&self, text: &str) {
        let mut files: Vec<(&str, String)> = Vec::new();
        for line in text.trim_start().split_inclusive('\n') {
            match line.strip_prefix("//- ") {
                Some(path) => files.push((path.trim(), String::new())),
                None => files.last_mut().expect("a `//- PATH` line").1 += line,
            }
        }
        for (path, contents) in files {
            self.write(path, contents);
        }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    /// Replaces the one place in a file where `old` stands.
    #[track_caller]
    pub fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert_eq!(text.matches(old).count(), 1, "`{old}` in {path}");
        self.write(path, text.replace(old, new));
    }

    /// The names in a folder, sorted. There are none if it does not exist.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = self.root.join(folder).read_dir().into_iter().flatten();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.sorted().collect()
    }

    /// A program set to run in the workspace, which builds into its own `target`.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.root);
        command.env("CARGO_TARGET_DIR", "target");
        command.env("CARGO_TERM_COLOR", "never");
        match &self.build_folder {
            Some(folder) => command.env("CARGO_BUILD_BUILD_DIR", folder.path()),
            None => command.env("CARGO_BUILD_BUILD_DIR", "target"),
        };
        command
    }

    pub fn xtask_command(&self, args: &[&str]) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_xtask"));
        command.args(args);
        command
    }

    pub fn xtask(&self, args: &[&str]) -> Outcome {
        Outcome::of(&mut self.xtask_command(args))
    }

    /// A command as it would be typed, and what it printed.
    pub fn transcript(&self, args: &[&str]) -> String {
        let outcome = self.xtask(args).steady();
        format!("$ cargo xtask {}\n{outcome}\n\n", args.join(" "))
    }

    /// Compiles `NAME.rs` to `./NAME`.
    pub fn compile(&self, name: &str, source: &str) {
        let file = format!("{name}.rs");
        self.write(&file, source);
        Outcome::of(self.command("rustc").args(["--edition=2021", &file])).success();
    }
}
