//! Runs a solution against an interactor, until the side that fails first has decided.
//!
//! One side's end soon brings on the other's, so the order of their exits tells little. Instead,
//! the interactor is not shown that a solution has crashed. If it rejects all the same, the cause
//! is what the solution said before, and that came first.

use std::fs;
use std::sync::{mpsc, Arc, Mutex};
use std::time::Instant;

use anyhow::Result;

use super::process::{wait, Process};
use super::protocol::{Pair, PairReport};
use super::relay::{Dialogue, Relay, Side};
use crate::run::limits::Seconds;
use crate::run::outcome::End;

/// After this many polls in which nobody works or speaks, all that was said has been dealt with.
const SETTLED_POLLS: u32 = 5;
/// After this many, each side is waiting for the other.
const DEADLOCK_POLLS: u32 = 35;
/// How long an interactor may go on once the solution has ended.
const LAST_WORD: Seconds = Seconds(5.0);

struct Conversation<'a> {
    solution: Process<'a>,
    interactor: Process<'a>,
    from_solution: Relay,
    from_interactor: Relay,
    accepting_code: i32,
    /// By both sides, up to the last poll.
    bytes_said: u64,
    quiet_polls: u32,
    dialogue: Arc<Mutex<Dialogue>>,
    /// When the solution was last seen to run.
    solution_seen: Instant,
}

pub fn watch(pair: &Pair) -> Result<PairReport> {
    let dialogue = Arc::new(Mutex::new(Dialogue::default()));
    let (from_solution, solution_out, interactor_in) = Relay::start(Side::Solution, &dialogue)?;
    let (from_interactor, interactor_out, solution_in) = Relay::start(Side::Interactor, &dialogue)?;
    let (sender, exits) = mpsc::channel();
    let start = |launch, stdin, stdout| Process::start(launch, stdin, stdout, sender.clone());
    let mut conversation = Conversation {
        interactor: start(&pair.interactor, interactor_in.into(), interactor_out.into())?,
        solution: start(&pair.solution, solution_in.into(), solution_out.into())?,
        from_solution,
        from_interactor,
        accepting_code: pair.accepting_code,
        bytes_said: 0,
        quiet_polls: 0,
        dialogue: Arc::clone(&dialogue),
        solution_seen: Instant::now(),
    };
    let decider = loop {
        wait(&exits)?;
        conversation.poll()?;
        if let Some(side) = conversation.decide()? {
            break side;
        }
    };

    let Conversation { mut solution, mut interactor, from_solution, from_interactor, .. } =
        conversation;
    solution.stop(End::Stopped)?;
    interactor.stop(End::Stopped)?;
    let report = PairReport {
        solution: solution.finish()?,
        interactor: Some(interactor.finish()?).filter(|_| decider == Side::Interactor),
        has_heard_nothing: !from_solution.finish(),
    };
    from_interactor.finish();
    let lines = dialogue.lock().expect("no holder panics").lines.text();
    fs::write(pair.solution.place.dialogue(), lines)?;
    Ok(report)
}

impl Conversation<'_> {
    fn poll(&mut self) -> Result<()> {
        self.interactor.poll(|| 0)?;
        self.solution.poll(|| self.from_solution.bytes())?;
        if self.solution.end().is_none() {
            self.solution_seen = Instant::now();
        } else {
            self.from_interactor.discard_unread();
        }
        if self.interactor.end().is_some() {
            self.from_solution.discard_unread();
        }
        let bytes_said = self.from_solution.bytes() + self.from_interactor.bytes();
        let is_moving = bytes_said > self.bytes_said;
        if is_moving || self.interactor.is_busy() {
            self.solution.restart_clock();
        }
        if is_moving || self.solution.is_busy() {
            self.interactor.restart_clock();
        }
        if is_moving || self.solution.is_busy() || self.interactor.is_busy() {
            self.quiet_polls = 0;
        } else {
            self.quiet_polls += 1;
        }
        self.bytes_said = bytes_said;
        Ok(())
    }

    /// The side whose end gives the verdict, once that is certain.
    fn decide(&mut self) -> Result<Option<Side>> {
        let is_settled = self.quiet_polls >= SETTLED_POLLS;
        let is_deadlocked = self.quiet_polls >= DEADLOCK_POLLS;
        let is_overdue = Seconds::of(self.solution_seen.elapsed()) > LAST_WORD;
        match (self.solution.end(), self.interactor.end()) {
            (Some(_), Some(_)) => return Ok(Some(Side::Interactor)),
            // An accepted solution must still end cleanly and in time.
            (None, Some(end)) if end.code() == Some(self.accepting_code) => {
                self.from_interactor.hang_up();
            }
            (None, Some(_)) => return Ok(Some(Side::Interactor)),
            (Some(End::Success), None) if is_overdue => {
                self.interactor.stop(End::Outstayed(LAST_WORD))?;
            }
            (Some(End::Success), None) => self.from_solution.hang_up(),
            (Some(End::ExitCode(_) | End::Crash(_)), None) if !is_settled && !is_overdue => {}
            (Some(_), None) => return Ok(Some(Side::Solution)),
            (None, None) if is_deadlocked => {
                let last_speaker = self.dialogue.lock().expect("no holder panics").last_speaker;
                let is_unanswered = last_speaker == Some(Side::Solution);
                self.solution.stop(End::Deadlock { is_unanswered })?;
                return Ok(Some(Side::Solution));
            }
            (None, None) => {
                // A side may close its output and live on.
                for relay in [&mut self.from_solution, &mut self.from_interactor] {
                    if is_settled && relay.is_drained() {
                        relay.hang_up();
                    }
                }
            }
        }
        Ok(None)
    }
}
