//! Time, memory and stack, and what becomes of a solution's processes.

use std::fs::File;

use crate::judge::{folder, run};
use crate::support::Fixture;

#[test]
fn the_time_limit_counts_cpu_time_and_the_clock_stops_a_sleeper() {
    let fixture =
        folder("", &[("nap", "nap", "done"), ("sleep", "sleep", ""), ("spin", "spin", "")]);
    let command = "judge ./actor --time-limit";
    run(&fixture, &format!("{command} 0.2 --case nap")).passes(&["AC"]);
    run(&fixture, &format!("{command} 0.1 --case spin")).fails(&["TLE"]).says("limit of 0.1 s");
    run(&fixture, &format!("{command} 0.1 --case sleep"))
        .fails(&["TLE"])
        .says("2.3 s by the clock");
}

#[test]
fn the_memory_limit_goes_by_what_is_resident_and_stops_a_runaway() {
    let cases = [
        ("hog", "hog", "done"),
        ("leak", "leak", ""),
        ("leak-in-a-child", "leak in a child", ""),
        ("reserve", "reserve", "done"),
    ];
    let fixture = folder("memory-limit = 50\ntime-limit = 60", &cases);
    let reason = "a peak of _ MiB, over the limit of 50 MiB";
    run(&fixture, "judge ./actor").fails(&["MLE", "MLE", "MLE", "AC"]).says(reason);
    run(&fixture, "judge ./actor --case hog --memory-limit 100").passes(&["AC"]);
}

#[test]
fn a_pass_that_needs_the_extra_of_its_language_says_so() {
    let fixture = folder("judge = 'baekjoon'\nmemory-limit = 75", &[("a", "", "")]);
    fixture.write("hog.rs", "fn main() { std::hint::black_box(vec![1_u8; 80 << 20]); }");
    let note = "over 75 MiB: it passes only by its language's extra memory";
    run(&fixture, "judge hog.rs").passes(&["AC"]).says(note);
    run(&fixture, "judge hog.rs --memory-limit 100").passes(&["AC"]).never_says("passes only");
    run(&fixture, "judge hog.rs --judge codeforces").fails(&["MLE"]);
}

#[test]
fn a_solution_is_not_charged_for_the_memory_of_xtask_and_need_not_read() {
    let input = "x\n".repeat(12 << 20);
    let fixture = folder("", &[("big", &input, "x")]);
    run(&fixture, "judge ./actor --memory-limit 20").passes(&["AC"]);
}

#[cfg(unix)]
#[test]
fn the_stack_is_large_unless_a_limit_or_the_judge_lowers_it() {
    let fixture = folder("", &[("3", "recurse 3", "done"), ("30", "recurse 30", "done")]);
    run(&fixture, "judge ./actor").passes(&["AC", "AC"]);
    run(&fixture, "judge ./actor --stack-limit 8")
        .fails(&["AC", "RE"])
        .says("overflowed its stack");
    run(&fixture, "judge ./actor --judge codeground").fails(&["RE", "RE"]).says("1 MiB of stack");
}

#[cfg(unix)]
#[test]
fn a_stack_that_the_system_cannot_give_is_named() {
    let fixture = folder("", &[("a", "1", "1")]);
    let script = r#"ulimit -s 8192 && "$0" judge ./actor --stack-limit 256"#;
    let mut shell = fixture.command("sh");
    let outcome =
        crate::support::Outcome::of(shell.args(["-c", script, env!("CARGO_BIN_EXE_xtask")]));
    assert!(outcome.stderr.contains("a stack of 8 MiB at most, not 256 MiB"), "{outcome}");
    assert!(outcome.success().contains("8 MiB of stack"));
}

/// The actor's child holds a lock while it lives, and leaves a file if it dies of old age.
fn assert_child_is_ended(fixture: &Fixture) {
    File::open(fixture.root().join("lock")).unwrap().lock().unwrap();
    assert!(!fixture.root().join("outlived").exists());
}

#[test]
fn leaves_no_process_behind() {
    let fixture = folder("", &[("parent", "leave a child", "done")]);
    run(&fixture, "judge ./actor").passes(&["AC"]);
    assert_child_is_ended(&fixture);
}

#[cfg(unix)]
#[test]
fn limits_hold_when_xtask_is_interrupted_killed_or_suspended() {
    use std::process::Stdio;
    use std::time::Duration;

    use nix::sys::signal::{killpg, Signal};
    use nix::unistd::Pid;

    use crate::support::as_in_a_terminal;

    for (signal, seconds) in
        [(Signal::SIGINT, "60"), (Signal::SIGKILL, "60"), (Signal::SIGSTOP, "0.3")]
    {
        let fixture = folder("", &[("parent", "spin beside a child", "")]);
        let mut command = fixture.xtask_command(&["judge", "./actor", "--time-limit", seconds]);
        fixture.write("temporary/.keep", "");
        command.env("TMPDIR", fixture.root().join("temporary"));
        let mut xtask = as_in_a_terminal(&mut command).stdout(Stdio::null()).spawn().unwrap();
        while !fixture.root().join("locked").exists() {
            assert_eq!(xtask.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(10));
        }
        // To the whole group, as a terminal sends it.
        killpg(Pid::from_raw(xtask.id().cast_signed()), signal).unwrap();
        assert_child_is_ended(&fixture);
        if signal == Signal::SIGINT {
            assert_eq!(xtask.wait().unwrap().code(), Some(130));
            assert_eq!(fixture.list("temporary"), [".keep"]);
        }
        xtask.kill().unwrap();
        xtask.wait().unwrap();
    }
}
