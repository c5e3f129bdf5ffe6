//! Stored cases in the judge's own form, however they were pasted.

use grid_core::paste::{self, Frame, Trust};

use crate::text;

/// Which of a case's two files a text is.
#[derive(Clone, Copy)]
pub enum Part {
    Input,
    Answer,
}

/// A stored text less what no judge would send.
pub struct Unwrapped {
    pub text: Vec<u8>,
    /// Whether more was taken off than an encoding and its line ends.
    pub was_wrapped: bool,
}

impl Part {
    fn headings(self) -> &'static [&'static str] {
        match self {
            Self::Input => paste::INPUT,
            Self::Answer => paste::OUTPUT,
        }
    }
}

/// Takes off a sample's heading, a code fence around the whole, and a web page's invisible
/// characters. A text in an unknown encoding keeps all its bytes, but for its line ends.
pub fn unwrapped(stored: &[u8], part: Part) -> Unwrapped {
    let plain = text::plain(stored);
    let Ok(pasted) = str::from_utf8(&plain) else {
        return Unwrapped { text: plain, was_wrapped: false };
    };
    let mended = paste::mended(pasted, Trust::Pasted);
    let body = &mended[Frame::of(&mended, part.headings(), Trust::Pasted).body];
    Unwrapped { text: body.into(), was_wrapped: body != pasted }
}

/// The first line of an unwrapped text, if it may be a heading too, as `[input]` and `input: 5` may.
pub fn possible_heading(text: &[u8], part: Part) -> Option<String> {
    let line = text::lossless(text.trim_ascii_start().split(|&byte| byte == b'\n').next()?);
    paste::after_heading(&line, part.headings(), Trust::Strict)?;
    Some(line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_no_judge_sends_is_taken_off() {
        for (stored, part, expected) in [
            ("예제 입력 1 복사\r\n1\u{a0}2\r\n", Part::Input, "1 2\n"),
            ("### **Sample Output 2**\n```text\n 3\n\n```\n", Part::Answer, " 3\n\n"),
            ("```\nInput:\n거울\u{200b}\n```", Part::Input, "거울\n"),
            ("入力例 1Copy\n5\n", Part::Input, "5\n"),
            ("1\n\u{1a}", Part::Answer, "1\n"),
        ] {
            let Unwrapped { text, was_wrapped } = unwrapped(stored.as_bytes(), part);
            assert_eq!((text::lossless(&text).as_str(), was_wrapped), (expected, true));
        }
        for data in [
            "[input]\nx=1\n".as_bytes(),
            b"input: 5\n",
            b"Sample Input 1 2\n",
            b"Output:\n3\n",
            b"```\na\n```\nb\n",
            b"Input:\n\xC2\xA0\xB4\xE4\n",
        ] {
            let Unwrapped { text, was_wrapped } = unwrapped(data, Part::Input);
            assert_eq!((&text[..], was_wrapped), (data, false));
        }
        assert!(!unwrapped(b"Output 1:\n3\n", Part::Answer).was_wrapped);
        assert!(!unwrapped(b"\xEF\xBB\xBF1\r\n", Part::Input).was_wrapped);
    }

    #[test]
    fn a_line_that_names_its_part_may_be_a_heading() {
        let heading = |text: &str| possible_heading(text.as_bytes(), Part::Input);
        assert_eq!(heading("\n[input]\nx=1\n").as_deref(), Some("[input]"));
        assert_eq!(heading("input: 5").as_deref(), Some("input: 5"));
        assert_eq!(["inputs\n", "5\ninput\n", ""].map(heading), [None, None, None]);
    }
}
