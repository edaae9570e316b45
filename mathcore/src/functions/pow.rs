//! x^y = e^(y·ln|x|), with the sign of an odd power. The logarithm's error is magnified by y, so
//! the `f64` bound is computed for each call.

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::exponential::{SINGLE_STEPS, exp_double, exp_single};
use crate::fast::logarithm::{log_double, log2_for_pow, widen_positive};
use crate::fast::{DoubleEstimate, Short, SingleEstimate, flip_sign, nearest};
use crate::format::{Format, two_to};

/// The result's sign in the top bit, and whether there is a real result.
#[inline(always)]
fn sign(positive_base: bool, y: f64) -> (u64, bool) {
    if positive_base {
        return (0, true);
    }
    let whole = nearest(y, 1.0);
    (whole.index << 63, (whole.value == y) & (y.abs() < two_to(51)))
}

#[inline(always)]
pub fn single(x: f32, y: f32) -> SingleEstimate {
    single_with_double_exponent(x, y as f64)
}

/// The logarithm is good to 2^-46.5. An exponent of up to 87.4 makes that 2^-39.9, and the
/// exponential adds 2^-39.1.
#[inline(always)]
pub fn single_with_double_exponent(x: f32, y: f64) -> SingleEstimate {
    let (sign, real) = sign(x > 0.0, y);
    let (size, normal) = widen_positive(x.abs());
    let steps = (y * SINGLE_STEPS) * log2_for_pow(size);
    SingleEstimate {
        value: flip_sign(exp_single(steps), sign),
        good_bits: 38,
        valid: real & normal & (steps.abs() < 125.9 * SINGLE_STEPS),
    }
}

/// An absolute error in y·ln|x| is a relative one in the result, whose unscaled value is below 2.
/// The product errs by 2^-75.2 of itself and its low part costs 2^-74.6, both within the 2^-71
/// that the logarithm's bound has for them.
#[inline(always)]
pub fn double(x: f64, y: f64) -> DoubleEstimate {
    let (sign, real) = sign(x > 0.0, y);
    let logarithm = log_double(x.abs());
    let power = exp_double(logarithm.value.shorten().times(Short::new(y)));
    DoubleEstimate {
        value: power.value,
        error: power.error + logarithm.error * (2.25 * y.abs()),
        scale: flip_sign(power.scale, sign),
        valid: real & logarithm.valid & power.valid,
    }
}

#[inline(always)]
pub const fn exact(x: Argument, y: Argument, format: Format) -> u64 {
    if y.is_zero() || x.has_magnitude(1.0) && !x.is_negative() {
        return format.one();
    }
    if x.is_nan() || y.is_nan() {
        return format.nan();
    }
    let extreme_base = x.is_zero() || x.is_infinite();
    if x.is_negative() && !extreme_base && !y.is_integer() {
        return format.nan();
    }
    let sign = format.sign(x.is_negative() && y.is_odd_integer());
    if x.has_magnitude(1.0) {
        sign | format.one()
    } else if extreme_base || y.is_infinite() {
        let grows = x.is_below(1.0) == y.is_negative();
        sign | if grows { format.infinity() } else { 0 }
    } else {
        sign | settle!(format, exactly(x, y), wide(x, y))
    }
}

/// |x|^y, if it is a number of at most 63 bits times a power of two, and |y| < 2^11.
///
/// With y = n/2^k and n odd, x must be a square k times over. Its odd part must be 1 if y < 0.
pub const fn exactly(x: Argument, y: Argument) -> Option<Wide<1>> {
    if !y.is_below(2048.0) || !y.is_multiple_of_two_to(-10) {
        return None;
    }
    let ((mut odd, mut twos), mut roots) = (x.odd_part(), 0);
    while !y.is_multiple_of_two_to(-roots) {
        match exact::roots::whole_root(odd as u128) {
            Some(root) if twos % 2 == 0 => (odd, twos, roots) = (root, twos / 2, roots + 1),
            _ => return None,
        }
    }
    let count = y.wide::<1>().scale(roots).nearest_integer() as i32;
    match odd.checked_pow(count.unsigned_abs()) {
        Some(power) if count > 0 || odd == 1 => Some(Wide::from_integer(power).scale(twos * count)),
        _ => None,
    }
}

/// |x|^y. A result far beyond every format's range is replaced by another such.
pub const fn wide<const N: usize>(x: Argument, y: Argument) -> Wide<N> {
    let exponent = exact::logarithm::log(x.wide().abs()).mul(y.wide());
    if exponent.exponent >= 10 {
        return Wide::ONE.scale(if exponent.negative { -2000 } else { 2000 });
    }
    exact::exponential::exp(exponent)
}
