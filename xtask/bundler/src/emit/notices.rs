//! What the licences of third-party crates ask a copy to carry.

use std::collections::BTreeSet;

use anyhow::Result;
use cargo_metadata::Package;
use itertools::Itertools;

use crate::files;
use crate::resolve::Crate;

/// Comment lines that name each crate and quote its licence. Equal texts are quoted once.
pub fn notices<'a>(crates: impl Iterator<Item = &'a Crate>) -> Result<String> {
    let mut groups: Vec<(Vec<String>, String)> = Vec::new();
    for third_party in crates.filter(|it| it.is_third_party()) {
        let package = &third_party.package;
        let licence = package.license.iter().map(|it| format!(" ({it})")).join("");
        let heading = format!("Includes {} {}{licence}.", package.name, package.version);
        let quoted = licence_text(package)?;
        match groups.iter_mut().find(|(_, text)| *text == quoted) {
            Some((headings, _)) => headings.push(heading),
            None => groups.push((vec![heading], quoted)),
        }
    }
    let mut comment = String::new();
    for (headings, text) in groups {
        for line in format!("\n{}\n{text}", headings.join("\n")).lines() {
            // The compiler rejects a comment that holds a mark which turns the text around.
            let turns = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
            comment += format!("// {}", line.replace(turns, "")).trim_end();
            comment.push('\n');
        }
    }
    Ok(comment)
}

/// Where a crate offers a choice of licences, the shortest; otherwise all that it has.
fn licence_text(package: &Package) -> Result<String> {
    let mut paths = BTreeSet::from_iter(package.license_file());
    for entry in package.manifest_path.with_file_name("").read_dir_utf8()? {
        let entry = entry?;
        let name = entry.file_name().to_uppercase();
        if name.contains("LICENSE") || name.contains("LICENCE") {
            paths.insert(entry.into_path());
        }
    }
    let mut texts = Vec::new();
    for path in paths.into_iter().filter(|it| it.is_file()) {
        let bytes = files::read(path.as_ref())?;
        let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n");
        texts.push(text.trim().to_owned());
    }
    let terms = package.license.as_deref().unwrap_or_default();
    let is_choice = (terms.contains(" OR ") || terms.contains('/')) && !terms.contains(" AND ");
    Ok(match texts.iter().min_by_key(|text| text.len()) {
        Some(shortest) if is_choice => shortest.clone(),
        _ => texts.join("\n\n"),
    })
}
