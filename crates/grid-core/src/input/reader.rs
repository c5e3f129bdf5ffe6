use alloc::format;
use alloc::string::String;
use core::fmt::Display;
use core::ops::RangeInclusive;

use super::error::{Error, Result};
use super::limits::{MAX_CASES, MAX_SIDE};
#[cfg(any(feature = "std", not(feature = "lean")))]
pub use super::paste::Reader;
#[cfg(all(feature = "lean", not(feature = "std")))]
pub use super::plain::Reader;

impl<'a> Reader<'a> {
    /// Reads a decimal number within `range`. Messages call it `name`, such as "a side length".
    ///
    /// # Errors
    ///
    /// At anything else, and at a leading zero, which is more likely a row of digits out of place.
    pub fn number(&mut self, name: &str, range: RangeInclusive<usize>) -> Result<usize> {
        let (least, most) = (range.start(), range.end());
        let word = self.next_word()?;
        let has_prefix = word.len() > 1 && word.starts_with(['0', '+']);
        match word.parse() {
            Ok(number) if !has_prefix && range.contains(&number) => Ok(number),
            _ => Err(self.unexpected(&format!("{name} from {least} to {most}"))),
        }
    }

    /// Reads a decimal number within `range`, which may have a sign and leading zeros.
    ///
    /// # Errors
    ///
    /// At anything else. The message calls it `name`.
    ///
    /// ```
    /// let mut input = grid_core::Reader::from_bytes(b"-7 2.5e-1 north")?;
    /// assert_eq!(input.integer("a shift", -9..=9)?, -7);
    /// assert_eq!(input.float("a ratio")?, 0.25);
    /// assert_eq!(input.word("a direction")?, "north");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn integer(&mut self, name: &str, range: RangeInclusive<i64>) -> Result<i64> {
        let (least, most) = (range.start(), range.end());
        match self.next_word()?.parse() {
            Ok(integer) if range.contains(&integer) => Ok(integer),
            _ => Err(self.unexpected(&format!("{name} from {least} to {most}"))),
        }
    }

    /// Reads a finite number such as `3`, `-0.5` or `1e-6`.
    ///
    /// # Errors
    ///
    /// At anything else, such as `0,5` or `inf`. The message calls it `name`.
    ///
    /// ```
    /// assert_eq!(grid_core::Reader::from_bytes(b"-.5")?.float("a slope")?, -0.5);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn float(&mut self, name: &str) -> Result<f64> {
        match self.next_word()?.parse::<f64>() {
            Ok(float) if float.is_finite() => Ok(float),
            _ => Err(self.unexpected(&format!("{name}, such as 2.5"))),
        }
    }

    /// Reads the characters up to the next white space.
    ///
    /// # Errors
    ///
    /// At the end of the input, or past 10,000,000 bytes. The message calls it `name`.
    ///
    /// ```
    /// assert_eq!(grid_core::Reader::from_bytes(b"input 5")?.word("a command")?, "input");
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn word(&mut self, name: &str) -> Result<String> {
        #[cfg(any(feature = "std", not(feature = "lean")))]
        self.open_frame(|_| true)?;
        let word = self.next_word()?;
        if word.is_empty() {
            return Err(self.unexpected(name));
        }
        Ok(word)
    }

    /// Reads the height or the width of a grid.
    ///
    /// # Errors
    ///
    /// Unless it is a [`number`](Self::number) from 1 to 1,000,000.
    pub fn side(&mut self) -> Result<usize> {
        self.number("a side length", 1..=MAX_SIDE)
    }

    /// Reads a number of cases, then calls `read` for each with its number, counted from 1.
    ///
    /// # Errors
    ///
    /// Unless there are 1 to 1,000,000. An error from `read` is passed on with its case's number.
    pub fn each_case(
        &mut self,
        mut read: impl FnMut(&mut Self, usize) -> Result<()>,
    ) -> Result<()> {
        for case in 1..=self.number("a number of cases", 1..=MAX_CASES)? {
            read(self, case).map_err(|error| Error(format!("case {case}, {}", error.0)))?;
            #[cfg(any(feature = "std", not(feature = "lean")))]
            self.end_case(case);
        }
        Ok(())
    }

    /// Calls `read` for each case with its number, counted from 1, until the input ends.
    ///
    /// # Errors
    ///
    /// Past 1,000,000 cases. An error from `read` is passed on with its case's number.
    ///
    /// ```
    /// let mut sides = Vec::new();
    /// grid_core::Reader::from_bytes(b"4 5\n6\n")?.each_case_to_end(|input, _| {
    ///     sides.push(input.side()?);
    ///     Ok(())
    /// })?;
    /// assert_eq!(sides, [4, 5, 6]);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn each_case_to_end(
        &mut self,
        read: impl FnMut(&mut Self, usize) -> Result<()>,
    ) -> Result<()> {
        self.each_case_before(None, read)
    }

    /// Calls `read` for each case with its number, counted from 1, until the words of `marker`
    /// stand in the place of a case, or the input ends.
    ///
    /// # Errors
    ///
    /// Past 1,000,000 cases. An error from `read` is passed on with its case's number.
    ///
    /// ```
    /// let mut sums = Vec::new();
    /// grid_core::Reader::from_bytes(b"0 2\n3 0\n0 0\n")?.each_case_until("0 0", |input, _| {
    ///     sums.push(input.number("a", 0..=9)? + input.number("b", 0..=9)?);
    ///     Ok(())
    /// })?;
    /// assert_eq!(sums, [2, 3]);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn each_case_until(
        &mut self,
        marker: &str,
        read: impl FnMut(&mut Self, usize) -> Result<()>,
    ) -> Result<()> {
        self.each_case_before(Some(marker), read)
    }

    fn each_case_before(
        &mut self,
        marker: Option<&str>,
        mut read: impl FnMut(&mut Self, usize) -> Result<()>,
    ) -> Result<()> {
        // A case may start with any word, so only what no judge sends is taken for a heading.
        #[cfg(any(feature = "std", not(feature = "lean")))]
        self.open_frame(|_| true)?;
        for case in 1.. {
            self.skip_blanks()?;
            if self.at_word_end()? {
                break;
            }
            if let Some(marker) = marker {
                if self.take_words(marker)? {
                    break;
                }
            }
            if case > MAX_CASES {
                return Err(self.error(format!("at most {MAX_CASES} cases"), "more"));
            }
            read(self, case).map_err(|error| Error(format!("case {case}, {}", error.0)))?;
        }
        Ok(())
    }

    // Takes the words of `marker` if they come next.
    fn take_words(&mut self, marker: &str) -> Result<bool> {
        let upcoming = self.upcoming(4 * marker.len() + 16)?;
        let mut words = upcoming.split_whitespace();
        if !marker.split_whitespace().all(|word| words.next() == Some(word)) {
            return Ok(false);
        }
        for _ in marker.split_whitespace() {
            self.next_word()?;
        }
        Ok(true)
    }

    /// Checks that the input ends here. It does no harm to check again.
    ///
    /// # Errors
    ///
    /// If text is left over, or a code fence is still open.
    pub fn finish(&mut self) -> Result<()> {
        #[cfg(any(feature = "std", not(feature = "lean")))]
        self.close_frame()?;
        self.skip_blanks()?;
        if !self.at_word_end()? {
            return Err(self.unexpected("the end of the input"));
        }
        Ok(())
    }

    /// Refuses the input for a reason of your own, at the place that reading has reached. O(1).
    pub fn error(&self, expected: impl Display, found: impl Display) -> Error {
        #[cfg(any(feature = "std", not(feature = "lean")))]
        return self.place().mismatch(expected, found);
        #[cfg(all(feature = "lean", not(feature = "std")))]
        Error(format!("expected {expected}, found {found}"))
    }
}
