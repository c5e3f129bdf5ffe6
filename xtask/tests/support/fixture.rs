//! A temporary folder, and xtask run inside it.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::Itertools;
use tempfile::TempDir;

use super::build_folder::BuildFolder;
use super::outcome::Outcome;
use super::project::project;

pub struct Fixture {
    _folder: TempDir,
    root: PathBuf,
    /// Where cargo keeps its intermediate files.
    build_dir: PathBuf,
    _build_folder: Option<BuildFolder>,
    /// What every command of xtask starts with.
    first_args: Vec<OsString>,
}

impl Fixture {
    /// A folder with the files in `text`, as for [`Self::add`].
    pub fn new(text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        // A space in the path keeps every command honest about quoting.
        let root = folder.path().join("work space");
        fs::create_dir(&root).unwrap();
        let fixture = Self {
            _folder: folder,
            build_dir: root.join("target"),
            root,
            _build_folder: None,
            first_args: Vec::new(),
        };
        fixture.add(text);
        fixture
    }

    /// An empty folder, in which cargo reuses the libraries that earlier such fixtures built.
    pub fn with_shared_builds() -> Self {
        let folder = BuildFolder::take();
        Self { build_dir: folder.path().to_owned(), _build_folder: Some(folder), ..Self::new("") }
    }

    /// An empty folder, in which xtask has this project's problems and reuses its builds of them.
    pub fn on_project() -> Self {
        let target_dir = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
        let first_args = vec!["--manifest-path".into(), project().join("Cargo.toml").into()];
        Self { build_dir: target_dir.join("solutions/cargo"), first_args, ..Self::new("") }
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
        command.env("CARGO_BUILD_BUILD_DIR", &self.build_dir);
        // A run has a folder of its own, so a test's program finds this one here.
        command.env("FIXTURE", &self.root);
        command
    }

    pub fn xtask_command(&self, args: &[&str]) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_xtask"));
        command.args(&self.first_args).args(args);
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

    /// Makes the program `./NAME`. Each source is compiled once for all tests.
    pub fn compile(&self, name: &str, source: &str) {
        let key = BuildHasherDefault::<DefaultHasher>::default().hash_one(source);
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("program-{key:016x}"));
        fs::create_dir_all(&folder).unwrap();
        let lock = File::create(folder.join("lock")).unwrap();
        lock.lock().unwrap();
        let program = folder.join("built");
        if !program.exists() {
            fs::write(folder.join("main.rs"), source).unwrap();
            let flags = ["--edition=2021", "-Copt-level=1", "-Cstrip=symbols", "main.rs"];
            Outcome::of(Command::new("rustc").args(flags).current_dir(&folder)).success();
            fs::rename(folder.join(format!("main{EXE_SUFFIX}")), &program).unwrap();
        }
        fs::copy(program, self.root.join(format!("{name}{EXE_SUFFIX}"))).unwrap();
    }
}

/// Gives a command its own process group, which Ctrl-C ends. A script's background job would
/// otherwise hand down that it ignores that signal.
#[cfg(unix)]
pub fn as_in_a_terminal(command: &mut Command) -> &mut Command {
    use std::os::unix::process::CommandExt;

    use nix::sys::signal::{signal, SigHandler, Signal};

    // SAFETY: the hook makes one system call, which installs no handler.
    unsafe { command.pre_exec(|| Ok(signal(Signal::SIGINT, SigHandler::SigDfl).map(drop)?)) };
    command.process_group(0)
}
