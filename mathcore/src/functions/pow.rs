//! x^y = e^(y·ln|x|), with the sign of an odd power. The logarithm's error is magnified by y, so
//! the `f64` bound is computed for each call.

use core::f64::consts::LOG2_E;

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::exponential::{exp_double, is_out_of_range, out_of_range};
use crate::fast::logarithm::{is_positive_normal, log_double};
use crate::fast::prelude::*;
use crate::fast::single_exponential::{SINGLE_STEPS, signed_exp_single};
use crate::fast::single_logarithm::log2_for_pow;

/// The result's sign as ±1, and whether there is a real result.
#[inline(always)]
fn sign<L: Lanes>(x: Float<L>, y: Float<L>) -> (Float<L>, Mask<L>) {
    either!(x.above(0.0), (Float::new(1.0), Mask::new(true)), {
        let odd = nearest(y, 1.0).index << 63;
        (flip_sign(Float::new(1.0), odd & x.to_bits()), is_multiple(y, 1.0))
    })
}

/// Whether the power is neither 0 nor 2. Those are quickly found, and squares are often ties.
#[inline(always)]
fn is_general<L: Lanes>(y: Float<L>) -> Mask<L> {
    !(y * (y - 2.0)).equals(0.0)
}

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>, y: Float<L>) -> SingleEstimate<L> {
    given!(is_positive_normal(x.abs()), given!(is_general(y), power_single(x, y, 125.9)))
}

/// The logarithm is good to 2^-46.5. An exponent of up to 104.1 makes that 2^-39.7, and the
/// exponential adds 2^-39.1.
#[inline(always)]
fn power_single<L: Lanes>(x: Float<L>, y: Float<L>, most_doublings: f64) -> SingleEstimate<L> {
    let ((sign, real), steps) = (sign(x, y), (y * SINGLE_STEPS) * log2_for_pow(x.abs()));
    given!(
        real & steps.abs().below(most_doublings * SINGLE_STEPS),
        SingleEstimate::new(signed_exp_single(steps, sign), 38)
    )
}

/// An absolute error in y·ln|x| is a relative one in the result, whose unscaled value is below 2.
/// The product errs by 2^-75.2 of itself and its low part costs 2^-74.6, both within the 2^-71
/// that the logarithm's bound has for them.
#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>, y: Float<L>) -> DoubleEstimate<L> {
    given!(is_positive_normal(x.abs()) & is_general(y), {
        let ((sign, real), logarithm) = (sign(x, y), log_double(x.abs()));
        let power = exp_double(logarithm.value.shorten().times(Short::new(y)));
        DoubleEstimate { error: power.error + logarithm.error * (2.25 * y.abs()), ..power }
            .scaled(sign)
            .only_if(real)
    })
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, y: Float<L>, format: Format) -> Answer<L> {
    cases! {
        y.equals(2.0) & x.equals(x) => x * x,
        y.equals(0.0) => 1.0,
        else either!(x.equals(0.0), of_zero(x, y), cases! {
            y.equals(3.0) & is_short(x, format) => x * x * x,
            y.equals(4.0) & is_short(x, format) => (x * x) * (x * x),
            else extreme(x, y, format),
        }),
    }
}

#[inline(always)]
fn of_zero<L: Lanes>(zero: Float<L>, y: Float<L>) -> Answer<L> {
    let whole = nearest(y, 1.0);
    let odd = Float::from_bits(zero.to_bits() & whole.index << 63);
    let value = either!(
        !(zero.to_bits() >> 63).has_any_of(1),
        zero,
        whole.value.equals(y).select(odd, 0.0)
    );
    Answer::new(y.above(0.0).select(value, signed(f64::INFINITY, value)))
        .only_if(y.abs().is_within(TINY, two_to(51)))
}

/// Whether x² is exact, and in `f32` x⁴ too. Every x whose third or fourth power is a tie is short.
#[inline(always)]
fn is_short<L: Lanes>(x: Float<L>, format: Format) -> Mask<L> {
    truncate(x, if format.is_single() { 13 } else { 26 }).equals(x)
}

/// The results that round to zero or infinity, and in `f32` the subnormal ones.
#[inline(always)]
fn extreme<L: Lanes>(x: Float<L>, y: Float<L>, format: Format) -> Answer<L> {
    let ((sign, real), size) = (sign(x, y), x.abs());
    let doublings = if format.is_single() {
        y * log2_for_pow(size)
    } else {
        let Pair { hi, lo } = log_double(size).value;
        (y * LOG2_E) * (hi + lo)
    };
    cases! {
        is_out_of_range(doublings, format) => out_of_range(doublings).copysign(sign),
        else if format.is_single() {
            power_single(x, y, 150.1).round_gradually()
        } else {
            Answer::unknown()
        },
    }
    .only_if(real & is_positive_normal(size))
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
