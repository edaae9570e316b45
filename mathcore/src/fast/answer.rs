//! A function's result in the lanes where it is known.

use super::prelude::*;

/// A result, and whether it is certainly the right one. A certain result is never NaN.
#[derive(Clone, Copy)]
pub struct Answer<L: Lanes> {
    /// For an `f32` function, a number that rounds to the result.
    pub value: Float<L>,
    pub certain: Mask<L>,
}

impl<L: Lanes> Answer<L> {
    #[inline(always)]
    pub fn new(value: impl Operand<L>) -> Self {
        Self { value: Float::new(value), certain: Mask::new(true) }
    }

    #[inline(always)]
    pub fn unknown() -> Self {
        Self { value: Float::new(0.0), certain: Mask::new(false) }
    }

    #[inline(always)]
    pub fn only_if(self, condition: Mask<L>) -> Self {
        Self { certain: self.certain & condition, ..self }
    }
}

impl<L: Lanes> Blend<L> for Answer<L> {
    #[inline(always)]
    fn blend(self, mask: Mask<L>, other: Self) -> Self {
        Self {
            value: self.value.blend(mask, other.value),
            certain: self.certain.blend(mask, other.certain),
        }
    }
}

/// The result beside the first condition that holds, or else the answer after `else`.
macro_rules! cases {
    () => { Answer::unknown() };
    (else $answer:expr $(,)?) => { $answer };
    ($condition:expr => $result:expr $(, $($rest:tt)*)?) => {
        either!($condition, Answer::new($result), cases!($($($rest)*)?))
    };
}
pub(crate) use cases;

/// The answer of an `f64` kernel, which an `f32` function has no use for.
macro_rules! in_double {
    ($format:expr, $estimate:expr) => {
        if $format.is_single() { Answer::unknown() } else { $estimate.round() }
    };
}
pub(crate) use in_double;

/// The same, for a kernel that vectors have tried already.
macro_rules! in_lone_double {
    ($lanes:ty, $format:expr, $estimate:expr) => {
        if <$lanes>::IS_VECTOR { Answer::unknown() } else { in_double!($format, $estimate) }
    };
}
pub(crate) use in_lone_double;
