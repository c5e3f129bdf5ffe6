//! `import`: pasted cases into testdata.
//!
//! Reading a post takes guesswork, so where the problem has a kit and a solver, nothing is stored
//! on trust: the kit must find the input legal, and the solver must give the posted answer.
//! Without them, only cases under plain headings are stored.

mod answer;
mod checked;
mod draft;
mod inputs;
mod labels;
mod post;
mod solver;
mod store;
mod unchecked;

use std::io::{stdout, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{bail, ensure, Result};
use grid_core::paste::Place;

use self::answer::Answer;
use self::checked::Tools;
use self::post::{Entry, Finding};
use self::solver::Solver;
use self::store::{Store, Stored};
use crate::commands::report;
use crate::commands::rules::{self, AnswerArgs};
use crate::files;
use crate::problem::kit_program::{KitProgram, Sample};
use crate::problem::workspace::Workspace;
use crate::problem::Problem;
use crate::progress::progress;
use crate::run::program::Program;

#[derive(clap::Args)]
pub struct Args {
    /// The problem, or a folder of cases
    problem: String,
    /// The pasted text, or `-` for standard input
    file: PathBuf,
    #[command(flatten)]
    answers: AnswerArgs,
}

/// Printed only once all is stored, so that a closed pipe cannot cut the import short.
#[derive(Default)]
struct Report {
    /// Only the user can tell whether an unchecked case was cut out rightly.
    shows_cases: bool,
    lines: Vec<String>,
    added: usize,
    present: usize,
    refused: usize,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<ExitCode> {
    let problem = workspace.problem(&args.problem)?;
    let mut text = post::read(&args.file)?;
    let problem = problem.under(args.answers.settings())?;
    let comparison = rules::comparison(&problem)?;
    let mut tools = tools(&problem);
    if tools.is_ok() {
        text = post::with_ascii(&text);
    }
    let entries = match &mut tools {
        Ok(tools) => checked::entries(&text, tools, &comparison)?,
        Err(_) => unchecked::entries(&text),
    };
    let expected = match &tools {
        Ok(_) => "expected an input, a label such as `Answer:`, and the answer".to_owned(),
        Err(lack) => format!(
            "as {lack}, a case needs headings on lines of their own, such as `Sample Input` and \
             `Sample Output`"
        ),
    };
    ensure!(!entries.is_empty(), "found no case of {}: {expected}", problem.name);

    let mut store = Store::new(problem.testdata.clone(), problem.cases()?, &comparison)?;
    let mut report = Report { shows_cases: tools.is_err(), ..Report::default() };
    let stored = report.store_all(&text, entries, &mut store);
    let Report { mut lines, added, present, refused, .. } = report;
    let folder = files::shown(&problem.testdata);
    lines.push(format!("{folder}: {added} added, {present} already there, {refused} refused"));
    if let Err(lack) = tools {
        lines.push(format!("the cases are unchecked, as {lack}"));
    }
    // Even after an error, this tells what was stored before it.
    let printed = writeln!(stdout(), "{}", lines.join("\n"));
    stored?;
    printed?;
    Ok(if refused == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The kit and the solver, or which of them the problem lacks so far.
fn tools(problem: &Problem) -> Result<Tools> {
    let name = &problem.name;
    let (Some(kit), Some(solver)) = (&problem.kit, &problem.solver) else {
        bail!("{name} has no kit");
    };
    let kit = KitProgram::build_silently(kit)?;
    let mut solver = Solver::new(Program::new(&solver.build_silently()?));
    if let Ok(sample) = kit.sample(0, 0) {
        let output = solver.answer(&sample.input).unwrap_or_default();
        let answers = !output.trim().is_empty() || sample.answer.trim().is_empty();
        ensure!(answers, "the solver of {name} gives no answer to an input of its kit");
    }
    Ok(Tools { kit, solver })
}

impl Report {
    fn store_all(&mut self, text: &str, entries: Vec<Entry>, store: &mut Store) -> Result<()> {
        let bar = progress("storing {bar:40}", entries.len() as u64);
        let mut place = Place::START;
        let mut passed = 0;
        for entry in entries {
            let added_before = self.added;
            let note = match &entry.finding {
                Finding::Case(sample) => self.count(store.add(sample)?, &sample.answer),
                Finding::Refused(reason) => self.refuse(reason),
                Finding::LeftOut(line) => format!("left out the text from `{line}`"),
            };
            place = place.after(&text[passed..entry.offset]);
            passed = entry.offset;
            self.lines.push(match place {
                Place { line, column: 1 } => format!("line {line}: {note}"),
                _ => format!("{place}: {note}"),
            });
            match &entry.finding {
                Finding::Case(sample) if self.shows_cases && self.added > added_before => {
                    self.show(sample)
                }
                _ => {}
            }
            bar.inc(1);
        }
        Ok(())
    }

    fn show(&mut self, sample: &Sample) {
        for (title, text) in [("input", &sample.input), ("answer", &sample.answer)] {
            self.lines.push(format!("  {title}:"));
            self.lines
                .extend(report::excerpt(text.as_bytes()).iter().map(|line| format!("    {line}")));
        }
    }

    /// Counts a case with this answer, and says what became of it.
    fn count(&mut self, stored: Stored, posted: &str) -> String {
        match stored {
            Stored::Added(name) => {
                self.added += 1;
                format!("added as {name}")
            }
            Stored::Completed(name) => {
                self.added += 1;
                format!("added as the answer of {name}")
            }
            Stored::AlreadyThere(name) => {
                self.present += 1;
                format!("already there as {name}")
            }
            Stored::Conflict { name, answer } => self.refuse(&format!(
                "the answer is {}, but {name} has the same input with the answer {}",
                Answer::of(posted).excerpt(),
                answer.excerpt()
            )),
        }
    }

    fn refuse(&mut self, reason: &str) -> String {
        self.refused += 1;
        format!("refused: {reason}")
    }
}
