use std::fmt;
use std::ops::RangeInclusive;
use std::str::{from_utf8, FromStr};

use super::error::{Error, Result};
use super::reader::{is_blank, is_space, Reader};

impl<'a> Reader<'a> {
    /// Reads an integer of any type, which may have a sign and leading zeros.
    ///
    /// It is twice as fast as [`value`](Self::value), which a `u128` of 2¹²⁷ or more needs.
    ///
    /// # Errors
    ///
    /// At anything else, or if it does not fit its type.
    ///
    /// ```
    /// let mut input = grid_core::Reader::from_bytes(b"003\n10 -20 30\n")?;
    /// let count = input.int()?;
    /// assert_eq!(input.ints::<i64>(count)?, [10, -20, 30]);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[inline(always)]
    pub fn int<T: TryFrom<i128>>(&mut self) -> Result<T> {
        self.skip(is_blank)?;
        let (mut sum, mut digits) = (0u64, 0);
        let size = self.span(|byte| {
            if byte.is_ascii_digit() {
                sum = sum.wrapping_mul(10).wrapping_add((byte - b'0').into());
                digits += 1;
            }
            !is_blank(byte)
        })?;
        let word = &self.text[self.start..][..size];
        let value = match (&word[..size - digits], digits) {
            (b"", 1..=19) => Some(sum.into()),
            (b"-", 1..=19) => Some(-i128::from(sum)),
            _ => String::from_utf8_lossy(word).parse().ok(),
        };
        let value = value.and_then(|value| value.try_into().ok());
        let value = value.ok_or_else(|| self.expected("an integer that fits"))?;
        self.start += size;
        Ok(value)
    }

    /// Reads `count` [`int`](Self::int)s.
    ///
    /// # Errors
    ///
    /// As for `int`.
    pub fn ints<T: TryFrom<i128>>(&mut self, count: usize) -> Result<Vec<T>> {
        (0..count).map(|_| self.int()).collect()
    }

    /// Reads the next word as a float, a `String`, a `char` or any other [`FromStr`].
    ///
    /// # Errors
    ///
    /// If it is no such thing, or the input has ended.
    ///
    /// ```
    /// let mut input = grid_core::Reader::from_bytes("-2.5 거울 café".as_bytes())?;
    /// assert_eq!(input.value::<f64>()?, -2.5);
    /// assert_eq!(input.values::<String>(2)?, ["거울", "café"]);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn value<T: FromStr>(&mut self) -> Result<T> {
        self.skip(is_blank)?;
        let size = self.span(|byte| !is_blank(byte))?;
        match from_utf8(&self.text[self.start..][..size]).map(str::parse) {
            Ok(Ok(value)) if size > 0 => {
                self.start += size;
                Ok(value)
            }
            _ => Err(self.expected("a value")),
        }
    }

    /// Reads `count` [`value`](Self::value)s.
    ///
    /// # Errors
    ///
    /// As for `value`.
    pub fn values<T: FromStr>(&mut self, count: usize) -> Result<Vec<T>> {
        (0..count).map(|_| self.value()).collect()
    }

    /// Reads the next line without its line end, or the rest of this one if that has more words.
    ///
    /// # Errors
    ///
    /// At the end of the input, or if the line is not UTF-8.
    ///
    /// ```
    /// let mut input = grid_core::Reader::from_bytes(b"2\n  to be\n\nsay or not")?;
    /// assert_eq!(input.int::<u8>()?, 2);
    /// assert_eq!([input.line()?, input.line()?], ["  to be", ""]);
    /// assert_eq!([input.value()?, input.line()?], ["say", "or not"]);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn line(&mut self) -> Result<String> {
        const CTRL_Z: u8 = 0x1a;
        let follows_lines = self.lines_end == Some(self.start);
        // A read leaves its line end behind, so that an error about it has its line.
        if self.next_line != Some(self.start) {
            self.skip(is_space)?;
            if self.peek(0)? == Some(b'\n') {
                self.start += 1;
            }
        }
        let size = self.span(|byte| byte != b'\n' && byte != CTRL_Z)?;
        let is_line = size > 0 || self.peek(0)? == Some(b'\n');
        match from_utf8(&self.text[self.start..][..size]) {
            Ok(line) if is_line => {
                self.start += size;
                self.next_line = Some(self.start + 1);
                self.lines_end = follows_lines.then_some(self.start);
                Ok(line.trim_end_matches('\r').into())
            }
            _ => Err(self.expected("a line")),
        }
    }

    /// Reads a decimal number within `range`. Messages call it `name`, such as "a row".
    ///
    /// # Errors
    ///
    /// At anything else.
    #[inline(always)]
    pub fn number(&mut self, name: &str, range: RangeInclusive<usize>) -> Result<usize> {
        self.int_within(name, range)
    }

    /// Reads a decimal number within `range`, which may be negative.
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
    #[inline(always)]
    pub fn integer(&mut self, name: &str, range: RangeInclusive<i64>) -> Result<i64> {
        self.int_within(name, range)
    }

    #[inline(always)]
    fn int_within<T>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T>
    where
        T: TryFrom<i128> + PartialOrd + fmt::Display,
    {
        let number = self.int().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            let (least, most) = range.into_inner();
            self.refuse(format_args!("{name} from {least} to {most}"))
        })
    }

    /// Reads a finite number such as `3`, `-0.5` or `1e-6`.
    ///
    /// # Errors
    ///
    /// At anything else, such as `0,5` or `inf`. The message calls it `name`.
    pub fn float(&mut self, name: &str) -> Result<f64> {
        let float = self.value().ok().filter(|float: &f64| float.is_finite());
        float.ok_or_else(|| self.refuse(format_args!("{name}, such as 2.5")))
    }

    /// Reads the characters up to the next white space.
    ///
    /// # Errors
    ///
    /// At the end of the input. The message calls it `name`.
    pub fn word(&mut self, name: &str) -> Result<String> {
        self.value().map_err(|_| self.expected(name))
    }

    /// Reads the height or the width of a grid.
    ///
    /// # Errors
    ///
    /// Unless it is a number, and with the feature `std` one from 1 to 1,000,000.
    pub fn side(&mut self) -> Result<usize> {
        #[cfg(feature = "std")]
        self.check_side()?;
        self.value()
    }

    // A range is checked after the read, which has taken its word.
    pub(super) fn refuse(&mut self, expected: fmt::Arguments) -> Error {
        #[cfg(feature = "std")]
        self.back_to_word();
        self.expected(&expected.to_string())
    }
}
