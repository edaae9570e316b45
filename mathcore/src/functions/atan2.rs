//! The angle of the point (x, y). The fast paths are good to 2^-37 (`f32`) and 2^-65.6 (`f64`).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::arctangent::{angle_double, angle_single, fold};
use crate::fast::prelude::*;
use crate::format::Unpacked;
use crate::tables::series::PI;

/// Nearer than this to an axis, the angle is not told from the axis or from the slope.
const FLAT: f64 = two_to(-70);

#[inline(always)]
pub fn single<L: Lanes>(y: Float<L>, x: Float<L>) -> SingleEstimate<L> {
    angle_single(y, x, 1.0)
}

#[inline(always)]
pub fn double<L: Lanes>(y: Float<L>, x: Float<L>) -> DoubleEstimate<L> {
    angle_double(y, x)
}

#[inline(always)]
pub fn edges<L: Lanes>(y: Float<L>, x: Float<L>, format: Format) -> Answer<L> {
    let on_axis = near_axis(y, x, core::f64::consts::PI);
    either!(
        on_axis.certain,
        on_axis,
        cases! {
            (y.abs() / FLAT).below(x) & (y / x).abs().above(least_normal(format)) => y / x,
            else in_double!(format, double(y * into_range(y, x), x * into_range(y, x))),
        }
    )
}

/// The results that round to a multiple of a quarter turn.
#[inline(always)]
pub fn near_axis<L: Lanes>(y: Float<L>, x: Float<L>, half_turn: f64) -> Answer<L> {
    cases! {
        y.equals(0.0) & x.equals(x) | (y.abs() / FLAT).below(-x) => if_negative(x, half_turn).copysign(y),
        (x.abs() / FLAT).below(y.abs()) => signed(0.5 * half_turn, y),
    }
}

/// A power of two that takes a very short or long vector into the fast path's domain.
#[inline(always)]
pub fn into_range<L: Lanes>(y: Float<L>, x: Float<L>) -> Float<L> {
    fold(y, x).1.below(1.0).select(two_to(900), two_to(-200))
}

#[inline(always)]
pub const fn exact(y: Argument, x: Argument, format: Format) -> u64 {
    if y.is_nan() || x.is_nan() {
        return format.nan();
    }
    match special_eighths(y, x) {
        Some(0) => format.sign(y.is_negative()),
        Some(eighths) => format.sign(y.is_negative()) | settle!(format, eighths_of_turn(eighths)),
        None if is_nearly_the_quotient(y, x) => {
            format.round(just_under_quotient(y.unpack(), x.unpack()))
        }
        None => settle!(format, wide(y, x)),
    }
}

/// The angle's magnitude in eighths of a turn, if a coordinate is zero or infinite.
#[inline(always)]
pub const fn special_eighths(y: Argument, x: Argument) -> Option<i64> {
    if y.is_infinite() && x.is_infinite() {
        Some(if x.is_negative() { 3 } else { 1 })
    } else if y.is_zero() || x.is_infinite() {
        Some(if x.is_negative() { 4 } else { 0 })
    } else if x.is_zero() || y.is_infinite() {
        Some(2)
    } else {
        None
    }
}

/// Whether x is positive and |y/x| < 2^-61.
#[inline(always)]
pub const fn is_nearly_the_quotient(y: Argument, x: Argument) -> bool {
    !x.is_negative() && y.unpack().exponent < x.unpack().exponent - 61
}

const fn eighths_of_turn<const N: usize>(count: i64) -> Wide<N> {
    PI.resize().mul(Wide::from_integer(count)).scale(-2)
}

/// A number slightly nearer to zero than y/x, which rounds like the angle when y/x < 2^-61.
///
/// The angle is then within 2^-123 of the quotient, and a quotient that is not on a midpoint is
/// 2^-107 away from it. A subnormal one can be on a midpoint, and must not be taken for a tie.
const fn just_under_quotient(y: Unpacked, x: Unpacked) -> Unpacked {
    let smaller = y.significand <= x.significand;
    let dividend = (y.significand as u128) << (63 + smaller as u32);
    // Its top bit is set already. Saying so spares the program a panic.
    let divisor = x.significand | 1 << 63;
    Unpacked {
        negative: y.negative,
        exponent: y.exponent - x.exponent - smaller as i32,
        significand: ((dividend - 1) / divisor as u128) as u64 | 1,
    }
}

pub const fn wide<const N: usize>(y: Argument, x: Argument) -> Wide<N> {
    exact::arctangent::angle(y.wide(), x.wide())
}
