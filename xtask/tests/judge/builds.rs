//! How a solution is built: as its judge would, and never from anything but what is there now.

use std::fs::File;
use std::time::SystemTime;

use crate::judge::{folder, package, run, run_with};
use crate::support::Fixture;

/// Prints what its build has.
const PROBE: &str = r#"
fn main() {
    let facts = [
        ("judge ", cfg!(ONLINE_JUDGE)),
        ("local ", cfg!(local)),
        ("cli ", cfg!(feature = "cli")),
        ("debug ", cfg!(debug_assertions)),
    ];
    facts.iter().filter(|fact| fact.1).for_each(|fact| print!("{}", fact.0));
    println!("{}", std::hint::black_box(u8::MAX) + 1);
}
"#;

/// Writes a file as restoring an old copy does.
fn restore(fixture: &Fixture, path: &str, contents: &str) {
    fixture.write(path, contents);
    let file = File::options().write(true).open(fixture.root().join(path)).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
}

#[test]
fn a_source_may_have_any_name_and_encoding() {
    let fixture = folder("", &[("a", "", "답")]);
    let text = "\u{feff}fn main() {\r\n    println!(\"답\");\r\n}\r\n";
    fixture.write("my 풀이 {debug}.v2.RS", text);
    fixture.write("utf-16.rs", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    for file in ["my 풀이 {debug}.v2.RS", "utf-16.rs"] {
        fixture.xtask(&["judge", file]).success();
    }
}

#[test]
fn a_compile_error_is_a_verdict_and_a_missing_compiler_is_named() {
    let fixture = folder("", &[("a", "", "")]);
    fixture.write("broken.rs", "fn main() { absent() }");
    run(&fixture, "judge broken.rs")
        .fails(&["CE"])
        .says("cannot find function `absent`")
        .says(" broken.rs:1:13");

    for (file, message) in [
        ("a.java", "a.java is Java: cannot find `javac` on the PATH"),
        ("a.kt", "a.kt is Kotlin: cannot find `kotlinc`"),
        ("a.go", "a.go is Go: cannot find `go`"),
        ("a.cs", "a.cs is C#: cannot find `dotnet` on the PATH; cannot find `mcs`"),
    ] {
        fixture.write(file, "");
        run_with(&fixture, &format!("judge {file}"), "PATH", "").refuses(message);
    }
}

#[test]
fn a_file_is_built_and_warned_of_once_for_each_content() {
    let fixture = folder("", &[("a", "", "1")]);
    let source = "mod part;\nfn main() { let unused = 0; println!(\"{}\", part::ANSWER) }";
    fixture.write("mine/main.rs", source);
    fixture.write("mine/part.rs", "pub const ANSWER: u8 = 1;");
    let command = "judge mine/main.rs";
    let warning = "stderr\nmine/main.rs:2:17: warning: unused variable: `unused`\n--- exit 0";
    run(&fixture, command).passes(&["AC"]).says(warning);
    assert_eq!(fixture.list("mine"), ["main.rs", "part.rs"]);

    fixture.write("mine/main.rs", source);
    run(&fixture, command).passes(&["AC"]).never_says("warning");
    restore(&fixture, "mine/part.rs", "pub const ANSWER: u8 = 2;");
    run(&fixture, command).fails(&["WA"]).says("got       2").says("warning: unused");
}

#[test]
fn a_file_is_built_for_its_judge_and_the_users_flags_win() {
    let fixture = folder("judge = 'baekjoon'", &[("a", "", "0")]);
    fixture.write("probe.rs", PROBE);
    run(&fixture, "judge probe.rs").passes(&["AC"]).says("judge baekjoon");
    run(&fixture, "judge probe.rs --judge codeforces").fails(&["WA"]).says("got       judge 0");
    run(&fixture, "judge probe.rs --debug").fails(&["RE"]).says("add with overflow");

    // This is a keyword from the edition 2024 on.
    fixture.write("old.rs", "fn main() { let gen = 0; println!(\"{gen}\") }");
    let command = "judge old.rs --judge atcoder";
    run(&fixture, command).fails(&["CE"]);
    run_with(&fixture, command, "RUSTC", "rustc --edition 2021").passes(&["AC"]);
}

#[test]
fn a_crate_is_built_as_its_submission() {
    let rest = "[package.metadata.bundle]\ndefault-features = false\n\
        [features]\ndefault = ['cli']\ncli = []\n\
        [profile.release]\noverflow-checks = true\ndebug-assertions = true";
    let fixture = package(&format!("judge = 'codeforces'\n{rest}"), PROBE, &[("a", "", "judge 0")]);
    fixture.write(".cargo/config.toml", "build.rustflags = ['--cfg=local']");
    run(&fixture, "judge").passes(&["AC"]);
    run(&fixture, "judge --judge kattis").fails(&["WA"]).says("got       0\n");
    run(&fixture, "judge --debug").fails(&["RE"]).says("add with overflow");
}

#[test]
fn a_crate_is_never_stale_and_has_its_libraries() {
    let main = "fn main() { let unused = 0; println!(\"{}\", app::ANSWER) }";
    let fixture = package("", main, &[("a", "", "1")]);
    fixture.write("src/lib.rs", "pub const ANSWER: u8 = 1;");
    run(&fixture, "judge src/main.rs").passes(&["AC"]).says("src/main.rs:1:17: warning: unused");
    run(&fixture, "judge").passes(&["AC"]).never_says("warning");

    restore(&fixture, "src/lib.rs", "pub const ANSWER: u8 = 2;");
    run(&fixture, "judge").fails(&["WA"]).says("got       2");
    restore(&fixture, "src/main.rs", "fn main() { app::ABSENT }");
    run(&fixture, "judge").fails(&["CE"]).says("CE  src/main.rs").says("`ABSENT`");
}

/// As an old MinGW: it knows no standard past 17, and dies of a precompiled header without a word.
/// The program that it makes prints the standard.
#[cfg(unix)]
#[test]
fn an_old_compiler_gets_its_newest_standard_and_a_try_without_the_header() {
    let fixture = folder("judge = 'atcoder'", &[("a", "", "-std=gnu++17")]);
    let compiler = r#"
        case "$*" in *++2*|*-include*) exit 1;; esac
        for word; do
            case $word in -std=*) standard=$word;; esac
            if [ "$last" = -o ]; then printf '#!/bin/sh\necho %s' $standard >"$word"; chmod +x "$word"; fi
            last=$word
        done"#;
    fixture.write("compiler", compiler);
    fixture.write("main.cpp", "#include <bits/stdc++.h>");
    fixture.write("check.cpp", "");
    let outcome = run_with(&fixture, "judge", "CXX", "sh compiler");
    assert_eq!(outcome.passes(&["AC"]).stderr.matches("using -std=gnu++17").count(), 1);
    run_with(&fixture, "judge --words", "CXX", "sh compiler").passes(&["AC"]);
    run_with(&fixture, "judge --words", "CXX", "sh compiler -std=c++11")
        .fails(&["WA"])
        .says("got       -std=c++11")
        .never_says("using -std");
}

#[cfg(unix)]
#[test]
fn another_toolchain_behind_the_same_name_builds_anew_and_is_mentioned() {
    let fixture = folder("judge = 'codeforces'", &[("a", "", "")]);
    fixture.write("mine.rs", "fn main() { let unused = 0; }");
    fixture.write("proxy", r#"if [ "$1" = -vV ]; then cat version; else exec rustc "$@"; fi"#);
    let judge = |version: &str| {
        fixture.write("version", version);
        run_with(&fixture, "judge mine.rs", "RUSTC", "sh proxy")
    };
    judge("rustc 1.89.1").passes(&["AC"]).never_says("note:");
    let note = "codeforces has Rust 1.89; version 1.100.0 here may accept more";
    judge("rustc 1.100.0").passes(&["AC"]).says(note).says("warning: unused");
}
