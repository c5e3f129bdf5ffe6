//! The little that must be known of a source text, found without parsing it.

use std::sync::LazyLock;

use regex_lite::{NoExpand, Regex};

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
    /// The one that defines a given method. Among several, it is the one that a judge would call.
    pub with_method: Option<String>,
}

impl JavaClasses {
    pub fn of(text: &str, method: &str) -> Self {
        let method = regex_lite::escape(method);
        let modifiers = r"(?<modifiers>((public|final|abstract|strictfp|sealed)\s+)*)";
        let class = format!(r"{modifiers}(class|enum|interface|record)\s+(?<name>[^\s{{<(]+)");
        let landmarks = regex(&format!(r"[{{}}]|(?<method>\b{method}\s*\()|\b{class}"));
        let mut classes = Self::default();
        let mut current = None;
        let mut with_method = Vec::new();
        let mut depth = 0;
        for landmark in landmarks.captures_iter(&code(text)) {
            match &landmark[0] {
                "{" => depth += 1,
                "}" => depth -= 1,
                _ if landmark.name("method").is_some() => {
                    with_method.extend(current.clone().filter(|_| depth == 1));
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
        let preferred = classes.public.as_deref().into_iter().chain(["Main", "Solution"]);
        let called = preferred.map(str::to_owned).find(|class| with_method.contains(class));
        classes.with_method = called.or(with_method.into_iter().next());
        classes
    }
}

/// A Java driver that calls the solution's class, whatever its name, where it says `Solution`.
pub fn calling_class_of(driver: &str, solution: &str, function: &str) -> String {
    let Some(class) = JavaClasses::of(solution, function).with_method else {
        return driver.to_owned();
    };
    regex(r"\bSolution\b").replace_all(driver, NoExpand(&class)).into_owned()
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
            "main",
        );
        assert_eq!(classes.public.as_deref(), Some("풀이"));
        assert_eq!(classes.with_method.as_deref(), Some("Runner"));
        assert_eq!(without_package("package boj.gold;\nclass A {}"), "\nclass A {}");
    }

    #[test]
    fn of_several_classes_with_main_the_judges_is_run() {
        let run = |classes: &[&str]| {
            let text = classes.iter().map(|class| format!("{class} {{ void main() {{}} }}"));
            JavaClasses::of(&text.collect::<String>(), "main").with_method.unwrap()
        };
        assert_eq!(run(&["class Tree", "class Solution", "class Main"]), "Main");
        assert_eq!(run(&["class Tree", "class Solution"]), "Solution");
        assert_eq!(run(&["class Main", "public class A"]), "A");
        assert_eq!(run(&["class Tree", "class A"]), "Tree");
    }

    #[test]
    fn a_java_driver_calls_the_class_that_has_the_function() {
        let solution =
            "class Trial { void go() { solution(); } } class A$1 { int[] solution() {} }";
        assert_eq!(calling_class_of("new Solution()", solution, "solution"), "new A$1()");
    }
}
