//! Text as people paste and save it, as a layer over plain text.
//!
//! It answers the grammar's questions as plain text would, looking past encodings, headings, code
//! fences, letter case and other languages' lists, and it knows the line and column of a fault.

mod characters;
mod describe;
mod frame;
mod list;
mod place;
mod rows;
mod text;
mod watch;

pub(super) use self::place::Place;
pub(super) use self::text::Text;

/// A source that tries again when a signal cuts a read short.
#[cfg(feature = "std")]
pub(super) struct Uninterrupted<R>(pub R);

#[cfg(feature = "std")]
impl<R: std::io::Read> Uninterrupted<R> {
    pub fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        loop {
            match self.0.read(buffer) {
                Err(error) if error.kind() == std::io::ErrorKind::Interrupted => continue,
                result => return result,
            }
        }
    }
}
