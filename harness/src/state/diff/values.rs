//! When two values count as one.

use samebits_vectors::Value;

/// Whether a value stands for a collection with nothing in it.
pub fn is_empty_collection(value: &Value) -> bool {
    matches!(value, Value::Word(word) if word == "[]" || word == "{}")
}

pub fn same(a: &Value, b: &Value) -> bool {
    a == b || (is_nan(a) && is_nan(b) && size_of_float(a) == size_of_float(b))
}

// By the bits, so that no mode of the FPU has a say.
pub fn is_nan(value: &Value) -> bool {
    match *value {
        Value::F32(bits) => bits << 1 > 0xff << 24,
        Value::F64(bits) => bits << 1 > 0x7ff << 53,
        _ => false,
    }
}

pub fn size_of_float(value: &Value) -> Option<u32> {
    match value {
        Value::F32(_) => Some(32),
        Value::F64(_) => Some(64),
        _ => None,
    }
}

/// The nearest double, if it is a number.
pub fn number(value: &Value) -> Option<f64> {
    match *value {
        Value::F32(bits) => Some(f32::from_bits(bits).into()),
        Value::F64(bits) => Some(f64::from_bits(bits)),
        Value::Integer(integer) => Some(integer as f64),
        _ => None,
    }
}
