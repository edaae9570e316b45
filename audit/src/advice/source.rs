//! What a line of source shows about an instruction or a call that came from it.

use super::names::Hazard;
use crate::debug::Frame;
use crate::demangle::path;
use crate::explicit::callees;
use crate::kind::Kind;
use crate::program::Hit;

/// What marks a line as a comparison.
const SIGNS: [&str; 8] = ["?", " < ", " > ", " <= ", " >= ", "std::min", "std::max", "std::clamp"];

/// Whether an instruction may be one that the source chose. Where a compiler makes a minimum of
/// `a < b ? a : b`, or a two-lane sum of `a + b`, it keeps the meaning on every processor.
///
/// `inlined` are the library's frames at the instruction.
pub fn may_ask_for(hit: &Hit, inlined: &[Frame], line: Option<&str>) -> bool {
    // clang's intrinsics and its inline `fminf` leave no frame.
    let asks = |name| Hazard::of_call(name).is_some_and(|it| it.kind == hit.kind);
    if line.is_some_and(|line| callees(line).any(asks)) {
        return true;
    }
    let is_comparison = |name: &String| {
        matches!(path(name).rsplit("::").next(), Some("min" | "max" | "clamp" | "operator"))
    };
    let may_be_macro = |name: &str| {
        let lower = name.to_lowercase();
        lower.contains("min")
            || lower.contains("max")
            || (lower != name && name.to_uppercase() == name)
    };
    let compares = |line: &str| {
        SIGNS.iter().any(|sign| line.contains(sign)) || !callees(line).any(may_be_macro)
    };
    let is_compared = inlined.iter().flat_map(|frame| &frame.function).any(is_comparison)
        || line.is_some_and(compares);
    !hit.is_common && (hit.kind == Kind::HorizontalSum || !is_compared)
}

/// Whether the line holds a whole call of `scanf` or its kin, with a format that reads no float.
pub fn scans_no_float(line: &str) -> bool {
    let pieces: Vec<&str> = line.split('"').collect();
    let is_whole = line.matches('(').count() == line.matches(')').count() && line.contains("scanf");
    let literals = pieces.iter().skip(1).step_by(2);
    let mut conversions = literals.flat_map(|literal| literal.split('%').skip(1)).peekable();
    let is_float = |conversion: &str| {
        let is_modifier = |it: char| it.is_ascii_digit() || "*$'lL".contains(it);
        conversion.trim_start_matches(is_modifier).starts_with(|it| "aefgAEFG".contains(it))
    };
    is_whole && conversions.peek().is_some() && !conversions.any(is_float)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_format_in_full_view_acquits() {
        assert!(scans_no_float(r#"if (sscanf(text, "%d of %15s", &n, name) != 2) {"#));
        for line in [
            r#"sscanf(text, "%d %*5lf", &n);"#,
            r#"sscanf(text, format, &x);"#,
            r#"sscanf("2.5", format, &x);"#,
            r#"sscanf(text, "%d ""#,
        ] {
            assert!(!scans_no_float(line), "{line}");
        }
    }
}
