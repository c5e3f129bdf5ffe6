//! Text as editors and shells save it, and as a message may show it.

pub use bundler::files::printable;
pub use grid_core::paste::{decoded as plain, is_utf16};

/// The characters of a line that a message shows.
const WIDTH: usize = 100;

/// The bytes as a string, with `\xNN` for each that is not UTF-8, so that none is lost.
pub fn lossless(bytes: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text += &chunk.invalid().escape_ascii().to_string();
    }
    text
}

/// Text however it was saved, with any bytes that are no text spelled out.
pub fn readable(bytes: &[u8]) -> String {
    lossless(&plain(bytes))
}

/// One line, safe to print: cut to a screen's width, with anything invisible spelled out.
pub fn excerpt(line: &str) -> String {
    let mut shown = String::new();
    for c in line.chars().take(WIDTH) {
        match c {
            '\\' | '"' | '\'' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    if line.chars().nth(WIDTH).is_some() {
        shown.push('…');
    }
    shown
}

/// `1 case`, `2 cases`.
pub fn counted(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// `a, b, c`, cut short if there are many.
pub fn listed(names: &[String]) -> String {
    const MOST: usize = 12;
    match names.len() {
        0 => "none".to_owned(),
        1..=MOST => names.join(", "),
        count => format!("{} and {} more", names[..MOST].join(", "), count - MOST),
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn plain_undoes_encodings_and_line_ends() {
        let saved = "\u{feff}답\r\n\r1\n";
        let little_endian = saved.encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
        let big_endian = saved.encode_utf16().flat_map(u16::to_be_bytes).collect_vec();
        for bytes in [saved.as_bytes(), &little_endian, &big_endian] {
            assert_eq!(plain(bytes), "답\n\n1\n".as_bytes());
        }
        assert_eq!(plain(b"\xB4\xE4\r\n"), b"\xB4\xE4\n");
        assert_eq!(plain(b"\xEF\xBB\xBFcaf\xE9"), b"caf\xE9");
        assert_eq!(plain(b"\xFF\xFE1\0\n"), b"\xFF\xFE1\0\n");
    }

    #[test]
    fn a_name_cannot_steer_a_terminal() {
        assert_eq!(printable("é\x1b[2J\n\u{202e}"), r"é\u{1b}[2J\n\u{202e}");
    }
}
