//! The inverse hyperbolic sine, ln(x + √(x² + 1)). The fast paths are good to 2^-37 (`f32`) and, at
//! worst, 2^-54 and then 2^-62.2 (`f64`).

use core::f64::consts::LN_2;

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::hyperbolic::{ANGLE_LIMIT, hyperbolic_angle, quick_angle};
use crate::fast::prelude::*;
use crate::fast::series::{SERIES_LIMIT, odd_series};
use crate::fast::single_logarithm::log_single;
use crate::tables::odd::ASINH;

/// Two terms of the series are good to 2^-39.7 below 2^-9. Above, the logarithm's argument errs by
/// 3u, which is 2^-42.4 of the result.
#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    let size = x.abs();
    let value = either!(
        size.below(two_to(-9)),
        size * (1.0 - size * size * (1.0 / 6.0)),
        log_single(size + (size * size + 1.0).sqrt(), LN_2)
    );
    SingleEstimate::new(value.copysign(x), 37).only_if(size.below(f64::INFINITY))
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    if L::IS_VECTOR {
        return precise(x);
    }
    let size = x.abs();
    given!(
        size.is_within(SERIES_LIMIT, ANGLE_LIMIT),
        quick_angle(size, (size * size + 1.0).sqrt(), 1.0).with_sign_of(x)
    )
}

#[inline(always)]
pub fn precise<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    let size = x.abs();
    given!(
        size.is_within(TINY, ANGLE_LIMIT),
        either!(
            size.below(SERIES_LIMIT),
            odd_series(size, &ASINH),
            hyperbolic_angle(size, (size * size + 1.0).sqrt(), 1.0)
        )
        .with_sign_of(x)
    )
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, format: Format) -> Answer<L> {
    cases! { x.abs().below(TINY) => x, else in_lone_double!(L, format, precise(x)) }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if !x.is_finite() || x.is_tiny() { x.bits(format) } else { settle!(format, wide(x)) }
}

/// ln(1 + |x| + x²/(1 + √(x² + 1))), in which nothing cancels.
pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    let square = x.wide().mul(x.wide());
    let excess = square.div(Wide::ONE.add(exact::roots::sqrt(square.add(Wide::ONE))));
    exact::logarithm::log1p(x.wide().abs().add(excess)).negate_if(x.is_negative())
}
