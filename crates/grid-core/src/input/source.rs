//! Where a reader's bytes come from.

#[cfg(feature = "lean")]
pub(super) use std::io::Read;

/// Stands in for `std::io::Read`. Without the standard library, the only source is memory.
#[cfg(not(feature = "lean"))]
pub trait Read {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, core::convert::Infallible>;
}

#[cfg(not(feature = "lean"))]
impl Read for &[u8] {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, core::convert::Infallible> {
        let size = self.len().min(buffer.len());
        buffer[..size].copy_from_slice(&self[..size]);
        *self = &self[size..];
        Ok(size)
    }
}
