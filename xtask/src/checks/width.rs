//! The two float widths, with values carried as bit patterns in a `u64`.

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Width {
    Single,
    Double,
}

impl Width {
    pub fn bits(self) -> u32 {
        match self {
            Self::Single => 32,
            Self::Double => 64,
        }
    }

    pub fn fraction_bits(self) -> u32 {
        match self {
            Self::Single => 23,
            Self::Double => 52,
        }
    }

    pub fn sign(self) -> u64 {
        1 << (self.bits() - 1)
    }

    /// The nearest float of this width.
    pub fn encode(self, value: f64) -> u64 {
        match self {
            Self::Single => (value as f32).to_pattern(),
            Self::Double => value.to_pattern(),
        }
    }

    pub fn decode(self, bits: u64) -> f64 {
        match self {
            Self::Single => f32::from_pattern(bits).into(),
            Self::Double => f64::from_pattern(bits),
        }
    }

    /// The bit pattern `places` further from zero, wrapping within the width.
    pub fn offset(self, bits: u64, places: i64) -> u64 {
        bits.wrapping_add_signed(places) & (u64::MAX >> (64 - self.bits()))
    }
}

/// An argument or result that travels as a bit pattern.
pub trait Pattern: Copy {
    fn from_pattern(bits: u64) -> Self;
    fn to_pattern(self) -> u64;
}

impl Pattern for f32 {
    fn from_pattern(bits: u64) -> Self {
        Self::from_bits(bits as u32)
    }
    fn to_pattern(self) -> u64 {
        self.to_bits().into()
    }
}

impl Pattern for f64 {
    fn from_pattern(bits: u64) -> Self {
        Self::from_bits(bits)
    }
    fn to_pattern(self) -> u64 {
        self.to_bits()
    }
}

impl Pattern for i32 {
    fn from_pattern(bits: u64) -> Self {
        bits as Self
    }
    fn to_pattern(self) -> u64 {
        self.cast_unsigned().into()
    }
}
