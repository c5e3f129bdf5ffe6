/// Names a character so that it can be seen, and told from one that it resembles.
pub(in crate::input) fn legible(c: char) -> String {
    let code = u32::from(c);
    let likeness = match c {
        '\0' => return "U+0000 (UTF-16 needs a byte order mark; save the file as UTF-8)".into(),
        '`' => return "a backtick".into(),
        '!'..='~' => return format!("`{c}`"),
        _ if c.is_whitespace() => return "a space".into(),
        '…' | '⋯' => return format!("`{c}` (U+{code:04X}, one character; write three dots)"),
        '！'..='～' => char::from((code - 0xFEE0) as u8),
        '·' | '•' | '․' | '。' | 'ㆍ' => '.',
        '∗' | '✱' | '⁎' => '*',
        '♯' => '#',
        '−' | '–' => '-',
        // What a terminal would obey is given by its number alone.
        ..=' ' | '\u{7f}'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            return format!("U+{code:04X}")
        }
        _ => return format!("`{c}` (U+{code:04X})"),
    };
    format!("`{c}` (U+{code:04X}, which only looks like `{likeness}`)")
}
