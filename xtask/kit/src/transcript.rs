//! Whole runs of a solver as text, for the snapshots of its own tests.

use std::fs;
use std::path::{Path, PathBuf};

use crate::testing::run;

/// A built solver, and the folder of its crate.
pub struct Solver {
    pub program: &'static str,
    pub crate_folder: &'static str,
}

impl Solver {
    /// A path from the top of the workspace.
    pub fn in_workspace(&self, path: &str) -> PathBuf {
        Path::new(self.crate_folder).join("../..").join(path)
    }

    /// A file of its testdata.
    pub fn case(&self, name: &str) -> String {
        fs::read_to_string(self.testdata().join(name)).expect("the case is there")
    }

    /// The exit code and all that is printed.
    pub fn transcript(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> String {
        let output = run(self.program, arguments, input.as_ref());
        let code = output.status.code().expect("no signal ends it");
        let stdout = String::from_utf8_lossy(&output.stdout);
        let stderr = String::from_utf8_lossy(&output.stderr);
        format!("exit {code}\n--- stdout\n{stdout}--- stderr\n{stderr}")
    }

    /// What `--svg` saves in `folder`.
    pub fn svg(&self, input: &str, folder: impl AsRef<Path>) -> String {
        let file = folder.as_ref().join("picture.svg");
        run(self.program, &["--svg", &file.to_string_lossy()], input.as_bytes());
        fs::read_to_string(file).expect("the picture is saved")
    }

    /// Each input above its message. Each must give exit code 1 and nothing on standard output.
    pub fn refusals(&self, inputs: &[&str]) -> String {
        let mut refusals = String::new();
        for input in inputs {
            let output = run(self.program, &[], input.as_bytes());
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
            let output = run(self.program, &[&input.to_string_lossy()], b"");
            let expected = fs::read(answer).expect("the answer can be read");
            assert!(output.status.success(), "on {}", input.display());
            assert_eq!(tight(&output.stdout), tight(&expected), "on {}", input.display());
            answered += 1;
        }
        assert!(answered > 0, "there are no cases");
    }

    fn testdata(&self) -> PathBuf {
        let name = Path::new(self.crate_folder).file_name().expect("a crate has a folder");
        self.in_workspace("testdata").join(name)
    }
}

/// Users save answers with their own spacing. The snapshots pin ours.
fn tight(answer: &[u8]) -> String {
    String::from_utf8_lossy(answer).replace([' ', '\r'], "").trim_end().to_owned()
}
