//! How a sample spells its numbers.

use super::Numbers;
use super::digits::Digits;
use crate::dumps::prefix::Prefix;

#[derive(Default)]
pub struct Words {
    /// Of eight or sixteen hex digits with a letter: how many look like a float's bits, and how many not.
    hex: [usize; 2],
    pub has_points: bool,
    pub has_commas: bool,
    pub digits: Digits,
}

impl Words {
    pub fn of(lines: &[String]) -> Self {
        let (mut words, mut numbers) = (Self::default(), Numbers::default());
        for line in lines {
            let rest = Prefix::default().rest(line);
            for word in rest.split(|it: char| !it.is_ascii_alphanumeric() && !".+-".contains(it)) {
                let is_hex =
                    matches!(word.len(), 8 | 16) && word.bytes().all(|it| it.is_ascii_hexdigit());
                if is_hex && word.contains(char::is_alphabetic) {
                    words.hex[usize::from(!word.starts_with(['3', '4', 'b', 'c', 'B', 'C']))] += 1;
                } else if word.contains('.') {
                    words.has_points |= numbers.read(word).is_some() && !word.ends_with('.');
                }
            }
            let is_comma =
                |it: &[u8]| it[0].is_ascii_digit() && it[1] == b',' && it[2].is_ascii_digit();
            words.has_commas |= rest.as_bytes().windows(3).any(is_comma);
        }
        Self { digits: numbers.digits, ..words }
    }

    pub fn are_hex(&self) -> bool {
        self.hex[0] > self.hex[1]
    }
}
