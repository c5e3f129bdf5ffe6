//! `<bits/stdc++.h>`: supplied where a compiler lacks it, and precompiled, since it is slow to read.

use std::path::{Path, PathBuf};

use anyhow::Result;
use regex_lite::Regex;

use super::cache::{Inputs, Shelf};
use super::compiler::Compiler;
use crate::files;
use crate::judges::LanguageId;
use crate::progress::progress;

const STANDARD_HEADERS: &str = "algorithm any array atomic bit bitset cassert cctype cerrno cfenv \
    cfloat charconv chrono cinttypes climits clocale cmath compare complex concepts \
    condition_variable csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime cwchar \
    cwctype deque exception format forward_list fstream functional future initializer_list iomanip \
    ios iostream istream iterator limits list locale map memory mutex new numbers numeric optional \
    ostream queue random ranges ratio regex set span sstream stack stdexcept streambuf string \
    string_view thread tuple type_traits typeinfo unordered_map unordered_set utility valarray \
    variant vector";

/// A compiler looks for `NAME.gch` before it includes this.
const PRECOMPILED: &str = "precompiled.h";
const INCLUDE: &str = "#include <bits/stdc++.h>\n";
const PRECOMPILE: &str =
    "{options} -xc++-header {folder}/precompiled.h -o {folder}/precompiled.h.gch";

/// The folder for `{headers}`, which is searched last.
pub fn supplied(target_dir: &Path) -> Result<PathBuf> {
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    let header: String = STANDARD_HEADERS.split(' ').map(include).collect();
    Shelf::new(target_dir, "headers").get(&Inputs::new([], &header), |folder| {
        files::replace(&folder.join(PRECOMPILED), INCLUDE)?;
        files::replace(&folder.join("bits/stdc++.h"), &header)
    })
}

/// Whether only comments come before the header. A macro or a pragma could change its meaning.
fn starts_with_header(text: &str) -> bool {
    // A backslash, also as the trigraph `??/`, would carry a comment on to the next line.
    let comment = r"//([^\\?\n]|\?[^\\?\n])*\??\n|/\*([^*\\]|\*+[^*/\\])*\*+/";
    let pattern = format!(r"^(\s|{comment})*#[ \t]*include[ \t]*<bits/stdc\+\+\.h>");
    Regex::new(&pattern).expect("the pattern is well formed").is_match(text)
}

/// The file for `{precompiled}`, if a source with this text can use it. Should precompiling fail,
/// the compiler reads that file as text.
pub fn precompiled_for(text: &str, compiler: &Compiler) -> Result<Option<PathBuf>> {
    if compiler.language.id != LanguageId::Cpp || !starts_with_header(text) {
        return Ok(None);
    }
    let source = supplied(compiler.options.target_dir)?.join(PRECOMPILED);
    let mut placeholders = compiler.placeholders.with("{source}", &source);
    placeholders.set_phrase("{sources}", "{source}");
    let inputs = compiler.inputs(&placeholders, &[], "")?;
    // A header that is made anew for each compile would save nothing.
    if !inputs.are_known() {
        return Ok(None);
    }
    let folder = compiler.shelf(&source, PRECOMPILE).get(&inputs, |folder| {
        let _waiting = progress("precompiling <bits/stdc++.h>, once for these flags…", 0);
        files::replace(&folder.join(PRECOMPILED), INCLUDE)?;
        compiler.run(&mut compiler.command(&placeholders.with("{folder}", folder), PRECOMPILE))?;
        Ok(())
    })?;
    Ok(Some(folder.join(PRECOMPILED)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_comments_may_come_before_the_header() {
        for before in ["", "// Why?\n\n", "/** by me **/ /*\n#define A\n*/\n"] {
            assert!(starts_with_header(&format!("{before}#include<bits/stdc++.h>")), "{before}");
        }
        for before in [
            "#define _GLIBCXX_DEBUG\n",
            "#pragma GCC optimize(3)\n",
            "// \\\n",
            "/**/ int a; /**/\n",
        ] {
            assert!(!starts_with_header(&format!("{before}{INCLUDE}")), "{before}");
        }
    }
}
