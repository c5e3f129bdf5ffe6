//! The imports of several modules, as the `use` lines of one.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use itertools::Itertools;

use crate::tokens::escaped;

/// The ends of the paths, such as `Write as _`, by what leads up to them, such as `std::fmt::`.
#[derive(Default)]
pub struct UseBlock(BTreeMap<String, BTreeSet<String>>);

impl UseBlock {
    /// `name` is what the import binds.
    pub fn add(&mut self, path: &[String], name: &str) {
        let mut segments = segments(path);
        let is_renamed = path.last().is_some_and(|last| last != name);
        if !is_renamed && segments == ["std"] {
            return;
        }
        let Some(mut last) = segments.pop() else {
            return;
        };
        if is_renamed {
            last += &format!(" as {}", escaped(name));
        }
        self.insert(&segments, last);
    }

    pub fn add_glob(&mut self, path: &[String]) {
        self.insert(&segments(path), "*".to_owned());
    }

    fn insert(&mut self, stem: &[String], end: String) {
        let stem = stem.iter().map(|segment| format!("{segment}::")).collect();
        self.0.entry(stem).or_default().insert(end);
    }
}

/// A path as it is written. `std` has what `core` and `alloc` have, under the same names.
fn segments(path: &[String]) -> Vec<String> {
    let written = |segment: &String| match segment.as_str() {
        "" | "crate" => segment.clone(),
        name => escaped(name),
    };
    let segments: Vec<String> = path.iter().map(written).collect();
    let root = usize::from(segments.first().is_some_and(String::is_empty));
    match segments.get(root).map(String::as_str) {
        Some("alloc" | "core" | "std") => [&["std".to_owned()], &segments[root + 1..]].concat(),
        _ => segments,
    }
}

impl fmt::Display for UseBlock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut groups: BTreeMap<String, Vec<&str>> = BTreeMap::new();
        for (stem, ends) in &self.0 {
            for end in ends {
                let as_stem = format!("{stem}{end}::");
                let is_needless = end.strip_suffix(" as _").is_some_and(|name| ends.contains(name));
                if self.0.contains_key(&as_stem) && !stem.is_empty() {
                    groups.entry(as_stem).or_default().insert(0, "self");
                } else if !is_needless {
                    groups.entry(stem.clone()).or_default().push(end);
                }
            }
        }
        let lines = groups.iter().map(|(stem, ends)| match &ends[..] {
            [only] => format!("use {stem}{only};"),
            _ => format!("use {stem}{{{}}};", ends.join(", ")),
        });
        f.write_str(&lines.sorted().join("\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn imports_are_merged() {
        let mut block = UseBlock::default();
        for (path, name) in [
            ("core::fmt", "fmt"),
            ("alloc::vec::Vec", "Vec"),
            ("::std::fmt::Write", "_"),
            ("core::fmt::Display", "Display"),
            ("std::fmt::Display", "Display"),
            ("alloc::boxed::Box", "Boxed"),
            ("::alloc", "alloc"),
            ("crate::other::try", "try"),
        ] {
            block.add(&path.split("::").map(String::from).collect_vec(), name);
        }
        block.add_glob(&["Direction".to_owned()]);
        let expected = "\
use Direction::*;
use crate::other::r#try;
use std::boxed::Box as Boxed;
use std::fmt::{self, Display, Write as _};
use std::vec::Vec;";
        assert_eq!(block.to_string(), expected);
    }
}
