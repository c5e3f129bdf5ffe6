//! Cuts a paste at the words that announce an input or an answer.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?imx)
        (?: ^ \#+ \x20 )? (?: \*\* | __ )?
        (?<sample> (?: sample | example | 예제 | 예시 ) \x20? )?
        (?:
            (?<input> input | 입력 값? )
          | (?<right> (?: expected | correct ) \x20 (?: output | answer | result ) | expected
                    | (?: 정답 | 기댓값 | 기대값 ) [은는]? )
          | answer | ans | output | result | return \x20* :
          | (?: 답 | 출력 값? | 결과 값? ) [은는]?
        )
        (?<sample_after> \x20? 예 [제시]? )?
        (?<ordinal> \x20* \# \d+ | \x20* \d+ (?: \*\* )? \x20* (?: : | 복사 | copy ) )?
        # In a table, the list that is the answer just follows the list that is the input.
      | ["'”’] [\s,]* [\]})] (?<table> [\s|`",;:=)>→-]* ) [\[{] \s* \d
    "#;
    Regex::new(pattern).expect("the pattern is well formed")
});

/// A number that may count the cases, as in `Output 2`, or be data. Data would have to follow it.
static BARE_ORDINAL: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"^(?<ordinal> *\d+(\*\*)?)\s+(```\w*\s+)?([\d\[{]|Case #)";
    Regex::new(pattern).expect("the pattern is well formed")
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    Input,
    /// Someone's answer, which may be the wrong one that the post asks about.
    Answer,
    RightAnswer,
}

impl Label {
    pub fn is_answer(self) -> bool {
        self != Self::Input
    }
}

/// The text from one label to the next. Only the first piece has no label.
pub struct Piece {
    pub label: Option<Label>,
    pub span: Range<usize>,
}

pub fn pieces(text: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let (mut last, mut start) = (None, 0);
    for (label, span) in labels(text) {
        let piece = start..span.start.max(start);
        pieces.push(Piece { label: last, span: piece });
        (last, start) = (Some(label), span.end);
    }
    pieces.push(Piece { label: last, span: start..text.len() });
    pieces
}

fn labels(text: &str) -> impl Iterator<Item = (Label, Range<usize>)> + '_ {
    let mut is_input_numbered = false;
    LABEL.captures_iter(text).filter_map(move |found| {
        if let Some(gap) = found.name("table") {
            return Some((Label::Answer, gap.range()));
        }
        let has = |group| found.name(group).is_some();
        let mut span = found.get(0)?.range();
        let (before, after) = (&text[..span.start], &text[span.end..]);
        let runs_on = after.starts_with(char::is_alphabetic) && !has("ordinal");
        if before.ends_with(char::is_alphabetic) || runs_on {
            return None;
        }
        // After a plain `정답 3`, the number that follows is more likely the start of the next input.
        let may_count = has("input") || is_input_numbered || has("sample") || has("sample_after");
        let bare = BARE_ORDINAL.captures(after).filter(|_| may_count && !has("ordinal"));
        let bare = bare.and_then(|found| found.name("ordinal"));
        span.end += bare.map_or(0, |ordinal| ordinal.len());
        is_input_numbered = has("input") && (has("ordinal") || bare.is_some());
        Some((
            if has("input") {
                Label::Input
            } else if has("right") {
                Label::RightAnswer
            } else {
                Label::Answer
            },
            span,
        ))
    })
}
