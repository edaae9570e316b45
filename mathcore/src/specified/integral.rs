//! Rounding to an integer, on bit patterns.

use crate::format::Format;
use crate::soft::arithmetic::add;

/// What happens to a magnitude that is not an integer.
#[derive(Clone, Copy)]
enum Direction {
    Down,
    Up,
    NearestTiesUp,
    NearestTiesEven,
}

#[inline(always)]
const fn to_integer(format: Format, x: u64, direction: Direction) -> u64 {
    let magnitude = format.magnitude(x);
    let exponent = (magnitude >> format.fraction_bits) as i32 - format.bias();
    if exponent >= format.fraction_bits as i32 {
        return format.canonical(x);
    } else if exponent < 0 {
        let half = format.one() - (1 << format.fraction_bits);
        let up = match direction {
            Direction::Down => false,
            Direction::Up => magnitude != 0,
            Direction::NearestTiesUp => magnitude >= half,
            Direction::NearestTiesEven => magnitude > half,
        };
        return (x ^ magnitude) | if up { format.one() } else { 0 };
    }
    // A carry out of the fraction raises the exponent, as it should. In [1, 2) the unit's place is
    // the lowest bit of the stored exponent, which is odd as 1 is.
    let unit = 1 << (format.fraction_bits - exponent as u32);
    let increment = match direction {
        Direction::Down => 0,
        Direction::Up => unit - 1,
        Direction::NearestTiesUp => unit / 2,
        Direction::NearestTiesEven => unit / 2 - (x & unit == 0) as u64,
    };
    (x + increment) & !(unit - 1)
}

#[inline(always)]
pub const fn floor(format: Format, x: u64) -> u64 {
    to_integer(format, x, if format.is_negative(x) { Direction::Up } else { Direction::Down })
}

#[inline(always)]
pub const fn ceil(format: Format, x: u64) -> u64 {
    to_integer(format, x, if format.is_negative(x) { Direction::Down } else { Direction::Up })
}

#[inline(always)]
pub const fn trunc(format: Format, x: u64) -> u64 {
    to_integer(format, x, Direction::Down)
}

#[inline(always)]
pub const fn round(format: Format, x: u64) -> u64 {
    to_integer(format, x, Direction::NearestTiesUp)
}

#[inline(always)]
pub const fn roundeven(format: Format, x: u64) -> u64 {
    to_integer(format, x, Direction::NearestTiesEven)
}

#[inline(always)]
pub const fn modf(format: Format, x: u64) -> (u64, u64) {
    let (sign, whole) = (x & format.sign(true), trunc(format, x));
    if format.is_nan(x) {
        (whole, whole)
    } else if whole == x {
        (sign, whole)
    } else {
        (add(format, x, whole ^ format.sign(true)), whole)
    }
}
