#[cfg(feature = "cli")]
use alloc::collections::VecDeque;
use alloc::string::String;
use core::fmt::{self, Write as _};

#[cfg(feature = "cli")]
use super::gallery::Gallery;
#[cfg(feature = "cli")]
use crate::Picture;

/// What a solver prints, held back until the whole input has been accepted.
#[derive(Default)]
pub struct Output {
    pub(super) text: String,
    #[cfg(feature = "cli")]
    pub(super) gallery: Gallery,
    /// Pictures that wait for their place in the text.
    #[cfg(feature = "cli")]
    waiting: VecDeque<String>,
}

impl Output {
    /// Appends text, so that `write!` and `writeln!` work and leave no result to check.
    /// Takes time linear in that text.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        let _ = self.text.write_fmt(text);
    }

    /// Appends `text` so many `times`, as fast as memory is copied.
    pub fn repeat(&mut self, text: &str, times: usize) {
        self.text += &text.repeat(times);
    }
}

#[cfg(feature = "cli")]
impl Output {
    /// Draws `picture` here under `--show`, and into the file of `--svg`. Without either, it
    /// takes O(1). A picture of a missing route is shown even if an error follows it.
    pub fn draw(&mut self, picture: &Picture) {
        if let Some(drawn) = self.gallery.draw(picture) {
            self.append_picture(&drawn);
        }
    }

    /// Whether pictures are asked for, in case what a picture shows is costly to find.
    pub fn is_drawing(&self) -> bool {
        self.gallery.is_wanted()
    }

    /// Like [`draw`](Self::draw), but the picture waits for [`draw_next`](Self::draw_next). This
    /// is for a solver that reads all its cases before it answers the first.
    pub fn draw_later(&mut self, picture: &Picture) {
        if let Some(drawn) = self.gallery.draw(picture) {
            self.waiting.push_back(drawn);
        }
    }

    /// Puts here the picture that has waited longest since [`draw_later`](Self::draw_later).
    pub fn draw_next(&mut self) {
        if let Some(drawn) = self.waiting.pop_front() {
            self.append_picture(&drawn);
        }
    }

    fn append_picture(&mut self, drawn: &str) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        self.text += drawn;
        self.text.push('\n');
    }
}
