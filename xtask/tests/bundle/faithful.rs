//! A bundle prints what cargo's build prints, however it is made.

use crate::bundle::workspace::workspace;
use crate::support::Fixture;

const USUAL_CFG: &str = "--cfg=ONLINE_JUDGE";

/// In a workspace, the word "dead" marks what pruning must remove. Returns the usual bundle.
#[track_caller]
fn check(fixture: &Fixture) -> String {
    let expected = fixture.run_with_cargo(&[USUAL_CFG]);
    // `bundle` runs this case on the program that it has compiled anyway.
    fixture.write("testdata/app/cargo.in", "");
    fixture.write("testdata/app/cargo.out", &expected);
    let whole = fixture.try_bundle(&["--no-prune", "--minify"]);
    whole.passes(&[]).says(", 1 case passed\n");
    let pruned = fixture.bundle(&["--no-test"]);
    assert_eq!(fixture.run_alone(&pruned, &["-Dwarnings", USUAL_CFG]), expected);
    let words = pruned.replace("dead_code", "").to_lowercase();
    assert!(!words.contains("dead"), "{pruned}");
    assert!(!pruned.contains("work space"), "{pruned}");
    pruned
}

macro_rules! workspaces {
    ($($name:ident)*) => {$(
        #[test]
        fn $name() {
            check(&workspace(include_str!(concat!("workspaces/", stringify!($name), ".txt"))));
        }
    )*};
}

workspaces!(clashes editions features includes literals macro_use macros modules paths);
workspaces!(builtin_names callbacks hidden_impls imported_macros lints pruning reexports);
workspaces!(declared_modules);

#[test]
fn procedural_macros_are_expanded_around_the_code_as_it_is_written() {
    let bundle = check(&workspace(include_str!("workspaces/procedural.txt")));
    assert!(bundle.contains("    // The body keeps its comments.\n"), "{bundle}");
    assert!(!bundle.contains("marks") && !bundle.contains("HELLO"), "{bundle}");
}

#[test]
fn the_binarys_modules_are_pruned_and_its_own_file_is_not() {
    let bundle = check(&workspace(include_str!("workspaces/own_modules.txt")));
    for written in ["/// Kept as it is.\nfn unused_in_this_file", "fn unused_but_written_here"] {
        assert!(bundle.contains(written), "{bundle}");
    }
}

#[track_caller]
fn check_with_and_without_the_cfg(text: &str) {
    let fixture = workspace(text);
    let bundle = check(&fixture);
    assert_eq!(fixture.run_alone(&bundle, &[]), fixture.run_with_cargo(&[]));
}

#[test]
fn the_judge_chooses_among_items() {
    check_with_and_without_the_cfg(include_str!("workspaces/judge_items.txt"));
}

#[test]
fn the_judge_chooses_among_statements() {
    check_with_and_without_the_cfg(include_str!("workspaces/judge_statements.txt"));
}

#[test]
fn an_older_edition_keeps_its_meaning_in_2024() {
    let fixture = workspace(include_str!("workspaces/editions.txt"));
    let flags = ["--edition", "2024"];
    let bundle = fixture.bundle(&flags);
    assert_eq!(fixture.run_alone(&bundle, &flags), fixture.run_with_cargo(&[]));
}

#[test]
fn real_crates() {
    let fixture = workspace(include_str!("workspaces/real_crates.txt"));
    let bundle = fixture.bundle(&[]);
    assert_eq!(fixture.run_alone(&bundle, &[]), fixture.run_with_cargo(&[]));
    assert!(bundle.len() <= 64 << 10, "{} bytes", bundle.len());
}
