//! Reads a post with no kit to say what an input is. Only headings and code fences can mark the
//! cases then, and one whose end would be a guess is refused.

use std::collections::HashSet;
use std::ops::Range;

use grid_core::paste::{after_any, Fence, Trust, COPY};
use itertools::Itertools;

use super::labels::{self, Label, Section, Style};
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
            if sections.next_if(Section::has_answer_label).is_none() {
                entries.extend(case(text, &section, &output));
                continue;
            }
            "two headings of answers follow this input, so one may be part of the case"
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

/// The input or the answer of a case.
struct Part<'a> {
    start: usize,
    lines: &'a str,
    /// What follows it under the same heading.
    rest: Range<usize>,
}

/// The case under two headings, and then any text that is left out of it.
fn case(text: &str, input: &Section, output: &Section) -> Vec<Entry> {
    let (input, output) = match (part(text, input), part(text, output)) {
        (Ok(input), Ok(output)) => (input, output),
        (Err(refusal), _) | (_, Err(refusal)) => return vec![refusal],
    };
    let sample = Sample { input: with_line_end(input.lines), answer: tidied(output.lines) };
    let finding = if sample.input.is_empty() {
        Finding::Refused("there is nothing under the heading of this input".into())
    } else if sample.answer.is_empty() {
        Finding::Refused("there is nothing under the heading of its answer".into())
    } else {
        Finding::Case(sample)
    };
    let mut entries = vec![Entry { offset: input.start, finding }];
    for rest in [input.rest, output.rest] {
        let left_out = text[rest.clone()].trim_start();
        if let Some(line) = left_out.lines().next() {
            let finding = Finding::LeftOut(text::excerpt(line));
            entries.push(Entry { offset: rest.end - left_out.len(), finding });
        }
    }
    entries
}

/// What stands under a heading, or a refusal at the line that leaves it in doubt.
fn part<'a>(text: &'a str, section: &Section) -> Result<Part<'a>, Entry> {
    let start = content_start(text, section);
    let end = section.body.end;
    let body = &text[start..end];
    let refusal = |offset: usize, doubt: &str| {
        let reason =
            format!("{doubt}; put just the sample between two lines of ```, and import again");
        Entry { offset: start + offset, finding: Finding::Refused(reason) }
    };
    let (lines, rest) = match fenced(body).map_err(|doubt| refusal(0, doubt))? {
        Some(parts) => parts,
        None if section.has_answer_label() => {
            body.split_at(answer_length(body).map_err(|offset| {
                refusal(offset, "this line may be part of the answer or explain it")
            })?)
        }
        None => (body, ""),
    };
    Ok(Part { start, lines, rest: end - rest.len()..end })
}

/// Passes the rest of the heading's line, blank lines, and the text of a button.
fn content_start(text: &str, section: &Section) -> usize {
    let mut start = section.body.start;
    for (index, line) in text[section.body.clone()].split_inclusive('\n').enumerate() {
        let line_text = line.trim();
        let is_button = after_any(line_text, COPY) == Some("");
        if index > 0 && !line_text.is_empty() && !is_button {
            break;
        }
        start += line.len();
    }
    start
}

/// What is within the code fence that `text` starts with, and what follows the fence.
fn fenced(text: &str) -> Result<Option<(&str, &str)>, &'static str> {
    if let Some(fence) = Fence::open(text, Trust::Pasted) {
        return fence.close().map(Some).ok_or("this code fence does not close");
    }
    match Fence::open(text, Trust::Strict).and_then(|waves| waves.close()) {
        Some((inside, _)) if inside.ends_with('\n') => {
            Err("these waves may be a code fence or rows of the sample")
        }
        _ => Ok(None),
    }
}

/// An answer ends at a heading. The error is the offset of a line that may be an explanation.
fn answer_length(text: &str) -> Result<usize, usize> {
    let mut known = HashSet::new();
    let is_about_sums = text.lines().next().is_some_and(has_sum);
    let mut is_later_paragraph = false;
    let mut length = 0;
    for line in text.split_inclusive('\n') {
        let title = line.trim_matches([' ', '#', '*', ':', '\n']);
        if after_any(title, &LATER_HEADINGS) == Some("") && !title.starts_with(char::is_lowercase) {
            break;
        }
        let is_new_sum = has_sum(line) && !is_about_sums;
        if is_new_sum || (length > 0 && may_explain(line.trim(), &known, is_later_paragraph)) {
            return Err(length);
        }
        known.extend(words(line));
        is_later_paragraph |= line.trim().is_empty();
        length += line.len();
    }
    Ok(length)
}

/// Whether an operator stands between two numbers. A sign, a date and a fraction have none.
fn has_sum(line: &str) -> bool {
    let is_operand = |c: char| c.is_ascii_digit() || c == '(' || c == ')';
    ["+", "*", "×", "÷", " - ", " / ", " x "].iter().any(|operator| {
        let mut sides = line.split(operator).map(str::trim).tuple_windows();
        sides.any(|(left, right)| left.ends_with(is_operand) && right.starts_with(is_operand))
    })
}

/// Whether a line has words beyond the `known` ones of the answer so far. A word alone,
/// such as `No`, and a few after a known one, such as `Case 2: no solution`, are still the answer.
fn may_explain(line: &str, known: &HashSet<&str>, is_later_paragraph: bool) -> bool {
    let new_words = words(line).filter(|word| !known.contains(word)).count();
    let starts_alike = words(line).next().is_some_and(|first| known.contains(first));
    let is_word = line.chars().all(|c| c.is_ascii_alphabetic());
    let is_row = line.is_ascii() && !line.contains([' ', '=']) && !is_later_paragraph;
    let is_sentence = line.ends_with('.') && new_words > 0;
    if is_word || (is_row && !is_sentence) {
        false
    } else if starts_alike {
        new_words > 2 || is_sentence
    } else {
        new_words > 0
    }
}

/// An equals sign counts as a word.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic() && c != '=').filter(|word| !word.is_empty())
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

        let atcoder = "Sample Input 1\nCopy\n *\n\n2\nSample Output 1\nCopy\nYes\n\n";
        assert_eq!(findings(atcoder), [" *\n\n2\n=> Yes\n"]);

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
    fn a_later_line_of_an_answer_may_have_words_of_its_own() {
        for answer in [
            "Case 1: Yes\n\nCase 2: No solution\n",
            "4\n\nImpossible\n",
            "a.b\nc#d\n",
            "2\nnote\n",
            "1 + 2\n3 * 4\n",
            "2\n1 -2 3/4\n",
        ] {
            let post = format!("Sample Input\n2\nSample Output\n{answer}\nNote\nIt is easy.");
            assert_eq!(findings(&post), [format!("2\n=> {answer}"), "left out Note".into()]);
        }
    }

    #[test]
    fn an_answer_whose_end_is_in_doubt_is_refused_at_that_line_unless_it_is_fenced() {
        for (sure, doubtful) in [
            ("7\n", "Three and four make seven.\n"),
            ("7\n\n", "3+4=7\n"),
            ("3\n", "1 + 2\n"),
            ("6\n", "(1+1)*3\n"),
            ("1\n\n", "3 - 2\n"),
            ("7\n", "둘을 더한다\n"),
            ("Test 1:\n7\n\n", "It cannot be done.\n"),
            ("Yes\n\n", "Yes, clearly.\n"),
        ] {
            let post = format!("Sample Input\n3 4\nSample Output\n{sure}{doubtful}");
            let [Entry { offset, finding: Finding::Refused(reason) }] = &entries(&post)[..] else {
                panic!("{:?}", findings(&post));
            };
            assert_eq!(&post[*offset..], doubtful);
            assert!(reason.contains("between two lines of ```"), "{reason}");

            let post = format!("Sample Input\n3 4\nSample Output\n```\n{sure}{doubtful}```");
            assert_eq!(findings(&post), [format!("3 4\n=> {sure}{doubtful}")]);
        }
    }

    #[test]
    fn nothing_is_dropped_that_may_be_a_row() {
        let finding = |input| findings(&format!("Input\n{input}Output\n1")).concat();
        assert_eq!(finding("~~~\n#..\n"), "~~~\n#..\n=> 1\n");
        assert!(finding("~~~\n#..\n~~~\n").starts_with("these waves may be"));
        assert!(finding("```\n#..\n").starts_with("this code fence does not close"));
        assert!(finding("2\nresult\nfine\n").starts_with("two headings of answers"));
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
