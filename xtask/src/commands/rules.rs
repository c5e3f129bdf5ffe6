//! The rules that a solution is held to: the problem's own, unless a flag replaces one.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{ensure, Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::files;
use crate::judges::{Judge, JUDGES};
use crate::problem::case::Case;
use crate::problem::settings::{JuryFile, Settings};
use crate::problem::{kattis, Problem};
use crate::run::comparison::Comparison;
use crate::run::jury::Jury;
use crate::run::limits::{parse, Limits, Mebibytes, Seconds, OUTPUT_LIMIT};
use crate::run::lines::Spacing;
use crate::run::rules::Rules;
use crate::run::source::language::Language;
use crate::run::source::Source;
use crate::run::streams::FileName;
use crate::run::tolerance::Tolerance;
use crate::run::{supervisor, trusted};

#[derive(clap::Args, Default)]
pub struct RuleArgs {
    /// Build for this judge, and take its limits where the problem states none
    #[arg(long, value_name = "NAME", value_parser = judge())]
    judge: Option<&'static Judge>,
    /// Seconds of CPU time for each run, in any language [default: the problem's own]
    #[arg(long, value_name = "SECONDS", value_parser = parse::<Seconds>)]
    pub time_limit: Option<Seconds>,
    /// MiB of resident memory [default: the problem's own]
    #[arg(long, value_name = "MIB", value_parser = parse::<Mebibytes>)]
    pub memory_limit: Option<Mebibytes>,
    /// MiB of stack [default: the problem's own, or else 256]
    #[arg(long, value_name = "MIB", value_parser = parse::<Mebibytes>)]
    pub stack_limit: Option<Mebibytes>,
    /// The solution reads this file in place of standard input
    #[arg(long, value_name = "NAME")]
    input_file: Option<FileName>,
    /// The solution writes this file in place of standard output
    #[arg(long, value_name = "NAME")]
    output_file: Option<FileName>,
    /// A source file or program that talks with the solution, called as `FILE input output [answer]`
    #[arg(long, value_name = "FILE")]
    interactor: Option<PathBuf>,
    #[command(flatten)]
    answers: AnswerArgs,
}

#[derive(clap::Args, Default)]
pub struct AnswerArgs {
    /// Let numbers differ by E, absolutely or relatively [default: the problem's own]
    #[arg(long, value_name = "E", value_parser = parse::<Tolerance>)]
    tolerance: Option<Tolerance>,
    /// Compare word by word, whatever the spaces and line breaks [default: as the judge does]
    #[arg(long)]
    words: bool,
    /// Take `Yes` for `YES`
    #[arg(long)]
    ignore_case: bool,
    /// A source file or program that decides, called as `FILE input actual expected`
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
}

fn judge() -> impl TypedValueParser<Value = &'static Judge> {
    let names = JUDGES.iter().map(|judge| judge.name);
    PossibleValuesParser::new(names).try_map(|name| Judge::named(&name))
}

impl RuleArgs {
    /// The problem with these flags over its own settings.
    pub fn applied_to(&self, problem: Problem) -> Result<Problem> {
        problem.under(Settings {
            judge: self.judge,
            time_limit: self.time_limit,
            // The flag is for any language.
            extra_time: self.time_limit.map(|_| BTreeMap::new()),
            memory_limit: self.memory_limit,
            stack_limit: self.stack_limit,
            input_file: self.input_file.clone(),
            output_file: self.output_file.clone(),
            interactor: self.interactor.clone().map(JuryFile::from),
            ..self.answers.settings()
        })
    }
}

impl AnswerArgs {
    pub fn settings(&self) -> Settings {
        Settings {
            tolerance: self.tolerance,
            spacing: self.words.then_some(Spacing::Free),
            ignore_case: self.ignore_case.then_some(true),
            checker: self.checker.clone().map(JuryFile::from),
            ..Settings::default()
        }
    }
}

/// For a solution whose language may get more time and memory. Builds the jury's programs.
pub fn of(problem: &Problem, language: Option<&Language>) -> Result<Rules> {
    let settings = &problem.settings;
    ensure!(!settings.lacks_interactor(), interactor_advice(problem));
    let stack = possible_stack(settings, language);
    let limits = |language| Limits {
        time: settings.time_limit_for(language),
        memory: settings.memory_limit_for(language),
        stack,
        output: settings.output_limit.unwrap_or(OUTPUT_LIMIT),
    };
    let interactor = settings.interactor.as_ref();
    Ok(Rules {
        limits: limits(language),
        limits_without_extras: limits(None),
        files: settings.files(),
        interactor: interactor.map(|file| jury("interactor", file, problem)).transpose()?,
        comparison: comparison(problem)?,
        answer_file: None,
    })
}

fn interactor_advice(problem: &Problem) -> String {
    let name = &problem.name;
    let usual = problem.homes.last().expect("a problem has a home").join("interactor.py");
    let file = match &problem.settings.interactor {
        Some(named) => files::shown(&named.path),
        None => format!("{}, or the like in another language", files::shown(&usual)),
    };
    format!(
        "{name} is interactive, and has no interactor yet.\n\
         Write {file}. It is called as `interactor INPUT OUTPUT`, where the file INPUT holds a case.\n\
         It talks with the solution on its standard streams, and exits with 0 to accept or 1 to reject."
    )
}

/// The rules with what is particular to this case: a package's flags, and its answer as stored.
pub fn for_case(rules: &Rules, problem: &Problem, case: &Case) -> Result<Rules> {
    let flags = kattis::validator_flags(&case.input_path)?;
    let answer_file = case.answer_path.clone().filter(|path| kattis::package_of(path).is_none());
    let mut rules = Rules { answer_file, ..rules.clone() };
    match (&mut rules.interactor, &mut rules.comparison) {
        (Some(interactor), _) => interactor.flags = flags,
        (None, Comparison::Checker(checker)) => checker.flags = flags,
        (None, Comparison::Lines(lines)) => *lines = problem.settings.line_rules(&flags)?,
    }
    Ok(rules)
}

/// What [`of`] returned, in one line.
pub fn describe(problem: &Problem, rules: &Rules, language: Option<&Language>) -> String {
    let settings = &problem.settings;
    let extra = |has_extra: bool| match language {
        Some(language) if has_extra => format!(" (with the extra for {})", language.name),
        _ => String::new(),
    };
    let Limits { time, memory, stack, .. } = rules.limits;
    let usual = rules.limits_without_extras;
    let assumed = if settings.time_limit.is_none() { " (assumed)" } else { "" };
    let mut line = format!(
        "limits: {time} of CPU time{assumed}{}, {memory} of memory{}",
        extra(time != usual.time),
        extra(memory != usual.memory)
    );
    match stack {
        Some(stack) => line += &format!(", {stack} of stack"),
        None => line += ", the stack that it was built with",
    }
    let mut parts = vec![line];
    parts.extend(settings.judge.map(|judge| format!("judge {}", judge.name)));
    parts.extend(rules.files.input.iter().map(|file| format!("reads {}", file.as_str())));
    parts.extend(rules.files.output.iter().map(|file| format!("writes {}", file.as_str())));
    parts.extend(rules.interactor.iter().map(|interactor| interactor.name.clone()));
    match &rules.comparison {
        Comparison::Checker(checker) => parts.push(checker.name.clone()),
        Comparison::Lines(lines) => {
            parts.extend(lines.tolerance.map(|tolerance| format!("tolerance {tolerance}")));
            if lines.spacing == Spacing::Free {
                parts.push("word by word".to_owned());
            }
            if lines.ignores_case {
                parts.push("letters in any case".to_owned());
            }
        }
    }
    parts.join("; ")
}

/// As much of the stack limit as this system can apply. A warning says if that falls short of one
/// that was asked for.
fn possible_stack(settings: &Settings, language: Option<&Language>) -> Option<Mebibytes> {
    let wanted = settings.stack_limit();
    let can_be_set = !cfg!(windows) || language.is_some_and(Language::sets_own_stack);
    let largest = supervisor::largest_stack().filter(|_| can_be_set);
    if largest.is_some_and(|largest| wanted <= largest) {
        return Some(wanted);
    }
    if settings.stack_limit.is_some() || wanted != Mebibytes(Judge::USUAL.stack_mib) {
        match largest {
            Some(largest) => {
                eprintln!("warning: this system allows a stack of {largest} at most, not {wanted}")
            }
            None => eprintln!("warning: this program cannot be given a stack of {wanted} here"),
        }
    }
    largest
}

/// Builds the checker, if there is one.
pub fn comparison(problem: &Problem) -> Result<Comparison> {
    match &problem.settings.checker {
        Some(file) => jury("checker", file, problem).map(Box::new).map(Comparison::Checker),
        None => problem.settings.line_rules(&problem.validator_flags()?).map(Comparison::Lines),
    }
}

fn jury(role: &str, file: &JuryFile, problem: &Problem) -> Result<Jury> {
    let build = || {
        let source = Source::open(&file.path)?.with_companions(&file.companions);
        trusted::build(&source, &problem.target_dir)
    };
    Ok(Jury {
        name: format!("{role} {}", files::shown(&file.path)),
        program: build().with_context(|| format!("the {role} failed"))?,
        convention: file.convention,
        flags: problem.validator_flags()?,
    })
}
