//! Stands in for `std` in the C++ form: `core`, `alloc` and the three standard streams, on libc.
//!
//! This is no module of xtask. It is compiled on its own, for the judge's machine.
#![no_std]

extern crate alloc as heap;

pub use core::*;
pub use heap::{borrow, boxed, collections, fmt, format, rc, slice, str, string, vec};

pub mod alloc {
    pub use heap::alloc::*;
}

pub mod sync {
    pub use {core::sync::*, heap::sync::*};
}

pub mod prelude {
    pub mod v1 {
        pub use crate::{borrow::ToOwned, boxed::Box, string::String, string::ToString, vec::Vec};
        pub use crate::{eprint, eprintln, format, print, println, vec};
        pub use core::prelude::v1::*;
    }
    pub mod rust_2018 {
        pub use super::v1::*;
    }
    pub mod rust_2021 {
        pub use super::v1::*;
        pub use core::{convert::TryFrom, convert::TryInto, iter::FromIterator};
    }
    pub use rust_2021 as rust_2024;
}

#[macro_export]
macro_rules! print {
    ($($text:tt)*) => { $crate::io::print($crate::io::stdout(), format_args!($($text)*)) };
}
#[macro_export]
macro_rules! eprint {
    ($($text:tt)*) => { $crate::io::print($crate::io::stderr(), format_args!($($text)*)) };
}
#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($text:tt)*) => { $crate::print!("{}\n", format_args!($($text)*)) };
}
#[macro_export]
macro_rules! eprintln {
    () => { $crate::eprint!("\n") };
    ($($text:tt)*) => { $crate::eprint!("{}\n", format_args!($($text)*)) };
}

pub mod process {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct ExitCode(pub(crate) u8);

    impl ExitCode {
        pub const SUCCESS: Self = Self(0);
        pub const FAILURE: Self = Self(1);
    }

    impl From<u8> for ExitCode {
        fn from(code: u8) -> Self {
            Self(code)
        }
    }

    pub trait Termination {
        fn report(self) -> ExitCode;
    }

    impl Termination for () {
        fn report(self) -> ExitCode {
            ExitCode::SUCCESS
        }
    }

    impl Termination for ExitCode {
        fn report(self) -> ExitCode {
            self
        }
    }
}

pub mod io {
    use crate::{fmt, string::String, vec::Vec};

    pub type Result<T> = core::result::Result<T, Error>;

    #[derive(Debug)]
    pub struct Error(());

    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum ErrorKind {
        BrokenPipe,
        Interrupted,
        Other,
    }

    impl Error {
        pub fn kind(&self) -> ErrorKind {
            ErrorKind::Other
        }
    }

    impl fmt::Display for Error {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a standard stream failed")
        }
    }

    pub trait Read {
        fn read(&mut self, buffer: &mut [u8]) -> Result<usize>;

        fn read_to_string(&mut self, text: &mut String) -> Result<usize> {
            let (mut bytes, mut buffer) = (Vec::new(), [0; 8192]);
            while let size @ 1.. = self.read(&mut buffer)? {
                bytes.extend_from_slice(&buffer[..size]);
            }
            *text += core::str::from_utf8(&bytes).or(Err(Error(())))?;
            Ok(bytes.len())
        }
    }

    pub trait Write {
        fn write_all(&mut self, bytes: &[u8]) -> Result<()>;

        fn write_fmt(&mut self, text: fmt::Arguments) -> Result<()> {
            self.write_all(fmt::format(text).as_bytes())
        }

        fn flush(&mut self) -> Result<()> {
            Ok(())
        }
    }

    pub struct Stdin(());
    pub struct Stream(i32);

    pub fn stdin() -> Stdin {
        Stdin(())
    }

    pub fn stdout() -> Stream {
        Stream(1)
    }

    pub fn stderr() -> Stream {
        Stream(2)
    }

    pub fn print(mut stream: Stream, text: fmt::Arguments) {
        stream.write_fmt(text).unwrap();
    }

    impl Read for Stdin {
        fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
            // SAFETY: the pointer and the length are those of one live buffer.
            let size = unsafe { crate::solver_read(0, buffer.as_mut_ptr(), buffer.len()) };
            size.try_into().or(Err(Error(())))
        }
    }

    impl Write for Vec<u8> {
        fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
            self.extend_from_slice(bytes);
            Ok(())
        }
    }

    impl Write for Stream {
        fn write_all(&mut self, mut bytes: &[u8]) -> Result<()> {
            while !bytes.is_empty() {
                // SAFETY: the pointer and the length are those of one live buffer.
                let size = unsafe { crate::solver_write(self.0, bytes.as_ptr(), bytes.len()) };
                bytes = bytes.get(size as usize..).ok_or(Error(()))?;
            }
            Ok(())
        }
    }
}

extern "C" {
    // From the glue. They behave as `read` and `write` do.
    fn solver_read(stream: i32, buffer: *mut u8, size: usize) -> isize;
    fn solver_write(stream: i32, bytes: *const u8, size: usize) -> isize;

    fn abort() -> !;
    fn malloc(size: usize) -> *mut u8;
    fn calloc(count: usize, size: usize) -> *mut u8;
    fn aligned_alloc(align: usize, size: usize) -> *mut u8;
    fn realloc(block: *mut u8, size: usize) -> *mut u8;
    fn free(block: *mut u8);
}

pub fn exit_code(result: impl process::Termination) -> i32 {
    result.report().0.into()
}

/// Saying nothing lets the optimiser drop every panic's message and location.
#[panic_handler]
fn on_panic(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: `abort` has no preconditions.
    unsafe { abort() }
}

/// The precompiled `alloc` still names this, though nothing ever unwinds.
#[no_mangle]
extern "C" fn _Unwind_Resume() -> ! {
    unreachable!()
}

struct Libc;

#[global_allocator]
static ALLOCATOR: Libc = Libc;

/// Whether plain `malloc` aligns such a block well enough.
fn is_plain(align: usize, size: usize) -> bool {
    align <= 16 && align <= size
}

// SAFETY: every block comes from libc, aligned as `is_plain` or `aligned_alloc` promises, and
// goes back to it.
unsafe impl alloc::GlobalAlloc for Libc {
    unsafe fn alloc(&self, layout: alloc::Layout) -> *mut u8 {
        match is_plain(layout.align(), layout.size()) {
            true => malloc(layout.size()),
            false => aligned_alloc(layout.align(), layout.pad_to_align().size()),
        }
    }

    unsafe fn alloc_zeroed(&self, layout: alloc::Layout) -> *mut u8 {
        if is_plain(layout.align(), layout.size()) {
            return calloc(layout.size(), 1);
        }
        let block = self.alloc(layout);
        if !block.is_null() {
            block.write_bytes(0, layout.size());
        }
        block
    }

    unsafe fn realloc(&self, block: *mut u8, layout: alloc::Layout, size: usize) -> *mut u8 {
        if is_plain(layout.align(), size) {
            return realloc(block, size);
        }
        let moved = self.alloc(alloc::Layout::from_size_align_unchecked(size, layout.align()));
        if !moved.is_null() {
            moved.copy_from_nonoverlapping(block, size.min(layout.size()));
            free(block);
        }
        moved
    }

    unsafe fn dealloc(&self, block: *mut u8, _: alloc::Layout) {
        free(block);
    }
}
