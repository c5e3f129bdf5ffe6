//! Flags for the linker on Windows, where a program's stack is set when it is linked.

use anyhow::Result;

use super::command::Installed;
use super::language::RUST;
use crate::judges::LanguageId;
use crate::run::limits::Mebibytes;

/// For the compiler that says `about` of itself. Other systems need none.
pub fn flags(language: LanguageId, about: &str, stack: Option<Mebibytes>) -> Vec<String> {
    match stack {
        Some(stack) if cfg!(windows) => windows_flags(language, about, stack),
        _ => Vec::new(),
    }
}

/// For a program that cargo or the bundler builds.
pub fn rust_flags(stack: Option<Mebibytes>) -> Result<Vec<String>> {
    if !cfg!(windows) {
        return Ok(Vec::new());
    }
    let about = Installed::find(&RUST.compile.tool)?.about("-vV")?;
    Ok(flags(LanguageId::Rust, &about, stack))
}

fn windows_flags(language: LanguageId, about: &str, stack: Mebibytes) -> Vec<String> {
    let bytes = stack.bytes();
    // clang and rustc both name their target.
    let is_msvc = about.contains("windows-msvc");
    match (language, is_msvc) {
        (LanguageId::Rust, true) => vec![format!("-Clink-arg=/STACK:{bytes}")],
        (LanguageId::Rust, false) => vec![format!("-Clink-arg=-Wl,--stack,{bytes}")],
        (_, true) => vec![format!("-Wl,/STACK:{bytes}")],
        // Otherwise it would load whichever libstdc++ comes first on the PATH.
        (_, false) => vec![format!("-Wl,--stack,{bytes}"), "-static".to_owned()],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_linker_is_told_the_stack_in_its_own_way() {
        let flags = |language, about| windows_flags(language, about, Mebibytes(1.0)).join(" ");
        let rust = |host| flags(LanguageId::Rust, host);
        assert_eq!(rust("host: x86_64-pc-windows-msvc"), "-Clink-arg=/STACK:1048576");
        assert_eq!(rust("host: x86_64-pc-windows-gnu"), "-Clink-arg=-Wl,--stack,1048576");
        for language in [LanguageId::C, LanguageId::Cpp] {
            assert_eq!(flags(language, "Target: x86_64-pc-windows-msvc"), "-Wl,/STACK:1048576");
            assert_eq!(flags(language, "g++.exe (MinGW-W64) 8.1.0"), "-Wl,--stack,1048576 -static");
        }
    }
}
