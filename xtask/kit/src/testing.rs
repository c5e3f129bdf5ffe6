//! A kit in its problem's own tests.

use std::io::Write;
use std::process::{Command, Output, Stdio};
use std::thread;

use crate::kit::{legal_text, sample, Kit};

/// The inputs that `cargo xtask stress --seed SEED` tries, in order and without end.
///
/// # Panics
///
/// If the generator makes an illegal one.
pub fn samples<K: Kit>(seed: u64) -> impl Iterator<Item = K> {
    (0..).map(move |run| {
        let input = sample::<K>(seed, run);
        if let Err(fault) = legal_text(&input) {
            panic!("{fault}\n{input}");
        }
        input
    })
}

/// Runs the program at the path `solver` on each input, and compares it with the reference.
///
/// # Panics
///
/// At the first input on which they differ, which it shows, or if there are no inputs.
#[track_caller]
pub fn assert_solves<K: Kit>(solver: &str, inputs: impl IntoIterator<Item = K>) {
    let mut inputs = inputs.into_iter().peekable();
    assert!(inputs.peek().is_some(), "there are no inputs to solve");
    for input in inputs {
        let text = input.to_string();
        let output = run(solver, &[], text.as_bytes());
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "the solver failed on\n{text}{message}");
        let actual = String::from_utf8_lossy(&output.stdout);
        assert_eq!(actual.trim_end(), input.reference().trim_end(), "on\n{text}");
    }
}

pub(crate) fn run(solver: &str, arguments: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(solver);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().expect("the solver starts");
    let mut stdin = child.stdin.take().expect("its input is a pipe");
    thread::scope(|scope| {
        // A solver that stops reading is judged by what it prints.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().expect("the solver ends")
    })
}
