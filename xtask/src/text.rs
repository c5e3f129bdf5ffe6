//! Text as editors and shells save it, and as a message may show it.

pub use bundler::files::printable;

/// The characters of a line that a message shows.
const WIDTH: usize = 100;

/// The text as UTF-8 without a byte order mark, and with `\n` for each line end.
///
/// Bytes in an unknown encoding are kept, so that different texts never come out equal.
pub fn plain(bytes: &[u8]) -> Vec<u8> {
    let decoded = utf16(bytes);
    let bytes = decoded.as_ref().map_or(bytes, String::as_bytes);
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if !bytes.contains(&b'\r') {
        return bytes.to_vec();
    }
    let mut text = Vec::with_capacity(bytes.len());
    let mut previous = 0;
    for &byte in bytes {
        match (previous, byte) {
            (b'\r', b'\n') => {}
            (_, b'\r') => text.push(b'\n'),
            _ => text.push(byte),
        }
        previous = byte;
    }
    text
}

/// The text, if a byte order mark says that it is UTF-16, as PowerShell's `>` saves a file.
pub fn utf16(bytes: &[u8]) -> Option<String> {
    let unit = match bytes {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => return None,
    };
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::from_utf16_lossy(&Vec::from_iter(pairs.iter().copied().map(unit)));
    if !odd_byte.is_empty() {
        text.push(char::REPLACEMENT_CHARACTER);
    }
    Some(text)
}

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
        assert_eq!(plain(b"\xFF\xFE1\0\n"), "1\u{fffd}".as_bytes());
    }

    #[test]
    fn a_name_cannot_steer_a_terminal() {
        assert_eq!(printable("é\x1b[2J\n\u{202e}"), r"é\u{1b}[2J\n\u{202e}");
    }
}
