//! The words that announce a sample's input or output, such as `Sample Input 2:`.

/// Names for [`Label::parse`]. Where one begins another, the longer comes first.
pub const INPUT: &[&str] = &["input", "입력값", "입력", "入力"];
/// As [`INPUT`].
pub const OUTPUT: &[&str] = &["output", "출력값", "출력", "出力"];
/// The text of a button that gets copied along with a heading.
pub const COPY: &[&str] = &["copy", "복사"];

pub(super) const SAMPLE_BEFORE: &[&str] = &["sample", "example", "예제", "예시"];
const SAMPLE_AFTER: &[&str] = &["예제", "예시", "예", "例"];
/// What Korean attaches to the subject of a sentence, as in `정답은 1`.
const PARTICLES: [char; 2] = ['은', '는'];
const COLONS: &[&str] = &[":", "：", "〉"];
const BRACKETS: &[&str] = &["]", ">", ")"];
/// What Markdown makes text bold with.
const EMPHASIS: [char; 2] = ['*', '_'];

/// A name, perhaps with a word for "sample", a number and punctuation.
pub struct Label<'a> {
    /// Whether it says "sample".
    pub is_sample: bool,
    /// The digits after its name, if any. They count the samples, or are the first of the data.
    pub number: &'a str,
    /// Whether they surely count, as in `#1`, `1:` and `1 복사`.
    pub is_numbered: bool,
    /// What follows its name.
    pub after_name: &'a str,
    /// What follows its number and punctuation too.
    pub rest: &'a str,
}

impl<'a> Label<'a> {
    /// The label that `text` starts with, if it has one of `names`.
    pub fn parse(text: &'a str, names: &[&str]) -> Option<Self> {
        let after_prefix = after_any(text, SAMPLE_BEFORE);
        let named = after_any(after_prefix.unwrap_or(text), names)?;
        let after_suffix = after_any(named, SAMPLE_AFTER);
        let after_name = after_suffix.unwrap_or(named).trim_start_matches(PARTICLES);
        if after_any(after_name, COPY).unwrap_or(after_name).starts_with(char::is_alphabetic) {
            return None;
        }

        let after_hash = after_any(after_name, &["#"]);
        let digits = skip_spaces(after_hash.unwrap_or(after_name));
        let after_digits = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = &digits[..digits.len() - after_digits.len()];
        let after_number = if number.is_empty() { after_name } else { after_digits };
        let mut rest = after_number.trim_start_matches(EMPHASIS);
        let after_mark = after_any(rest, COLONS).or(after_any(rest, COPY));
        let is_numbered = !number.is_empty() && after_hash.or(after_mark).is_some();
        let closers = [COLONS, BRACKETS, COPY];
        while let Some(shorter) = closers.iter().find_map(|words| after_any(rest, words)) {
            rest = shorter.trim_start_matches(EMPHASIS);
        }
        let is_sample = after_prefix.or(after_suffix).is_some();
        Some(Self { is_sample, number, is_numbered, after_name, rest })
    }

    /// The lines after its own, if nothing follows it there.
    pub fn later_lines(&self) -> Option<&'a str> {
        after_line_end(skip_spaces(self.rest).trim_start_matches(EMPHASIS))
    }
}

/// What follows the first of `words` that `text` starts with, in either case and after any spaces.
pub fn after_any<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    let text = skip_spaces(text);
    words.iter().find_map(|word| {
        let is_match = text.get(..word.len())?.eq_ignore_ascii_case(word);
        is_match.then(|| &text[word.len()..])
    })
}

/// The later lines of `text`, if its first is blank.
pub(super) fn after_line_end(text: &str) -> Option<&str> {
    match skip_spaces(text) {
        "" => Some(""),
        rest => rest.strip_prefix('\n'),
    }
}

fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() && c != '\n')
}
