//! Signs of life during a long wait.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A line on standard error that shows only on a terminal, and is gone once dropped.
pub fn progress(template: &str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    let bar = ProgressBar::new(length).with_style(style);
    bar.with_finish(ProgressFinish::AndClear)
}
