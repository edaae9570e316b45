//! 1/√x. The fast paths are good to 2^-51 (`f32`) and 2^-72 (`f64`).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::{DoubleEstimate, Pair, Short, SingleEstimate, root, truncate};
use crate::format::{Format, two_to};

/// Two roundings.
#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    SingleEstimate {
        value: 1.0 / root(x as f64),
        good_bits: 51,
        valid: (x > 0.0) & (x < f32::INFINITY),
    }
}

/// y/√(1 - e), where y has 26 bits and e = 1 - x·y² is below 2^-24 and good to 2^-75.5. The series
/// stops before 5e³/16 < 2^-73.6, and its five roundings add 2^-75.6.
#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    let y = truncate(root(x) * (1.0 / x), 26);
    let product = Short::new(x).times(Short::new(y * y));
    let e = (1.0 - product.hi) - product.lo;
    DoubleEstimate {
        value: Pair { hi: y, lo: (y * e) * (0.5 + 0.375 * e) },
        error: y * (0.75 * two_to(-72)),
        scale: 1.0,
        valid: (x > two_to(-900)) & (x < two_to(900)),
    }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if x.is_zero() {
        format.sign(x.is_negative()) | format.infinity()
    } else if x.is_nan() || x.is_negative() {
        format.nan()
    } else if x.is_infinite() {
        0
    } else {
        settle!(format, wide(x))
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    exact::roots::rsqrt(x.wide())
}
