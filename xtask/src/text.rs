//! Text as editors and shells save it.

/// Undoes UTF-16 and a byte-order mark, and ends every line with `\n`. Other bytes are kept.
pub fn plain(bytes: &[u8]) -> Vec<u8> {
    let decoded = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => rest.to_vec(),
    };
    if !decoded.contains(&b'\r') {
        return decoded;
    }
    let mut text = Vec::with_capacity(decoded.len());
    for (at, &byte) in decoded.iter().enumerate() {
        match byte {
            b'\r' if decoded.get(at + 1) == Some(&b'\n') => {}
            b'\r' => text.push(b'\n'),
            _ => text.push(byte),
        }
    }
    text
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Vec<u8> {
    let units = bytes.chunks(2).map(|pair| pair.try_into().map(unit));
    let units: Vec<u16> = units.map(|unit| unit.unwrap_or(0xFFFD)).collect();
    String::from_utf16_lossy(&units).into_bytes()
}

/// The bytes as a string, with `\xNN` for each that is not UTF-8, so that none is lost.
pub fn lossless(bytes: &[u8]) -> String {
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

const WIDTH: usize = 100;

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
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A name with its control characters spelled out, so that a terminal shows them and obeys none.
pub fn printable(name: &str) -> String {
    let mut shown = String::new();
    for c in name.chars() {
        let reorders_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || reorders_text {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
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
