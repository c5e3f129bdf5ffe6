//! Characters as a judge would send them: one kind of line end, plain spaces, nothing invisible.

use alloc::format;
use alloc::string::String;

use super::{Stop, Trust};
use crate::input::checks::legible;

// These two stop an endless stream.
const MAX_BLANKS: usize = 1_000_000;
const MAX_WORD: usize = 10_000_000;

/// What DOS and the Windows console end a text with.
const CTRL_Z: char = '\u{1a}';

#[derive(Default)]
pub(super) struct Mender {
    is_after_carriage_return: bool,
    is_after_ctrl_z: bool,
    /// How many blank characters, or else how many bytes of a word, the text so far ends with.
    blanks: usize,
    word: usize,
}

impl Mender {
    /// Adds `decoded` to `text`, up to its first fault.
    pub fn mend(&mut self, decoded: &str, trust: Trust, text: &mut String) -> Result<(), Stop> {
        let (first, plain, last) = self.split_off_plain(decoded);
        first.chars().try_for_each(|c| self.mend_character(c, trust, text))?;
        if !plain.is_empty() {
            text.push_str(plain);
            *self = Self::default();
        }
        last.chars().try_for_each(|c| self.mend_character(c, trust, text))
    }

    /// The whole words in the middle of `decoded` if they need no mending, as is usual, with what
    /// is before and after them.
    fn split_off_plain<'t>(&self, decoded: &'t str) -> (&'t str, &'t str, &'t str) {
        let is_plain = |byte: u8| matches!(byte, b' '..=b'~' | b'\n');
        let is_all_plain = decoded.bytes().fold(true, |all, byte| all & is_plain(byte));
        if !is_all_plain || self.is_after_ctrl_z {
            return (decoded, "", "");
        }
        let is_blank = |c: char| c <= ' ';
        let start = decoded.trim_start().trim_start_matches(|c| !is_blank(c));
        let middle = start.trim_end_matches(|c| !is_blank(c)).trim_end();
        (&decoded[..decoded.len() - start.len()], middle, &start[middle.len()..])
    }

    fn mend_character(&mut self, c: char, trust: Trust, text: &mut String) -> Result<(), Stop> {
        let is_rest_of_crlf = c == '\n' && self.is_after_carriage_return;
        self.is_after_carriage_return = c == '\r';
        self.is_after_ctrl_z |= c == CTRL_Z;
        let mended = match mended(c) {
            _ if is_rest_of_crlf => None,
            Some(c) if c.is_whitespace() => Some(c),
            Some(c) if self.is_after_ctrl_z => {
                return Err(Stop::fault("the end of the input", &legible(c)))
            }
            Some(c) if c.is_control() => return Err(Stop::fault("text", &legible(c))),
            // Editors curl quotes, and not always the right way.
            Some('“' | '”') if trust == Trust::Strict => Some('"'),
            Some('‘' | '’') if trust == Trust::Strict => Some('\''),
            other => other,
        };
        self.count(mended)?;
        text.extend(mended);
        Ok(())
    }

    fn count(&mut self, mended: Option<char>) -> Result<(), Stop> {
        match mended {
            Some(c) if c > ' ' => {
                self.word += c.len_utf8();
                self.blanks = 0;
            }
            Some(_) => {
                self.word = 0;
                self.blanks += 1;
            }
            None => self.blanks += 1,
        }
        if self.blanks > MAX_BLANKS {
            let limit = format!("at most {MAX_BLANKS} blank characters in a row");
            return Err(Stop::fault(&limit, "more"));
        }
        if self.word > MAX_WORD {
            return Err(Stop::fault(
                &format!("a word of at most {MAX_WORD} bytes"),
                "a longer one",
            ));
        }
        Ok(())
    }
}

pub(in crate::input) fn mended(c: char) -> Option<char> {
    match c {
        // Zero-width characters separate nothing for the eye, so they separate nothing here.
        CTRL_Z | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        _ if c.is_whitespace() && !c.is_ascii() => Some(' '),
        _ => Some(c),
    }
}
