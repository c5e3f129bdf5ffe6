//! Fixtures that are laid out like this project and build on its real core and kit.

use std::fs;
use std::path::{Path, PathBuf};

use toml::{Table, Value};

use super::fixture::Fixture;

/// The root of this project.
pub fn project() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("")
}

impl Fixture {
    /// A workspace with a copy of each of these problems, without their tests and testdata.
    pub fn with_problems(names: &[&str]) -> Self {
        let fixture = Self::with_shared_builds();
        fixture.copy("Cargo.toml");
        fixture.copy("Cargo.lock");
        fixture.edit_manifest("Cargo.toml", |manifest| {
            // The profiles name packages that only the whole workspace has.
            manifest.remove("profile");
            let workspace = &mut manifest["workspace"];
            workspace["members"] = Value::from(vec!["crates/*"]);
            for (_, dependency) in workspace["dependencies"].as_table_mut().unwrap() {
                if let Some(Value::String(path)) = dependency.get_mut("path") {
                    *path = project().join(&path).to_str().unwrap().to_owned();
                }
            }
        });
        // Most tests spend their time building, not running.
        fixture.write(".cargo/config.toml", "profile.release.opt-level = 0");
        for name in names {
            fixture.copy(&format!("crates/{name}"));
            fs::remove_dir_all(fixture.root().join(format!("crates/{name}/tests"))).unwrap();
        }
        fixture
    }

    pub fn edit_manifest(&self, path: &str, edit: impl FnOnce(&mut Table)) {
        let mut manifest: Table = self.read(path).parse().unwrap();
        edit(&mut manifest);
        self.write(path, manifest.to_string());
    }

    /// Copies a file or a folder of the project to the same path here.
    fn copy(&self, path: &str) {
        let source = project().join(path);
        if source.is_file() {
            self.write(path, fs::read(source).unwrap());
            return;
        }
        for entry in source.read_dir().unwrap() {
            let name = entry.unwrap().file_name();
            self.copy(&format!("{path}/{}", name.to_str().unwrap()));
        }
    }
}
