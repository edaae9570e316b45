//! A truth value in each lane, and choices by it.

use core::ops::{BitAnd, BitOr, Not};

use super::float::Operand;
use super::{Element, Float, Lanes, MOST, Scalar};

#[derive(Clone, Copy)]
pub struct Mask<L: Lanes = Scalar>(pub L::Flags);

impl<L: Lanes> Mask<L> {
    #[inline(always)]
    pub fn new(truth: bool) -> Self {
        Self(L::flags(truth))
    }

    /// The inverse of [`packed`](Self::packed).
    #[inline(always)]
    pub fn unpacked(bits: u32) -> Self {
        const LANES: [f64; MOST] = {
            let (mut bits, mut lane) = ([0.0; MOST], 0);
            while lane < MOST {
                bits[lane] = f64::from_bits(1 << lane);
                lane += 1;
            }
            bits
        };
        (f64::load::<L>(&LANES).to_bits() & u64::from(bits)).has_any_of(u32::MAX)
    }

    /// A bit for each lane, the first one's lowest.
    #[inline(always)]
    pub fn packed(self) -> u32 {
        L::packed(self.0)
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.packed() != 0
    }

    #[inline(always)]
    pub fn all(self) -> bool {
        self.packed() == (1 << L::COUNT) - 1
    }

    #[inline(always)]
    pub fn select(self, yes: impl Operand<L>, no: impl Operand<L>) -> Float<L> {
        Float(L::select(self.0, yes.register(), no.register()))
    }
}

impl<L: Lanes> BitAnd for Mask<L> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(L::both(self.0, other.0))
    }
}

impl<L: Lanes> BitOr for Mask<L> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(L::any_of(self.0, other.0))
    }
}

impl<L: Lanes> Not for Mask<L> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(L::not(self.0))
    }
}

/// What can be chosen lane by lane.
pub trait Blend<L: Lanes>: Copy {
    /// This where the mask is true, and `other` elsewhere.
    fn blend(self, mask: Mask<L>, other: Self) -> Self;
}

impl<L: Lanes> Blend<L> for Float<L> {
    #[inline(always)]
    fn blend(self, mask: Mask<L>, other: Self) -> Self {
        mask.select(self, other)
    }
}

impl<L: Lanes> Blend<L> for Mask<L> {
    #[inline(always)]
    fn blend(self, mask: Self, other: Self) -> Self {
        mask & self | !mask & other
    }
}

impl<L: Lanes, A: Blend<L>, B: Blend<L>> Blend<L> for (A, B) {
    #[inline(always)]
    fn blend(self, mask: Mask<L>, other: Self) -> Self {
        (self.0.blend(mask, other.0), self.1.blend(mask, other.1))
    }
}

/// `if` and `else` for lanes. A side that no lane takes is not computed.
macro_rules! either {
    ($condition:expr, $yes:expr, $no:expr $(,)?) => {{
        let condition = $condition;
        match if condition.any() { Some($yes) } else { None } {
            Some(yes) if condition.all() => yes,
            yes => {
                let no = $no;
                match yes {
                    Some(yes) => $crate::lanes::Blend::blend(yes, condition, no),
                    None => no,
                }
            }
        }
    }};
}
pub(crate) use either;
