//! Cuts a post at the words that announce an input or an answer.

use std::ops::Range;

use grid_core::paste::{self, Fence, Trust, INPUT, OUTPUT};

/// Where one name begins another, the longer comes first.
const RIGHT_ANSWER: &[&str] = &[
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
const ANSWER: &[&str] = &["answer", "ans", "result", "return:", "return :", "답", "결과값", "결과"];
const NAMES: [(Kind, &[&str]); 4] = [
    (Kind::Input, INPUT),
    (Kind::RightAnswer, RIGHT_ANSWER),
    (Kind::Answer, OUTPUT),
    (Kind::Answer, ANSWER),
];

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
    let parse = |&(kind, names)| Some((kind, paste::Label::parse(&text[start..], names)?));
    let (kind, words) = NAMES.iter().find_map(parse)?;
    let before = &text[..start];
    let before = before.strip_suffix("**").or(before.strip_suffix("__")).unwrap_or(before);
    let before_markup = before.trim_end_matches([' ', '\t', '#', '[', '<']);
    let starts_line = before_markup.is_empty() || before_markup.ends_with('\n');
    let style = if !starts_line || words.later_lines().is_none() {
        Style::Inline
    } else if words.is_sample || words.after_name.trim_start_matches(' ').starts_with('#') {
        Style::SampleHeading
    } else {
        Style::Heading
    };
    // A bare number, as in `Output 2`, may count the cases or be data.
    let counts_cases = if kind == Kind::Input {
        starts_with_data(words.rest)
    } else {
        // After a plain `정답 3`, the number that follows is more likely the next input's first.
        let may_count = words.is_sample || input_number.is_some();
        style == Style::SampleHeading
            || input_number == Some(words.number)
            || (may_count && starts_with_data(words.rest))
    };
    let has_number = !words.number.is_empty();
    let is_data = has_number && !words.is_numbered && !counts_cases;
    let rest = if is_data { words.after_name } else { words.rest };
    let start = if starts_line { before_markup.len() } else { before.len() };
    let label = Label { kind, style, span: start..text.len() - rest.len() };
    Some((label, (has_number && !is_data).then_some(words.number)))
}

/// Whether white space and then a number or a list follow, perhaps within a code fence.
fn starts_with_data(text: &str) -> bool {
    let data = Fence::open(text, Trust::Strict).map_or(text, |fence| fence.rest).trim_start();
    let is_value = data.starts_with(|c: char| c.is_ascii_digit() || c == '[' || c == '{');
    text.starts_with(char::is_whitespace) && (is_value || data.starts_with("Case #"))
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
            ("my output: 2, expected: 1", "my Answer<output:> 2, RightAnswer<expected:> 1"),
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
