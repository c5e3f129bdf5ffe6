//! `judge`, mostly with a solution that misbehaves in whatever way its input names.

mod answers;
mod languages;
mod limits;
mod report;
mod sources;
#[path = "../support/mod.rs"]
mod support;

use support::Fixture;

/// A name, an input and its answer.
type Case<'a> = (&'a str, &'a str, &'a str);

const ACTOR: &str = include_str!("programs/actor.rs");

/// A folder in no workspace, with `actor.rs` and these cases in `cases`.
fn folder(cases: &[Case]) -> Fixture {
    let fixture = Fixture::new("");
    fixture.write("actor.rs", ACTOR);
    write_cases(&fixture, "cases", cases);
    fixture
}

/// A package whose solver is the actor, with these lines in its `[package.metadata.judge]`.
fn package(settings: &str, cases: &[Case]) -> Fixture {
    let fixture = Fixture::new("");
    let package = "[package]\nname = \"actor\"\nedition = \"2021\"";
    fixture.write("Cargo.toml", format!("{package}\n[package.metadata.judge]\n{settings}\n"));
    fixture.write("src/main.rs", ACTOR);
    write_cases(&fixture, "testdata/actor", cases);
    fixture
}

fn write_cases(fixture: &Fixture, folder: &str, cases: &[Case]) {
    for (name, input, answer) in cases {
        fixture.write(&format!("{folder}/{name}.in"), input);
        fixture.write(&format!("{folder}/{name}.out"), answer);
    }
}

/// What a command printed, however it ended. Its arguments are separated by spaces.
fn run(fixture: &Fixture, command: &str) -> String {
    fixture.xtask(&command.split(' ').collect::<Vec<_>>()).steady()
}

#[track_caller]
fn assert_says(fixture: &Fixture, command: &str, parts: &[&str]) {
    let printed = run(fixture, command);
    for part in parts {
        assert!(printed.contains(part), "`{command}` does not say `{part}`:\n{printed}");
    }
}
