//! Names a problem after its address, or else after its title.

use itertools::Itertools;

use crate::commands::new::name::{Name, MAX_LENGTH};
use crate::judges::{Judge, JUDGES};

/// Leaves room for a prefix, and for a number that tells two problems of one title apart.
const MAX_SLUG_LENGTH: usize = MAX_LENGTH - 16;

/// The name by which people know a problem of a well-known judge.
pub fn from_address(url: &str) -> Option<Name> {
    let rest = host_and_path(url)?;
    let path = rest.split('/').skip(1).filter(|segment| !segment.is_empty()).collect_vec();
    let name = match (judge(url)?.name, path.as_slice()) {
        ("baekjoon", ["problem", number]) => format!("boj-{number}"),
        ("baekjoon", ["contest", "problem", contest, index]) => format!("boj-{contest}-{index}"),
        ("codeforces", ["problemset", "problem", contest, index]) => {
            format!("cf-{contest}{index}")
        }
        ("codeforces", [.., "contest" | "gym", contest, "problem", index]) => {
            format!("cf-{contest}{index}")
        }
        ("atcoder", ["contests", _, "tasks", task]) => task.to_string(),
        ("kattis", [.., "problems", id]) => format!("kattis-{id}"),
        ("library-checker", ["problem", id]) => format!("lc-{id}"),
        _ => return None,
    };
    name.replace('_', "-").parse().ok()
}

/// The name for a title, and then that name with each number from 2 on.
pub fn from_title(title: &str) -> impl Iterator<Item = Name> {
    let words = title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut slug = words.map(str::to_ascii_lowercase).join("-");
    slug.truncate(MAX_SLUG_LENGTH);
    if slug.parse::<Name>().is_err() {
        slug = format!("problem-{slug}");
    }
    let slug = slug.trim_end_matches('-').to_owned();
    (1..).filter_map(move |number| match number {
        1 => slug.parse().ok(),
        _ => format!("{slug}-{number}").parse().ok(),
    })
}

/// The judge whose page this is, under any subdomain, such as `www` or a mirror's.
pub fn judge(url: &str) -> Option<&'static Judge> {
    let rest = host_and_path(url)?;
    let host = format!(".{}", rest.split('/').next()?);
    JUDGES.iter().find(|judge| host.ends_with(&format!(".{}", judge.site)))
}

fn host_and_path(url: &str) -> Option<String> {
    let (_, rest) = url.split_once("://")?;
    Some(rest.split(['?', '#']).next()?.to_ascii_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_gives_the_usual_name() {
        for (url, expected) in [
            ("https://www.acmicpc.net/problem/2344", Some("boj-2344")),
            ("https://codeforces.com/problemset/problem/173/B?locale=en", Some("cf-173b")),
            ("https://m1.codeforces.com/contest/173/problem/B/", Some("cf-173b")),
            ("https://codeforces.com/group/x/contest/5/problem/A1#top", Some("cf-5a1")),
            ("https://atcoder.jp/contests/abc431/tasks/abc431_e", Some("abc431-e")),
            ("https://open.kattis.com/problems/hello", Some("kattis-hello")),
            ("https://atcoder.jp/contests/a/tasks/..", None),
            ("https://example.com/problem/1", None),
            ("", None),
        ] {
            assert_eq!(from_address(url).as_ref().map(Name::as_str), expected, "{url}");
        }
    }

    #[test]
    fn any_title_gives_a_name() {
        for (title, expected) in [
            ("B. Chamber of Secrets", "b-chamber-of-secrets"),
            ("../../up", "up"),
            ("2 Mirrors", "problem-2-mirrors"),
            ("NUL", "problem-nul"),
            ("거울", "problem"),
        ] {
            let names = from_title(title).take(2).join(" ");
            assert_eq!(names, format!("{expected} {expected}-2"));
        }
        assert_eq!(from_title(&"a".repeat(1000)).next().unwrap().as_str().len(), MAX_SLUG_LENGTH);
    }
}
