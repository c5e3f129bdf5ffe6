//! Workspaces whose binary is `app`, with the usual parts of each manifest filled in.

use itertools::Itertools;

use crate::support::{Fixture, Outcome};

const REGISTRY_CONFIG: &str = r#"
source.crates-io.replace-with = "folder"
source.folder.directory = "registry"
"#;

const QUICK_PROFILE: &str = "profile.dev = { debug = false, incremental = false }\n";

/// Each folder with a `src` is a crate, and its manifest needs only what is unusual. An `app`
/// without a manifest depends on every other crate. Those in `registry/` stand for crates.io.
pub fn workspace(text: &str) -> Fixture {
    // Cargo would take another fixture's build of a registry crate for this one's.
    let has_registry = text.contains("//- registry/");
    let fixture = if has_registry { Fixture::new("") } else { Fixture::with_shared_builds() };
    fixture.add(text);
    let paths = text.lines().filter_map(|line| line.strip_prefix("//- "));
    let folders = paths.filter_map(|path| Some(path.split_once("/src/")?.0));
    let folders = folders.sorted().dedup().collect_vec();
    let top_level = folders.iter().copied().filter(|folder| !folder.contains('/')).collect_vec();
    for folder in folders {
        complete_manifest(&fixture, folder, &top_level);
        if folder.starts_with("registry/") {
            fixture.write(&format!("{folder}/.cargo-checksum.json"), r#"{"files": {}}"#);
            fixture.write(".cargo/config.toml", REGISTRY_CONFIG);
        }
    }
    // Two members may not share a name, so a crate that renames itself stays outside.
    let keeps_name = |name: &&str| {
        fixture.read(&format!("{name}/Cargo.toml")).contains(&format!("name = {name:?}"))
    };
    let (members, others): (Vec<&str>, Vec<&str>) = top_level.into_iter().partition(keeps_name);
    let manifest =
        format!("{QUICK_PROFILE}[workspace]\nresolver = \"2\"\nmembers = {members:?}\nexclude = {others:?}\n");
    fixture.write("Cargo.toml", manifest);
    fixture
}

fn complete_manifest(fixture: &Fixture, folder: &str, top_level: &[&str]) {
    let path = format!("{folder}/Cargo.toml");
    let mut manifest = std::fs::read_to_string(fixture.root().join(&path)).unwrap_or_default();
    if manifest.is_empty() && folder == "app" {
        manifest += "[dependencies]\n";
        for other in top_level.iter().filter(|&&other| other != folder) {
            manifest += &format!("{other}.path = \"../{other}\"\n");
        }
    }
    let name = folder.rsplit('/').next().unwrap();
    for (key, usual) in [("edition", "2021"), ("name", name)] {
        if !manifest.lines().any(|line| line.starts_with(key)) {
            manifest = format!("{key} = {usual:?}\n{manifest}");
        }
    }
    fixture.write(&path, format!("[package]\n{manifest}"));
}

impl Fixture {
    pub fn try_bundle(&self, flags: &[&str]) -> Outcome {
        let mut command = self.xtask_command(&["bundle", "app", "--stdout"]);
        // The only registry crates here are those that xtask itself is built from.
        command.env("CARGO_NET_OFFLINE", "true");
        Outcome::of(command.args(flags))
    }

    #[track_caller]
    pub fn bundle(&self, flags: &[&str]) -> String {
        let outcome = self.try_bundle(flags);
        outcome.never_says("pruning broke the build");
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
        Outcome::of(rustc.args(["submission.rs", "-Cstrip=debuginfo"]).args(rustc_flags)).success();
        Outcome::of(&mut self.command(self.root().join("judge/submission"))).success()
    }
}
