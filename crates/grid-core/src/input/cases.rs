use super::error::Result;
use super::reader::{is_blank, Reader};

impl<'a> Reader<'a> {
    /// Reads a number of cases, then calls `read` for each with its number, counted from 1.
    ///
    /// # Errors
    ///
    /// If there is no such number, or from `read`.
    pub fn each_case(
        &mut self,
        mut read: impl FnMut(&mut Self, usize) -> Result<()>,
    ) -> Result<()> {
        #[cfg(feature = "std")]
        let mut read = self.check_cases(&mut read)?;
        (1..=self.value()?).try_for_each(|case| read(self, case))
    }

    /// Calls `read` for each case with its number, counted from 1, until only white space is left.
    ///
    /// # Errors
    ///
    /// From `read`.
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
        self.each_case_before(|_| Ok(false), read)
    }

    /// Calls `read` for each case with its number, counted from 1, until the words of `marker`
    /// stand in the place of a case, or only white space is left.
    ///
    /// Where the cases are read with [`line`](Self::line) alone, and on the input's first line,
    /// the marker is a whole line with no indentation.
    ///
    /// # Errors
    ///
    /// From `read`.
    ///
    /// ```
    /// let mut sums = Vec::new();
    /// grid_core::Reader::from_bytes(b"0 2\n3 0\n0 0\n")?.each_case_until("0 0", |input, _| {
    ///     sums.push(input.int::<u8>()? + input.int::<u8>()?);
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
        self.lines_end = Some(self.start);
        let take_marker = |input: &mut Self| {
            let was_lines = input.lines_end == Some(input.start);
            let may_be_marker = match input.next_line {
                Some(next) if was_lines && next >= input.start => input.is_line_at(next, marker)?,
                _ => true,
            };
            input.lines_end = Some(input.start);
            Ok(may_be_marker && input.take_words(marker)?)
        };
        self.each_case_before(take_marker, read)
    }

    fn each_case_before(
        &mut self,
        mut take_marker: impl FnMut(&mut Self) -> Result<bool>,
        mut read: impl FnMut(&mut Self, usize) -> Result<()>,
    ) -> Result<()> {
        #[cfg(feature = "std")]
        let mut read = super::checks::naming_case(&mut read);
        let mut case = 1;
        while !self.is_at_end()? && !take_marker(self)? {
            read(self, case)?;
            case += 1;
        }
        Ok(())
    }

    // Goes on to the line at `start`, and tells whether it is `marker`.
    fn is_line_at(&mut self, start: usize, marker: &str) -> Result<bool> {
        self.start = start;
        let size = self.span(|byte| byte != b'\n')?;
        let rest = self.text[self.start..][..size].strip_prefix(marker.as_bytes());
        Ok(rest.is_some_and(|rest| rest.iter().copied().all(is_blank)))
    }

    // Takes the words of `marker` if they come next.
    fn take_words(&mut self, marker: &str) -> Result<bool> {
        let mut size = 0;
        for word in marker.split_whitespace() {
            while self.peek(size)?.is_some_and(is_blank) {
                size += 1;
            }
            for byte in word.bytes() {
                if self.peek(size)? != Some(byte) {
                    return Ok(false);
                }
                size += 1;
            }
            if !self.is_word_end(size)? {
                return Ok(false);
            }
        }
        self.start += size;
        Ok(true)
    }
}
