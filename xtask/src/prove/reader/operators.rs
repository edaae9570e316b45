//! Rust's own operators, methods and constants.
//!
//! Floats become terms of the script. Work on bits is only carried out, at each sample.

use std::f64::consts;

use anyhow::{Result, bail};
use syn::BinOp;

use super::Value::{self, Below, Bool, Integer, List, Number, Real, Samples};
use crate::prove::script::float;

pub fn constant(path: &str) -> Option<Value> {
    Some(match path.trim_start_matches("core::f64::consts::") {
        "PI" => Number(consts::PI),
        "FRAC_PI_2" => Number(consts::FRAC_PI_2),
        "FRAC_1_PI" => Number(consts::FRAC_1_PI),
        "FRAC_PI_4" => Number(consts::FRAC_PI_4),
        "LOG2_E" => Number(consts::LOG2_E),
        "LN_2" => Number(consts::LN_2),
        "LOG2_10" => Number(consts::LOG2_10),
        "f64::INFINITY" | "f32::INFINITY" => Number(f64::INFINITY),
        "f64::EPSILON" => Number(f64::EPSILON),
        "f64::MIN_POSITIVE" => Number(f64::MIN_POSITIVE),
        "f32::MIN_POSITIVE" => Number(f32::MIN_POSITIVE.into()),
        // Each lane of a vector takes the same steps as a scalar.
        "L::IS_VECTOR" => Bool(false),
        "u64::MAX" => Integer(u64::MAX.into()),
        _ => return None,
    })
}

/// Which way a branch goes. Gappa must prove that it always does.
pub fn decide(condition: &Value) -> Result<bool> {
    match *condition {
        Bool(truth) => Ok(truth),
        Below(x, limit, sense) => Ok(float::is_below(x, limit) == sense),
        _ => bail!("a branch must compare a float with a constant"),
    }
}

fn word(integer: i128) -> Value {
    Integer((integer as u64).into())
}

pub fn binary(operator: BinOp, left: &Value, right: &Value) -> Result<Value> {
    use BinOp::*;
    Ok(match (operator, left, right) {
        (Add(_), Number(a), Number(b)) => Number(a + b),
        (Sub(_), Number(a), Number(b)) => Number(a - b),
        (Mul(_), Number(a), Number(b)) => Number(a * b),
        (Div(_), Number(a), Number(b)) => Number(a / b),
        (Lt(_), Number(a), Number(b)) => Bool(a < b),
        (Le(_), Number(a), Number(b)) => Bool(a <= b),
        (Gt(_), Number(a), Number(b)) => Bool(a > b),
        (Ge(_), Number(a), Number(b)) => Bool(a >= b),
        (Eq(_), Number(a), Number(b)) => Bool(a == b),

        (Add(_), Real(_) | Number(_), Real(_) | Number(_)) => {
            float::add(left.real()?, right.real()?).into()
        }
        (Sub(_), Real(_) | Number(_), Real(_) | Number(_)) => {
            float::add(left.real()?, -right.real()?).into()
        }
        (Mul(_), Real(_) | Number(_), Real(_) | Number(_)) => {
            float::multiply(left.real()?, right.real()?).into()
        }
        (Div(_), Real(_) | Number(_), Real(_) | Number(_)) => {
            float::divide(left.real()?, right.real()?).into()
        }
        (Lt(_), &Real(x), &Number(limit)) => Below(x, limit, true),
        (Le(_), &Real(x), &Number(limit)) => Below(x, limit.next_up(), true),
        (Gt(_), &Real(x), &Number(limit)) => Below(x, limit.next_up(), false),
        (Ge(_), &Real(x), &Number(limit)) => Below(x, limit, false),
        (Eq(_), &Real(x), Number(0.0)) => Below(x.abs(), 0f64.next_up(), true),

        (Add(_), Integer(a), Integer(b)) => Integer(a + b),
        (Sub(_), Integer(a), Integer(b)) => Integer(a - b),
        (Mul(_), Integer(a), Integer(b)) => Integer(a * b),
        (Div(_), Integer(a), Integer(b)) => Integer(a / b),
        (Rem(_), Integer(a), Integer(b)) => Integer(a % b),
        (Shl(_), Integer(a), Integer(b)) => word(a << b),
        (Shr(_), Integer(a), Integer(b)) => Integer(a >> b),
        (BitAnd(_), Integer(a), Integer(b)) => Integer(a & b),
        (BitOr(_), Integer(a), Integer(b)) => Integer(a | b),
        (BitXor(_), Integer(a), Integer(b)) => Integer(a ^ b),
        (Le(_), Integer(a), Integer(b)) => Bool(a <= b),
        (Lt(_), Integer(a), Integer(b)) => Bool(a < b),
        (Gt(_), Integer(a), Integer(b)) => Bool(a > b),
        (BitAnd(_), Bool(a), Bool(b)) => Bool(a & b),
        (BitOr(_), Bool(a), Bool(b)) => Bool(a | b),

        _ if left.varies() || right.varies() => {
            Value::each(|i| binary(operator, &left.at(i), &right.at(i)))?
        }
        _ => bail!("the prover cannot read this operator"),
    })
}

/// A method, a cast or a built-in function.
pub fn method(name: &str, arguments: &[Value]) -> Result<Value> {
    let compare = |operator: fn() -> BinOp| binary(operator(), &arguments[0], &arguments[1]);
    Ok(match (name, arguments) {
        ("into" | "as f64", [same @ (Real(_) | Number(_))]) => same.clone(),
        ("Float::new" | "Mask::new" | "isolated", [same]) => same.clone(),
        ("below", _) => compare(|| BinOp::Lt(Default::default()))?,
        ("at_most", _) => compare(|| BinOp::Le(Default::default()))?,
        ("above", _) => compare(|| BinOp::Gt(Default::default()))?,
        ("at_least", _) => compare(|| BinOp::Ge(Default::default()))?,
        ("equals", _) => compare(|| BinOp::Eq(Default::default()))?,
        ("select", [condition @ (Bool(_) | Below(..)), yes, no]) => {
            if decide(condition)? { yes } else { no }.clone()
        }

        ("is_within", [Number(x), Number(low), Number(high)]) => Bool((low..high).contains(&x)),
        ("lesser", [Number(a), Number(b)]) => Number(a.min(*b)),
        ("greater", [Number(a), Number(b)]) => Number(a.max(*b)),
        ("with_only", &[Number(x), Integer(mask)]) => {
            Number(f64::from_bits(x.to_bits() & mask as u64))
        }
        ("with_also", &[Number(x), Integer(bits)]) => {
            Number(f64::from_bits(x.to_bits() | bits as u64))
        }
        ("neg", [Number(x)]) => Number(-x),
        ("abs", [Number(x)]) => Number(x.abs()),
        ("sqrt", [Number(x)]) => Number(x.sqrt()),
        ("copysign", [Number(x), Number(sign)]) => Number(x.copysign(*sign)),
        ("to_bits", [Number(x)]) => Integer(x.to_bits().into()),

        ("lesser" | "greater", [a @ (Real(_) | Number(_)), b @ (Real(_) | Number(_))]) => {
            Real(float::sort(a.real()?, b.real()?)[usize::from(name == "greater")])
        }
        ("neg", &[Real(x)]) => Real(-x),
        ("abs", &[Real(x)]) => Real(float::abs(x)),
        ("sqrt", &[Real(x)]) => Real(float::root(x)),
        ("copysign", &[Number(x), Real(sign)]) => {
            Number(if float::is_negative(sign) { -x.abs() } else { x.abs() })
        }
        ("copysign", &[Real(x), Real(sign)]) => {
            Real(if float::is_negative(sign) == float::is_negative(x) { x } else { -x })
        }
        ("copysign", [Real(x), sign @ Samples(_)]) => {
            let is_positive = sign.samples()?.iter().all(|sample| *sample > 0);
            anyhow::ensure!(is_positive, "the case must take the sign from positive numbers");
            Real(float::abs(*x))
        }

        ("f64::from_bits" | "Float::from_bits", &[Integer(bits)]) => {
            Number(f64::from_bits(bits as u64))
        }
        ("as f64", &[Integer(x)]) => Number(x as f64),
        ("as u64", &[Integer(x)]) => word(x),
        ("as u32", &[Integer(x)]) => Integer((x as u32).into()),
        ("count_from", [Integer(x), Integer(bias)]) => Number((x - bias) as f64),
        ("times", [Integer(a), Integer(b)]) => Integer(a * b),
        ("has_any_of", [Integer(a), Integer(b)]) => Bool(a & b != 0),
        ("neg", [Integer(x)]) => Integer(-x),
        ("ilog2", [Integer(x)]) => Integer(x.ilog2().into()),
        ("wrapping_add", [Integer(a), Integer(b)]) => word(a + b),
        ("wrapping_sub", [Integer(a), Integer(b)]) => word(a - b),
        ("not", [Bool(truth)]) => Bool(!truth),

        ("len", [List(elements)]) => Integer(elements.len() as i128),
        ("row" | "word", [Integer(index), List(rows)]) => {
            let (index, last) = (*index as usize, rows.len() - 1);
            rows[if rows.len().is_power_of_two() { index & last } else { last.min(index & 0x7fff) }]
                .clone()
        }
        ("index", [list @ List(_), Integer(index)]) => list.get(&index.to_string())?,

        _ if arguments.iter().any(Value::varies) => {
            Value::each(|i| method(name, &arguments.iter().map(|it| it.at(i)).collect::<Vec<_>>()))?
        }
        _ => bail!("the prover cannot read `{name}`"),
    })
}
