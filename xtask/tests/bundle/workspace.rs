//! Workspaces whose binary is `app`, with the usual parts of each manifest filled in.

use std::collections::BTreeMap;

use crate::support::{Fixture, Outcome};

/// Each top-level folder with a `src` is a crate, and its manifest needs only what is unusual.
/// An `app` without a manifest depends on every other crate.
pub fn workspace(text: &str) -> Fixture {
    let fixture = Fixture::new(text);
    let paths = text.lines().filter_map(|line| line.strip_prefix("//- "));
    let mut crates = BTreeMap::new();
    for name in paths.filter_map(|path| Some(path.split_once("/src/")?.0)) {
        crates.insert(name, format!("{name}/Cargo.toml"));
    }
    let members = Vec::from_iter(crates.keys().filter(|name| !name.contains('/')));
    for (&name, path) in &crates {
        let mut manifest = std::fs::read_to_string(fixture.root().join(path)).unwrap_or_default();
        if manifest.is_empty() && name == "app" {
            manifest += "[dependencies]\n";
            for other in members.iter().filter(|&&&other| other != name) {
                manifest += &format!("{other}.path = \"../{other}\"\n");
            }
        }
        for (key, usual) in [("edition", "2021"), ("name", name.rsplit('/').next().unwrap())] {
            if !manifest.lines().any(|line| line.starts_with(key)) {
                manifest = format!("{key} = {usual:?}\n{manifest}");
            }
        }
        fixture.write(path, format!("[package]\n{manifest}"));
    }
    // Two members may not share a name, so a crate that renames itself stays outside.
    let is_member =
        |name: &&&str| fixture.read(&crates[**name]).contains(&format!("name = {name:?}"));
    let (members, others): (Vec<&&str>, _) = members.into_iter().partition(is_member);
    let manifest =
        format!("[workspace]\nresolver = \"2\"\nmembers = {members:?}\nexclude = {others:?}\n");
    fixture.write("Cargo.toml", manifest);
    fixture
}

impl Fixture {
    pub fn try_bundle(&self, flags: &[&str]) -> Outcome {
        let mut command = self.command(env!("CARGO_BIN_EXE_xtask"));
        // The only registry crates here are those that xtask itself is built from.
        command.env("CARGO_NET_OFFLINE", "true");
        Outcome::of(command.args(["bundle", "app", "--stdout"]).args(flags))
    }

    #[track_caller]
    pub fn bundle(&self, flags: &[&str]) -> String {
        let outcome = self.try_bundle(flags);
        assert!(!outcome.stderr.contains("pruning"), "{outcome}");
        outcome.success()
    }

    /// What `cargo run` prints.
    #[track_caller]
    pub fn run_with_cargo(&self, rustc_flags: &[&str]) -> String {
        let mut cargo = self.command(env!("CARGO"));
        cargo.env("RUSTFLAGS", rustc_flags.join(" "));
        Outcome::of(cargo.args(["run", "--offline", "--quiet", "-p", "app"])).success()
    }

    /// What a source prints when it is compiled alone.
    #[track_caller]
    pub fn run_alone(&self, source: &str, rustc_flags: &[&str]) -> String {
        self.write("judge/submission.rs", source);
        let mut rustc = self.command("rustc");
        rustc.current_dir(self.root().join("judge")).env_remove("CARGO_PKG_NAME");
        if !rustc_flags.contains(&"--edition") {
            rustc.args(["--edition", "2021"]);
        }
        Outcome::of(rustc.arg("submission.rs").args(rustc_flags)).success();
        Outcome::of(&mut self.command(self.root().join("judge/submission"))).success()
    }
}
