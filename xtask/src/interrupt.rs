//! Ctrl-C ends the program between writes, and leaves no temporary file.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Mutex;
use std::{fs, process, thread};

use anyhow::{Context, Result};
use tempfile::TempDir;

/// What a shell reports for a program that Ctrl-C ended.
const EXIT_CODE: i32 = 130;
/// The work goes on while its folder is removed, and may add a file.
const REMOVAL_TRIES: usize = 3;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
static WRITING: Mutex<()> = Mutex::new(());

/// Does `work` with all temporary files in one folder, which is gone however that ends.
pub fn with_scratch_folder<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let scratch = TempDir::with_prefix("xtask-").context("cannot make a temporary folder")?;
    let path = scratch.path().to_owned();
    tempfile::env::override_temp_dir(&path).expect("it is set only here");
    // This fails where a signal is ignored, as under `nohup`, and then it should stay so.
    let _ = ctrlc::try_set_handler(move || exit(&path));
    let result = work();
    yield_to_interrupt();
    result
}

/// Holds Ctrl-C back until `write` is done, for files that are of use only together.
pub fn uninterrupted<T>(write: impl FnOnce() -> Result<T>) -> Result<T> {
    let writing = WRITING.lock();
    let result = write();
    drop(writing);
    yield_to_interrupt();
    result
}

/// After Ctrl-C, waits for the program to end.
pub fn yield_to_interrupt() {
    while IS_INTERRUPTED.load(Ordering::Relaxed) {
        thread::park();
    }
}

fn exit(scratch: &Path) -> ! {
    IS_INTERRUPTED.store(true, Ordering::Relaxed);
    let _no_write = WRITING.lock();
    for _ in 0..REMOVAL_TRIES {
        let _ = fs::remove_dir_all(scratch);
    }
    process::exit(EXIT_CODE)
}
