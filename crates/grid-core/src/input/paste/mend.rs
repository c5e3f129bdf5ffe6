//! The characters that web pages and editors slip into a text.

/// What is known of a text, and so how much of it may be taken for a paste's wrapping.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trust {
    /// It is a judge's own, and nothing is filtered.
    Plain,
    /// It may hold any words, so only what no judge sends is dropped.
    Pasted,
    /// It holds only numbers and cells, so whatever looks like a heading is one.
    Strict,
}

/// The text with plain spaces, and nothing invisible.
pub fn mended(text: &str, trust: Trust) -> String {
    let mut clean = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        if line.is_ascii() {
            clean += line;
            continue;
        }
        let has_other_script = line.chars().filter_map(visible).any(|c| !c.is_ascii());
        clean.extend(line.chars().filter_map(|c| match (c, trust) {
            // Joiners and the ideographic space are part of some scripts.
            ('\u{200c}' | '\u{200d}' | '\u{3000}', Trust::Pasted) if has_other_script => Some(c),
            // Editors curl quotes, and not always the right way.
            ('“' | '”', Trust::Strict) => Some('"'),
            ('‘' | '’', Trust::Strict) => Some('\''),
            _ => visible(c),
        }));
    }
    clean
}

/// What the eye takes a character for.
fn visible(c: char) -> Option<char> {
    match c {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        _ if c.is_whitespace() && !c.is_ascii() => Some(' '),
        _ => Some(c),
    }
}
