//! Reads `.wc` files: inputs that are hard to round, as C hex floats, one call to a line.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use rug::{Float, Integer};

use super::catalog::{Arguments, Function, Second};
use super::width::Width;

/// The function's cases in `folder`, with every combination of signs. There may be none.
pub fn load(folder: &Path, function: &Function) -> Result<Vec<Arguments>> {
    let suffix = if function.width == Width::Single { "f" } else { "" };
    let path = folder.join(format!("{}{suffix}.wc", function.family));
    if !path.exists() {
        return Ok(Vec::new());
    }
    let text =
        fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    parse(&text, function).with_context(|| path.display().to_string())
}

fn parse(text: &str, function: &Function) -> Result<Vec<Arguments>> {
    let count = if function.second == Second::Nothing { 1 } else { 2 };
    let sign = function.width.sign();
    let mut cases = Vec::new();
    for (line, number) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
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
        let cases =
            parse("\u{feff}-0X1.8P+1\r\n\r\n# note\n0x0.0000000000001p-1022\n", sin).unwrap();
        let values: Vec<f64> = cases.iter().map(|case| f64::from_bits(case[0])).collect();
        assert_eq!(values, [-3.0, 3.0, 5e-324, -5e-324]);
        let error = parse("0x1p0\n1.5\n", sin).unwrap_err();
        assert_eq!(error.to_string(), "line 2: `1.5` is not a C hex float");
    }
}
