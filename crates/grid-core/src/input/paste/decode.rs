//! Encodings and line ends.

/// A whole file as UTF-8 without a byte order mark, and with `\n` for each line end.
///
/// Bytes in an unknown encoding are kept, so that different texts never come out equal.
pub fn decoded(bytes: &[u8]) -> Vec<u8> {
    let utf16 = from_utf16(bytes);
    let bytes = utf16.as_ref().map_or(bytes, String::as_bytes);
    with_line_feeds(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
}

/// Whether a byte order mark says that this is UTF-16, as PowerShell's `>` saves a file.
pub fn is_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..])
}

fn from_utf16(bytes: &[u8]) -> Option<String> {
    if !is_utf16(bytes) || bytes.len() % 2 == 1 {
        return None;
    }
    let unit = if bytes[0] == 0xFF { u16::from_le_bytes } else { u16::from_be_bytes };
    let units: Vec<u16> = bytes.chunks(2).map(|pair| unit([pair[0], pair[1]])).collect();
    String::from_utf16(&units).ok()
}

pub(super) fn with_line_feeds(bytes: &[u8]) -> Vec<u8> {
    if !bytes.contains(&b'\r') {
        return bytes.to_vec();
    }
    let mut lines = bytes.split(|&byte| byte == b'\r');
    let mut text = lines.next().unwrap_or_default().to_vec();
    for line in lines {
        text.push(b'\n');
        text.extend(line.strip_prefix(b"\n").unwrap_or(line));
    }
    text
}
