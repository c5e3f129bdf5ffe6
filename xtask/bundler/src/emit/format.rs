//! Layout. Only the space between tokens ever changes, never a literal.

use anyhow::Result;

use crate::tokens::{is_operator, splice, Class, Tokens};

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
    let is_it = |&at: &usize| tokens[at].parent.is_none() && tokens.module(at) == Some(module);
    let Some(open) = (0..tokens.len()).find(is_it) else {
        return Ok(None);
    };
    let compacted = (open + 1..=tokens[open].last).map(|at| {
        let mut gap = source[tokens.gap(at)].to_owned();
        if comments == Comments::Dropped && !gap.trim().is_empty() {
            gap = without_comments(&gap);
        }
        let mut lines = gap.split('\n');
        let first = lines.next().unwrap_or_default().to_owned();
        let lines = lines.map(|line| {
            let levels = (line.len() - line.trim_start_matches(' ').len()) / 4;
            format!("\n{}{}", "\t".repeat(levels), &line[4 * levels..])
        });
        (tokens.gap(at), first + &String::from_iter(lines))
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
    for at in 0..=tokens.len() {
        let gap = &source[tokens.gap(at)];
        let opens = at == 0 || matches!(tokens.before(at), "{" | "(" | "[");
        let closes = at == tokens.len() || matches!(tokens.text(at), "}" | ")" | "]");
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
        result += tokens.text(at);
    }
    Ok(format!("{}\n", result.trim()))
}

/// Drops the comments and every space that means nothing.
pub fn minify(source: &str) -> Result<String> {
    let tokens = Tokens::new(source)?;
    let (mut result, mut previous) = (String::new(), None);
    for at in 0..tokens.len() {
        let is_doc = tokens[at].class == Class::DocComment;
        if is_doc && !tokens[at].in_call {
            continue;
        }
        // A macro can print its arguments, and `stringify!` shows where they had spaces.
        let in_call = |last: usize| tokens[last].in_call && tokens[at].in_call;
        let apart = |last: usize| tokens[last].span.end < tokens[at].span.start;
        if previous.is_some_and(|last| apart(last) && (in_call(last) || fuse(&tokens, last, at))) {
            result.push(' ');
        }
        result += tokens.text(at);
        result.extend(is_doc.then_some('\n'));
        previous = Some(at);
    }
    Ok(result + "\n")
}

/// Whether two tokens would be read differently with no space between them.
fn fuse(tokens: &Tokens, left: usize, right: usize) -> bool {
    use Class::*;
    let (left_text, right_text) = (tokens.text(left), tokens.text(right));
    match (tokens[left].class, tokens[right].class) {
        (Word | Lifetime | Literal, Word | Lifetime | Literal) => true,
        (Word | Lifetime, Punct) => right_text == "#",
        (Literal, Punct) => right_text == "." || right_text == "#",
        (Punct, Word | Literal) => {
            left_text == "#" || left_text == "." && tokens.before(left).ends_with(char::is_numeric)
        }
        (Punct, Punct) => {
            let pair = format!("{}{}", &left_text[..1], &right_text[..1]);
            is_operator(&pair) || matches!(pair.as_str(), "//" | "/*" | ".=" | "##")
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn literals_keep_their_white_space() {
        let source = "f(\"a \n\n\n  b\", r\"\n\");\n";
        assert_eq!(indent(source, "  ").unwrap(), format!("  {source}"));
        assert_eq!(tidy(source).unwrap(), source);
    }

    #[test]
    fn tidying_closes_holes() {
        let source = "\n\nmod a {\n\n    b!(); \n\n\n    // c\n\n}\n\n\ntrait D {\n\n}\n\n";
        let expected = "mod a {\n    b!();\n\n    // c\n}\n\ntrait D {}\n";
        assert_eq!(tidy(source).unwrap(), expected);
    }

    #[test]
    fn minifying_keeps_the_spaces_that_matter() {
        for (source, expected) in [
            ("a / *b /* c */ & &d < -1 // e", "a/ *b& &d< -1"),
            ("/// Doc.\nlet x: ::T = &'a b", "let x: ::T=&'a b"),
            ("1. .max(2) + t.0 .1 + 1 ..2", "1. .max(2)+t.0 .1+1 ..2"),
            ("show!( a  +\n b ) + c", "show!(a + b)+c"),
            ("let v: V<T> = b 'c'", "let v:V<T> =b 'c'"),
        ] {
            assert_eq!(minify(source).unwrap().trim_end(), expected);
        }
    }
}
