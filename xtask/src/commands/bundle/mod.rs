//! `bundle`: a solution and its libraries as one source file.

mod args;
mod steps;
mod verify;

use std::io::{stdout, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{bail, ensure, Context, Result};
use bundler::{Bundle, CppForm, Judge, Options, SizeLimit, Solution};
use cargo_metadata::Edition;

pub use self::args::Args;
use crate::files;
use crate::problem::settings::SubmissionLanguage;
use crate::problem::workspace::Workspace;
use crate::problem::Problem;

pub fn run(workspace: &Workspace, args: &Args) -> Result<ExitCode> {
    let problems = workspace.select(&args.problems, &args.targets)?;
    ensure!(!args.stdout || problems.len() == 1, "--stdout prints one bundle; name its problem");
    let mut code = ExitCode::SUCCESS;
    for problem in &problems {
        if let Err(error) = submit(workspace, problem, args) {
            eprintln!("error: {}: {error:#}", problem.name);
            code = ExitCode::FAILURE;
        }
    }
    Ok(code)
}

/// The bundle of a problem's solver. Any warnings about it are printed.
pub fn make(workspace: &Workspace, problem: &Problem, options: &Options) -> Result<Bundle> {
    let solution = solution(workspace, problem)?;
    let bundle =
        steps::reporting(&problem.name, |begin| bundler::bundle(&solution, options, begin))?;
    eprint!("{}", bundle.own_warnings);
    for warning in &bundle.warnings {
        eprintln!("warning: {}: {warning}", problem.name);
    }
    Ok(bundle)
}

fn solution<'a>(workspace: &'a Workspace, problem: &'a Problem) -> Result<Solution<'a>> {
    let solver = problem.require_solver()?;
    Ok(Solution {
        name: &problem.name,
        package: &solver.package,
        binary: &solver.target,
        workspace_root: &workspace.root,
        target_dir: &workspace.target_dir,
    })
}

fn submit(workspace: &Workspace, problem: &Problem, args: &Args) -> Result<()> {
    let name = &problem.name;
    let extension = match args.lang {
        SubmissionLanguage::Rust => "rs",
        SubmissionLanguage::Cpp => "cpp",
    };
    let path = workspace.target_dir.join("submissions").join(format!("{name}.{extension}"));
    if !args.stdout {
        // First, so that it is gone however the run ends.
        withdraw(&path)?;
    }

    let bundle = make(workspace, problem, &args.options(problem))?;
    let cpp = match args.lang {
        SubmissionLanguage::Rust => None,
        SubmissionLanguage::Cpp => Some(CppForm::new(&solution(workspace, problem)?, &bundle)?),
    };
    let source = cpp.as_ref().map_or(&bundle.source, |cpp| &cpp.source);
    check_size(source, &bundle, args)?;
    let verified = verify::verify(problem, args, &bundle, cpp.as_ref())?;

    // A judge that offers 2024 lists it as a language of its own.
    let is_2024 = bundle.edition == Edition::E2024 && cpp.is_none();
    let edition = if is_2024 { ", edition 2024" } else { "" };
    let report = format!("{} bytes{edition}, {verified}", source.len());
    if args.stdout {
        eprintln!("{name}: {report}");
        print(source)?;
    } else {
        files::replace(&path, source)?;
        print(&format!("{}: {report}\n", files::shown(&path)))?;
    }
    if !args.rules.settings(problem).takes_rust() && cpp.is_none() {
        eprintln!("note: the judge of {name} takes no Rust; {}", cpp_advice(problem)?);
    }
    Ok(())
}

fn cpp_advice(problem: &Problem) -> Result<String> {
    let manifest = &problem.require_solver()?.package.manifest_path;
    let port = manifest.with_file_name("cpp").join("port.cpp");
    if port.is_file() {
        Ok(format!("submit {}", files::shown(port.as_ref())))
    } else {
        Ok("it wants `--lang cpp`".to_owned())
    }
}

fn check_size(source: &str, bundle: &Bundle, args: &Args) -> Result<()> {
    let (limit, whose) = match (args.max_bytes, bundle.judge) {
        (Some(bytes), _) => (SizeLimit::Bytes(bytes), "the".to_owned()),
        (None, Some(Judge { size_limit: Some(limit), name, .. })) => (*limit, format!("{name}'s")),
        (None, _) => return Ok(()),
    };
    if let Some(size) = limit.exceeded_by(source) {
        let can_shrink = !args.minify && args.lang == SubmissionLanguage::Rust;
        let advice = if can_shrink { "; try --minify" } else { "" };
        bail!("the bundle has {size}, over {whose} limit of {limit}{advice}");
    }
    Ok(())
}

/// Removes an earlier bundle, which could be submitted by mistake.
fn withdraw(path: &Path) -> Result<()> {
    match std::fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result.with_context(|| format!("cannot remove {}", files::shown(path))),
    }
}

/// A reader that has seen enough, such as `head`, is no fault.
fn print(text: &str) -> Result<()> {
    match stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
