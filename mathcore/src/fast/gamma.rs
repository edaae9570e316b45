//! ln Γ of a positive number, from a table or from Stirling's series, and the reflection
//! Γ(x) = π / (sin πx · Γ(1 - x)) that serves the negative ones.

use core::f64::consts::LN_2;

use super::expansion::expand;
use super::logarithm::log_double;
use super::prelude::*;
use super::single_logarithm::log2_for_pow;
use crate::tables::gamma::*;

/// Where the `f32` table ends. It starts at ½.
pub const SINGLE_LIMIT: f64 = 64.0;

/// Where the `f64` table ends. It starts at ½.
pub const DOUBLE_LIMIT: f64 = 255.0;

/// The series that Stirling's formula lacks, in 1/x². It errs by less than its next term.
const STIRLING: [f64; 3] = [1.0 / 12.0, -1.0 / 360.0, 1.0 / 1260.0];

/// ln Γ(x), from ½ to [`SINGLE_LIMIT`].
#[inline(always)]
pub fn tabulated_single<L: Lanes>(x: Float<L>) -> Float<L> {
    let centre = nearest_with_bits(x, 5, 0.5);
    polynomial(x - centre.value, &centre.row(&SINGLE_LOG_GAMMA))
}

/// ln Γ(x), from ½ on.
#[inline(always)]
pub fn log_gamma_single<L: Lanes>(x: Float<L>) -> Float<L> {
    either!(x.below(SINGLE_LIMIT), tabulated_single(x), {
        let (inverse, [head, tail]) = (1.0 / x, HALF_LN_TAU);
        ((x - 0.5) * (log2_for_pow(x) * LN_2) - x)
            + ((head + tail) + inverse * polynomial(inverse * inverse, &STIRLING))
    })
}

/// sin(πx)/π, for |x| below 2^51.
#[inline(always)]
pub fn sine_over_pi<L: Lanes>(x: Float<L>) -> Float<L> {
    let whole = nearest(x, 1.0);
    let rest = x - whole.value;
    flip_sign(rest, whole.index << 63) * polynomial(rest * rest, &SINGLE_SINE_OVER_PI)
}

/// -ln |sin(πx)/π| for an x of 24 bits, and whether x is no whole number.
#[inline(always)]
pub fn minus_log_of_sine<L: Lanes>(x: Float<L>) -> (Float<L>, Mask<L>) {
    let rest = (x - nearest(x, 1.0).value).abs();
    let square = rest * rest;
    (log2_for_pow(rest) * -LN_2 - square * polynomial(square, &SINGLE_LOG_SINC), rest.above(0.0))
}

/// The table's point nearest x + `shift`, for a shift of 0 or 1.
#[inline(always)]
pub fn centre<L: Lanes>(x: Float<L>, shift: f64) -> Nearest<L> {
    // An x just under 1/64 must not go up to the point 1/32, from which its distance has 54 bits.
    nearest_with_bits(x + shift * (1.0 - f64::EPSILON), 6, 0.5)
}

/// ln Γ(x + `shift`), from ½ to [`DOUBLE_LIMIT`]. The bound is absolute.
#[inline(always)]
pub fn tabulated<L: Lanes>(x: Float<L>, shift: f64) -> DoubleEstimate<L> {
    let centre = centre(x, shift);
    // The distance is exact, which the sum need not be.
    let value = expand(centre.row(&LOG_GAMMA), x - (centre.value - shift));
    DoubleEstimate::new(value, (x + (shift + 3.0)) * two_to(-70)).only_if(x.below(DOUBLE_LIMIT))
}

/// ln Γ(x + `shift`) = (x + shift - ½)·(ln x - 1) + (shift - ½) + ln √(2π) + 1/12x - …, from
/// [`DOUBLE_LIMIT`] on.
#[inline(always)]
pub fn stirling<L: Lanes>(x: Float<L>, shift: f64) -> DoubleEstimate<L> {
    let (half, inverse, [head, tail]) = (shift - 0.5, 1.0 / x, HALF_LN_TAU);
    let logarithm = log_double(x).value;
    let less_one = Pair { hi: logarithm.hi - 1.0, lo: logarithm.lo };
    let product = Pair { hi: x, lo: Float::new(half) }.shorten().times(less_one.shorten());
    let value = Pair::ordered_sum(product.hi, Float::new(head + half))
        .plus(product.lo)
        .plus(tail + inverse * polynomial(inverse * inverse, &STIRLING));
    DoubleEstimate::new(value, value.hi * (1.25 * two_to(-69))).only_if(x.below(two_to(900)))
}

/// ln π - ln Γ(1 - x), from an estimate of the second term.
#[inline(always)]
pub fn reflect<L: Lanes>(log_gamma: Pair<L>) -> Pair<L> {
    Pair::new(LN_PI).minus(log_gamma)
}
