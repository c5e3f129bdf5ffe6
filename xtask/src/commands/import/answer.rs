//! Reads a posted answer. Nothing marks its end, so it is taken to have the form of the right one.

use std::sync::LazyLock;

use regex_lite::Regex;

/// What may stand between a label and its value.
static FILLER: LazyLock<Regex> = LazyLock::new(|| {
    let pattern =
        r#"(?i)^(```[a-z]*|->|--+|- |\*\*|__|is\b|be\b|should\b|copy\b|복사|[\s:=>〉→|`"')\]])*"#;
    Regex::new(pattern).expect("the pattern is well formed")
});

/// One value, after any `Case #1`, which posts often leave out: a list, a number or a word.
static VALUE: LazyLock<Regex> = LazyLock::new(|| {
    let pattern =
        r"(?i)^[\s>`]*(case *#\d+:?[\s>]*)?(?<value>[\[{][^\]}]*[\]}]|-?\d+(\.\d+)?|\w+|\S+)";
    Regex::new(pattern).expect("the pattern is well formed")
});

/// An answer, reduced to its values.
#[derive(PartialEq)]
pub struct Answer(Vec<String>);

impl Answer {
    pub fn of(text: &str) -> Self {
        Self(values(text).map(|(value, _)| value).collect())
    }

    /// Stands in for a right answer that is unknown: a number, or one for each `Case #` in `text`.
    pub fn likely_form(text: &str) -> Self {
        Self(vec!["0".into(); text.matches("Case #").count().max(1)])
    }

    /// The answer that `text` starts with and its length, unless `text` is prose.
    pub fn posted(text: &str, right: &Self) -> Option<(Self, usize)> {
        let start = filler(text);
        let (mut posted, mut length) = (Vec::new(), 0);
        for ((value, end), like) in values(&text[start..]).zip(&right.0) {
            if is_numeric(&value) != is_numeric(like) {
                break;
            }
            posted.push(value);
            length = start + end;
        }
        (!posted.is_empty()).then_some((Self(posted), length))
    }

    pub fn excerpt(&self) -> String {
        crate::text::excerpt(&self.0.join(" "))
    }
}

/// Whether the text after a label looks like an answer. After the heading of a table's last
/// column comes an input instead, which is a list of strings.
pub fn could_start(text: &str) -> bool {
    let text = &text[filler(text)..];
    let first = values(text).next();
    is_numeric(text) && first.is_some_and(|(value, _)| !value.contains(char::is_alphabetic))
}

/// The length of the punctuation and small words that `text` starts with.
fn filler(text: &str) -> usize {
    FILLER.find(text).map_or(0, |filler| filler.end())
}

/// Whether `text` starts with a number or a list.
pub fn is_numeric(text: &str) -> bool {
    let first = VALUE.captures(text);
    let is_start = |c: char| c.is_ascii_digit() || c == '[' || c == '{';
    first.is_some_and(|it| it["value"].trim_start_matches('-').starts_with(is_start))
}

/// Each value and where it ends.
fn values(text: &str) -> impl Iterator<Item = (String, usize)> + '_ {
    let mut end = 0;
    std::iter::from_fn(move || {
        let value = VALUE.captures(&text[end..])?.name("value")?;
        end += value.end();
        let value = value.as_str().replace('{', "[").replace('}', "]");
        let items: Vec<_> = value.split(',').map(str::trim).collect();
        Some((items.join(",").replace("[ ", "[").replace(" ]", "]"), end))
    })
}
