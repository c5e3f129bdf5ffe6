//! `new`: the crate and the testdata of a problem, which work at once on a small example.

use std::fs;
use std::io::{stdout, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;
use std::str::FromStr;

use anyhow::{ensure, Context, Result};

use crate::files;
use crate::problem::workspace::Workspace;

/// Stands for the name in the templates and their paths.
const PLACEHOLDER: &str = "PROBLEM";
const FOLDERS: [&str; 2] = ["crates/PROBLEM", "testdata/PROBLEM"];

/// Each file's path, purpose and contents.
const FILES: [(&str, &str, &str); 6] = [
    ("crates/PROBLEM/src/main.rs", "the solution", include_str!("templates/main.rs")),
    (
        "crates/PROBLEM/examples/PROBLEM-kit.rs",
        "the rules, reference and generators",
        include_str!("templates/kit.rs"),
    ),
    (
        "crates/PROBLEM/tests/reference.rs",
        "the solution against the reference",
        include_str!("templates/reference.rs"),
    ),
    ("crates/PROBLEM/Cargo.toml", "the time limit", include_str!("templates/manifest.toml")),
    ("testdata/PROBLEM/sample-1.in", "a sample", "2 3\n..\\\n/./\n"),
    ("testdata/PROBLEM/sample-1.out", "its answer", "6\n"),
];

#[derive(clap::Args)]
pub struct Args {
    /// The name of the problem and of its crate, such as boj-6087
    name: Name,
}

/// A name that is safe in a path on every system, in TOML and in Rust, and that Cargo accepts.
#[derive(Clone)]
struct Name(String);

pub fn run(workspace: &Workspace, Args { name }: &Args) -> Result<ExitCode> {
    let path = |template| workspace.root.join(name.fill(template));
    for folder in FOLDERS.map(path) {
        let is_free = folder.symlink_metadata().is_err();
        ensure!(is_free, "{} already exists", files::shown(&folder));
    }
    ensure!(
        !is_package(&workspace.root, name)?,
        "the workspace already has or uses a crate named `{}`",
        name.0
    );
    create(workspace, name).inspect_err(|_| {
        // A broken member would stop every cargo command in the workspace.
        for folder in FOLDERS.map(path) {
            let _ = fs::remove_dir_all(folder);
        }
    })?;
    let paths = FILES.map(|(template, ..)| files::shown(&path(template)));
    let width = paths.iter().map(String::len).max().unwrap_or(0);
    for (path, (_, purpose, _)) in paths.iter().zip(FILES) {
        writeln!(stdout(), "{path:width$}  {purpose}")?;
    }
    Ok(ExitCode::SUCCESS)
}

fn create(workspace: &Workspace, name: &Name) -> Result<()> {
    for (path, _, contents) in FILES {
        files::create(&workspace.root.join(name.fill(path)), name.fill(contents))?;
    }
    // Building it also enters it in Cargo.lock.
    let build = || {
        let workspace = Workspace::discover(Some(&workspace.root.join("Cargo.toml")))?;
        let problem = workspace.problem(&name.0)?;
        problem.require_solver()?.build()
    };
    build().map(drop).context(
        "nothing was made, as the crate does not fit this workspace, which needs `crates/*` \
         among its members and `grid-core` and `xtask` among its dependencies",
    )
}

/// Whether the lock file lists the name, so that `cargo -p NAME` would be ambiguous.
fn is_package(root: &Path, name: &Name) -> Result<bool> {
    let lock = match fs::read_to_string(root.join("Cargo.lock")) {
        Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
        result => result.context("cannot read Cargo.lock")?,
    };
    let entry = format!("name = \"{}\"", name.0).replace('_', "-");
    Ok(lock.lines().any(|line| line.replace('_', "-") == entry))
}

impl Name {
    fn fill(&self, template: &str) -> String {
        template.replace(PLACEHOLDER, &self.0)
    }
}

impl FromStr for Name {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        const CARGO: &str = "build deps examples incremental alloc core std test self super crate";
        const WINDOWS: &str = "aux con nul prn";
        let is_allowed = |c| matches!(c, 'a'..='z' | '0'..='9' | '-' | '_');
        let port = name.strip_prefix("com").or(name.strip_prefix("lpt"));
        let is_port = port.is_some_and(|number| matches!(number.as_bytes(), [b'0'..=b'9']));
        let mut reserved = CARGO.split(' ').chain(WINDOWS.split(' '));
        if !name.starts_with(|c: char| c.is_ascii_lowercase()) || !name.chars().all(is_allowed) {
            Err("a name is a small letter, then small letters, digits, `-` or `_`, as in boj-6087")
        } else if name.len() > 64 {
            Err("a name has 64 characters at most")
        } else if is_port || reserved.any(|word| word == name) {
            Err("Cargo, Rust or Windows keeps this name for itself")
        } else {
            Ok(Self(name.to_owned()))
        }
    }
}
