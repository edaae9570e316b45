//! √(x² + y²). The fast paths are good to 2^-52 (`f32`) and 2^-74 (`f64`).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::{DoubleEstimate, Pair, Short, SingleEstimate, root, widen};
use crate::format::{Format, two_to};

/// The squares are exact; the sum and the root round.
#[inline(always)]
pub fn single(x: f32, y: f32) -> SingleEstimate {
    let square = widen(x) * widen(x) + widen(y) * widen(y);
    SingleEstimate {
        value: root(square),
        good_bits: 52,
        valid: (square >= two_to(-252)) & (square < f64::INFINITY),
    }
}

/// With a head h of 26 bits, √v = h + (v - h²)/(√v + h). The quotient is below 2^-25 of the root and
/// takes five roundings: 2^-75.5. The sum of squares is good to 2^-75, of which the root keeps half.
#[inline(always)]
pub fn double(x: f64, y: f64) -> DoubleEstimate {
    let (first, second) = (Short::new(x).squared(), Short::new(y).squared());
    let square = Pair::sum(first.hi, second.hi).plus(first.lo + second.lo);
    let whole = Short::new(root(square.hi + square.lo));
    let remainder = (square.hi - whole.head * whole.head) + square.lo;
    let value = Pair { hi: whole.head, lo: remainder / (whole.value + whole.head) };
    DoubleEstimate {
        value,
        error: value.hi * two_to(-74),
        scale: 1.0,
        valid: (square.hi > two_to(-900)) & (square.hi < two_to(1000)),
    }
}

#[inline(always)]
pub const fn exact(x: Argument, y: Argument, format: Format) -> u64 {
    if x.is_infinite() || y.is_infinite() {
        format.infinity()
    } else if x.is_nan() || y.is_nan() {
        format.nan()
    } else if x.is_zero() && y.is_zero() {
        0
    } else {
        settle!(format, exactly(x, y), wide(x, y))
    }
}

/// The length, if in units of the legs' lowest set bit it is a whole number and they are below 2^61.
pub const fn exactly(x: Argument, y: Argument) -> Option<Wide<1>> {
    if x.is_zero() || y.is_zero() {
        return None;
    }
    let ((_, first), (_, second)) = (x.odd_part(), y.odd_part());
    let unit = if first < second { first } else { second };
    let (x, y) = (x.wide::<2>().scale(-unit), y.wide::<2>().scale(-unit));
    if x.exponent > 60 || y.exponent > 60 {
        return None;
    }
    let (x, y) = (x.nearest_integer() as i128, y.nearest_integer() as i128);
    match exact::roots::whole_root((x * x + y * y) as u128) {
        Some(length) => Some(Wide::from_integer(length).scale(unit)),
        None => None,
    }
}

pub const fn wide<const N: usize>(x: Argument, y: Argument) -> Wide<N> {
    exact::roots::sqrt(x.wide().mul(x.wide()).add(y.wide().mul(y.wide())))
}
