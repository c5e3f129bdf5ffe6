//! Signs of life during a long wait.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const REDRAW_EVERY: Duration = Duration::from_millis(100);

/// A line on standard error that shows only on a terminal, and is gone once dropped.
pub fn progress(template: &str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    let bar = ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear);
    // Otherwise it is first drawn when it moves, which a bare message never does.
    if !bar.is_hidden() {
        bar.enable_steady_tick(REDRAW_EVERY);
    }
    bar
}
