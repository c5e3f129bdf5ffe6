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
    let cases: Vec<_> =
        inputs.into_iter().map(|input| (input.to_string(), input.reference())).collect();
    assert!(!cases.is_empty(), "there are no inputs to solve");
    // Starting processes takes most of the time, so every core has a share.
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let outputs: Vec<Output> = thread::scope(|scope| {
        let run_all = |share: &[(String, String)]| {
            Vec::from_iter(share.iter().map(|(text, _)| run(solver, text)))
        };
        let shares = cases.chunks(cases.len().div_ceil(cores));
        let threads: Vec<_> = shares.map(|share| scope.spawn(move || run_all(share))).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("the solver runs")).collect()
    });
    for ((text, expected), output) in cases.iter().zip(outputs) {
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "the solver failed on\n{text}{message}");
        let actual = String::from_utf8_lossy(&output.stdout);
        assert_eq!(actual.trim_end(), expected.trim_end(), "on\n{text}");
    }
}

fn run(solver: &str, input: &str) -> Output {
    let mut command = Command::new(solver);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().expect("the solver starts");
    let mut stdin = child.stdin.take().expect("its input is a pipe");
    thread::scope(|scope| {
        // A solver that stops reading is judged by what it prints.
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().expect("the solver ends")
    })
}
