//! The files of a new problem.

use super::name::Name;
use crate::judges::Judge;
use crate::problem::kit_program::Sample;
use crate::problem::settings::USUAL_TIME_LIMIT;
use crate::run::limits::{Mebibytes, Seconds};
use crate::run::streams::Files;
use crate::text;

/// Stands for the name in the templates.
const PLACEHOLDER: &str = "PROBLEM";

/// What a kit needs at the end of the manifest.
const KIT_TABLES: &str = r#"
[dev-dependencies]
judge-kit.workspace = true

[[example]]
name = "PROBLEM-kit"
path = "judge/kit.rs"
"#;

pub struct File {
    /// From the workspace's root.
    pub path: String,
    pub purpose: &'static str,
    pub contents: String,
}

/// What is known of a problem from its page. Any web page may have written the texts.
#[derive(Default)]
pub struct Statement {
    pub title: Option<String>,
    pub address: Option<String>,
    pub time_limit: Option<Seconds>,
    pub memory_limit: Option<Mebibytes>,
    pub judge: Option<&'static Judge>,
    pub files: Files,
    pub is_interactive: bool,
    pub samples: Vec<Sample>,
}

impl Statement {
    /// As the lines of a manifest's table or of a `judge.toml`.
    pub fn settings(&self) -> String {
        let mut lines =
            Vec::from_iter(self.judge.map(|judge| format!("judge = \"{}\"", judge.name)));
        lines.push(format!("time-limit = {}", self.time_limit.unwrap_or(USUAL_TIME_LIMIT).0));
        lines.extend(self.memory_limit.map(|limit| format!("memory-limit = {}", limit.0)));
        for (key, file) in [("input-file", &self.files.input), ("output-file", &self.files.output)]
        {
            // A file's name has nothing that TOML must escape.
            lines.extend(file.iter().map(|file| format!("{key} = \"{}\"", file.as_str())));
        }
        if self.is_interactive {
            lines.push(
                "# The problem is interactive. Write this file, or `judge` has no verdict."
                    .to_owned(),
            );
            lines.push("interactor = \"interactor.py\"".to_owned());
        }
        lines.join("\n")
    }
}

/// A whole small problem.
pub fn example(name: &Name) -> Vec<File> {
    let fill = |template: &str| template.replace(PLACEHOLDER, name.as_str());
    let manifest = manifest(name, &Statement::default()) + &fill(KIT_TABLES);
    let main = fill(include_str!("templates/main.rs"));
    let picture = fill(include_str!("templates/picture.rs"));
    let kit = fill(include_str!("templates/kit.rs"));
    let test = fill(include_str!("templates/reference.rs"));
    let mut files = vec![
        crate_file(name, "src/main.rs", "the solution", main),
        crate_file(name, "src/picture.rs", "its picture and help", picture),
        crate_file(name, "judge/kit.rs", "the rules, reference and generators", kit),
        crate_file(name, "tests/reference.rs", "the solution against the reference", test),
        crate_file(name, "Cargo.toml", "the limits", manifest),
    ];
    let sample = Sample { input: "2 3\n..\\\n/./\n".into(), answer: "6\n".into() };
    files.extend(sample_files(name, &[sample]));
    files
}

/// A problem with an empty `solve` and no kit.
pub fn blank(name: &Name, statement: &Statement) -> Vec<File> {
    // With no line end left in them, the texts cannot get out of their comment.
    let mut main =
        format!("//! {}\n", text::printable(statement.title.as_deref().unwrap_or(name.as_str())));
    if let Some(address) = &statement.address {
        main += &format!("//!\n//! <{}>\n", text::printable(address));
    }
    main.push('\n');
    main += &include_str!("templates/blank.rs").replace(PLACEHOLDER, name.as_str());
    let mut files = vec![
        crate_file(name, "src/main.rs", "the solution", main),
        crate_file(name, "Cargo.toml", "the limits", manifest(name, statement)),
    ];
    files.extend(sample_files(name, &statement.samples));
    files
}

fn manifest(name: &Name, statement: &Statement) -> String {
    let template = include_str!("templates/manifest.toml");
    template.replace(PLACEHOLDER, name.as_str()).replace("LIMITS", &statement.settings())
}

fn crate_file(name: &Name, path: &str, purpose: &'static str, contents: String) -> File {
    File { path: format!("crates/{name}/{path}"), purpose, contents }
}

fn sample_files(name: &Name, samples: &[Sample]) -> Vec<File> {
    let mut files = Vec::new();
    for (number, sample) in (1..).zip(samples) {
        let stem = format!("testdata/{name}/sample-{number}");
        let input = sample.input.clone();
        let answer = sample.answer.clone();
        files.push(File { path: format!("{stem}.in"), purpose: "a sample", contents: input });
        files.push(File { path: format!("{stem}.out"), purpose: "its answer", contents: answer });
    }
    files
}
