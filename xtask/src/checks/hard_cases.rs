//! Reads `.wc` files: inputs that are hard to round, as C hex floats, one call to a line.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use rug::{Float, Integer};

use super::catalog::{Arguments, Function, Second};
use super::width::Width;
use crate::generated::read_text;
use crate::workspace::in_workspace;

/// The functions that have no hard cases: the square root, which IEEE 754 rounds, and those of one
/// `f32`, whose inputs `exhaustive` tries all.
fn has_none(function: &Function) -> bool {
    function.family == "sqrt"
        || (function.width == Width::Single && function.second == Second::Nothing)
}

/// The file of this function's cases in `folder`.
pub fn path(folder: &Path, function: &Function) -> PathBuf {
    let suffix = if function.width == Width::Single { "f" } else { "" };
    folder.join(format!("{}{suffix}.wc", function.family))
}

/// Where `hard-cases` keeps its finds, for the functions that have no public list.
pub fn own_folder() -> PathBuf {
    in_workspace("xtask/hard-cases")
}

/// The function's cases, with every combination of signs: our own, or else those in `folder`.
pub fn load(folder: Option<&Path>, function: &Function) -> Result<Vec<Arguments>> {
    let own = Some(path(&own_folder(), function)).filter(|path| path.exists());
    let Some(path) = own.or(folder.map(|folder| path(folder, function))) else {
        return Ok(Vec::new());
    };
    if has_none(function) && !path.exists() {
        return Ok(Vec::new());
    }
    let cases = parse(&read_text(&path)?, function).with_context(|| path.display().to_string())?;
    ensure!(has_none(function) || !cases.is_empty(), "{} has no cases", path.display());
    Ok(cases)
}

fn parse(text: &str, function: &Function) -> Result<Vec<Arguments>> {
    let count = if function.second == Second::Nothing { 1 } else { 2 };
    let sign = function.width.sign();
    let mut cases = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let line = line.split('#').next().unwrap_or_default();
        let fields: Vec<&str> =
            line.split([',', ' ', '\t']).filter(|field| !field.is_empty()).collect();
        if fields.is_empty() {
            continue;
        }
        ensure!(
            fields.len() == count,
            "line {number}: expected {count} number(s), found {}",
            fields.len()
        );
        let mut arguments = [0; 2];
        for (argument, field) in arguments.iter_mut().zip(fields) {
            let value = hex_float(field)
                .ok_or_else(|| anyhow!("line {number}: `{field}` is not a C hex float"))?;
            *argument = function.width.encode(value);
        }
        let [x, y] = arguments;
        cases.extend(&[[x, y], [x ^ sign, y], [x, y ^ sign], [x ^ sign, y ^ sign]][..2 * count]);
    }
    Ok(cases.into_iter().map(|case| function.adapt(case)).collect())
}

fn hex_float(text: &str) -> Option<f64> {
    let text = text.to_ascii_lowercase();
    let (digits, exponent) =
        text.strip_prefix(['-', '+']).unwrap_or(&text).strip_prefix("0x")?.split_once('p')?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let integer = Integer::from(u128::from_str_radix(&format!("{whole}{fraction}"), 16).ok()?);
    let power = exponent.parse::<i32>().ok()?.checked_sub(4 * fraction.len() as i32)?;
    let magnitude = (Float::with_val(128, integer) << power).to_f64();
    Some(if text.starts_with('-') { -magnitude } else { magnitude })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checks::catalog::select;

    #[test]
    fn reads_untidy_files_and_names_bad_lines() {
        let sin = select(&["sin".into()]).unwrap()[0];
        let folder = tempfile::tempdir().unwrap();
        let text = "\u{feff}-0X1.8P+1\r\n\r\n# note\n0x0.0000000000001p-1022\n";
        let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let [cases, from_utf16] = [Vec::from(text), utf16].map(|bytes| {
            std::fs::write(folder.path().join("sin.wc"), bytes).unwrap();
            load(Some(folder.path()), sin).unwrap()
        });
        assert_eq!(cases, from_utf16);
        let values: Vec<f64> = cases.iter().map(|case| f64::from_bits(case[0])).collect();
        assert_eq!(values, [-3.0, 3.0, 5e-324, -5e-324]);
        let error = parse("0x1p0\n1.5\n", sin).unwrap_err();
        assert_eq!(error.to_string(), "line 2: `1.5` is not a C hex float");
    }

    #[test]
    fn only_a_function_that_is_listed_may_lack_cases() {
        let folder = tempfile::tempdir().unwrap();
        let load = |name: &str| load(Some(folder.path()), select(&[name.into()]).unwrap()[0]);
        assert!(load("sinf").unwrap().is_empty() && load("sqrt").unwrap().is_empty());
        for name in ["sin", "powf"] {
            assert!(load(name).unwrap_err().to_string().ends_with(&format!("{name}.wc")));
        }
        std::fs::write(folder.path().join("sin.wc"), "# cut off\n").unwrap();
        assert!(load("sin").unwrap_err().to_string().ends_with("sin.wc has no cases"));
    }
}
