//! Clues in one field's two numbers: a fill pattern, another width or sign, a clamped conversion.

use samebits_vectors::Value;

use super::Strength::{self, Faint, Strong, Weak};
use super::{Clue, clue};
use crate::state::cause::Cause;
use crate::state::diff::values::number;

/// What allocators and debuggers write, besides one byte over and over.
const FILL_WORDS: [u32; 3] = [0xbaad_f00d, 0xdead_beef, 0xfeee_feee];
/// Any byte is telling four times over. Twice over, only these are.
const FILL_BYTES: [u8; 5] = [0xaa, 0xcc, 0xcd, 0xdd, 0xfe];
/// An integer below this may well be an index or a count, with a type's limit standing for "none".
const SMALL: u128 = 1 << 16;

pub(super) fn read(path: &str, [a, b]: [&Value; 2]) -> Option<(Clue, Strength)> {
    for (value, side) in [(a, "expected"), (b, "actual")] {
        if let Some(bits) = fill(value).filter(|_| are_far_apart(a, b)) {
            let text = format!(
                "the {side} {path} is {bits:#x}, a pattern that fills unwritten or freed memory"
            );
            let strength = if bits >> 16 == 0 { Weak } else { Strong };
            return Some((clue(Cause::Uninitialised, path, text), strength));
        }
    }
    let (&Value::Integer(a), &Value::Integer(b)) = (a, b) else { return None };
    if let Some((how, strength)) = resized(a, b).or(resized(b, a)) {
        let text = format!("{a} and {b} in {path} {how}");
        return Some((clue(Cause::DataModel, path, text), strength));
    }
    let strength = clamped(a, b).or(clamped(b, a))?;
    let text = format!(
        "{path} is {a} against {b}, as when only one CPU clamps a float that is out of an \
         integer's range"
    );
    Some((clue(Cause::Conversion, path, text), strength))
}

/// Whether no drift or miscount leads from one to the other.
pub fn are_far_apart(a: &Value, b: &Value) -> bool {
    let Some((a, b)) = number(a).zip(number(b)) else { return false };
    !(a.is_finite() && b.is_finite()) || (a - b).abs() > a.abs().max(b.abs()) / 256.0
}

/// The pattern, if the value is one.
fn fill(value: &Value) -> Option<u64> {
    let of_32 = |bits: u32| {
        let is_repeated = bits == bits.rotate_left(8) && bits != 0 && bits != u32::MAX;
        (is_repeated || FILL_WORDS.contains(&bits)).then_some(u64::from(bits))
    };
    let of_64 = |bits: u64| of_32(bits as u32).and((bits == bits.rotate_left(32)).then_some(bits));
    let of_16 = |bits: u16| {
        let [low, high] = bits.to_le_bytes();
        (low == high && FILL_BYTES.contains(&low)).then_some(u64::from(bits))
    };
    let own = match *value {
        Value::F32(bits) => return of_32(bits),
        Value::Integer(n) if fits(n, 16) => of_16(n as u16),
        Value::Integer(n) if fits(n, 32) => of_32(n as u32),
        Value::Integer(n) if fits(n, 64) => of_64(n as u64),
        _ => None,
    };
    // Text has no types: the f32 0xcdcdcdcd is printed as the whole number -431602080.
    let float = number(value)?;
    own.or_else(|| of_64(float.to_bits())).or_else(|| of_32((float as f32).to_bits()))
}

/// Whether a signed or an unsigned type of that width holds it.
fn fits(n: i128, bits: u32) -> bool {
    (-(1 << (bits - 1))..1 << bits).contains(&n)
}

/// How `narrow` is `wide` in a type of another size or sign, if it is.
fn resized(narrow: i128, wide: i128) -> Option<(&'static str, Strength)> {
    const MODULO: &str = "agree modulo 2^32, as when long or size_t has 32 bits on one side";
    let limits = [(i32::MAX, i64::MAX), (i32::MIN, i64::MIN)];
    if limits.iter().any(|&(a, b)| (narrow, wide) == (a.into(), b.into())) {
        return Some(("are the limits of a long of 32 bits and of 64", Strong));
    }
    if (-128..0).contains(&narrow) && wide == narrow + 256 {
        return Some(("are the same byte, as when char is signed on one side", Weak));
    }
    if !fits(narrow, 32) || narrow as u32 != wide as u32 {
        return None;
    }
    // A few bits on either side are flags, or whole numbers in fixed point.
    let high = wide.abs_diff(narrow) >> 32;
    match (high.count_ones(), (narrow as u32).count_ones()) {
        (_, 6..) | (6.., 1..) => Some((MODULO, Strong)),
        _ => (high == 1).then_some((MODULO, Weak)),
    }
}

/// Whether one CPU could clamp to `limit` a float that another converts to `other`.
fn clamped(limit: i128, other: i128) -> Option<Strength> {
    let is_wrapped = other.abs_diff(limit) >= SMALL && other.unsigned_abs() >= SMALL;
    for bits in [32, 64].into_iter().filter(|&bits| fits(other, bits)) {
        let (min, max, top) = (-(1 << (bits - 1)), (1 << (bits - 1)) - 1, (1 << bits) - 1);
        // x86 gives the least integer for all that is out of range; Arm gives 0 for NaN.
        if limit == min && (other == max || other == 0) {
            return Some(Strong);
        }
        if is_wrapped && [min, max, top].contains(&limit) {
            return Some(Weak);
        }
    }
    // A negative float wraps to the upper half of an unsigned type, or is clamped to 0. Round
    // numbers there are amounts and flags.
    let upper = [1 << 15..1 << 16, 1 << 31..1 << 32, (1 << 64) - (1 << 48)..1 << 64];
    let is_telling = match limit {
        0 => {
            upper.iter().any(|it| it.contains(&other)) && other % 50 != 0 && other.count_ones() > 3
        }
        -32768 | 32767 => fits(other, 16) && limit.signum() == -other.signum() && other != -1,
        _ => false,
    };
    // All ones is also "none", against the index 0.
    is_telling.then_some(if (other + 1).count_ones() == 1 { Faint } else { Weak })
}
