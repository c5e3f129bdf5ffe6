//! Whole runs of the solvers under `cargo run`.
//!
//! They are not in the solvers' crates because a kit is an example, and cargo builds an example
//! after all the test libraries of its crate. So `bundle` and `judge` would wait for those.

mod boj_2151;
mod command_line;
mod prog_86052;
mod scpc_mirrors;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::Once;

use crate::support::{project, Outcome};

/// The name of a solver.
pub struct Solver(&'static str);

impl Solver {
    pub fn program(&self) -> PathBuf {
        // Under `cargo test --workspace`, there is nothing left to build.
        static BUILD: Once = Once::new();
        BUILD.call_once(|| {
            let solvers =
                ["--workspace", "--exclude=xtask", "--exclude=submission-bundler", "--bins"];
            Outcome::of(
                Command::new(env!("CARGO")).args(["build", "--profile=test"]).args(solvers),
            )
            .success();
        });
        Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("debug").join(self.0)
    }

    fn run(&self, arguments: &[&str], input: &[u8]) -> Output {
        assert_cmd::Command::new(self.program())
            .args(arguments)
            .write_stdin(input)
            .output()
            .unwrap()
    }

    /// A file of its testdata.
    pub fn case(&self, name: &str) -> String {
        fs::read_to_string(self.testdata().join(name)).expect("the case is there")
    }

    /// The exit code and all that is printed.
    pub fn transcript(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> String {
        let output = self.run(arguments, input.as_ref());
        let code = output.status.code().expect("no signal ends it");
        let stdout = String::from_utf8_lossy(&output.stdout);
        let stderr = String::from_utf8_lossy(&output.stderr);
        format!("exit {code}\n--- stdout\n{stdout}--- stderr\n{stderr}")
    }

    /// What `--svg` saves.
    pub fn svg(&self, input: &str) -> String {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("picture.svg");
        self.run(&["--svg", &file.to_string_lossy()], input.as_bytes());
        fs::read_to_string(file).expect("the picture is saved")
    }

    /// Each input above its message. Each must give exit code 1 and nothing on standard output.
    pub fn refusals(&self, inputs: &[&str]) -> String {
        let mut refusals = String::new();
        for input in inputs {
            let output = self.run(&[], input.as_bytes());
            assert_eq!(output.status.code(), Some(1), "on {input:?}");
            assert!(output.stdout.is_empty(), "on {input:?}");
            refusals += &format!("{input:?}\n{}\n", String::from_utf8_lossy(&output.stderr));
        }
        refusals
    }

    /// Answers live in `.out` files, where accepting a snapshot cannot bless a wrong one.
    pub fn assert_answers_testdata(&self) {
        let mut answered = 0;
        for entry in fs::read_dir(self.testdata()).expect("it has testdata") {
            let input = entry.expect("the folder can be listed").path();
            let answer = input.with_extension("out");
            if input.extension() != Some("in".as_ref()) || !answer.exists() {
                continue;
            }
            let output = self.run(&[&input.to_string_lossy()], b"");
            let expected = fs::read(answer).expect("the answer can be read");
            assert!(output.status.success(), "on {}", input.display());
            assert_eq!(tight(&output.stdout), tight(&expected), "on {}", input.display());
            answered += 1;
        }
        assert!(answered > 0, "there are no cases");
    }

    fn testdata(&self) -> PathBuf {
        project().join("testdata").join(self.0)
    }
}

/// Users save answers with their own spacing. The snapshots pin ours.
fn tight(answer: &[u8]) -> String {
    String::from_utf8_lossy(answer).replace([' ', '\r'], "").trim_end().to_owned()
}
