//! New cases, under names that no file of the user's has.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use super::case::Case;
use crate::files;

/// `STEM-01`, `STEM-02` and so on.
pub struct Series {
    folder: PathBuf,
    stem: &'static str,
    /// No name with this number or a lower one is free.
    last_number: usize,
}

impl Series {
    pub fn new(folder: PathBuf, stem: &'static str) -> Self {
        Self { folder, stem, last_number: 0 }
    }

    pub fn add(&mut self, input: &str, answer: Option<&str>) -> Result<Case> {
        let input_path = self.free_input_path();
        let answer_path = input_path.with_extension("out");
        files::uninterrupted(|| {
            // The input comes last, so that not even a kill leaves it without its answer.
            if let Some(answer) = answer {
                files::create(&answer_path, answer)?;
            }
            let created = files::create(&input_path, input);
            if created.is_err() && answer.is_some() {
                fs::remove_file(&answer_path)?;
            }
            created
        })?;
        Ok(Case::new(input_path, answer.map(|_| answer_path)))
    }

    fn free_input_path(&mut self) -> PathBuf {
        loop {
            self.last_number += 1;
            let path = self.folder.join(format!("{}-{:02}.in", self.stem, self.last_number));
            if !["in", "out", "ans"].iter().any(|end| files::is_taken(&path.with_extension(end))) {
                return path;
            }
        }
    }
}
