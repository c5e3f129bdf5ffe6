//! The files of a new problem.

use itertools::Itertools;

use super::name::Name;
use crate::problem::kit_program::Sample;
use crate::problem::settings::{self, Settings};
use crate::run::streams::FileName;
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
    /// From the workspace's root, or from the current folder if the problem is no crate.
    pub path: String,
    pub purpose: &'static str,
    pub contents: Vec<u8>,
}

/// What is known of a problem from its page. A stranger may have written the texts.
#[derive(Default)]
pub struct Statement {
    pub title: Option<String>,
    pub address: Option<String>,
    pub settings: Settings,
    pub samples: Vec<Sample>,
}

impl File {
    fn new(path: String, purpose: &'static str, contents: impl Into<Vec<u8>>) -> Self {
        Self { path, purpose, contents: contents.into() }
    }
}

impl Statement {
    /// As the lines of a manifest's table or of a `judge.toml`. No value needs escapes.
    fn settings(&self) -> String {
        let Settings { judge, time_limit, memory_limit, input_file, output_file, .. } =
            &self.settings;
        let lines = [
            judge.map(|judge| format!("judge = \"{}\"", judge.name)),
            Some(
                time_limit
                    .map_or("# time-limit = 2".into(), |limit| format!("time-limit = {}", limit.0)),
            ),
            memory_limit.map(|limit| format!("memory-limit = {}", limit.0)),
            input_file.as_ref().map(|file| format!("input-file = \"{}\"", file.as_str())),
            output_file.as_ref().map(|file| format!("output-file = \"{}\"", file.as_str())),
            self.settings.interactive.then(|| "interactive = true".into()),
        ];
        lines.into_iter().flatten().join("\n")
    }

    /// The lines of `main` that make a submission use the judge's files, if it has any.
    fn redirection(&self) -> String {
        let Settings { input_file, output_file, .. } = &self.settings;
        let [input, output] =
            [input_file, output_file].map(|file| file.as_ref().map(FileName::as_str));
        if input.or(output).is_none() {
            return String::new();
        }
        let call = format!("grid_core::with_files({input:?}, {output:?}, solve)");
        format!("    #[cfg(not(feature = \"cli\"))]\n    let solve = {call};\n")
    }

    /// Its title and address. With no line end left in them, they cannot get out of their comments.
    fn comments(&self, sign: &str) -> String {
        let texts = self.title.iter().chain(&self.address);
        texts.map(|text| format!("{sign} {}\n", text::printable(text))).collect()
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
    files.extend(sample_files(&format!("testdata/{name}"), &[sample]));
    files
}

/// A problem with an empty `solve` and no kit.
pub fn blank(name: &Name, statement: &Statement) -> Vec<File> {
    let code = include_str!("templates/blank.rs").replace(PLACEHOLDER, name.as_str());
    let main = statement.comments("//") + &code.replace("    // FILES\n", &statement.redirection());
    let mut files = vec![
        crate_file(name, "src/main.rs", "the solution", main),
        crate_file(name, "Cargo.toml", "the limits", manifest(name, statement)),
    ];
    files.extend(sample_files(&format!("testdata/{name}"), &statement.samples));
    files
}

/// A problem as a plain folder, whose solution is the file `main` and starts as `code`.
pub fn plain(name: &Name, statement: &Statement, main: &str, code: &[u8]) -> Vec<File> {
    let settings = format!("{}{}\n", statement.comments("#"), statement.settings());
    let mut files = vec![
        File::new(format!("{name}/{main}"), "the solution", code),
        File::new(format!("{name}/{}", settings::FILE_NAME), "the limits", settings),
    ];
    files.extend(sample_files(&format!("{name}/test"), &statement.samples));
    files
}

fn manifest(name: &Name, statement: &Statement) -> String {
    let template = include_str!("templates/manifest.toml");
    template.replace(PLACEHOLDER, name.as_str()).replace("LIMITS", &statement.settings())
}

fn crate_file(name: &Name, path: &str, purpose: &'static str, contents: String) -> File {
    File::new(format!("crates/{name}/{path}"), purpose, contents)
}

fn sample_files(folder: &str, samples: &[Sample]) -> Vec<File> {
    let mut files = Vec::new();
    for (number, Sample { input, answer }) in (1..).zip(samples) {
        files.push(File::new(format!("{folder}/sample-{number}.in"), "a sample", input.as_str()));
        files.push(File::new(
            format!("{folder}/sample-{number}.out"),
            "its answer",
            answer.as_str(),
        ));
    }
    files
}
