//! Does jobs that mostly wait for rustc side by side.

use std::panic::resume_unwind;
use std::thread;

/// Parsing recurses as deep as the code nests, and a thread's usual stack is small.
const STACK_BYTES: usize = 64 << 20;

/// The results in order.
pub fn map<T: Sync, R: Send>(jobs: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    // More than the cores, so that one slow job does not leave them idle.
    let width = 2 * thread::available_parallelism().map_or(1, usize::from);
    jobs.chunks(width).flat_map(|batch| all_at_once(batch, &work)).collect()
}

fn all_at_once<T: Sync, R: Send>(jobs: &[T], work: &(impl Fn(&T) -> R + Sync)) -> Vec<R> {
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for job in jobs {
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            threads.push(builder.spawn_scoped(scope, move || work(job)).expect("a thread starts"));
        }
        let results = threads.into_iter().map(|thread| thread.join());
        results.map(|result| result.unwrap_or_else(|panic| resume_unwind(panic))).collect()
    })
}
