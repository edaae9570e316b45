//! How many digits a dump's floats have, and whether that is enough to show every difference.

/// Fewer rounded numbers than this may be short by chance.
const TELLING: u64 = 3;

#[derive(Clone, Copy, Default)]
pub struct Digits {
    /// Of those with a fraction, or an exponent.
    most: usize,
    /// How many look rounded: they are neither short nor a simple binary fraction.
    rounded: u64,
    /// Whether one is filled up with zeros, as by `%f`.
    is_padded: bool,
    /// Whether floats have their bits beside them, or are in hex.
    pub has_bits: bool,
    /// Whether some are bits alone.
    pub has_words: bool,
    /// How many of 16 or 17 digits are not the nearest to their double.
    strays: u64,
}

impl Digits {
    /// Gives the number's significant digits.
    pub(super) fn count(&mut self, unsigned: &str, number: f64) -> usize {
        let bytes = unsigned.as_bytes();
        let length = bytes.iter().position(u8::is_ascii_alphabetic).unwrap_or(bytes.len());
        let zeros = bytes.iter().take_while(|byte| matches!(byte, b'0' | b'.')).count();
        let written = length - zeros - usize::from(bytes[zeros..length].contains(&b'.'));
        let scaled = number * 65536.0;
        if scaled.abs() < 1e18 && scaled != (scaled as i64) as f64 {
            self.most = self.most.max(written);
            self.rounded += u64::from(written >= 4);
            self.is_padded |= bytes.ends_with(b"0") && length == bytes.len();
        }
        written
    }

    pub(super) fn count_stray(&mut self) {
        self.strays += 1;
    }

    pub fn add(&mut self, other: Self) {
        self.most = self.most.max(other.most);
        self.rounded += other.rounded;
        self.is_padded |= other.is_padded;
        self.has_bits |= other.has_bits;
        self.has_words |= other.has_words;
        self.strays += other.strays;
    }

    /// Whether its long numbers are doubles from a printer that may be off in the last digit, and
    /// the `other` file's are from another. Fixed-point numbers would be off in both.
    pub fn is_looser_than(&self, other: &Self) -> bool {
        self.strays >= TELLING && self.strays > 4 * other.strays
    }

    /// The most digits that a float has, if that is too few.
    pub fn too_few(&self, is_f32: bool) -> Option<usize> {
        let is_short = match self.most {
            ..8 => true,
            8..10 => self.is_padded,
            10..16 => self.is_padded || !is_f32,
            _ => false,
        };
        (is_short && self.rounded >= TELLING && !self.has_bits).then_some(self.most)
    }
}
