//! `bundle`: a solution and its libraries as one source file.

use std::ffi::OsString;
use std::io::{stdout, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{bail, ensure, Context, Result};
use bundler::{cpp, Bundle, Solution};
use cargo_metadata::Edition;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use itertools::Itertools;

use crate::commands::rules::RuleArgs;
use crate::problem::settings::SubmissionLanguage;
use crate::problem::workspace::{Targets, Workspace};
use crate::problem::Problem;
use crate::run::judge::Judge;
use crate::run::program::Program;
use crate::{files, text};

#[derive(clap::Args)]
pub struct Args {
    /// The problems [default: all of them]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    #[command(flatten)]
    targets: Targets,
    /// Print the bundle of one problem instead of writing it to target/submissions
    #[arg(long)]
    stdout: bool,
    /// The language of the file; cpp carries the compiled Rust, for judges that take no Rust
    #[arg(long, value_enum, default_value_t)]
    lang: SubmissionLanguage,
    /// Fail if a bundle is larger than this
    #[arg(long, value_name = "N")]
    max_bytes: Option<usize>,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    rules: RuleArgs,
}

/// How a bundle is made.
#[derive(clap::Args)]
pub struct Options {
    /// Keep the library code that the solution does not use
    #[arg(long)]
    no_prune: bool,
    /// Drop comments and layout
    #[arg(long)]
    minify: bool,
    /// The edition that the judge compiles with
    #[arg(long, default_value = "2021", value_parser = edition())]
    edition: Edition,
    /// Verify with this compiler, such as the judge's version [default: cargo's]
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
    /// Leave out a crate that the judge provides; may be repeated
    #[arg(long = "extern", value_name = "CRATE")]
    provided: Vec<String>,
}

impl Options {
    fn for_bundler(&self) -> bundler::Options {
        bundler::Options {
            no_prune: self.no_prune,
            minify: self.minify,
            edition: self.edition,
            rustc: self.rustc.clone(),
            provided: self.provided.clone(),
        }
    }
}

/// The problem's solver, as the bundler takes it.
pub fn solution<'a>(workspace: &'a Workspace, problem: &'a Problem) -> Result<Solution<'a>> {
    let solver = problem.require_solver()?;
    Ok(Solution {
        name: &problem.name,
        package: &solver.package,
        binary: &solver.target,
        workspace_root: &workspace.root,
        target_dir: &workspace.target_dir,
    })
}

fn edition() -> impl TypedValueParser<Value = Edition> {
    PossibleValuesParser::new(["2018", "2021", "2024"])
        .try_map(|year| serde_json::from_value(year.into()))
}

/// How far a file has been checked.
enum Verified {
    Cases(usize),
    Not(&'static str),
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<ExitCode> {
    let problems = workspace.select(&args.problems, &args.targets)?;
    ensure!(!args.stdout || problems.len() == 1, "--stdout prints one bundle; name its problem");
    let mut code = ExitCode::SUCCESS;
    for problem in &problems {
        let extension = match args.lang {
            SubmissionLanguage::Rust => "rs",
            SubmissionLanguage::Cpp => "cpp",
        };
        let folder = workspace.target_dir.join("submissions");
        let path = folder.join(format!("{}.{extension}", problem.name));
        if let Err(error) = submit(workspace, problem, args, &path) {
            eprintln!("error: {}: {error:#}", problem.name);
            code = ExitCode::FAILURE;
            withdraw(&path)?;
        }
    }
    Ok(code)
}

fn submit(workspace: &Workspace, problem: &Problem, args: &Args, path: &Path) -> Result<()> {
    if !args.stdout {
        // First, in case the run is interrupted.
        withdraw(path)?;
    }
    let (name, is_cpp) = (&problem.name, args.lang == SubmissionLanguage::Cpp);
    let solution = solution(workspace, problem)?;
    let options = args.options.for_bundler();
    let bundle = Bundle::new(&solution, &options)?;
    let source = match args.lang {
        SubmissionLanguage::Rust => bundle.source,
        SubmissionLanguage::Cpp => cpp::translate(&solution, &bundle.source, &options)?,
    };
    let size = source.len();
    if let Some(limit) = args.max_bytes.filter(|&limit| size > limit) {
        let can_shrink = !args.options.minify && !is_cpp;
        let advice = if can_shrink { "; try --minify" } else { "" };
        bail!("the bundle has {size} bytes, over the limit of {limit}{advice}");
    }
    let judge = &args.rules.judge(problem)?;
    // Also for C++, as it may be all that this machine can check.
    let mut verified =
        Verified::Cases(verify(problem, judge, &Program::new(&bundle.executable.path))?);
    if is_cpp {
        verified = verify_cpp(problem, judge, &solution, &source)?;
    }
    let verdict = match verified {
        Verified::Cases(0) => "compiled, no cases to run".to_owned(),
        Verified::Cases(count) => format!("{} passed", text::counted(count, "case")),
        Verified::Not(cause) => format!("unverified: {cause}"),
    };
    if args.stdout {
        eprintln!("{name}: {size} bytes, {verdict}");
        print(&source)?;
    } else {
        files::replace(path, &source)?;
        let path = files::shown(path);
        print(&format!("{path}: {size} bytes, {verdict}\n"))?;
    }
    if problem.settings.language == SubmissionLanguage::Cpp && !is_cpp {
        eprintln!("note: the judge of {name} takes no Rust; it wants `--lang cpp`");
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

/// Runs a program on the problem's testdata. Returns the number of cases, if it passes them all.
fn verify(problem: &Problem, judge: &Judge, program: &Program) -> Result<usize> {
    let mut cases = problem.cases()?;
    cases.retain(|case| case.answer_path.is_some());
    for case in &cases {
        let judged = judge.run(program, &case.input()?, &case.answer()?.unwrap_or_default())?;
        let verdict = &judged.verdict;
        let (input, code) = (files::shown(&case.input_path), verdict.code());
        ensure!(verdict.is_accepted(), "the bundle gets {code} on {input}\n{judged}");
    }
    Ok(cases.len())
}

/// A reader that has seen enough, such as `head`, is no fault.
fn print(text: &str) -> Result<()> {
    match stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Compiles the file with `$CXX` and runs it on the testdata, where this machine can.
fn verify_cpp(
    problem: &Problem,
    judge: &Judge,
    solution: &Solution,
    source: &str,
) -> Result<Verified> {
    if !cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        return Ok(Verified::Not("it runs only on x86-64 Linux"));
    }
    let harness = match cpp::own_file(solution, "adapter.cpp")? {
        Some(_) => cpp::own_file(solution, "harness.cpp")?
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
    verify(problem, judge, &Program::new(program)).map(Verified::Cases)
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
