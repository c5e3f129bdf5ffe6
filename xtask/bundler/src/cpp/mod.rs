//! The C++ form: the Rust bundle, compiled for x86-64 Linux, inside one C++ file.

mod link;

use std::path::PathBuf;

use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::diagnostic::Diagnostic;
use cargo_metadata::Edition;
use itertools::Itertools;

use crate::compile::Bundle;
use crate::files;
use crate::request::Solution;
use crate::toolchain::rustc::{Compiled, Outcome, Rustc};

const TARGET: &str = "x86_64-unknown-linux-gnu";
const ENTRY: &str = "solver_main";

/// Level 2 is as fast as 3 here, and smaller.
const CODEGEN_FLAGS: [&str; 6] = [
    "--target",
    TARGET,
    "--cap-lints=allow",
    "-Copt-level=2",
    "-Cpanic=abort",
    "-Ccodegen-units=1",
];

/// How many of the things that a solver lacks a message lists.
const CAUSES_SHOWN: usize = 5;

/// A submission for a judge that takes no Rust.
pub struct CppForm {
    pub source: String,
    /// What must follow it to make a program, unless an adapter lacks its harness.
    harness: Option<String>,
}

impl CppForm {
    pub fn new(solution: &Solution, bundle: &Bundle) -> Result<Self> {
        ensure!(
            !bundle.rustc.has_provided_crates(),
            "a judge of C++ provides no crates; leave out --extern and --judge"
        );
        let library = compile(&bundle.source, &bundle.rustc)?;
        let assembly = link::assembly(&library, ENTRY)
            .context("the compiled solver cannot take the C++ form")?;
        let (glue, harness) = match own_file(solution, "adapter.cpp")? {
            Some(adapter) => (adapter, own_file(solution, "harness.cpp")?),
            None => (include_str!("main.cpp").to_owned(), Some(String::new())),
        };
        let colophon = &bundle.colophon;
        let preamble = include_str!("preamble.cpp");
        let source = format!("{preamble}\n{glue}\nasm(R\"(\n{assembly})\");\n{colophon}");
        Ok(Self { source, harness })
    }

    /// The submission with a `main` that reads a case from standard input.
    pub fn program(&self) -> Result<String> {
        let harness = self.harness.as_ref();
        let harness =
            harness.context("cpp/adapter.cpp needs a cpp/harness.cpp, whose `main` calls it")?;
        Ok(format!("{}{harness}", self.source))
    }
}

/// A static library with all that the solver calls, except libc.
fn compile(rust: &str, rustc: &Rustc) -> Result<Vec<u8>> {
    let small_std = compile_small_std(rustc)?;
    let entry = format!("extern \"C\" fn {ENTRY}() -> i32 {{ std::exit_code(main()) }}");
    let source = format!("{rust}\n#[unsafe(no_mangle)]\n{entry}\n");
    let std = format!("--extern=std={}", small_std.file("libstd.rlib").display());
    let flags = ["--crate-name=solver", "--crate-type=staticlib", "-Clto=fat", &std];
    match rustc.run(&source, &[&CODEGEN_FLAGS[..], &flags].concat())? {
        Outcome::Accepted(solver) => files::read(&solver.file("libsolver.a")),
        Outcome::Rejected(rejection) => {
            let errors = rejection.errors().filter(|error| !error.spans.is_empty());
            bail!(
                "the C++ form needs a solver that keeps to `core`, `alloc` (Vec, String, BTreeMap \
                 and so on), grid-core, `print!` and `stdin().read_to_string`. \
                 With only those:\n  {}",
                errors.map(|error| &error.message).unique().take(CAUSES_SHOWN).join("\n  ")
            )
        }
    }
}

fn compile_small_std(rustc: &Rustc) -> Result<Compiled> {
    let mut rustc = rustc.clone();
    rustc.edition = Edition::E2021;
    let flags = [&CODEGEN_FLAGS[..], &["--crate-name=std", "--crate-type=rlib"]].concat();
    let rejection = match rustc.run(include_str!("small_std.rs"), &flags)? {
        Outcome::Accepted(compiled) => return Ok(compiled),
        Outcome::Rejected(rejection) => rejection,
    };
    let is_missing_crate =
        |error: &Diagnostic| error.code.as_ref().is_some_and(|code| code.code == "E0463");
    if rejection.errors().any(is_missing_crate) {
        bail!("the C++ form needs Rust's Linux target; run `rustup target add {TARGET}`");
    }
    bail!("this rustc cannot build the C++ form:\n{rejection}")
}

/// A file from the `cpp` folder of the problem's crate, if it has that one.
fn own_file(solution: &Solution, name: &str) -> Result<Option<String>> {
    let path = PathBuf::from(solution.package.manifest_path.with_file_name("cpp").join(name));
    if !path.exists() {
        return Ok(None);
    }
    Ok(Some(files::read_text(&path)?.trim_start_matches('\u{feff}').into()))
}
