//! The part of a doc comment that speaks to a reader of the source, and not to rustdoc.

/// A paragraph, or a diagram, without rustdoc's marks.
#[derive(Default)]
pub struct Paragraph {
    pub lines: Vec<String>,
    /// The names of the items that it links to.
    pub links: Vec<String>,
}

/// The paragraphs before the first heading or example. The lines come without their `///`.
pub fn paragraphs(lines: &[&str]) -> Vec<Paragraph> {
    let mut paragraphs = vec![Paragraph::default()];
    let mut in_diagram = false;
    for &line in lines {
        let current = paragraphs.last_mut().expect("there is one from the start");
        let text = line.trim();
        if text == "```text" || in_diagram && text == "```" {
            in_diagram = !in_diagram;
        } else if in_diagram {
            current.lines.push(line.to_owned());
        } else if text.is_empty() {
            paragraphs.push(Paragraph::default());
        } else if text.starts_with("```") || is_heading(text) {
            paragraphs.retain(|paragraph| !paragraph.lines.is_empty());
            // A colon announces what is being cut off.
            paragraphs.pop_if(|last| last.lines.last().is_some_and(|line| line.ends_with(':')));
            break;
        } else if !is_link_definition(text) {
            let line = without_links(line, &mut current.links);
            current.lines.push(line);
        }
    }
    paragraphs.retain(|paragraph| !paragraph.lines.is_empty());
    paragraphs
}

fn is_heading(line: &str) -> bool {
    line.starts_with('#') && line.trim_start_matches('#').starts_with(' ')
}

/// `[label]: target`.
fn is_link_definition(line: &str) -> bool {
    line.starts_with('[') && line.contains("]: ")
}

/// Leaves the label of each link, and notes the items that are linked to.
fn without_links(line: &str, links: &mut Vec<String>) -> String {
    let mut result = String::new();
    let mut rest = line;
    while let Some((before, after)) = rest.split_once('[') {
        result += before;
        let in_code = result.matches('`').count() % 2 == 1;
        match Link::at_start_of(after).filter(|_| !in_code) {
            Some(link) => {
                result += link.label;
                links.extend(link.item_name());
                rest = link.rest;
            }
            None => {
                result.push('[');
                rest = after;
            }
        }
    }
    result + rest
}

/// `[label](target)`, or a label in backquotes that is its own target.
struct Link<'a> {
    label: &'a str,
    target: &'a str,
    /// The text after it.
    rest: &'a str,
}

impl<'a> Link<'a> {
    /// The text begins after the `[`.
    fn at_start_of(text: &'a str) -> Option<Self> {
        let (label, rest) = text.split_once(']')?;
        if let Some((target, rest)) = rest.strip_prefix('(').and_then(split_at_closing_parenthesis)
        {
            return Some(Self { label, target, rest });
        }
        let target = label.strip_prefix('`')?.strip_suffix('`')?;
        Some(Self { label, target, rest })
    }

    /// The last name of the target's path. A web page has none.
    fn item_name(&self) -> Option<String> {
        let path = self.target.split(['(', '<', '!']).next()?;
        let name = path.rsplit([':', '@']).next()?;
        (!path.contains('/')).then(|| name.to_owned())
    }
}

/// The `()` that marks a function in a link's target does not end the target.
fn split_at_closing_parenthesis(text: &str) -> Option<(&str, &str)> {
    let (end, _) = text.match_indices(')').find(|&(end, _)| !text[..end].ends_with('('))?;
    Some((&text[..end], &text[end + 1..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept(docs: &str) -> Vec<String> {
        let lines: Vec<&str> = docs.lines().collect();
        paragraphs(&lines).iter().map(|paragraph| paragraph.lines.join("\n")).collect()
    }

    #[test]
    fn prose_ends_at_a_heading_or_an_example() {
        assert_eq!(kept("One,\ntwo.\n\nThree.\n\n# Panics\n\nNever."), ["One,\ntwo.", "Three."]);
        assert_eq!(kept("One.\n\nFor instance:\n\n```\nf();\n```\n\nTwo."), ["One."]);
    }

    #[test]
    fn a_diagram_stays_as_it_is_drawn() {
        assert_eq!(
            kept("So:\n\n```text\n# [`a`]\n\n |\n```\n\nTwo."),
            ["So:", "# [`a`]\n\n |", "Two."]
        );
    }

    #[test]
    fn links_leave_their_labels() {
        let line = "[`Grid::new`], [up](Self::up()), [a page](https://a.b/c), `a[i](x)` and [0, 1]";
        let paragraph = &paragraphs(&[line, "[`Grid::new`]: crate::Grid::new"])[0];
        assert_eq!(paragraph.lines, ["`Grid::new`, up, a page, `a[i](x)` and [0, 1]"]);
        assert_eq!(paragraph.links, ["new", "up"]);
    }
}
