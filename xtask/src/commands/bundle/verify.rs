//! Runs a submission on the problem's cases, under the problem's rules.

use std::fmt;

use anyhow::{ensure, Context, Result};
use bundler::{Bundle, CppForm};

use super::args::Args;
use crate::problem::testdata::Case;
use crate::problem::Problem;
use crate::run::program::Program;
use crate::run::rules::Rules;
use crate::run::source::command::Installed;
use crate::run::source::diagnostics::first_diagnostics;
use crate::run::source::language::{CPP_COMPILER, RUST};
use crate::{files, text};

/// How far a file has been checked.
pub enum Verified {
    Cases { passed: usize, unanswered: usize },
    Compiled,
    Not(&'static str),
}

pub fn verify(
    problem: &Problem,
    args: &Args,
    bundle: &Bundle,
    cpp: Option<&CppForm>,
) -> Result<Verified> {
    let tests = if args.no_test { None } else { Some(Tests::new(problem, args)?) };
    let run = |program: Program| {
        tests.as_ref().map_or(Ok(Verified::Compiled), |tests| tests.run(&program))
    };
    // Also for C++, as it may be all that this machine can check.
    let verified = run(Program::new(bundle.executable()))?;
    let Some(cpp) = cpp else {
        return Ok(verified);
    };
    if !cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        return Ok(Verified::Not("it runs only on x86-64 Linux"));
    }
    let source = cpp.program()?;
    let is_named = std::env::var_os("CXX").is_some_and(|compiler| !compiler.is_empty());
    let compiler = match Installed::find(&CPP_COMPILER) {
        Err(_) if !is_named => {
            return Ok(Verified::Not("there is no C++ compiler; name one in CXX"))
        }
        found => found?,
    };
    let folder = files::temporary_folder()?;
    files::create(&folder.path().join("main.cpp"), source)?;
    let executable = folder.path().join("main");
    let mut command = compiler.command();
    command
        .arg("-O2")
        .args(&compiler.flags)
        .arg(folder.path().join("main.cpp"))
        .arg("-o")
        .arg(&executable);
    let output = command.output().with_context(|| format!("cannot run {:?}", compiler.path))?;
    let diagnostics = first_diagnostics(&text::readable(&output.stderr));
    ensure!(output.status.success(), "the C++ file does not compile:\n{diagnostics}");
    run(Program::new(executable))
}

struct Tests {
    rules: Rules,
    cases: Vec<Case>,
}

impl Tests {
    fn new(problem: &Problem, args: &Args) -> Result<Self> {
        Ok(Self { rules: args.rules.rules(problem, Some(&RUST))?, cases: problem.cases()? })
    }

    /// Fails at the first case that the program does not pass.
    fn run(&self, program: &Program) -> Result<Verified> {
        let mut passed = 0;
        for case in &self.cases {
            let answer = case.answer()?;
            if answer.is_none() && !self.rules.needs_no_answer() {
                continue;
            }
            let judged = self.rules.judge(program, &case.input()?, answer.as_deref())?;
            let code = judged.verdict.code();
            let input = files::shown(&case.input_path);
            ensure!(judged.verdict.is_accepted(), "the bundle gets {code} on {input}\n{judged}");
            passed += 1;
        }
        Ok(Verified::Cases { passed, unanswered: self.cases.len() - passed })
    }
}

impl fmt::Display for Verified {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Cases { passed, unanswered } => {
                if passed == 0 {
                    write!(f, "compiled, no cases to run")?;
                } else {
                    write!(f, "{} passed", text::counted(passed, "case"))?;
                }
                if unanswered > 0 {
                    write!(f, ", {unanswered} with no answer skipped")?;
                }
                Ok(())
            }
            Self::Compiled => write!(f, "compiled, not tested"),
            Self::Not(cause) => write!(f, "unverified: {cause}"),
        }
    }
}
