//! What the licences of third-party crates ask a copy to carry.

use std::collections::BTreeSet;

use anyhow::Result;
use cargo_metadata::Package;

use crate::files;

/// The licences that ask a copy to carry nothing.
const WITHOUT_NOTICE: [&str; 5] = ["0BSD", "CC0-1.0", "MIT-0", "Unlicense", "WTFPL"];

/// Comment lines that name each package and quote its licence. Equal texts are quoted once.
pub fn notices(packages: &[&Package]) -> Result<String> {
    let mut groups: Vec<(Vec<String>, String)> = Vec::new();
    for package in packages {
        let terms = package.license.as_ref().map(|terms| format!(" ({terms})")).unwrap_or_default();
        let heading = format!("Includes {} {}{terms}.", package.name, package.version);
        let licence = licence_text(package)?;
        match groups.iter_mut().find(|(_, text)| *text == licence) {
            Some((headings, _)) => headings.push(heading),
            None => groups.push((vec![heading], licence)),
        }
    }
    let mut comment = String::new();
    for (headings, licence) in groups {
        for line in format!("\n{}\n{licence}", headings.join("\n")).lines() {
            // The compiler rejects a comment that reorders text.
            let line = line.replace(files::reorders_text, "").replace('\t', "    ");
            comment += format!("// {line}").trim_end();
            comment.push('\n');
        }
    }
    Ok(comment)
}

/// Where a crate offers a choice of licences, the shortest; otherwise all that it has.
fn licence_text(package: &Package) -> Result<String> {
    let terms = package.license.as_deref().unwrap_or_default();
    let is_choice = (terms.contains(" OR ") || terms.contains('/')) && !terms.contains(" AND ");
    let is_free = |licence: &str| WITHOUT_NOTICE.contains(&licence);
    if is_free(terms) || is_choice && terms.split([' ', '/']).any(is_free) {
        return Ok(String::new());
    }
    let mut paths = BTreeSet::new();
    paths.extend(package.license_file());
    for entry in package.manifest_path.with_file_name("").read_dir_utf8()? {
        let entry = entry?;
        let name = entry.file_name().to_uppercase();
        if name.contains("LICENSE") || name.contains("LICENCE") {
            paths.insert(entry.into_path());
        }
    }
    let mut texts = Vec::new();
    for path in paths.iter().filter(|path| path.is_file()) {
        let bytes = files::read(path.as_ref())?;
        let text = String::from_utf8_lossy(&bytes);
        let text = text.trim_start_matches('\u{feff}');
        texts.push(text.trim().replace("\r\n", "\n").replace('\r', "\n"));
    }
    Ok(match texts.iter().min_by_key(|text| text.len()) {
        Some(shortest) if is_choice => shortest.clone(),
        _ => texts.join("\n\n"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::resolve::Crate;

    #[test]
    fn a_licence_is_quoted_unless_it_asks_for_no_notice() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("LICENSE"), "The terms.").unwrap();
        let mut package = Crate::for_test("lib", "lib.rs".into()).package;
        package.manifest_path = folder.path().join("Cargo.toml").try_into().unwrap();
        for (terms, quote) in [
            ("CC0-1.0", ""),
            ("Unlicense OR MIT", ""),
            ("MIT", "// The terms.\n"),
            ("MIT AND CC0-1.0", "// The terms.\n"),
        ] {
            package.license = Some(terms.to_owned());
            let expected = format!("//\n// Includes lib 0.1.0 ({terms}).\n{quote}");
            assert_eq!(notices(&[&package]).unwrap(), expected);
        }
    }
}
