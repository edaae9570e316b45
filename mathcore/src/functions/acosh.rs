//! The inverse hyperbolic cosine, ln(x + √(x² - 1)), with the bounds of the logarithm. In `f64`
//! an error of 2^-77/√(x² - 1) joins them, so that the exact path takes over within 2^-22 of 1.

use core::f64::consts::LN_2;

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::hyperbolic::{ANGLE_LIMIT, hyperbolic_angle, quick_angle};
use crate::fast::prelude::*;
use crate::fast::single_logarithm::log_single;

/// The logarithm's argument errs by 2u, against a result that is zero or at least 2^-11.
#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    given!(
        x.is_within(1.0, f64::INFINITY),
        SingleEstimate::new(log_single(x + (x * x - 1.0).sqrt(), LN_2), 37)
    )
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    if L::IS_VECTOR {
        return precise(x);
    }
    given!(x.is_within(1.002, ANGLE_LIMIT), quick_angle(x, ((x - 1.0) * (x + 1.0)).sqrt(), -1.0))
}

#[inline(always)]
pub fn precise<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(
        x.is_within(1.0 + f64::EPSILON, ANGLE_LIMIT),
        hyperbolic_angle(x, ((x - 1.0) * (x + 1.0)).sqrt(), -1.0)
    )
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, format: Format) -> Answer<L> {
    cases! { x.equals(1.0) => 0.0, else in_lone_double!(L, format, precise(x)) }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if x.is_negative() || x.is_below(1.0) {
        format.nan()
    } else if !x.is_finite() {
        x.bits(format)
    } else if x.has_magnitude(1.0) {
        0
    } else {
        settle!(format, wide(x))
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    let t = x.wide().sub(Wide::ONE);
    exact::logarithm::log1p(t.add(exact::roots::sqrt(t.mul(x.wide().add(Wide::ONE)))))
}
