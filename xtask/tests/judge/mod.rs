//! `judge`, `stress` and `bench`, mostly with programs that misbehave in whatever way they are told.

mod answers;
mod builds;
mod folders;
mod interactive;
mod kit;
mod languages;
mod limits;
mod line;
mod mistakes;
mod named;
mod packages;
mod report;
mod scripts;

use crate::support::{Fixture, Outcome};

/// A name, an input and its answer.
type Case<'a> = (&'a str, &'a str, &'a str);

const ACTOR: &str = include_str!("programs/actor.rs");
const HELPER: &str = include_str!("programs/helper.rs");

/// A problem's folder in no workspace, with this `judge.toml`, these cases and the program `actor`.
fn folder(settings: &str, cases: &[Case]) -> Fixture {
    let fixture = Fixture::new("");
    fixture.compile("actor", ACTOR);
    fixture.write("judge.toml", settings);
    write_cases(&fixture, "test", cases);
    fixture
}

/// A package `app` with this `main.rs`, and these lines in its `[package.metadata.judge]`.
fn package(settings: &str, main: &str, cases: &[Case]) -> Fixture {
    let fixture = Fixture::new("");
    let package = "[package]\nname = \"app\"\nedition = \"2021\"";
    fixture.write("Cargo.toml", format!("{package}\n[package.metadata.judge]\n{settings}\n"));
    fixture.write("src/main.rs", main);
    write_cases(&fixture, "testdata/app", cases);
    fixture
}

/// Puts the helper under each name, which tells it what to be.
fn add_helpers(fixture: &Fixture, names: &[&str]) {
    for name in names {
        fixture.compile(name, HELPER);
    }
}

fn write_cases(fixture: &Fixture, folder: &str, cases: &[Case]) {
    for (name, input, answer) in cases {
        fixture.write(&format!("{folder}/{name}.in"), input);
        fixture.write(&format!("{folder}/{name}.out"), answer);
    }
}

fn words(command: &str) -> Vec<&str> {
    command.split(' ').collect()
}

fn run(fixture: &Fixture, command: &str) -> Outcome {
    fixture.xtask(&words(command))
}

fn run_with(fixture: &Fixture, command: &str, variable: &str, value: &str) -> Outcome {
    Outcome::of(fixture.xtask_command(&words(command)).env(variable, value))
}

fn run_in(fixture: &Fixture, folder: &str, command: &str) -> Outcome {
    let mut command = fixture.xtask_command(&words(command));
    command.env("CARGO_TARGET_DIR", fixture.root().join("target"));
    Outcome::of(command.current_dir(fixture.root().join(folder)))
}
