//! Arguments, files and streams. Every solver gets them from `grid_core::Cli`; this one stands in.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use assert_cmd::Command;
use tempfile::{tempdir, TempDir};

use super::Solver;

const SOLVER: Solver = Solver("scpc-mirrors");
const ROOM: &str = "1\n2\n02\n11\n";
const ANSWER: &str = "Case #1\n3\n";

fn solver(folder: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(SOLVER.program());
    command.current_dir(folder).args(arguments.split(' '));
    command
}

fn failure(command: &mut Command, code: i32) -> String {
    let run = command.assert().code(code).stdout("");
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

#[test]
fn reads_a_file_or_standard_input() {
    let folder = tempdir().unwrap();
    for name in ["방.in", "--show"] {
        fs::write(folder.path().join(name), ROOM).unwrap();
    }
    for (arguments, input) in [("방.in", ""), ("-- --show", ""), ("-", ROOM)] {
        let run = solver(&folder, arguments).write_stdin(input).assert();
        run.success().stdout(ANSWER).stderr("");
    }
}

#[test]
fn names_a_file_that_it_cannot_read() {
    let folder = tempdir().unwrap();
    let message = |name| failure(&mut solver(&folder, name), 1);
    assert!(message("absent.in").starts_with("error: cannot read absent.in: "));
    assert_eq!(message("."), "error: cannot read .: it is a folder\n");
}

#[test]
fn wrong_arguments_exit_with_2() {
    let folder = tempdir().unwrap();
    let messages = ["--shwo", "a b", "--svg", "--svg --show", "--svg a --svg=b"]
        .map(|arguments| format!("$ {arguments}\n{}", failure(&mut solver(&folder, arguments), 2)));
    insta::assert_snapshot!(messages.join("\n"));
}

#[test]
fn a_closed_pipe_is_no_fault() {
    let mut child = std::process::Command::new(SOLVER.program())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let input = format!("100000\n{}", "1\n0\n".repeat(100_000));
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(unix)]
#[test]
fn a_path_through_the_largest_room_fits_a_small_stack() {
    // Down and up each pair of columns, with two mirrors at each end.
    let mirrors = "21".repeat(500);
    let middle = format!("{}\n", "0".repeat(1000)).repeat(998);
    Command::new("sh")
        .args(["-c", r#"ulimit -s 1024 && exec "$0""#])
        .arg(SOLVER.program())
        .write_stdin(format!("1\n1000\n{mirrors}\n{middle}{mirrors}\n"))
        .assert()
        .success()
        .stdout("Case #1\n2000\n");
}

#[test]
fn a_picture_replaces_only_its_own_kind() {
    let folder = tempdir().unwrap();
    let picture = folder.path().join("room.svg");
    let mut draw = solver(&folder, "--svg room.svg");
    draw.write_stdin("1 1 0").assert().success();
    draw.write_stdin(ROOM).assert().success().stdout(ANSWER);
    let drawn = fs::read_to_string(&picture).unwrap();
    assert!(drawn.contains("meets 3 of 3 mirrors"));

    for users_own in [ROOM.into(), drawn.replace("beam", "laser")] {
        fs::write(&picture, &users_own).unwrap();
        assert!(failure(&mut draw, 1).starts_with("error: cannot write room.svg: it exists"));
        assert_eq!(fs::read_to_string(&picture).unwrap(), users_own);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn bad_input_draws_nothing() {
    let folder = tempdir().unwrap();
    let message = failure(solver(&folder, "--show --svg a.svg").write_stdin("2 1 0"), 1);
    assert!(message.starts_with("error: case 2,"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn very_many_cases_are_all_answered_but_not_all_drawn() {
    let folder = tempdir().unwrap();
    let input = format!("9000\n{}", "1\n2\n".repeat(9000));
    let run = solver(&folder, "--show --svg a.svg").write_stdin(input).assert().success();
    let text = String::from_utf8_lossy(&run.get_output().stdout);
    let svg = fs::read_to_string(folder.path().join("a.svg")).unwrap();
    let answers: String = (1..=9000).map(|case| format!("Case #{case}\n1\n")).collect();
    assert!(text.contains(&answers));
    for form in [&*text, &svg] {
        assert!(form.len() < 5_000_000 && form.contains("Cases left undrawn"));
    }
}
