use assert_cmd::Command;

#[test]
fn the_example_solves_its_problem() {
    let room = "7 8\n.......\n......C\n......*\n*****.*\n....*..\n....*..\n.C..*..\n.......\n";
    Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--example", "boj-6087"])
        .write_stdin(room)
        .assert()
        .success()
        .stdout("3\n");
}
