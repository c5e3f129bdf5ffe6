//! The binaries and examples of a workspace, and the name that each has as a problem.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use cargo_metadata::{Package, Target};
use itertools::Itertools;

use super::cargo::CargoTarget;

/// The packages of a workspace, by name, except xtask itself.
#[derive(Default)]
pub struct Members {
    pub packages: Vec<Rc<Package>>,
    /// How many binaries have each name.
    binary_names: HashMap<String, usize>,
    target_dir: PathBuf,
}

impl Members {
    pub fn new(mut packages: Vec<Package>, target_dir: &Path) -> Self {
        packages.retain(|package| package.name != env!("CARGO_PKG_NAME"));
        packages.sort_by(|a, b| a.name.cmp(&b.name));
        let all_binaries = packages.iter().flat_map(binaries);
        let binary_names = all_binaries.map(|binary| binary.name.clone()).counts();
        let packages = packages.into_iter().map(Rc::new).collect();
        Self { packages, binary_names, target_dir: target_dir.to_owned() }
    }

    pub fn target(&self, package: &Rc<Package>, target: &Target) -> CargoTarget {
        CargoTarget::new(package, target, &self.target_dir)
    }

    pub fn package(&self, name: &str) -> Option<&Rc<Package>> {
        self.packages.iter().find(|package| package.name == name)
    }

    /// Every target that `is_wanted`, in all packages.
    pub fn targets(&self, is_wanted: impl Fn(&Package, &Target) -> bool) -> Vec<CargoTarget> {
        let mut found = Vec::new();
        for package in &self.packages {
            let wanted = package.targets.iter().filter(|target| is_wanted(package, target));
            found.extend(wanted.map(|target| self.target(package, target)));
        }
        found
    }

    /// The target's own name, unless another problem could have it: then its package's comes first.
    pub fn problem_name(&self, package: &Package, target: &Target) -> String {
        let name = target.name.as_str();
        let package_name = &package.name;
        if package_name == &name && main_binary(package) == Some(target) {
            return name.to_owned();
        }
        let names_a_package = self.package(name).is_some_and(|other| has_binary(other));
        let binary_count = self.binary_names.get(name).copied().unwrap_or(0);
        if target.is_bin() {
            if names_a_package || binary_count > 1 {
                return format!("{package_name}-{name}");
            }
        } else {
            let examples = self.targets(|_, other| other.is_example() && other.name == name);
            if names_a_package || binary_count > 0 || examples.len() > 1 {
                return format!("{package_name}-example-{name}");
            }
        }
        name.to_owned()
    }
}

pub fn binaries(package: &Package) -> impl Iterator<Item = &Target> {
    package.targets.iter().filter(|target| target.is_bin())
}

pub fn has_binary(package: &Package) -> bool {
    binaries(package).next().is_some()
}

/// The binary that a package's name stands for: the only one, the `default-run` one, or the one
/// with that name.
pub fn main_binary(package: &Package) -> Option<&Target> {
    if let Ok(only) = binaries(package).exactly_one() {
        return Some(only);
    }
    let preferred = package.default_run.as_ref().unwrap_or(&package.name);
    binaries(package).find(|binary| binary.name == *preferred)
}
