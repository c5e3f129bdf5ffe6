//! The pictures of one run, in the forms that its arguments ask for.

use alloc::{format, string::String, vec::Vec};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Output;
use crate::draw::{self, Colour, Panel};
use crate::{Error, Picture, Result};

/// Once a form has this many bytes, later cases are left undrawn.
const BUDGET: usize = 4_500_000;

#[derive(Default)]
pub(super) struct Gallery {
    /// How to draw in the output, if at all.
    show: Option<Colour>,
    svg: Option<PathBuf>,
    panels: Vec<Panel>,
    text_bytes: usize,
    svg_bytes: usize,
    undrawn: usize,
    pub explains_error: bool,
}

impl Output {
    /// Draws `picture` here under `--show`, and into the file of `--svg`. Without either, it
    /// takes O(1). A picture of a missing route is shown even if an error follows it.
    pub fn draw(&mut self, picture: &Picture) {
        let gallery = &mut self.gallery;
        if gallery.text_bytes.max(gallery.svg_bytes) > BUDGET {
            gallery.undrawn += 1;
            return;
        }
        let is_wanted = gallery.show.is_some() || gallery.svg.is_some();
        gallery.explains_error = is_wanted && picture.explains_error;
        if let Some(colour) = gallery.show {
            let text = picture.text(colour);
            gallery.text_bytes += text.len();
            self.text += if self.text.is_empty() { "" } else { "\n" };
            self.text += &(text + "\n");
        }
        if gallery.svg.is_some() {
            let panel = picture.panel();
            gallery.svg_bytes += panel.elements.len();
            gallery.panels.push(panel);
        }
    }
}

impl Gallery {
    pub fn new(show: Option<Colour>, svg: Option<PathBuf>) -> Self {
        Self { show, svg, ..Self::default() }
    }

    /// Saves the SVG, and ends `text` with a note if pictures are missing from it.
    pub fn finish(&self, text: &mut String) -> Result<()> {
        let note = (self.undrawn > 0)
            .then(|| format!("Cases left undrawn to keep this small: {}.", self.undrawn));
        if let (Some(note), Some(_)) = (&note, self.show) {
            *text += &format!("\n{note}\n");
        }
        let Some(path) = &self.svg else {
            return Ok(());
        };
        let saved = match &self.panels[..] {
            [] => Err(io::Error::other("this program draws nothing")),
            panels => save(path, &draw::document(panels, note.as_deref())),
        };
        let path = path.display();
        saved.map_err(|cause| Error::new(None, format!("cannot write {path}: {cause}")))
    }
}

/// Writes all of `svg` or nothing, and replaces only an empty file or an unedited picture.
fn save(path: &Path, svg: &str) -> io::Result<()> {
    // Renaming onto a link would replace the link and not its file.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    if let Ok(existing) = fs::symlink_metadata(&path) {
        let is_ours = |text: String| text.is_empty() || draw::is_own_document(&text);
        let could_be = existing.is_file() && existing.len() < 2 * BUDGET as u64;
        if !(could_be && fs::read_to_string(&path).is_ok_and(is_ours)) {
            let cause = "it exists and is not a picture as `--svg` left it; choose another name";
            return Err(io::Error::other(cause));
        }
    }
    let draft = path.with_file_name(format!(".picture-{}.tmp", std::process::id()));
    let mut file = File::options().write(true).create_new(true).open(&draft)?;
    let written = file.write_all(svg.as_bytes());
    drop(file);
    let saved = written.and_then(|()| fs::rename(&draft, &path));
    if saved.is_err() {
        let _ = fs::remove_file(&draft);
    }
    saved
}
