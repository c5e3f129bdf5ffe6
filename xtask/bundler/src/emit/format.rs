//! Layout. Only the space between tokens ever changes, never a literal.

use anyhow::Result;

use crate::tokens::{splice, Module, Tokens};

/// A block around `body`, to stand on a line that begins with `margin`.
pub fn block(body: &str, margin: &str) -> Result<String> {
    let body = indent(body.trim_end(), &format!("{margin}    "))?;
    Ok(format!("{{\n{body}\n{margin}}}"))
}

pub fn indent(source: &str, margin: &str) -> Result<String> {
    let tokens = Tokens::new(source)?;
    let (mut result, mut start) = (String::new(), 0);
    for line in source.split_inclusive('\n') {
        if !line.trim().is_empty() && !tokens.in_literal(start) {
            result += margin;
        }
        result += line;
        start += line.len();
    }
    Ok(result)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Comments {
    Kept,
    Dropped,
}

/// Indents a top-level module with tabs, if it is there. Spaces would be a quarter of its size.
pub fn compact(source: &str, module: &str, comments: Comments) -> Result<Option<String>> {
    let tokens = Tokens::new(source)?;
    let mut modules = tokens.root().children().filter_map(Module::at);
    let Some(Module { body, .. }) = modules.find(|found| found.name.is(module)) else {
        return Ok(None);
    };
    let compacted = body.next().through(body.closing()).tokens().map(|token| {
        let mut gap = source[token.gap()].to_owned();
        if comments == Comments::Dropped && !gap.trim().is_empty() {
            gap = without_comments(&gap);
        }
        let mut lines = gap.split('\n');
        let first = lines.next().unwrap_or_default().to_owned();
        let lines = lines.map(|line| {
            let levels = (line.len() - line.trim_start_matches(' ').len()) / 4;
            format!("\n{}{}", "\t".repeat(levels), &line[4 * levels..])
        });
        (token.gap(), first + &String::from_iter(lines))
    });
    Ok(Some(splice(source, compacted.collect())))
}

/// The line break and the indentation that are left of a gap between tokens.
fn without_comments(gap: &str) -> String {
    let Some((_, last)) = gap.rsplit_once('\n') else {
        return " ".to_owned();
    };
    let breaks = if gap.contains("\n\n") { "\n\n" } else { "\n" };
    format!("{breaks}{}", &last[..last.len() - last.trim_start().len()])
}

/// Closes the holes that removed code leaves: runs of blank lines, and those inside a brace.
pub fn tidy(source: &str) -> Result<String> {
    let tokens = Tokens::new(source)?;
    let mut result = String::new();
    for token in tokens.all().chain([tokens.root().closing()]) {
        let gap = &source[token.gap()];
        let opens = token.previous().is_any(&["", "{", "(", "["]);
        let closes = token.is_any(&["", "}", ")", "]"]);
        let lines = Vec::from_iter(gap.split('\n'));
        match &lines[..] {
            [first, middle @ .., last] if !(opens && closes && gap.trim().is_empty()) => {
                let mut middle = Vec::from_iter(middle.iter().map(|line| line.trim_end()));
                middle.dedup_by(|a, b| a.is_empty() && b.is_empty());
                middle.pop_if(|line| closes && line.is_empty());
                let skipped = usize::from(opens && middle.first() == Some(&""));
                let lines = [&[first.trim_end()], &middle[skipped..], &[last]];
                result += &lines.concat().join("\n");
            }
            [_] => result += gap,
            _ => {}
        }
        result += token.text();
    }
    Ok(format!("{}\n", result.trim()))
}
