//! The time and memory of a program that is still running, with the processes that it started.

use std::time::Duration;

use sysinfo::{ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

use super::system::{is_on_timer, ProcessGroup};
use crate::run::outcome::Usage;

/// What a runtime's own threads may use while the program waits.
const IDLE_CPU_TIME: Duration = Duration::from_millis(10);

#[derive(Default)]
pub struct Meter {
    /// Made for the first sample. Most runs end before it.
    system: Option<System>,
    highest: Usage,
    is_idle: bool,
    cpu_time_when_busy: Duration,
}

impl Meter {
    /// Whether, at the last sample, it was doing anything but wait for input.
    pub fn is_busy(&self) -> bool {
        !self.is_idle
    }

    /// The highest figures of any sample so far.
    pub fn usage(&self) -> Usage {
        self.highest
    }

    /// Takes one more sample, and returns [`Self::usage`].
    pub fn sample(&mut self, group: &ProcessGroup) -> Usage {
        let system = self.system.get_or_insert_with(System::new);
        let members = group.members(system);
        let figures = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&members), true, figures);

        let mut cpu_time = Duration::ZERO;
        let mut is_awake = false;
        for process in members.iter().filter_map(|&pid| system.process(pid)) {
            cpu_time += Duration::from_millis(process.accumulated_cpu_time());
            self.highest.peak_bytes = self.highest.peak_bytes.max(process.memory());
            // Other systems call any live process runnable.
            is_awake |= cfg!(target_os = "linux") && process.status() == ProcessStatus::Run;
            is_awake |= is_on_timer(process.pid().as_u32());
        }
        self.is_idle = !is_awake && cpu_time <= self.cpu_time_when_busy + IDLE_CPU_TIME;
        if !self.is_idle {
            self.cpu_time_when_busy = cpu_time;
        }
        self.highest.cpu_time = self.highest.cpu_time.max(cpu_time);
        self.highest
    }
}
