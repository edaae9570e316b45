//! √(x² + y²). The fast paths are good to 2^-52 (`f32`) and 2^-74 (`f64`).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::prelude::*;

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>, y: Float<L>) -> SingleEstimate<L> {
    given!((x * x + y * y).is_within(two_to(-252), f64::INFINITY), length_single(x, y))
}

/// The squares are exact; the sum and the root round.
#[inline(always)]
fn length_single<L: Lanes>(x: Float<L>, y: Float<L>) -> SingleEstimate<L> {
    SingleEstimate::new((x * x + y * y).sqrt(), 52)
}

/// With a head h of 26 bits, √v = h + (v - h²)/(√v + h). The quotient is below 2^-25 of the root and
/// takes five roundings: 2^-75.5. The sum of squares is good to 2^-75, of which the root keeps half.
#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>, y: Float<L>) -> DoubleEstimate<L> {
    given!((x.abs() + y.abs()).is_within(two_to(-450), two_to(499)), {
        let (first, second) = (Short::new(x).squared(), Short::new(y).squared());
        let square = Pair::sum(first.hi, second.hi).plus(first.lo + second.lo);
        let whole = Short::new((square.hi + square.lo).sqrt());
        let remainder = (square.hi - whole.head * whole.head) + square.lo;
        let value = Pair { hi: whole.head, lo: remainder / (whole.value + whole.head) };
        DoubleEstimate::new(value, value.hi * two_to(-74))
    })
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, y: Float<L>, format: Format) -> Answer<L> {
    let sum = x.abs() + y.abs();
    cases! {
        x.equals(0.0) & y.equals(y) | y.equals(0.0) & x.equals(x) => sum,
        else if format.is_single() {
            length_single(x, y).round_gradually()
        } else {
            // The squares underflow, but the length does not.
            let up = two_to(600);
            given!(sum.is_within(two_to(-1020), two_to(-400)), double(x * up, y * up).scaled(1.0 / up)).round()
        },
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
