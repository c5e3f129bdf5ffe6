//! What the licences of third-party crates ask a copy to carry.

use std::path::PathBuf;

use anyhow::Result;
use itertools::Itertools;

use super::graph::Crate;
use crate::{files, text};

/// Comment lines that name each crate and quote its licence. Equal texts are quoted once.
pub fn notices<'a>(crates: impl Iterator<Item = &'a Crate>) -> Result<String> {
    let mut groups: Vec<(Vec<String>, String)> = Vec::new();
    for third_party in crates.filter(|it| it.is_third_party()) {
        let package = &third_party.package;
        let licence = package.license.iter().map(|it| format!(" ({it})")).join("");
        let heading = format!("Includes {} {}{licence}.", package.name, package.version);
        let quoted = licence_text(third_party)?;
        match groups.iter_mut().find(|(_, text)| *text == quoted) {
            Some((headings, _)) => headings.push(heading),
            None => groups.push((vec![heading], quoted)),
        }
    }
    let paragraphs = groups
        .iter()
        .map(|(headings, text)| format!("\n{}\n{text}", headings.join("\n")));
    let all = paragraphs.collect_vec().join("\n");
    // The compiler rejects a comment that holds a mark which turns the text around.
    let is_safe = |c: &char| !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let comment = |line: &str| format!("// {}", String::from_iter(line.chars().filter(is_safe)));
    Ok(all
        .lines()
        .map(|it| comment(it).trim_end().to_owned() + "\n")
        .collect())
}

/// Where a crate offers a choice of licences, the shortest; otherwise all that it has.
fn licence_text(of: &Crate) -> Result<String> {
    let is_notice = |path: &PathBuf| {
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_uppercase();
        ["LICENSE", "LICENCE", "UNLICENSE"]
            .iter()
            .any(|it| name.starts_with(it))
    };
    let entries = of.folder().read_dir()?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<Result<Vec<_>>>()?;
    paths.retain(is_notice);
    paths.extend(of.package.license_file().map(PathBuf::from));
    let mut texts = Vec::new();
    for path in paths.into_iter().filter(|it| it.is_file()).sorted().dedup() {
        texts.push(
            text::lossless(&text::plain(&files::read(&path)?))
                .trim()
                .to_owned(),
        );
    }
    let licence = of.package.license.as_deref().unwrap_or_default();
    let is_choice =
        (licence.contains(" OR ") || licence.contains('/')) && !licence.contains(" AND ");
    Ok(match texts.iter().min_by_key(|text| text.len()) {
        Some(shortest) if is_choice => shortest.clone(),
        _ => texts.join("\n\n"),
    })
}
