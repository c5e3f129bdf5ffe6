//! Reads a post with no kit to say what an input is. Only headings can mark the cases then.

use std::collections::HashSet;

use super::labels::{self, Label, Section, Style, COPY};
use super::post::{Entry, Finding};
use crate::problem::kit_program::Sample;
use crate::text;

/// What judges put over the part of a page that follows the last sample.
const LATER_HEADINGS: [&str; 9] =
    ["notes", "note", "hint", "explanation", "source", "노트", "힌트", "출처", "알고리즘 분류"];

pub fn entries(text: &str) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut sections = labels::sections(text, headings(text)).into_iter().peekable();
    while let Some(section) = sections.next() {
        let Some(label) = &section.label else {
            continue;
        };
        let refusal = if label.is_answer() {
            "no input comes before this answer"
        } else if let Some(output) = sections.next_if(Section::has_answer_label) {
            entries.extend(case(text, &section, &output));
            continue;
        } else {
            "no labelled answer follows this input"
        };
        let finding = Finding::Refused(refusal.into());
        entries.push(Entry { offset: label.span.start, finding });
    }
    entries
}

/// The labels that head samples, and not those over the statement's account of its format.
fn headings(text: &str) -> Vec<Label> {
    let mut labels = labels::labels(text);
    labels.retain(|label| label.style != Style::Inline);
    let is_sample = |label: &Label| label.style == Style::SampleHeading;
    if labels.iter().any(is_sample) {
        labels.retain(is_sample);
    } else if let Some(examples) = text.find("\nExample\n").or(text.find("\nExamples\n")) {
        labels.retain(|label| label.span.start > examples);
    }
    labels
}

/// The case under two headings, and then any text that is left out of it.
fn case(text: &str, input: &Section, output: &Section) -> Vec<Entry> {
    let input_start = content_start(text, input);
    let output_start = content_start(text, output);
    let input_text = &text[input_start..input.body.end];
    let output_text = &text[output_start..output.body.end];
    let (input_lines, after_input) = fenced(input_text).unwrap_or((input_text, ""));
    let (output_lines, after_output) =
        fenced(output_text).unwrap_or_else(|| output_text.split_at(answer_length(output_text)));

    let sample = Sample { input: with_line_end(input_lines), answer: tidied(output_lines) };
    let finding = if sample.input.is_empty() {
        Finding::Refused("there is nothing under the heading of this input".into())
    } else if sample.answer.is_empty() {
        Finding::Refused("there is nothing under the heading of its answer".into())
    } else {
        Finding::Case(sample)
    };
    let mut entries = vec![Entry { offset: input_start, finding }];
    for (rest, section) in [(after_input, input), (after_output, output)] {
        let rest = rest.trim_start();
        if let Some(line) = rest.lines().next() {
            let finding = Finding::LeftOut(text::excerpt(line));
            entries.push(Entry { offset: section.body.end - rest.len(), finding });
        }
    }
    entries
}

/// Passes the rest of the heading's line, blank lines, and the text of a button.
fn content_start(text: &str, section: &Section) -> usize {
    let mut start = section.body.start;
    for (index, line) in text[section.body.clone()].split_inclusive('\n').enumerate() {
        let line_text = line.trim();
        let is_button = labels::strip_any(line_text, &COPY) == Some("");
        if index > 0 && !line_text.is_empty() && !is_button {
            break;
        }
        start += line.len();
    }
    start
}

/// What is within the code fence that `text` starts with, and what follows the fence.
fn fenced(text: &str) -> Option<(&str, &str)> {
    let marker = ["```", "~~~"].into_iter().find(|marker| text.trim_start().starts_with(marker))?;
    let (_, inside) = text.split_once('\n')?;
    let (inside, rest) = inside.split_once(marker).unwrap_or((inside, ""));
    Some((inside, rest.trim_start_matches(['`', '~'])))
}

/// An answer ends at a heading, or at a later paragraph that explains it.
fn answer_length(text: &str) -> usize {
    let first_paragraph = text.split_once("\n\n").map_or(text, |(first, _)| first);
    let known: HashSet<&str> = words(first_paragraph).collect();
    let mut length = 0;
    for line in text.split_inclusive('\n') {
        let title = line.trim_matches([' ', '#', '*', ':', '\n']);
        let is_heading = labels::strip_any(title, &LATER_HEADINGS) == Some("");
        let is_later = length > first_paragraph.len();
        if is_heading || (is_later && is_prose(line, &known)) {
            break;
        }
        length += line.len();
    }
    length
}

/// Whether a line has words beyond the `known` ones of the answer so far. A word alone, such as
/// `No`, and a few after a known one, such as `Case 2: no solution`, are still the answer.
fn is_prose(line: &str, known: &HashSet<&str>) -> bool {
    let new_words = words(line).filter(|word| !known.contains(word)).count();
    let starts_alike = words(line).next().is_some_and(|first| known.contains(first));
    let is_one_word = line.trim().chars().all(char::is_alphabetic);
    if starts_alike {
        new_words > 2
    } else {
        new_words > 0 && !is_one_word
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// Without blank lines at the end. Spaces at the end of a line stay, since they may be cells.
fn with_line_end(text: &str) -> String {
    let last_line = text.trim_end().lines().count();
    text.lines().take(last_line).flat_map(|line| [line, "\n"]).collect()
}

/// The lines without trailing spaces, each with a line end.
pub fn tidied(text: &str) -> String {
    let mut tidy = String::new();
    for line in text.trim_end().lines() {
        tidy += line.trim_end();
        tidy.push('\n');
    }
    tidy
}

#[cfg(test)]
mod tests {
    use super::*;

    fn findings(text: &str) -> Vec<String> {
        let shown = |entry: Entry| match entry.finding {
            Finding::Case(sample) => format!("{}=> {}", sample.input, sample.answer),
            Finding::Refused(reason) => reason,
            Finding::LeftOut(line) => format!("left out {line}"),
        };
        entries(text).into_iter().map(shown).collect()
    }

    #[test]
    fn takes_the_samples_of_a_whole_page() {
        let baekjoon =
            "입력\n두 수\n출력\n합\n예제 입력 1 복사\n1 2 \n예제 출력 1 복사\n3\n출처\n누구";
        assert_eq!(findings(baekjoon), ["1 2 \n=> 3\n", "left out 출처"]);

        let atcoder = "Sample Input 1\nCopy\n *\n\n2\nSample Output 1\nCopy\nYes\n\nIt is so.\n";
        assert_eq!(findings(atcoder), [" *\n\n2\n=> Yes\n", "left out It is so."]);

        let codeforces = "Input\nA word.\nOutput\nIt.\nExamples\nInputCopy\na\nOutputCopy\nb";
        assert_eq!(findings(codeforces), ["a\n=> b\n"]);
    }

    #[test]
    fn keeps_fenced_text_and_blank_lines_between_like_answers() {
        let post =
            "## Sample Input\n```text\nresult\n```\n## Sample Output\nCase 1: 5\n\nCase 2: 6";
        assert_eq!(findings(post), ["result\n=> Case 1: 5\n\nCase 2: 6\n"]);
    }

    #[test]
    fn a_later_answer_may_have_words_of_its_own() {
        for answer in ["Case 1: Yes\n\nCase 2: No solution\n", "4\n\nImpossible\n"] {
            let post = format!("Sample Input\n2\nSample Output\n{answer}\nCase 1 is an easy one.");
            let expected = [format!("2\n=> {answer}"), "left out Case 1 is an easy one.".into()];
            assert_eq!(findings(&post), expected);
        }
    }

    #[test]
    fn refuses_half_a_case() {
        let post = "예제 출력 1\n5\n예제 입력 2\n1\n예제 입력 3\n1\n예제 출력 3";
        let expected = [
            "no input comes before this answer",
            "no labelled answer follows this input",
            "there is nothing under the heading of its answer",
        ];
        assert_eq!(findings(post), expected);
    }
}
