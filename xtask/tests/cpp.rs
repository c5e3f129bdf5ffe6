//! `bundle --lang cpp`. Other hosts can neither run the result nor count on Rust's Linux target.
#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

use crate::support::{Fixture, Outcome};

const BUNDLE: [&str; 3] = ["bundle", "--lang", "cpp"];

fn sum(main: &str) -> Fixture {
    Fixture::new(&format!(
        r#"
//- Cargo.toml
[package]
name = "sum"
edition = "2021"
[workspace]
//- testdata/sum/a.in
3 4
//- testdata/sum/a.out
7
//- src/main.rs
{main}"#
    ))
}

#[track_caller]
fn assert_passes(report: &str) {
    assert!(report.contains(" passed\n"), "{report}");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn carries_statics_vtables_wide_numbers_and_aligned_blocks() {
    let fixture = sum(r#"
#![forbid(unsafe_code)]
use std::collections::BTreeMap;
use std::hint::black_box;
use std::io::Read;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::Arc;

static TOTAL: AtomicU64 = AtomicU64::new(0);
static STEP: AtomicU64 = AtomicU64::new(1);

#[derive(Clone)]
#[repr(align(256))]
struct Aligned(u64);

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut blocks = Vec::new();
    for _ in 0..100 {
        blocks.extend(text.split_whitespace().map(|word| Aligned(word.parse().unwrap())));
        assert_eq!(black_box(blocks.as_ptr()) as usize % 256, 0);
    }
    let sorted: BTreeMap<u64, ()> = blocks.iter().map(|block| (block.0, ())).collect();
    for &number in sorted.keys() {
        TOTAL.fetch_add(number * STEP.fetch_or(1, Relaxed), Relaxed);
    }
    let wide = (u128::from(TOTAL.load(Relaxed)) << 90) / black_box(1 << 90);
    let shown: Arc<dyn std::fmt::Display> = black_box(Arc::new(wide as f64 % black_box(10.0)));
    println!("{shown}");
}"#);
    assert_passes(&fixture.xtask(&BUNDLE).success());
    let file = fixture.read("target/submissions/sum.cpp");
    let printed = fixture.xtask(&["bundle", "--lang=cpp", "--stdout"]);
    assert!(printed.success() == file, "the same bytes on every run");
    insta::assert_snapshot!(file.split_once(".globl").unwrap().0);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_new_problem_takes_this_form() {
    let fixture = Fixture::with_problems(&["boj-2151"]);
    fixture.xtask(&["new", "fresh"]).success();
    assert_passes(&fixture.xtask(&["bundle", "fresh", "--lang=cpp"]).success());
}

#[test]
#[ignore = "needs a C++ compiler"]
fn an_adapter_replaces_main() {
    let fixture = sum(r#"fn main() { println!("7") }"#);
    let adapter = "
static int digit;
long solver_read(int, char*, unsigned long) { return 0; }
long solver_write(int, const char* bytes, unsigned long size) { digit = *bytes - '0'; return size; }
int solution() { solver_main(); return digit; }";
    fixture.write("cpp/adapter.cpp", adapter);
    let lacking = fixture.xtask(&BUNDLE);
    assert!(lacking.stderr.contains("needs a cpp/harness.cpp"), "{lacking}");

    let harness = "#include <cstdio>\nint main() { std::printf(\"%d\", solution()); }";
    fixture.write("cpp/harness.cpp", harness);
    assert_passes(&fixture.xtask(&BUNDLE).success());
    let file = fixture.read("target/submissions/sum.cpp");
    assert!(file.contains("int solution()") && !file.contains("int main"));
}

#[test]
fn names_what_it_lacks_and_leaves_no_stale_file() {
    let fixture = sum(r#"
fn main() { println!("{}", std::collections::HashMap::from([(0, 7)])[&0]) }"#);
    fixture.write("target/submissions/sum.cpp", "stale");
    let refused = fixture.xtask(&BUNDLE);
    assert_eq!(refused.code, Some(1));
    for part in ["keeps to `core`, `alloc`", "`HashMap`"] {
        assert!(refused.stderr.contains(part), "{refused}");
    }
    assert!(!fixture.root().join("target/submissions/sum.cpp").exists());
}

#[test]
fn fails_if_the_named_compiler_does() {
    let fixture = sum(r#"fn main() { println!("7") }"#);
    for (cxx, cause) in [("false -x", "does not compile"), ("absent++", "cannot find `absent++`")] {
        let failed = Outcome::of(fixture.xtask_command(&BUNDLE).env("CXX", cxx));
        assert!(failed.code == Some(1) && failed.stderr.contains(cause), "{failed}");
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_zeroed_static_takes_no_room_in_the_program() {
    let fixture = sum(r#"
use std::hint::black_box;

static mut TABLE: [u8; 100_000_000] = [0; 100_000_000];

fn main() {
    let table = unsafe { &mut *black_box(&raw mut TABLE) };
    table[99_999_999] += 7;
    println!("{}", table[99_999_999]);
}"#);
    assert_passes(&fixture.xtask(&BUNDLE).success());
    Outcome::of(fixture.command("c++").args(["target/submissions/sum.cpp", "-o", "sum"])).success();
    let size = fixture.root().join("sum").metadata().unwrap().len();
    assert!(size < 1 << 20, "{size} bytes");
}
