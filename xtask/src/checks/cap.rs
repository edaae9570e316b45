//! Whether a call gets to the exact path's largest size and is still in doubt. None may.

use rug::Float;
use samebits::__private::{Argument, LOST_BITS, functions};

use super::catalog::{Arguments, Function};
use super::oracle;

/// Whether the result is too near a midpoint for 256 bits, and no code of its own answers first.
/// `value` is the oracle's.
pub fn is_reached(function: &Function, call: Arguments, value: &Float) -> bool {
    doubt(function, call, value)
        .is_some_and(|is_tie| !has_own_answer(function.family, function.decode(call), is_tie))
}

/// Whether the result is exactly halfway between two floats.
pub fn is_tie(function: &Function, call: Arguments) -> bool {
    doubt(function, call, &oracle::value(function, call)) == Some(true)
}

/// If the result is too near a midpoint for 256 bits, whether it is on it.
fn doubt(function: &Function, call: Arguments, value: &Float) -> Option<bool> {
    let is_in_doubt = |value: &Float, bits: u32| {
        let error = value.clone() >> bits;
        let [below, above] = [-error.clone(), error].map(|end| Float::with_val(400, value) + end);
        value.is_normal()
            && oracle::rounded(&below, function.width) != oracle::rounded(&above, function.width)
    };
    if !is_in_doubt(value, 62) {
        return None;
    }
    let (value, is_exact) = oracle::truncated(function.family, function.decode(call), 320);
    // Near the zeros of lgamma the error is absolute.
    let cancelled = match function.family {
        "lgamma" => value.get_exp().map_or(0, |exponent| exponent.min(0).unsigned_abs()),
        _ => 0,
    };
    is_in_doubt(&value, 254 - LOST_BITS - cancelled).then_some(is_exact)
}

fn has_own_answer(family: &str, arguments: [f64; 2], is_tie: bool) -> bool {
    let [x, y] = arguments.map(Argument::from_f64);
    let found = match family {
        "atan2" => return functions::atan2::is_nearly_the_quotient(x, y),
        "exp2" => functions::exp2::exactly(x),
        "exp10" => functions::exp10::exactly(x),
        "exp2m1" => functions::exp2m1::exactly(x),
        "exp10m1" => functions::exp10m1::exactly(x),
        "hypot" => functions::hypot::exactly(x, y),
        "pow" => functions::pow::exactly(x, y),
        _ => None,
    };
    is_tie && found.is_some()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checks::catalog::select;

    #[test]
    fn ties_and_near_ties_are_seen_and_need_their_own_answer() {
        for (name, arguments, expected) in [
            ("powf", [4097.0, 2.0], Some(true)),
            ("exp2", [-1075.0, 0.0], Some(true)),
            ("exp2m1", [-54.0, 0.0], Some(true)),
            ("exp10m1", [16.0, 0.0], Some(true)),
            ("atan2", [3.0 * 5e-324, 2.0], Some(false)),
            ("exp10m1", [23.0, 0.0], None),
        ] {
            let function = select(&[name.into()]).unwrap()[0];
            let call = function.encode(arguments);
            let value = oracle::value(function, call);
            assert_eq!(doubt(function, call, &value), expected, "{name}");
            assert!(!is_reached(function, call, &value), "{name}");
        }
        assert!(!has_own_answer("pow", [4097.0, 2.0], false));
        assert!(!has_own_answer("pow", [3.0, 0.5], true));
        assert!(!has_own_answer("sin", [1.0, 0.0], true));
    }
}
