//! `--lang cpp`: the Rust bundle, compiled for x86-64 Linux, inside one C++ file.

mod link;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;

use super::{rustc, Options, Verified};
use crate::files;
use crate::process::Program;
use crate::workspace::Problem;

const TARGET: &str = "x86_64-unknown-linux-gnu";
const ENTRY: &str = "solver_main";

pub fn translate(problem: &Problem, rust: &str, options: &Options) -> Result<String> {
    ensure!(options.provided.is_empty(), "a judge of C++ provides no crates; leave out --extern");
    let assembly = link::assembly(&compile(rust, options)?, ENTRY)
        .context("the compiled solver cannot take the C++ form")?;
    let glue = own_file(problem, "adapter.cpp")?.unwrap_or(include_str!("main.cpp").into());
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

/// Compiles the file with `$CXX` and runs it on the testdata, where this machine can.
pub fn verify(problem: &Problem, source: &str) -> Result<Verified> {
    if !cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        return Ok(Verified::Not("it runs only on x86-64 Linux"));
    }
    let harness = match own_file(problem, "adapter.cpp")? {
        Some(_) => own_file(problem, "harness.cpp")?
            .context("cpp/adapter.cpp needs a cpp/harness.cpp, whose `main` calls it")?,
        None => String::new(),
    };
    let folder = files::temporary_folder()?;
    let (file, program) = (folder.path().join("main.cpp"), folder.path().join("main"));
    files::create(&file, format!("{source}{harness}"))?;

    let named = std::env::var_os("CXX").filter(|it| !it.is_empty());
    let mut command = named.as_ref().map_or_else(|| Command::new("c++"), compiler);
    let output = match command.arg("-O2").arg(&file).arg("-o").arg(&program).output() {
        Err(error) if error.kind() == ErrorKind::NotFound && named.is_none() => {
            return Ok(Verified::Not("there is no `c++`; name a compiler in CXX"));
        }
        output => output.with_context(|| format!("cannot run {:?}", command.get_program()))?,
    };
    let said = String::from_utf8_lossy(&output.stderr);
    let said = said.lines().take(20).join("\n");
    ensure!(output.status.success(), "the C++ file does not compile:\n{said}");
    super::verify(problem, &Program::new(program)).map(Verified::Cases)
}

/// `$CXX` is a path, or by custom a compiler followed by flags.
fn compiler(cxx: &OsString) -> Command {
    let text = cxx.to_string_lossy();
    let words = text.split_whitespace().collect_vec();
    match words.split_first() {
        Some((name, flags)) if !Path::new(cxx).is_file() => {
            let mut command = Command::new(name);
            command.args(flags);
            command
        }
        _ => Command::new(cxx),
    }
}

/// A file from the `cpp` folder of the problem's crate, if it has that one.
fn own_file(problem: &Problem, name: &str) -> Result<Option<String>> {
    let path = PathBuf::from(problem.package.manifest_path.with_file_name("cpp").join(name));
    if !path.exists() {
        return Ok(None);
    }
    Ok(Some(files::read_text(&path)?.trim_start_matches('\u{feff}').into()))
}
