//! The right answers, from MPFR.

use std::cmp::Ordering;

use rug::Float;
use rug::float::Round;
use rug::ops::PowAssignRound;

use super::catalog::{Arguments, Function};
use super::width::{Pattern, Width};

/// The function's value, truncated to `precision` bits (at least 53), and whether that is exact.
pub fn truncated(family: &str, [x, y]: [f64; 2], precision: u32) -> (Float, bool) {
    let mut value = Float::with_val(precision, x);
    let second = || Float::with_val(53, y);
    let direction = match family {
        "sin" => value.sin_round(Round::Zero),
        "cos" => value.cos_round(Round::Zero),
        "exp" => value.exp_round(Round::Zero),
        "log" => value.ln_round(Round::Zero),
        "sqrt" => value.sqrt_round(Round::Zero),
        "tan" => value.tan_round(Round::Zero),
        "asin" => value.asin_round(Round::Zero),
        "acos" => value.acos_round(Round::Zero),
        "atan" => value.atan_round(Round::Zero),
        "sinh" => value.sinh_round(Round::Zero),
        "cosh" => value.cosh_round(Round::Zero),
        "tanh" => value.tanh_round(Round::Zero),
        "asinh" => value.asinh_round(Round::Zero),
        "acosh" => value.acosh_round(Round::Zero),
        "atanh" => value.atanh_round(Round::Zero),
        "exp2" => value.exp2_round(Round::Zero),
        "exp10" => value.exp10_round(Round::Zero),
        "log2" => value.log2_round(Round::Zero),
        "log10" => value.log10_round(Round::Zero),
        "cbrt" => value.cbrt_round(Round::Zero),
        "sinpi" => value.sin_pi_round(Round::Zero),
        "cospi" => value.cos_pi_round(Round::Zero),
        "expm1" => value.exp_m1_round(Round::Zero),
        "log1p" => value.ln_1p_round(Round::Zero),
        "tanpi" => value.tan_pi_round(Round::Zero),
        "asinpi" => value.asin_pi_round(Round::Zero),
        "acospi" => value.acos_pi_round(Round::Zero),
        "atanpi" => value.atan_pi_round(Round::Zero),
        "exp2m1" => value.exp2_m1_round(Round::Zero),
        "exp10m1" => value.exp10_m1_round(Round::Zero),
        "log2p1" => value.log2_1p_round(Round::Zero),
        "log10p1" => value.log10_1p_round(Round::Zero),
        "erf" => value.erf_round(Round::Zero),
        "erfc" => value.erfc_round(Round::Zero),
        "tgamma" => value.gamma_round(Round::Zero),
        "lgamma" => value.ln_abs_gamma_round(Round::Zero).1,
        "atan2pi" => value.atan2_pi_round(&second(), Round::Zero),
        // IEEE 754 and C23 keep the sign of zero, and MPFR does not.
        "rsqrt" if x == 0.0 => value.recip_round(Round::Zero),
        "rsqrt" => value.recip_sqrt_round(Round::Zero),
        "hypot" => value.hypot_round(&second(), Round::Zero),
        "atan2" => value.atan2_round(&second(), Round::Zero),
        "pow" => value.pow_assign_round(&second(), Round::Zero),
        _ => panic!("`{family}` needs a line in the oracle"),
    };
    (value, direction == Ordering::Equal)
}

/// The function's value, to 64 bits and a half.
///
/// An inexact value gets one more bit, set. It then lies on the same side of every midpoint as the
/// true one, so a conversion rounds once in effect, among the subnormals too.
pub fn value(function: &Function, arguments: Arguments) -> Float {
    let (mut value, exact) = truncated(function.family, function.decode(arguments), 64);
    if !exact && value.is_normal() {
        value.set_prec(65);
        if value.is_sign_negative() { value.next_down() } else { value.next_up() }
    }
    value
}

/// The correctly rounded result's bits.
pub fn expected(function: &Function, arguments: Arguments) -> u64 {
    rounded(&value(function, arguments), function.width)
}

/// The bits of the nearest float, with the canonical NaN.
pub fn rounded(value: &Float, width: Width) -> u64 {
    match width {
        Width::Single if value.is_nan() => 0x7fc0_0000,
        Width::Double if value.is_nan() => 0x7ff8_0000_0000_0000,
        // rug's conversion would round a subnormal twice.
        Width::Single if value.get_exp().is_some_and(|exponent| exponent < f32::MIN_EXP) => {
            ((value.clone() << 149_u32).round_even() >> 149_u32).to_f32().to_pattern()
        }
        Width::Single => value.to_f32().to_pattern(),
        Width::Double => value.to_f64().to_pattern(),
    }
}
