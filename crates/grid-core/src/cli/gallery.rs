//! The pictures of one run, in the forms that its arguments ask for.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::draw::{self, Colour, Panel};
use crate::{Error, Picture, Result};

/// Once a form has this many bytes, later cases are left undrawn.
const BUDGET: usize = 4_500_000;
const NOTHING_DRAWN: &str = "this program draws nothing (it does not call `Output::draw`)";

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

impl Gallery {
    pub fn new(show: Option<Colour>, svg: Option<PathBuf>) -> Self {
        Self { show, svg, ..Self::default() }
    }

    pub fn is_wanted(&self) -> bool {
        self.show.is_some() || self.svg.is_some()
    }

    /// Keeps `picture` for the SVG, and returns it as text if that is asked for.
    pub fn draw(&mut self, picture: &Picture) -> Option<String> {
        if self.text_bytes.max(self.svg_bytes) > BUDGET {
            self.undrawn += 1;
            return None;
        }
        self.explains_error = self.is_wanted() && picture.explains_error;
        if self.svg.is_some() {
            let panel = picture.panel();
            self.svg_bytes += panel.elements.len();
            self.panels.push(panel);
        }
        let text = picture.text(self.show?);
        self.text_bytes += text.len();
        Some(text)
    }

    /// Saves the SVG, and says if pictures are missing from it or from `text`.
    pub fn finish(&self, text: &mut Vec<u8>) -> Result<()> {
        let mut note = None;
        if self.undrawn > 0 {
            note = Some(format!("Cases left undrawn to keep this small: {}.", self.undrawn));
        }
        if self.show.is_some() {
            if let Some(note) = &note {
                text.extend(format!("\n{note}\n").into_bytes());
            } else if self.text_bytes == 0 {
                let _ = writeln!(io::stderr(), "note: `--show` has no effect: {NOTHING_DRAWN}");
            }
        }
        let Some(path) = &self.svg else {
            return Ok(());
        };
        let saved = match &self.panels[..] {
            [] => Err(io::Error::other(NOTHING_DRAWN)),
            panels => save(path, &draw::document(panels, note.as_deref())),
        };
        let path = path.display();
        saved.map_err(|cause| Error(format!("cannot write {path}: {cause}")))
    }
}

/// Writes all of `svg` or nothing, and replaces only an empty file or an unedited picture.
fn save(path: &Path, svg: &str) -> io::Result<()> {
    // Renaming onto a link would replace the link and not its file.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    if let Ok(existing) = fs::symlink_metadata(&path) {
        let is_ours = |text: String| text.is_empty() || draw::is_own_document(&text);
        let is_small_file = existing.is_file() && existing.len() < 2 * BUDGET as u64;
        if !(is_small_file && fs::read_to_string(&path).is_ok_and(is_ours)) {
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
