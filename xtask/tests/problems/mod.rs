//! Naming problems, reading their cases, and adding both with `import`, `new` and `listen`.

mod import;
mod judge_form;
mod listen;
mod naming;
mod new;
mod solvers;

/// Prints the sum of the numbers on standard input.
const SUM: &str = r#"
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers = text.split_whitespace().map(|word| word.parse::<i64>().unwrap());
    println!("{}", numbers.sum::<i64>());
}
"#;

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no `{part}` in\n{text}");
}

/// Starts xtask and, as soon as `is_time`, presses Ctrl-C for it and its children.
#[cfg(unix)]
fn interrupt(fixture: &crate::support::Fixture, args: &[&str], is_time: impl Fn() -> bool) {
    use std::process::Stdio;

    use nix::sys::signal::{killpg, Signal};
    use nix::unistd::Pid;

    let mut command = fixture.xtask_command(args);
    crate::support::as_in_a_terminal(&mut command).stdout(Stdio::null()).stderr(Stdio::null());
    let mut xtask = command.spawn().unwrap();
    while !is_time() {
        assert_eq!(xtask.try_wait().unwrap(), None, "it ended before it could be interrupted");
    }
    killpg(Pid::from_raw(xtask.id() as i32), Signal::SIGINT).unwrap();
    xtask.wait().unwrap();
}
