//! Symbols as their authors wrote them.

use std::fmt;

use cpp_demangle::DemangleOptions;
use msvc_demangler::DemangleFlags;

/// The demangler for MSVC recurses without a limit of its own.
const LONGEST_MSVC_NAME: usize = 1024;
/// A C++ name may refer to its own earlier parts, and so double with every few bytes of its symbol.
const MOST_EXPANSION: usize = 256;

/// Text that refuses to grow past a limit.
struct Bounded {
    text: String,
    limit: usize,
}

impl fmt::Write for Bounded {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        self.text.push_str(more);
        if self.text.len() <= self.limit { Ok(()) } else { Err(fmt::Error) }
    }
}

/// A function's path, without parameters, Rust's hash, or the `.cold` of a compiler's clone.
pub fn demangle(symbol: &str) -> String {
    if let Ok(name) = rustc_demangle::try_demangle(symbol) {
        return format!("{name:#}");
    }
    let whole = symbol.split('.').next().filter(|name| !name.is_empty()).unwrap_or(symbol);
    let name = if symbol.starts_with("_Z") {
        let options = DemangleOptions::new().no_params().no_return_type();
        let parsed = cpp_demangle::Symbol::new(whole).ok();
        let mut name =
            Bounded { text: String::new(), limit: MOST_EXPANSION.saturating_mul(whole.len()) };
        parsed.and_then(|it| it.structured_demangle(&mut name, &options).ok()).map(|()| name.text)
    } else if symbol.starts_with('?') && symbol.len() <= LONGEST_MSVC_NAME {
        let flags = DemangleFlags::NAME_ONLY | DemangleFlags::NO_CLASS_TYPE;
        msvc_demangler::demangle(symbol, flags).ok()
    } else if symbol.contains("::") {
        Some(without_hash(symbol).into())
    } else {
        Some(whole.into())
    };
    name.unwrap_or_else(|| symbol.into())
}

/// The older of Rust's two manglings is C++'s, with a hash at the end.
pub fn is_rust(symbol: &str) -> bool {
    let name = rustc_demangle::try_demangle(symbol);
    name.is_ok_and(|name| symbol.starts_with("_R") || name.to_string() != format!("{name:#}"))
}

pub fn has_hash(path: &str) -> bool {
    without_hash(path) != path
}

/// wasm-ld demangles Rust's names, and leaves the hash on.
fn without_hash(path: &str) -> &str {
    let is_hash = |hash: &str| hash.len() == 16 && hash.bytes().all(|b| b.is_ascii_hexdigit());
    path.rsplit_once("::h").filter(|(_, hash)| is_hash(hash)).map_or(path, |(path, _)| path)
}

/// Drops the parameters from a name that a linker has demangled already.
pub fn without_parameters(name: &str) -> &str {
    let bare = name.strip_suffix(" const").unwrap_or(name);
    let mut depth = 0_usize;
    for (at, character) in bare.char_indices().rev() {
        match (character, depth) {
            (')', _) => depth += 1,
            (_, 0) => break,
            ('(', 1) => return &bare[..at],
            ('(', _) => depth -= 1,
            _ => {}
        }
    }
    name
}

/// A demangled name without its return type, template arguments, parameters and ABI tags.
pub fn path(name: &str) -> String {
    let (mut path, mut depth) = (String::new(), 0_usize);
    for character in name.chars() {
        match (character, depth) {
            (_, 0) if path.ends_with("::operator") && !character.is_alphanumeric() => break,
            ('<' | '(' | '[', _) => depth += 1,
            ('>' | ')' | ']', _) => depth = depth.saturating_sub(1),
            (_, 0) => path.push(character),
            _ => {}
        }
    }
    path.trim_end_matches(" const").split_whitespace().next_back().unwrap_or_default().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_compiler_gives_the_same_path() {
        for symbol in [
            "_ZN3sim4stepEf",
            "_ZN3sim4stepEf.cold",
            "_ZN3sim4step17h0123456789abcdefE",
            "_ZN3sim4step17h0123456789abcdefE.llvm.123",
            "_RNvCs1234_3sim4step",
            "?step@sim@@YAMM@Z",
            "sim::step::h0123456789abcdef",
            without_parameters("sim::step(void (*)(int)) const"),
        ] {
            assert_eq!(demangle(symbol), "sim::step", "{symbol}");
        }
        assert_eq!(demangle("step.constprop.0"), "step");
        assert_eq!(demangle("_Z!"), "_Z!");
    }

    #[test]
    fn a_name_that_multiplies_itself_stays_mangled() {
        // Each template argument holds the one before it four times.
        let symbol = |arguments| {
            let argument = |before| format!("S0_I{}E", format!("S{before}_").repeat(4));
            format!("_Z1fI1aIiE{}Evv", (1..=arguments).map(argument).collect::<String>())
        };
        assert!(demangle(&symbol(3)).starts_with("f<a<int>, a<a<int>, a<int>,"));
        assert!(demangle(&symbol(8)) == symbol(8));
    }
}
