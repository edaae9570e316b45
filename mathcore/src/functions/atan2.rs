//! The angle of the point (x, y). The fast paths are good to 2^-37 (`f32`) and 2^-66 (`f64`).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::arctangent::{angle_double, angle_single, look_up_cubic};
use crate::fast::{DoubleEstimate, SingleEstimate};
use crate::format::{Format, Unpacked};
use crate::tables::series::PI;

#[inline(always)]
pub fn single(y: f32, x: f32) -> SingleEstimate {
    angle_single(y as f64, x as f64, &look_up_cubic(y as f64, x as f64))
}

#[inline(always)]
pub fn double(y: f64, x: f64) -> DoubleEstimate {
    angle_double(y, x)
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
