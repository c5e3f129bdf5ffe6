//! Cuts a post at the words that announce an input or an answer.

use std::ops::Range;

/// Where one word begins another, the longer comes first.
const SAMPLE_BEFORE: [&str; 4] = ["sample", "example", "예제", "예시"];
const SAMPLE_AFTER: [&str; 3] = ["예제", "예시", "예"];
const INPUT: [&str; 3] = ["input", "입력값", "입력"];
const RIGHT_ANSWER: [&str; 10] = [
    "expected output",
    "expected answer",
    "expected result",
    "expected",
    "correct output",
    "correct answer",
    "correct result",
    "정답",
    "기댓값",
    "기대값",
];
const ANSWER: [&str; 11] = [
    "answer",
    "ans",
    "output",
    "result",
    "return:",
    "return :",
    "답",
    "출력값",
    "출력",
    "결과값",
    "결과",
];
/// What Korean attaches to the subject of a sentence, as in `정답은 1`.
const PARTICLES: [&str; 2] = ["은", "는"];
/// The text of a button that gets copied along with a heading.
pub const COPY: [&str; 2] = ["copy", "복사"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Input,
    /// Someone's answer, which may be the wrong one that the post asks about.
    Answer,
    RightAnswer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// Within a line, perhaps of prose.
    Inline,
    /// On a line of its own, as `Input` is, also in the statement's prose.
    Heading,
    /// On a line of its own and surely about a case, as `Sample Input` and `input #1` are.
    SampleHeading,
}

#[derive(Clone)]
pub struct Label {
    pub kind: Kind,
    pub style: Style,
    /// With the case's number, if it has one.
    pub span: Range<usize>,
}

/// The text from one label to the next. Only the first section has no label.
pub struct Section {
    pub label: Option<Label>,
    pub body: Range<usize>,
}

impl Label {
    pub fn is_answer(&self) -> bool {
        self.kind != Kind::Input
    }
}

impl Section {
    pub fn has_answer_label(&self) -> bool {
        self.label.as_ref().is_some_and(Label::is_answer)
    }
}

pub fn sections(text: &str, labels: Vec<Label>) -> Vec<Section> {
    let mut sections = Vec::new();
    let mut current = Section { label: None, body: 0..text.len() };
    for label in labels {
        current.body.end = label.span.start.max(current.body.start);
        sections.push(current);
        current = Section { body: label.span.end..text.len(), label: Some(label) };
    }
    sections.push(current);
    sections
}

pub fn labels(text: &str) -> Vec<Label> {
    let mut labels: Vec<Label> = Vec::new();
    let mut input_number = None;
    let mut is_in_word = false;
    for (offset, c) in text.char_indices() {
        let starts_word = !is_in_word && c.is_alphabetic();
        is_in_word = c.is_alphabetic();
        if !starts_word && !matches!(c, ']' | '}' | ')') {
            continue;
        }
        if labels.last().is_some_and(|label| offset < label.span.end) {
            continue;
        }
        if !starts_word {
            labels.extend(table_gap(text, offset));
        } else if let Some((label, number)) = label_at(text, offset, input_number) {
            input_number = number.filter(|_| label.kind == Kind::Input);
            labels.push(label);
        }
    }
    labels
}

/// The label that starts at `start`, and its number. `input_number` is that of the label before.
fn label_at<'a>(
    text: &'a str,
    start: usize,
    input_number: Option<&str>,
) -> Option<(Label, Option<&'a str>)> {
    let (kind, is_sample, rest) = label_words(&text[start..])?;
    let marked = marked_number(rest);
    let rest_of_word = strip_any(rest, &COPY).unwrap_or(rest);
    if marked.is_none() && rest_of_word.starts_with(char::is_alphabetic) {
        return None;
    }
    let before = without_markup(&text[..start]);
    let style = if !is_heading(before, rest) {
        Style::Inline
    } else if is_sample || rest.trim_start_matches(' ').starts_with('#') {
        Style::SampleHeading
    } else {
        Style::Heading
    };
    // A bare number, as in `Output 2`, may count the cases or be data.
    let counts_cases = |&(number, after): &(&str, &str)| {
        if kind == Kind::Input {
            return starts_with_data(after);
        }
        // After a plain `정답 3`, the number that follows is more likely the next input's first.
        let may_count = is_sample || input_number.is_some();
        style == Style::SampleHeading
            || input_number == Some(number)
            || (may_count && starts_with_data(after))
    };
    let number = marked.or_else(|| leading_number(rest).filter(counts_cases));
    let rest = number.map_or(rest_of_word, |(_, after)| after);
    let label = Label { kind, style, span: before.len()..text.len() - rest.len() };
    Some((label, number.map(|(number, _)| number)))
}

/// What the words at the start of `text` announce, whether they say "sample", and what follows.
fn label_words(text: &str) -> Option<(Kind, bool, &str)> {
    let after_sample = strip_any(text, &SAMPLE_BEFORE).map(skip_spaces);
    let text = after_sample.unwrap_or(text);
    let (kind, rest) = if let Some(rest) = strip_any(text, &INPUT) {
        (Kind::Input, rest)
    } else if let Some(rest) = strip_any(text, &RIGHT_ANSWER) {
        (Kind::RightAnswer, strip_any(rest, &PARTICLES).unwrap_or(rest))
    } else {
        let rest = strip_any(text, &ANSWER)?;
        (Kind::Answer, strip_any(rest, &PARTICLES).unwrap_or(rest))
    };
    match strip_any(skip_spaces(rest), &SAMPLE_AFTER) {
        Some(rest) => Some((kind, true, rest)),
        None => Some((kind, after_sample.is_some(), rest)),
    }
}

/// A number that surely counts the cases, as in `#1`, `1:` or `1 복사`, and what follows it.
fn marked_number(text: &str) -> Option<(&str, &str)> {
    if let Some(after_hash) = skip_spaces(text).strip_prefix('#') {
        return leading_number(after_hash).filter(|_| !after_hash.starts_with(' '));
    }
    let (number, after) = leading_number(text)?;
    let after = skip_spaces(after);
    let after = after.strip_prefix(':').or_else(|| strip_any(after, &COPY))?;
    Some((number, after))
}

fn leading_number(text: &str) -> Option<(&str, &str)> {
    let text = skip_spaces(text);
    let after = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = &text[..text.len() - after.len()];
    (!number.is_empty()).then(|| (number, after.strip_prefix("**").unwrap_or(after)))
}

/// Whether white space and then a number or a list follow, perhaps within a code fence.
fn starts_with_data(text: &str) -> bool {
    let mut data = text.trim_start();
    if let Some(fenced) = data.strip_prefix("```") {
        data = fenced.trim_start_matches(char::is_alphanumeric).trim_start();
    }
    let is_value = data.starts_with(|c: char| c.is_ascii_digit() || c == '[' || c == '{');
    text.starts_with(char::is_whitespace) && (is_value || data.starts_with("Case #"))
}

/// The text before a label, less the Markdown that makes it bold or a heading.
fn without_markup(before: &str) -> &str {
    let before = before.strip_suffix("**").or(before.strip_suffix("__")).unwrap_or(before);
    let Some(hashes) = before.strip_suffix("# ") else {
        return before;
    };
    let line_start = hashes.trim_end_matches('#');
    if is_line_start(line_start) {
        line_start
    } else {
        before
    }
}

/// Whether a label's line holds nothing else but a number and punctuation.
fn is_heading(before: &str, after: &str) -> bool {
    let after = after.trim_start_matches([' ', '\t', '#']);
    let after = after.trim_start_matches(|c: char| c.is_ascii_digit());
    let after = after.trim_start_matches([' ', '\t', '*', '_', ':', '：', ']', '>', ')', '〉']);
    let after = skip_spaces(strip_any(after, &COPY).unwrap_or(after));
    let is_line_end = after.is_empty() || after.starts_with('\n');
    is_line_end && is_line_start(before.trim_end_matches([' ', '\t', '[', '<']))
}

fn is_line_start(before: &str) -> bool {
    before.is_empty() || before.ends_with('\n')
}

/// In a table, a list of numbers follows a list of strings with no word between them. This takes
/// the gap after the bracket at `closer` for a label.
fn table_gap(text: &str, closer: usize) -> Option<Label> {
    let list = text[..closer].trim_end_matches(|c: char| c.is_whitespace() || c == ',');
    if !list.ends_with(['"', '\'']) {
        return None;
    }
    let start = closer + 1;
    // Each `)` is tried as a closer too, so passing any number of them would take quadratic time.
    let is_gap = |c: char| c.is_whitespace() || "|`\",;:=>→-".contains(c);
    let after_call = text[start..].trim_start_matches(is_gap).trim_start_matches(')');
    let answer = after_call.trim_start_matches(is_gap);
    let items = answer.strip_prefix(['[', '{'])?.trim_start();
    let span = start..text.len() - answer.len();
    let is_numbers = items.starts_with(|c: char| c.is_ascii_digit());
    is_numbers.then_some(Label { kind: Kind::Answer, style: Style::Inline, span })
}

/// What follows the first of `words` that `text` starts with, in either case.
pub fn strip_any<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    // Comparing the initials first makes a long post several times quicker in a debug build.
    let initial = text.bytes().next()?.to_ascii_lowercase();
    for word in words {
        if word.as_bytes()[0] != initial {
            continue;
        }
        if text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)) {
            return Some(&text[word.len()..]);
        }
    }
    None
}

fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(' ')
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The text with each label in angle brackets, after its kind.
    fn marked(text: &str) -> String {
        let mut shown = String::new();
        for section in sections(text, labels(text)) {
            if let Some(label) = section.label {
                shown += &format!("{:?}<{}>", label.kind, &text[label.span]);
            }
            shown += &text[section.body];
        }
        shown
    }

    #[test]
    fn finds_labels_and_tells_a_case_number_from_data() {
        for (text, expected) in [
            ("my output: 2, expected: 1", "my Answer<output>: 2, RightAnswer<expected>: 1"),
            ("inputs answered reinput", "inputs answered reinput"),
            ("정답은 1입니다", "RightAnswer<정답은> 1입니다"),
            ("### **Sample Input 2**\n3", "Input<### **Sample Input 2**>\n3"),
            ("input #1 2 output #1 0", "Input<input #1> 2 Answer<output #1> 0"),
            ("Input 3\n#.!\nOutput 1", "Input<Input> 3\n#.!\nAnswer<Output> 1"),
            ("Input 1\n2\nOutput 1", "Input<Input 1>\n2\nAnswer<Output 1>"),
            ("정답 3\n2", "RightAnswer<정답> 3\n2"),
            ("SL\n예제 출력 1\n", "SL\nAnswer<예제 출력 1>\n"),
            ("InputCopy\n5", "Input<InputCopy>\n5"),
            (r#"["SL"] | [16] ["S"]"#, r#"["SL"]Answer< | >[16] ["S"]"#),
        ] {
            assert_eq!(marked(text), expected);
        }
    }

    #[test]
    fn a_heading_has_its_line_to_itself() {
        for (text, style) in [
            ("see the sample input", Style::Inline),
            ("Answer: 3", Style::Inline),
            ("5\nOutput:\n3", Style::Heading),
            ("예제 입력 1 복사\n3", Style::SampleHeading),
            ("[입력 예시]", Style::SampleHeading),
        ] {
            assert_eq!(labels(text)[0].style, style, "{text}");
        }
    }
}
