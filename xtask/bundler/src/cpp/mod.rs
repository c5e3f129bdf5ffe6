//! `--lang cpp`: the Rust bundle, compiled for x86-64 Linux, inside one C++ file.

mod link;

use std::path::PathBuf;
use std::process::Command;

use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;

use crate::toolchain::rustc;
use crate::{files, Options, Solution};

const TARGET: &str = "x86_64-unknown-linux-gnu";
const ENTRY: &str = "solver_main";

pub fn translate(solution: &Solution, rust: &str, options: &Options) -> Result<String> {
    ensure!(options.provided.is_empty(), "a judge of C++ provides no crates; leave out --extern");
    let assembly = link::assembly(&compile(rust, options)?, ENTRY)
        .context("the compiled solver cannot take the C++ form")?;
    let glue = own_file(solution, "adapter.cpp")?.unwrap_or(include_str!("main.cpp").into());
    // The bundle's opening comment has the licences of any crates in it.
    let is_opening = |line: &&str| line.starts_with("// ") || *line == "//";
    let opening = rust.lines().take_while(is_opening).join("\n");
    let preamble = include_str!("preamble.cpp");
    Ok(format!("{opening}\n{preamble}\n{glue}\nasm(R\"(\n{assembly})\");\n"))
}

/// A static library with all that the solver calls, except libc.
fn compile(rust: &str, options: &Options) -> Result<Vec<u8>> {
    let folder = files::temporary_folder()?;
    let compiler = rustc::locate(options.rustc.as_deref())?;
    let run = |name: &str, source: &str, flags: &[&str]| -> Result<Option<String>> {
        files::create(&folder.path().join(name), source)?;
        let output = Command::new(&compiler)
            .args([name, "--target", TARGET, "--error-format=short", "--cap-lints=allow"])
            // Level 2 is as fast as 3 here, and 6% smaller.
            .args(["-Copt-level=2", "-Cpanic=abort", "-Ccodegen-units=1"])
            .args(flags)
            .current_dir(&folder)
            .output()
            .with_context(|| format!("cannot run `{}`", compiler.display()))?;
        let said = String::from_utf8_lossy(&output.stderr).into_owned();
        Ok((!output.status.success()).then_some(said))
    };

    let as_std = ["--edition=2021", "--crate-type=rlib"];
    match run("std.rs", include_str!("small_std.rs"), &as_std)? {
        // Cannot find the crate `core`.
        Some(said) if said.contains("E0463") => {
            bail!("the C++ form needs Rust's Linux target; run `rustup target add {TARGET}`")
        }
        Some(said) => bail!("`{}` cannot build the C++ form:\n{said}", compiler.display()),
        None => {}
    }
    let entry = format!("extern \"C\" fn {ENTRY}() -> i32 {{ std::exit_code(main()) }}");
    let source = format!("{rust}\n#[unsafe(no_mangle)]\n{entry}\n");
    let edition = format!("--edition={}", options.edition);
    let flags = [&edition, "--crate-type=staticlib", "-Clto=fat", "--extern=std=libstd.rlib"];
    if let Some(said) = run("solver.rs", &source, &flags)? {
        let causes = said.lines().filter_map(|line| Some(line.split_once(": error")?.1));
        let causes = causes.filter_map(|cause| Some(cause.split_once(": ")?.1));
        bail!(
            "the C++ form needs a solver that keeps to `core`, `alloc` (Vec, String, BTreeMap \
             and so on), `grid_core::run`, `print!` and `stdin().read_to_string`. \
             With only those:\n  {}",
            causes.unique().take(5).join("\n  ")
        );
    }
    files::read(&folder.path().join("libsolver.a"))
}

/// A file from the `cpp` folder of the problem's crate, if it has that one.
pub fn own_file(solution: &Solution, name: &str) -> Result<Option<String>> {
    let path = PathBuf::from(solution.package.manifest_path.with_file_name("cpp").join(name));
    if !path.exists() {
        return Ok(None);
    }
    Ok(Some(files::read_text(&path)?.trim_start_matches('\u{feff}').into()))
}
