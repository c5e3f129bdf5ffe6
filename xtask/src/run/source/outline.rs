//! The little that must be known of a source text, found without parsing it.

use std::sync::LazyLock;

use regex_lite::Regex;

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is well formed")
}

/// The comments and strings of all our languages at once. Where one language's comment is
/// another's code, as with `//` and `#`, no definition follows it on the line.
static COMMENT_OR_STRING: LazyLock<Regex> = LazyLock::new(|| {
    let comments = r"//.*|#.*|/\*(?s:.*?)\*/";
    let long_strings = r#""""(?s:.*?)"""|'''(?s:.*?)'''"#;
    let strings = r#""(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"#;
    regex(&format!("{comments}|{long_strings}|{strings}"))
});

fn code(text: &str) -> String {
    COMMENT_OR_STRING.replace_all(text, " ").into_owned()
}

/// Whether the text has a function of this name: `name(…)`, or `name = (…) => …` and the like.
pub fn has_function(text: &str, name: &str) -> bool {
    let name = regex_lite::escape(name);
    let lambda = r"=\s*(function\b|lambda\b|(\([^()]*\)|\w+)\s*=>)";
    regex(&format!(r"\b{name}\s*(\(|{lambda})")).is_match(&code(text))
}

/// The top-level classes of a Java file that decide how it is compiled and run.
#[derive(Debug, Default, PartialEq)]
pub struct JavaClasses {
    pub public: Option<String>,
    pub with_main: Option<String>,
}

impl JavaClasses {
    pub fn of(text: &str) -> Self {
        let modifiers = r"(?<modifiers>((public|final|abstract|strictfp|sealed)\s+)*)";
        let class = format!(r"{modifiers}(class|enum|interface|record)\s+(?<name>[^\s{{<(]+)");
        let landmarks = regex(&format!(r"[{{}}]|(?<main>\bvoid\s+main\s*\()|\b{class}"));
        let mut classes = Self::default();
        let mut current = None;
        let mut depth = 0;
        for landmark in landmarks.captures_iter(&code(text)) {
            match &landmark[0] {
                "{" => depth += 1,
                "}" => depth -= 1,
                _ if landmark.name("main").is_some() => {
                    let is_preferred = classes.with_main.is_none() || current == classes.public;
                    if depth == 1 && is_preferred {
                        classes.with_main = current.clone();
                    }
                }
                _ if depth == 0 => {
                    current = Some(landmark["name"].to_owned());
                    if landmark["modifiers"].contains("public") {
                        classes.public = current.clone();
                    }
                }
                _ => {}
            }
        }
        classes
    }
}

/// A Java file without the `package` that an IDE gave it. Every line keeps its number.
pub fn without_package(text: &str) -> String {
    regex(r"(?m)^[ \t]*package[ \t]+[^\s;]+[ \t]*;").replace(text, "").into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_function_is_found_in_code_only() {
        for text in [
            "def solution(grid):",
            "vector<int> solution (vector<string> grid)",
            "const solution = (grid) => grid",
            "let solution = grid => grid",
            "var solution = function (grid) {}",
        ] {
            assert!(has_function(text, "solution"), "{text}");
        }
        for text in [
            "# my solution (fast)",
            "/* the\nsolution(grid) */",
            "print('solution(')",
            "solution = (1, 2)",
            "def my_solution(grid):",
        ] {
            assert!(!has_function(text, "solution"), "{text}");
        }
    }

    #[test]
    fn java_classes_are_those_at_the_top_level() {
        let classes = JavaClasses::of(
            "// public class Old {
             class Pair { char c = '{'; public static class Inner {} }
             class Runner { public static void main(String[] args) {} }
             final public class 풀이<T> {}",
        );
        assert_eq!(classes.public.as_deref(), Some("풀이"));
        assert_eq!(classes.with_main.as_deref(), Some("Runner"));
        assert_eq!(without_package("package boj.gold;\nclass A {}"), "\nclass A {}");
    }
}
