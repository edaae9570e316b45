//! JSON's numbers, which have spellings but no types.

use samebits_harness::Value;

/// Below this, every integer is a double.
const DENSE: f64 = (1_u64 << 53) as f64;
/// Enough to tell any two doubles apart; 9 do so for `f32`.
const MOST_DIGITS: usize = 17;

/// A whole number is an integer, however it is spelled, unless it is large and spelled as a double.
pub fn parse(token: &str) -> Option<Value> {
    match (token.parse::<i128>(), token.parse::<u128>()) {
        (Ok(0), _) if token.starts_with('-') => return Some(double(-0.0)),
        (Ok(integer), _) => return Some(Value::Integer(integer)),
        // As a trace holds it.
        (_, Ok(huge)) => return Some(Value::Word(huge.to_string())),
        _ => {}
    }
    let number = token.parse::<f64>().ok().or_else(|| as_c_prints_it(token))?;
    Some(match number.abs() {
        _ if number.to_bits() == (-0.0_f64).to_bits() => double(number),
        0.0..DENSE if number == (number as i64) as f64 => Value::Integer(number as i128),
        DENSE..2e19 => match whole(token) {
            Some(integer) if !spells(integer, number) => Value::Integer(integer),
            _ => double(number),
        },
        _ => double(number),
    })
}

/// A token's `number`, given that its writer's floats are `f32`s.
pub fn narrowed(token: &str, number: Value) -> Value {
    let is_float = match number {
        // A large f32 is whole, and its short spelling is another whole number.
        Value::Integer(integer) => {
            integer.unsigned_abs() > 1 << 24 && token.contains(['.', 'e', 'E'])
        }
        _ => matches!(number, Value::F64(_)),
    };
    as_f32(&number).filter(|_| is_float).unwrap_or(number)
}

/// What `printf` writes besides `nan` and `inf`.
fn as_c_prints_it(token: &str) -> Option<f64> {
    let word = token.trim_start_matches(['-', '+']).to_ascii_lowercase();
    if word.starts_with("1.#inf") {
        return Some(if token.starts_with('-') { f64::NEG_INFINITY } else { f64::INFINITY });
    }
    let starts = ["nan(", "1.#ind", "1.#qnan", "1.#snan"];
    starts.iter().any(|start| word.starts_with(start)).then_some(f64::NAN)
}

fn double(number: f64) -> Value {
    Value::F64(if number.is_nan() { 0x7ff8 << 48 } else { number.to_bits() })
}

/// A decimal's exact value, if that is an integer.
fn whole(decimal: &str) -> Option<i128> {
    let (mantissa, exponent) = decimal.split_once(['e', 'E']).unwrap_or((decimal, "0"));
    let (units, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = [units, fraction].concat();
    let significant = digits.trim_end_matches('0');
    let shift = (digits.len() - significant.len()) as i64 - fraction.len() as i64;
    let power = exponent.parse::<i64>().ok()?.checked_add(shift)?.try_into().ok()?;
    significant.parse::<i128>().ok()?.checked_mul(10_i128.checked_pow(power)?)
}

/// Whether a program could print the large double `number` as `integer`.
fn spells(integer: i128, number: f64) -> bool {
    let printed = [format!("{number:e}"), format!("{number:.*e}", MOST_DIGITS - 1)];
    number as i128 == integer || printed.iter().any(|text| whole(text) == Some(integer))
}

/// Whether a number is this integer, or a large double that could be printed as it.
pub fn is_integer(value: &Value, integer: i128) -> bool {
    match *value {
        Value::F64(bits) => {
            let number = f64::from_bits(bits);
            number.abs() >= DENSE && integer as f64 == number && spells(integer, number)
        }
        _ => *value == Value::Integer(integer),
    }
}

pub fn tick(value: &Value) -> Option<u64> {
    match *value {
        Value::Integer(integer) => integer.try_into().ok(),
        Value::F64(bits) if f64::from_bits(bits) >= DENSE => {
            whole(&format!("{:e}", f64::from_bits(bits)))?.try_into().ok()
        }
        // Some writers put all 64-bit integers in quotes.
        Value::Word(ref word) => word.trim_matches('"').parse().ok(),
        _ => None,
    }
}

/// The nearest double to a number. Some writers put the values that JSON lacks in quotes.
pub fn as_f64(value: &Value) -> Option<Value> {
    match value {
        Value::F64(_) => Some(value.clone()),
        Value::Integer(integer) => Some(double(*integer as f64)),
        Value::Word(word) => match word.trim_matches('"').parse::<f64>() {
            Ok(number) if !word.starts_with('"') || !word.contains(char::is_numeric) => {
                Some(double(number))
            }
            _ => None,
        },
        _ => None,
    }
}

/// The nearest `f32` to a number, unless it is out of that type's range.
pub fn as_f32(value: &Value) -> Option<Value> {
    let wide = float(&as_f64(value)?)?;
    let single = narrow(wide);
    let fits = single.is_finite() == wide.is_finite() && (single == 0.0) == (wide == 0.0);
    fits.then(|| Value::F32(if single.is_nan() { 0x7fc0_0000 } else { single.to_bits() }))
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

/// The types in which two JSON numbers are compared and shown, where those are not their own.
pub fn retype(a: &Value, b: &Value) -> Option<(Value, Value)> {
    let is_text = |value: &Value| matches!(value, Value::Word(word) if word.starts_with('"'));
    match (a, b) {
        _ if is_text(a) || is_text(b) => return None,
        (Value::F32(_), _) => return Some((a.clone(), as_f32(b)?)),
        (_, Value::F32(_)) => return Some((as_f32(a)?, b.clone())),
        (Value::F64(_), _) | (_, Value::F64(_)) => {}
        _ => return None,
    }
    let (x, y) = (as_f64(a)?, as_f64(b)?);
    if x == y {
        // Such as 2^53 + 1 against 2^53.0, which a double cannot tell apart.
        let exact = |value: &Value| match value {
            Value::F64(bits) => Value::Integer(f64::from_bits(*bits) as i128),
            other => other.clone(),
        };
        let is_apart = |integer: &Value, other| matches!(*integer, Value::Integer(n) if n.unsigned_abs() >> 64 == 0 && !is_integer(other, n));
        return Some(if is_apart(a, b) || is_apart(b, a) { (exact(a), exact(b)) } else { (x, y) });
    }
    let singles = as_f32(&x).zip(as_f32(&y)).filter(|(x, y)| x != y);
    Some(singles.filter(|_| are_plainly_f32([&x, &y].map(float))).unwrap_or((x, y)))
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
