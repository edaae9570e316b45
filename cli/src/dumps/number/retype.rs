//! Gives types to two numbers that differ, to compare them and to show them.

use samebits_harness::Value;

use super::decimal::Decimal;
use super::{DENSE, NAN_F32, Numbers, Style, double, float_of};

/// Enough to tell any two `f32`s apart.
const F32_DIGITS: usize = 9;

fn unquoted(value: &Value) -> Option<&str> {
    let Value::Word(word) = value else { return None };
    word.strip_prefix('"')?.strip_suffix('"')
}

/// `002e68` is hex.
fn decimal(word: &str) -> Option<f64> {
    let is_hex =
        word.bytes().all(|it| it.is_ascii_hexdigit()) && word.contains(char::is_alphabetic);
    word.parse().ok().filter(|_| !is_hex)
}

/// The exact value of an integer, or of a decimal that is longer than a double's.
fn exact(value: &Value) -> Option<Decimal> {
    match value {
        Value::Integer(integer) => Some(Decimal::of(&integer.to_string())),
        Value::Word(word) if decimal(word).is_some_and(f64::is_finite) => Some(Decimal::of(word)),
        _ => None,
    }
}

/// Whether `float` is what [`bits_beside`](super::bits_beside) makes of `integer`.
fn are_bits(integer: i128, float: &Value) -> bool {
    integer.unsigned_abs() >= 1 << 23 && float_of(integer).as_ref() == Some(float)
}

/// Whether a number is this integer, or a large double that could be printed as it.
pub fn is_integer(value: &Value, integer: i128) -> bool {
    match value {
        _ if are_bits(integer, value) => true,
        &Value::F64(bits) => {
            let number = f64::from_bits(bits);
            let spells = || Decimal::of(&integer.to_string()).spells(number);
            number.abs() >= DENSE && integer as f64 == number && spells()
        }
        Value::Word(word) => {
            word.strip_prefix("0x").and_then(|it| i128::from_str_radix(it, 16).ok())
                == Some(integer)
        }
        _ => *value == Value::Integer(integer),
    }
}

/// The nearest double to a number. Some writers put in quotes what JSON lacks, or might misread.
pub fn as_f64(value: &Value) -> Option<Value> {
    match (value, unquoted(value)) {
        (Value::F64(_), _) => Some(value.clone()),
        (Value::Integer(integer), _) => Some(double(*integer as f64)),
        (_, Some(text)) if text.parse::<i128>().is_ok() => None,
        (Value::Word(word), text) => decimal(text.unwrap_or(word)).map(double),
        _ => None,
    }
}

/// The nearest `f32` to a number, unless it is out of that type's range.
pub fn as_f32(value: &Value) -> Option<Value> {
    let wide = float(&as_f64(value)?)?;
    let single = narrow(wide);
    let fits = single.is_finite() == wide.is_finite() && (single == 0.0) == (wide == 0.0);
    fits.then(|| Value::F32(if single.is_nan() { NAN_F32 } else { single.to_bits() }))
}

fn float(value: &Value) -> Option<f64> {
    if let Value::F64(bits) = *value { Some(f64::from_bits(bits)) } else { None }
}

fn narrow(wide: f64) -> f32 {
    // Rounding a decimal twice goes wrong where the first rounding lands on a tie of the second.
    let is_tie = wide.to_bits() << 35 == 1 << 63 || wide.abs() < f32::MIN_POSITIVE.into();
    let directly = || format!("{wide:e}").parse().ok();
    is_tie.then(directly).flatten().unwrap_or(wide as f32)
}

/// The types in which two values are compared and shown, where those are not their own.
pub fn retype(a: &Value, b: &Value) -> Option<(Value, Value)> {
    if let (Some(x), Some(y)) = (unquoted(a), unquoted(b)) {
        return texts(x, y);
    }
    match (a, b) {
        // Only one side has a number beside it that it may be the bits of.
        (float, &Value::Integer(integer)) | (&Value::Integer(integer), float)
            if are_bits(integer, float) =>
        {
            return Some((float.clone(), float.clone()));
        }
        (Value::F32(_), Value::F32(_)) => return None,
        (Value::F32(_), _) => return Some((a.clone(), as_f32(b)?)),
        (_, Value::F32(_)) => return Some((as_f32(a)?, b.clone())),
        (Value::Integer(x), Value::Integer(y)) if *x as f64 != *y as f64 => return None,
        _ => {}
    }
    let (x, y) = (as_f64(a)?, as_f64(b)?);
    let number = |value: &Value| float(value).unwrap_or_default();
    let decimals = (exact(a), exact(b));
    let is_double = |decimal: &Option<Decimal>, value: &Value| {
        decimal.as_ref().is_none_or(|decimal| decimal.spells(number(value)))
    };
    if let (Some(p), Some(q)) = &decimals
        && p == q
    {
        return Some((a.clone(), a.clone()));
    } else if x == y {
        // One printer has one spelling for a double. Two whole numbers may have the same length.
        let are_words = matches!((a, b), (Value::Word(_), Value::Word(_)));
        let are_apart =
            matches!(&decimals, (Some(p), Some(q)) if are_words && p.has_the_length_of(q));
        let are_one = !are_apart && is_double(&decimals.0, &x) && is_double(&decimals.1, &y);
        return Some(if are_one { (x, y) } else { (spelled_out(a), spelled_out(b)) });
    }
    let is_fixed = |value, decimal, double| {
        matches!(value, &Value::Word(_))
            && !is_double(decimal, double)
            && decimal.as_ref().is_some_and(Decimal::is_long)
    };
    if is_fixed(a, &decimals.0, &x) || is_fixed(b, &decimals.1, &y) {
        return Some((spelled_out(a), spelled_out(b)));
    }
    let singles = as_f32(&x).zip(as_f32(&y)).filter(|(x, y)| x != y);
    Some(singles.filter(|_| are_plainly_f32([&x, &y].map(float))).unwrap_or((x, y)))
}

/// As [`retype`], where the writer's floats are `f32`s. Large ones are printed as whole numbers.
pub fn retype_f32(a: &Value, b: &Value) -> Option<(Value, Value)> {
    let single = |value: &Value| {
        let (single, decimal) = (as_f32(value)?, exact(value)?);
        let Value::F32(bits) = single else { return None };
        decimal.spells_within(f32::from_bits(bits), F32_DIGITS).then_some(single)
    };
    let may_be_one =
        matches!((a, b), (Value::Integer(x), Value::Integer(y)) if *x as f32 == *y as f32);
    let singles = may_be_one.then(|| single(a).zip(single(b))).flatten();
    singles.or_else(|| retype(a, b))
}

/// A double as a decimal, for beside one that no double is.
fn spelled_out(value: &Value) -> Value {
    match float(value) {
        Some(number) if (DENSE..1e38).contains(&number.abs()) => Value::Integer(number as i128),
        Some(number) => Value::Word(format!("{number:?}")),
        None => value.clone(),
    }
}

/// Two strings are equal only as NaNs or infinities. Other floats in them get their distance.
fn texts(a: &str, b: &str) -> Option<(Value, Value)> {
    let mut numbers = Numbers::new(Style { has_hex_words: true, ..Style::default() });
    let is_float = |text: &str| !text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
    let (x, y) = (numbers.read_bare(a)?, numbers.read_bare(b)?);
    let are_floats =
        matches!((&x, &y), (Value::F32(_), Value::F32(_)) | (Value::F64(_), Value::F64(_)));
    let are_names = ![a, b].iter().any(|text| text.contains(char::is_numeric));
    let counts = are_floats && (is_float(a) || is_float(b)) && (x != y || are_names);
    counts.then(|| retype(&x, &y).unwrap_or((x, y)))
}

/// Whether two numbers are both `f32`s printed in one of the usual ways, and one of them has too
/// many digits for that to be chance.
fn are_plainly_f32(numbers: [Option<f64>; 2]) -> bool {
    let numbers = || numbers.into_iter().flatten().filter(|number| number.is_finite());
    let is_telling = |number: f64| {
        let digits = format!("{:e}", number.abs()).find('e').unwrap_or(0).saturating_sub(1);
        digits >= 7 || narrow(number).is_subnormal()
    };
    let all_print_as =
        |print: fn(f32) -> Option<f64>| numbers().all(|x| print(narrow(x)) == Some(x));
    (all_print_as(|single| Some(single.into()))
        || all_print_as(|single| format!("{single:e}").parse().ok())
        || all_print_as(|single| format!("{single:.8e}").parse().ok()))
        && numbers().any(is_telling)
}
