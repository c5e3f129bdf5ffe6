//! Says which step the work is at, once that step has taken long.
//!
//! It prints whole lines, which suit a log as well as a terminal, and which cargo's own messages
//! cannot tear.

use std::fmt::Display;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// How long the user waits without a sign of life.
const SILENCE: Duration = Duration::from_secs(2);

/// Does `work`, which is given a function to call at the start of each step.
pub fn reporting<S: Display + Send, T>(name: &str, work: impl FnOnce(&dyn Fn(S)) -> T) -> T {
    thread::scope(|scope| {
        let (sender, steps) = mpsc::channel();
        scope.spawn(move || report(name, &steps));
        // The work goes on even if nobody can be told of it.
        work(&|step| drop(sender.send(step)))
    })
}

/// Does work that is one step.
pub fn single<T>(name: &str, step: &str, work: impl FnOnce() -> T) -> T {
    reporting(name, |begin| {
        begin(step);
        work()
    })
}

fn report(name: &str, steps: &Receiver<impl Display>) {
    let mut unreported = None;
    let mut deadline = Instant::now() + SILENCE;
    loop {
        match steps.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(step) => unreported = Some(step),
            Err(RecvTimeoutError::Timeout) => {
                if let Some(step) = unreported.take() {
                    eprintln!("{name}: {step}…");
                }
                deadline += SILENCE;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
