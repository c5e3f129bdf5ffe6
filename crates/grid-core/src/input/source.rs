#[cfg(any(feature = "std", feature = "lean"))]
pub(super) use std::io::Read;

/// Stands in for `std::io::Read`. Without `std`, the only source is memory.
#[cfg(not(any(feature = "std", feature = "lean")))]
pub trait Read {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, core::convert::Infallible>;
}

#[cfg(not(any(feature = "std", feature = "lean")))]
impl Read for &[u8] {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, core::convert::Infallible> {
        let size = self.len().min(buffer.len());
        buffer[..size].copy_from_slice(&self[..size]);
        *self = &self[size..];
        Ok(size)
    }
}

/// A stream that a person may be typing into. Asked again after its end, a terminal would wait.
#[cfg(feature = "std")]
pub(super) struct Stream<R> {
    pub source: R,
    pub has_ended: bool,
}

#[cfg(feature = "std")]
impl<R: Read> Read for Stream<R> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        while !self.has_ended {
            match self.source.read(buffer) {
                Ok(0) => self.has_ended = true,
                Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {}
                result => return result,
            }
        }
        Ok(0)
    }
}
