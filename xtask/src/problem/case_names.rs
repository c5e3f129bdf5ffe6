//! The names that judges and tools give to the files of a case.

use std::path::Path;

/// A file that is the input of a case.
#[derive(Debug, PartialEq)]
pub struct InputName {
    pub case: String,
    /// What its answer may be called, the most certain first.
    pub answers: Vec<String>,
    /// What an answer that is added for it is called.
    pub new_answer: String,
}

impl InputName {
    pub fn of(file: &str) -> Option<Self> {
        let is_number = |text: &str| !text.is_empty() && text.bytes().all(|c| c.is_ascii_digit());
        if let Some((stem, extension)) = file.rsplit_once('.').filter(|(stem, _)| !stem.is_empty())
        {
            let [ans, lower, upper] =
                ["ans", "out", "OUT"].map(|answer| format!("{stem}.{answer}"));
            match extension {
                // Where there are both, as in some packages, `.ans` is the jury's.
                "in" => return Some(Self::new(stem, &[ans], lower)),
                "inp" => return Some(Self::new(stem, &[lower.clone(), upper], lower)),
                "INP" => return Some(Self::new(stem, &[upper.clone(), lower], upper)),
                _ => {}
            }
        }
        if is_number(file) {
            return Some(Self::new(file, &[], format!("{file}.a")));
        }
        if let Some(number) = file.strip_prefix("I.").filter(|number| is_number(number)) {
            return Some(Self::new(file, &[], format!("O.{number}")));
        }
        let stem = file.strip_suffix(".txt")?;
        let label = stem.strip_prefix("input").or(stem.strip_prefix("in"))?;
        if !label.trim_start_matches(['-', '_']).starts_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let [ans, out, output] = ["ans", "out", "output"].map(|word| format!("{word}{label}.txt"));
        if stem.starts_with("input") {
            return Some(Self::new(stem, &[ans, output.clone(), out], output));
        }
        Some(Self::new(stem, &[ans, out.clone(), output], out))
    }

    fn new(case: &str, answers: &[String], new_answer: String) -> Self {
        let mut answers = answers.to_vec();
        if !answers.contains(&new_answer) {
            answers.push(new_answer.clone());
        }
        Self { case: case.to_owned(), answers, new_answer }
    }
}

/// Whether a file seems to be meant as an input or an answer: by its extension, or by a word in
/// the name of a plain text file.
pub fn looks_like_testdata(path: &Path) -> bool {
    let roles = ["in", "inp", "input", "out", "output", "ans", "answer", "expected"];
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    match name.trim_end().rsplit_once('.') {
        Some((_, extension)) if extension != "txt" => roles.contains(&extension),
        _ => name.split(|c: char| !c.is_alphabetic()).any(|word| roles.contains(&word)),
    }
}

/// A key that sorts 2 before 10.
pub fn natural_order(name: &str) -> String {
    const WIDTH: usize = 40;
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padded = runs.map(|run| match String::from_utf8_lossy(run) {
        digits if run[0].is_ascii_digit() => format!("{digits:0>WIDTH$}"),
        text => text.into_owned(),
    });
    padded.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_names_its_answers() {
        let answers = |file| InputName::of(file).map(|name| name.answers.join(" "));
        assert_eq!(answers("a.b.in").unwrap(), "a.b.ans a.b.out");
        assert_eq!(answers("SUM.INP").unwrap(), "SUM.OUT SUM.out");
        assert_eq!(answers("sum.inp").unwrap(), "sum.out sum.OUT");
        assert_eq!(answers("01").unwrap(), "01.a");
        assert_eq!(answers("I.12").unwrap(), "O.12");
        assert_eq!(answers("input1.txt").unwrap(), "ans1.txt output1.txt out1.txt");
        assert_eq!(answers("in_2.txt").unwrap(), "ans_2.txt out_2.txt output_2.txt");
        for file in ["input.txt", "info1.txt", "I.cpp", "01.a", "main", ".in"] {
            assert_eq!(answers(file), None, "{file}");
        }
    }

    #[test]
    fn tells_misnamed_cases_from_other_files() {
        for name in ["b.in.txt", "mine.IN", "a.in ", "output1.txt", "sample_in_2.txt", "in"] {
            assert!(looks_like_testdata(Path::new(name)), "{name}");
        }
        for name in ["main.cpp", "input.py", "notes.txt", "main.txt", "a.in~", ".a.in.swp"] {
            assert!(!looks_like_testdata(Path::new(name)), "{name}");
        }
    }

    #[test]
    fn numbers_sort_by_value() {
        let mut names = ["예제10", "a/10", "10", "a/9", "2", "예제2", "01"];
        names.sort_by_key(|name| natural_order(name));
        assert_eq!(names, ["01", "2", "10", "a/9", "a/10", "예제2", "예제10"]);
    }
}
