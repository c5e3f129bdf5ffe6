//! Fixtures that are laid out like this project and build on its real core and `Kit`.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Fixture, Outcome};

fn project() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("")
}

impl Fixture {
    /// A workspace with a copy of each of these problems, and none of their testdata.
    pub fn with_problems(names: &[&str]) -> Self {
        let fixture = Self::new("");
        let read = |path: &str| fs::read_to_string(project().join(path)).unwrap();
        let mut manifest =
            read("Cargo.toml").replace(r#", "xtask", "xtask/bundler", "xtask/kit"]"#, "]");
        for folder in ["crates/grid-core", "xtask", "xtask/bundler", "xtask/kit"] {
            let absolute = format!("path = {:?}", project().join(folder));
            manifest = manifest.replace(&format!("path = {folder:?}"), &absolute);
        }
        // The profiles name packages that only the whole workspace has.
        manifest.truncate(manifest.find("[profile").unwrap());
        fixture.write("Cargo.toml", manifest);
        // Most tests spend their time building, not running.
        fixture.write(".cargo/config.toml", "profile.release.opt-level = 0");
        fixture.write("Cargo.lock", read("Cargo.lock"));
        for name in names {
            // Its tests are not copied, and their libraries would take longest to build.
            let path = format!("crates/{name}/Cargo.toml");
            let mut manifest = read(&path);
            for library in ["assert_cmd", "insta", "tempfile"] {
                manifest = manifest.replace(&format!("{library}.workspace = true\n"), "");
            }
            fixture.write(&path, manifest);
            fixture.copy(&format!("crates/{name}/src"));
            fixture.copy(&format!("crates/{name}/judge"));
            if project().join(format!("crates/{name}/cpp")).exists() {
                fixture.copy(&format!("crates/{name}/cpp"));
            }
        }
        fixture
    }

    fn copy(&self, path: &str) {
        let Ok(entries) = project().join(path).read_dir() else {
            return self.write(path, fs::read(project().join(path)).unwrap());
        };
        for entry in entries {
            let name = entry.unwrap().file_name();
            self.copy(&format!("{path}/{}", name.to_str().unwrap()));
        }
    }

    /// Replaces the one place in a file where `old` stands.
    #[track_caller]
    pub fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert_eq!(text.matches(old).count(), 1, "`{old}` in {path}");
        self.write(path, text.replace(old, new));
    }

    /// Compiles `NAME.rs` to `./NAME`.
    pub fn compile(&self, name: &str, source: &str) {
        let file = format!("{name}.rs");
        self.write(&file, source);
        Outcome::of(self.command("rustc").args(["--edition=2021", &file])).success();
    }

    /// A command as it would be typed, and what it printed.
    pub fn transcript(&self, args: &[&str]) -> String {
        let outcome = self.xtask(args).steady();
        format!("$ cargo xtask {}\n{outcome}\n\n", args.join(" "))
    }
}
