//! A solver that draws nothing says so. This test has no harness: it runs itself as that solver.

use std::env;
use std::process::ExitCode;

use assert_cmd::Command;

const AS_SOLVER: &str = "RUN_AS_SOLVER";

fn main() -> ExitCode {
    if env::var_os(AS_SOLVER).is_some() {
        return grid_core::run("Prints 1.", |_, output| {
            writeln!(output, "1");
            Ok(())
        });
    }
    let solver = || {
        let mut command = Command::new(env::current_exe().unwrap());
        command.env(AS_SOLVER, "1").write_stdin("");
        command
    };
    solver().assert().success().stdout("1\n").stderr("");
    solver().arg("--show").assert().success().stdout("1\n").stderr(
        "note: `--show` has no effect: this program draws nothing \
         (it does not call `Output::draw`)\n",
    );
    ExitCode::SUCCESS
}
