//! The ways in which an FPU's mode can be wrong.

use core::{fmt, ops};

/// A set of departures from the FPU's default mode.
///
/// ```
/// use samebits::fpenv::Faults;
///
/// let faults = Faults::ROUNDS_UP | Faults::FLUSH_TO_ZERO;
/// assert!(faults.contains(Faults::ROUNDS_UP) && !faults.contains(Faults::DEFAULT_NAN));
/// assert_eq!(faults.to_string(), "rounding upward, flush-to-zero (FTZ)");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Faults(u32);

impl Faults {
    /// The default mode.
    pub const NONE: Self = Self(0);
    /// Results are rounded toward +∞.
    pub const ROUNDS_UP: Self = Self(1);
    /// Results are rounded toward -∞.
    pub const ROUNDS_DOWN: Self = Self(1 << 1);
    /// Results are rounded toward zero.
    pub const ROUNDS_TOWARD_ZERO: Self = Self(1 << 2);
    /// Ties are rounded away from zero, as RISC-V can.
    pub const ROUNDS_TIES_AWAY: Self = Self(1 << 3);
    /// Subnormal results become zero.
    pub const FLUSH_TO_ZERO: Self = Self(1 << 4);
    /// Subnormal operands count as zero.
    pub const DENORMALS_ARE_ZERO: Self = Self(1 << 5);
    /// Arm's FPU drops the payloads of NaNs.
    pub const DEFAULT_NAN: Self = Self(1 << 6);
    /// The x87 unit rounds to another precision than the system gave it.
    pub const X87_PRECISION: Self = Self(1 << 7);

    /// Whether nothing is wrong.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether all of `other` is in this set.
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// The set as a number for logs and for C. Each fault keeps its bit in every version.
    pub const fn bits(self) -> u32 {
        self.0
    }

    pub(super) const fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }
}

impl ops::BitOr for Faults {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = [
            (Self::ROUNDS_UP, "rounding upward"),
            (Self::ROUNDS_DOWN, "rounding downward"),
            (Self::ROUNDS_TOWARD_ZERO, "rounding toward zero"),
            (Self::ROUNDS_TIES_AWAY, "rounding ties away from zero"),
            (Self::FLUSH_TO_ZERO, "flush-to-zero (FTZ)"),
            (Self::DENORMALS_ARE_ZERO, "denormals-are-zero (DAZ)"),
            (Self::DEFAULT_NAN, "default-NaN"),
            (Self::X87_PRECISION, "reduced x87 precision"),
        ];
        let mut present = names.iter().filter(|(fault, _)| self.contains(*fault));
        f.write_str(present.next().map_or("no fault", |(_, name)| name))?;
        present.try_for_each(|(_, name)| write!(f, ", {name}"))
    }
}

impl fmt::Debug for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Faults({self})")
    }
}

impl core::error::Error for Faults {}
