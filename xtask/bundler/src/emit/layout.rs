//! Indentation, blank lines and comments. Only the space between tokens ever changes, never a literal.

use anyhow::Result;
use itertools::Itertools;

use crate::items::{Item, Kind};
use crate::program::Program;
use crate::resolve::SOLUTION;
use crate::tokens::{indentation, splice, Module, Token, Tokens};

const INDENT: &str = "    ";

/// Moves the lines of one module from the margin that they have to the one that they should have.
struct Shift<'a> {
    closing_brace: Token<'a>,
    from: usize,
    to: usize,
}

impl Shift<'_> {
    fn apply(&self, line: &str) -> String {
        let text = line.trim_start_matches(' ');
        let depth = (line.len() - text.len()).saturating_sub(self.from);
        " ".repeat(self.to + depth) + text
    }
}

/// Puts the top level at the left edge, and each module's items four spaces in from its `mod`.
pub fn indent(source: &str) -> Result<String> {
    // This makes the first line one like any other.
    let source = format!("\n{source}");
    let tokens = Tokens::new(&source)?;
    let end = tokens.root().closing();
    let from = margin(tokens.root(), &source).unwrap_or(0);
    let top_level = Shift { closing_brace: end, from, to: 0 };
    let mut shifts: Vec<Shift> = Vec::new();

    let mut result = String::new();
    for token in tokens.all().chain([end]) {
        let gap = source[token.gap()].replace('\t', INDENT);
        let mut lines = gap.split('\n');
        result.extend(lines.next());
        for line in lines {
            result.push('\n');
            result += &shifts.last().unwrap_or(&top_level).apply(line);
        }
        if let Some(inner) = shifts.pop_if(|shift| shift.closing_brace == token) {
            if let Some(before) = result.trim_end_matches(' ').strip_suffix('\n') {
                result.truncate(before.len() + 1);
                result += &" ".repeat(inner.to - INDENT.len());
            }
        }
        result += token.text();
        if let Some(from) = Module::opened_by(token).and_then(|_| margin(token, &source)) {
            let to = indentation(&result, result.len()).len() + INDENT.len();
            shifts.push(Shift { closing_brace: token.closing(), from, to });
        }
    }
    Ok(result)
}

/// The least indentation of the lines that begin directly inside this bracket.
fn margin(bracket: Token, source: &str) -> Option<usize> {
    let widths = bracket.children().filter_map(|token| {
        let (_, before) = source[token.gap()].rsplit_once('\n')?;
        before.trim().is_empty().then(|| before.replace('\t', INDENT).len())
    });
    widths.min()
}

/// Drops the comments of these top-level modules, and indents them by one space a level.
pub fn condense(source: &str, modules: &[&str]) -> Result<String> {
    replace_gaps(source, modules, |gap| without_comments(gap).replace(INDENT, " "))
}

/// Indents these top-level modules with tabs. Spaces would be almost half of a nested library.
pub fn indent_with_tabs(source: &str, modules: &[&str]) -> Result<String> {
    let with_tabs = |line: &str| {
        let text = line.trim_start_matches(INDENT);
        let levels = (line.len() - text.len()) / INDENT.len();
        "\t".repeat(levels) + text
    };
    replace_gaps(source, modules, |gap| match gap.split_once('\n') {
        Some((first, rest)) => format!("{first}\n{}", rest.split('\n').map(with_tabs).join("\n")),
        None => gap.to_owned(),
    })
}

/// Rewrites what is between the tokens of these top-level modules.
fn replace_gaps(source: &str, modules: &[&str], new: impl Fn(&str) -> String) -> Result<String> {
    let tokens = Tokens::new(source)?;
    let tops = tokens.root().children().filter_map(Module::at);
    let mut replacements = Vec::new();
    for module in tops.filter(|module| modules.contains(&module.name.text())) {
        for gap in module.body.next().through(module.body.closing()).tokens().map(Token::gap) {
            replacements.push((gap.clone(), new(&source[gap])));
        }
    }
    Ok(splice(source, replacements))
}

/// The line breaks and the indentation that are left of a gap between tokens.
fn without_comments(gap: &str) -> String {
    if gap.trim().is_empty() {
        return gap.to_owned();
    }
    let Some((_, last_line)) = gap.rsplit_once('\n') else {
        return " ".to_owned();
    };
    let breaks = if gap.contains("\n\n") { "\n\n" } else { "\n" };
    let indentation = last_line.len() - last_line.trim_start().len();
    format!("{breaks}{}", &last_line[..indentation])
}

/// Puts a blank line between the items of the libraries, but for runs of one-liners.
pub fn separate_items(program: &Program) -> String {
    let source = &program.source.text;
    let outline = &program.outline;
    let owners = program.owners();
    let is_import = |item: &Item| matches!(item.kind, Kind::Import(_));
    let is_long = |item: &Item| !is_import(item) && source[item.span.clone()].contains('\n');

    let mut insertions = Vec::new();
    for parent in outline.ids().filter(|&id| owners[id] != SOLUTION) {
        if outline[parent].kind.is_macro() {
            continue;
        }
        let children = outline[parent].children.iter().map(|&child| &outline[child]);
        for (above, below) in children.filter(|child| !child.is_generated).tuple_windows() {
            if is_import(above) == is_import(below) && !is_long(above) && !is_long(below) {
                continue;
            }
            // A doubled blank line is harmless, since `tidy` comes later.
            let gap = &source[above.span.end..below.span.start];
            if let Some(line_end) = gap.find('\n') {
                let byte = above.span.end + line_end;
                insertions.push((byte..byte, "\n".to_owned()));
            }
        }
    }
    splice(source, insertions)
}

/// Closes the holes that removed code leaves: runs of blank lines, and those inside a bracket.
pub fn tidy(source: &str) -> Result<String> {
    let tokens = Tokens::new(source)?;
    let mut result = String::new();
    for token in tokens.all().chain([tokens.root().closing()]) {
        result += &tidy_gap(&source[token.gap()], token);
        result += token.text();
    }
    Ok(format!("{}\n", result.trim()))
}

fn tidy_gap(gap: &str, next: Token) -> String {
    let lines: Vec<&str> = gap.split('\n').collect();
    let [first, middle @ .., last] = &lines[..] else {
        return gap.to_owned();
    };
    let follows_opening = next.previous().is_any(&["{", "(", "["]);
    let precedes_closing = next.is_any(&["}", ")", "]"]);
    if follows_opening && precedes_closing && gap.trim().is_empty() {
        return String::new();
    }
    let mut middle: Vec<&str> = middle.iter().map(|line| line.trim_end()).collect();
    middle.dedup_by(|below, above| below.is_empty() && above.is_empty());
    if precedes_closing {
        middle.pop_if(|line| line.is_empty());
    }
    if follows_opening && middle.first() == Some(&"") {
        middle.remove(0);
    }
    [first.trim_end()].into_iter().chain(middle).chain([*last]).join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_module_is_indented_from_its_own_line() {
        let source = "mod a {\n// b\nmod b {\n\t\tfn c() {\n\t\t\td()\n\t\t}\n}\n}\n";
        let expected = "\
mod a {
    // b
    mod b {
        fn c() {
            d()
        }
    }
}
";
        assert_eq!(tidy(&indent(source).unwrap()).unwrap(), expected);
    }

    #[test]
    fn literals_keep_their_white_space() {
        let literal = "\"a \n\n\n\tb\"";
        let source = format!("mod a {{\nconst A: &str = {literal};\n}}");
        assert!(tidy(&indent(&source).unwrap()).unwrap().contains(literal));
    }

    #[test]
    fn only_the_named_modules_are_condensed() {
        let module =
            |name: &str| format!("mod {name} {{\n    // d\n    b!(\n        \"    \");\n}}\n");
        let condensed = condense(&(module("a") + &module("c")), &["c"]).unwrap();
        assert_eq!(condensed, module("a") + "mod c {\n b!(\n  \"    \");\n}\n");
    }

    #[test]
    fn tabs_take_the_place_of_indentation_alone() {
        let source = "mod a {\n    // b    c\n    d!(\n         \"\n    \");\n}\n";
        let expected = "mod a {\n\t// b    c\n\td!(\n\t\t \"\n    \");\n}\n";
        assert_eq!(indent_with_tabs(source, &["a"]).unwrap(), expected);
    }

    #[test]
    fn items_get_blank_lines_between_them() {
        let source =
            "mod a {\nuse b;\nuse c;\nconst D: u8 = 1;\nstruct E;\nfn f() {\n}\nfn g() {}\n}";
        let expected =
            "mod a {\nuse b;\nuse c;\n\nconst D: u8 = 1;\nstruct E;\n\nfn f() {\n}\n\nfn g() {}\n}";
        assert_eq!(separate_items(&Program::for_test(source, &["a"])), expected);
        assert_eq!(separate_items(&Program::for_test(source, &[])), source);
    }

    #[test]
    fn tidying_closes_holes() {
        let source = "\n\nmod a {\n\n    b!(); \n\n\n    // c\n\n}\n\n\ntrait D {\n\n}\n\n";
        let expected = "mod a {\n    b!();\n\n    // c\n}\n\ntrait D {}\n";
        assert_eq!(tidy(source).unwrap(), expected);
    }
}
