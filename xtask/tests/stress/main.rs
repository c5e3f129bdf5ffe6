//! `stress`, with a problem's kit and with the user's own scripts.

mod kit;
mod scripts;
#[path = "../support/mod.rs"]
mod support;

use support::Fixture;

/// A command, whose arguments are separated by spaces, and what it printed.
fn transcript(fixture: &Fixture, command: &str) -> String {
    fixture.transcript(&command.split(' ').collect::<Vec<_>>())
}

#[track_caller]
fn assert_has(printed: &str, parts: &[&str]) {
    for part in parts {
        assert!(printed.contains(part), "no `{part}` in:\n{printed}");
    }
}

/// An error of `stress` itself, which leaves the solution without a verdict.
#[track_caller]
fn assert_blames_another(printed: &str, parts: &[&str]) {
    assert_has(printed, parts);
    assert_has(printed, &["error: ", "exit 1"]);
    assert!(!printed.contains("small input") && !printed.contains("saved"), "{printed}");
}
