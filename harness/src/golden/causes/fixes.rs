//! What to do about each cause.

use super::Cause;

impl Cause {
    /// What to do about it. Names the guilty ones among `rustflags`, which is spelt as `RUSTFLAGS` is.
    ///
    /// ```
    /// use samebits_harness::causes::Cause;
    ///
    /// let flags = "-Ctarget-feature=+fma -Cllvm-args=-fp-contract=fast";
    /// assert_eq!(Cause::FmaContraction.fix(flags), "remove -Cllvm-args=-fp-contract=fast");
    /// ```
    pub fn fix(self, rustflags: &str) -> String {
        let is_guilty = |flag: &String| suspects(self).iter().any(|suspect| flag.contains(suspect));
        let guilty: Vec<String> = flags(rustflags).into_iter().filter(is_guilty).collect();
        if guilty.is_empty() { advice(self).into() } else { format!("remove {}", guilty.join(" ")) }
    }
}

/// Keeps `-C` together with the word after it.
fn flags(rustflags: &str) -> Vec<String> {
    let mut words = rustflags.split_whitespace();
    let mut flags = Vec::new();
    while let Some(word) = words.next() {
        flags.push(match word {
            "-C" | "-Z" | "--codegen" => format!("{word} {}", words.next().unwrap_or("")),
            _ => word.into(),
        });
    }
    flags
}

/// Pieces of the rustc flags that bring a cause.
fn suspects(cause: Cause) -> &'static [&'static str] {
    match cause {
        Cause::FmaContraction => &["fp-contract=fast", "fp-contract=on", "unsafe-fp-math"],
        Cause::Reassociation => &["force-vector-width", "unsafe-fp-math"],
        Cause::Reciprocal => &["unsafe-fp-math"],
        Cause::FiniteMath => &["no-nans-fp-math", "no-infs-fp-math"],
        Cause::SignedZero => &["no-signed-zeros-fp-math", "unsafe-fp-math"],
        Cause::ExcessPrecision => &["=-sse", ",-sse"],
        Cause::FlushToZero => &["-ffast-math", "-Ofast", "-funsafe-math", "-mdaz-ftz"],
        _ => &[],
    }
}

fn advice(cause: Cause) -> &'static str {
    match cause {
        Cause::FmaContraction => {
            "build without contraction (for C and C++, -ffp-contract=off, and with GCC -fno-tree-vectorize)"
        }
        Cause::Reassociation => "build without fast-math options or a forced vector width",
        Cause::Reciprocal => "build without fast-math options, such as -freciprocal-math",
        Cause::FiniteMath => "build without fast-math options, such as -ffinite-math-only",
        Cause::SignedZero => "build without fast-math options, such as -fno-signed-zeros",
        Cause::ExcessPrecision => {
            "build for a target with SSE2, or use samebits::F32 and F64, which avoid the x87"
        }
        Cause::FlushToZero => {
            "find the library that sets FTZ or DAZ (often one linked with -ffast-math), and clear both after it"
        }
        Cause::RoundingMode => {
            "find the library or driver that sets the mode, and call fesetround(FE_TONEAREST) after it"
        }
        Cause::PlatformLibm => "call samebits's functions instead, as --backend hardware does",
        Cause::Conversion => "clamp the float to the integer type's range before converting it",
        Cause::DataModel => {
            "use types of a fixed size and sign, such as int8_t, int64_t and double"
        }
        Cause::PlatformLibrary => {
            "use a generator of your own, and a stable sort or a comparison without ties"
        }
        Cause::EvaluationOrder => "give each call that has a side effect a statement of its own",
        Cause::Uninitialised => "initialise it on every path",
        Cause::AddressOrder => "order and hash by an id, and never by address",
        Cause::NanSign => {
            "avoid the NaN, or replace each with one constant before its bits are read"
        }
        Cause::Locale => "parse with std::from_chars or strtod_l, or keep LC_NUMERIC at \"C\"",
        Cause::Inputs => {
            "look at how inputs are sent, ordered and applied; the floats are not at fault"
        }
    }
}

#[test]
fn only_the_guilty_flags_are_named() {
    let flags = "-C opt-level=3 -C llvm-args=-force-vector-width=4 -Ctarget-feature=+fma,-sse2";
    assert_eq!(Cause::Reassociation.fix(flags), "remove -C llvm-args=-force-vector-width=4");
    assert_eq!(Cause::ExcessPrecision.fix(flags), "remove -Ctarget-feature=+fma,-sse2");
    assert_eq!(Cause::FmaContraction.fix(flags), advice(Cause::FmaContraction));
}
