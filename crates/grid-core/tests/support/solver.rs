//! Runs the solver of the crate under test, with the tests that all need.
//! Each solver's `tests/cli.rs` includes this file.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;

pub fn solver() -> Command {
    Command::new(env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))))
}

/// A path from the top of the workspace.
pub fn in_workspace(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub fn case(name: &str) -> String {
    fs::read_to_string(testdata().join(name)).unwrap()
}

fn testdata() -> PathBuf {
    in_workspace("testdata").join(env!("CARGO_PKG_NAME"))
}

/// The exit code and all that is printed.
pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> String {
    let output = (solver().args(arguments).write_stdin(input.as_ref()).output()).unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    let code = output.status.code().unwrap();
    format!("exit {code}\n--- stdout\n{stdout}--- stderr\n{stderr}")
}

/// What `--svg` saves.
pub fn svg(input: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("picture.svg");
    (solver().arg("--svg").arg(&file).write_stdin(input).output()).unwrap();
    fs::read_to_string(file).unwrap()
}

/// Each input above its message. Each must give exit code 1 and nothing on standard output.
pub fn refusals(inputs: &[&str]) -> String {
    let refusal = |&input: &&str| {
        let run = solver().write_stdin(input).assert().code(1).stdout("");
        let message = String::from_utf8_lossy(&run.get_output().stderr);
        format!("{input:?}\n{message}\n")
    };
    inputs.iter().map(refusal).collect()
}

/// Answers live in `.out` files, where accepting a snapshot cannot bless a wrong one.
#[test]
fn answers_the_testdata() {
    let files = fs::read_dir(testdata()).unwrap().map(|it| it.unwrap().path());
    let inputs: Vec<_> = files.filter(|it| it.extension() == Some("in".as_ref())).collect();
    assert!(!inputs.is_empty());
    for input in inputs {
        let answer = fs::read_to_string(input.with_extension("out")).unwrap();
        let run = solver().arg(&input).assert().success().stderr("");
        let printed = String::from_utf8_lossy(&run.get_output().stdout);
        // Users save answers with their own spacing. The snapshots pin ours.
        let tight = |text: &str| text.replace([' ', '\r'], "").trim_end().to_owned();
        assert_eq!(tight(&printed), tight(&answer), "{}", input.display());
    }
}

#[test]
fn helps_and_draws_the_sample() {
    let sample = case("sample-1.in");
    let own_snapshots = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots");
    insta::with_settings!({ snapshot_path => own_snapshots }, {
        insta::assert_snapshot!("help", run(&["--help"], ""));
        insta::assert_snapshot!("text", run(&["--show"], &sample));
        insta::assert_snapshot!("svg", svg(&sample));
    });
}
