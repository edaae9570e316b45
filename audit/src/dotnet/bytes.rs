//! Reads the numbers that .NET's formats are made of (ECMA-335, II.23.2).

use crate::program::Damage;

/// What is left to read.
#[derive(Clone, Copy)]
pub struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn at(data: &'a [u8], offset: u32) -> Result<Self, Damage> {
        Ok(Self(data.get(offset as usize..).ok_or("an offset lies outside its data")?))
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8], Damage> {
        Ok(self.0.split_off(..count).ok_or("the data is cut short")?)
    }

    /// A little-endian number of up to four bytes.
    pub fn number(&mut self, width: usize) -> Result<u32, Damage> {
        Ok(self.take(width)?.iter().rfold(0, |number, &byte| number << 8 | u32::from(byte)))
    }

    /// A compressed number, and how many bits its form has room for.
    fn compressed(&mut self) -> Result<(u32, u32), Damage> {
        let first = self.number(1)?;
        let (more, bits) = match first {
            ..0x80 => (0, 7),
            0x80..0xc0 => (1, 14),
            0xc0..0xe0 => (3, 29),
            _ => return Err("a compressed number is invalid".into()),
        };
        let whole = self.take(more)?.iter().fold(first, |all, &byte| all << 8 | u32::from(byte));
        Ok((whole & ((1 << bits) - 1), bits))
    }

    pub fn unsigned(&mut self) -> Result<u32, Damage> {
        Ok(self.compressed()?.0)
    }

    /// The sign is in the lowest bit.
    pub fn signed(&mut self) -> Result<i32, Damage> {
        let (number, bits) = self.compressed()?;
        Ok((number >> 1) as i32 - (((number & 1) as i32) << (bits - 1)))
    }

    /// Text that ends in a zero.
    pub fn text(&mut self) -> Result<&'a str, Damage> {
        const LONGEST: usize = 1 << 14;
        let end = memchr::memchr(0, &self.0[..self.0.len().min(LONGEST + 1)]);
        let end = end.ok_or_else(|| format!("a name does not end within {LONGEST} bytes"))?;
        Ok(str::from_utf8(&self.take(end + 1)?[..end]).unwrap_or("\u{fffd}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn compressed_numbers_have_three_widths() {
        let unsigned = |bytes| Bytes(bytes).unsigned().ok();
        assert_eq!(unsigned(&[0x7f]), Some(127));
        assert_eq!(unsigned(&[0x81, 0x02]), Some(0x102));
        assert_eq!(unsigned(&[0xdf, 0xff, 0xff, 0xff]), Some((1 << 29) - 1));
        assert_eq!(unsigned(&[0x81]), None);
        assert_eq!(unsigned(&[0xe0, 0, 0, 0]), None);
        let signed = |bytes| Bytes(bytes).signed().ok();
        assert_eq!(signed(&[0x0a]), Some(5));
        assert_eq!(signed(&[0x7f]), Some(-1));
        assert_eq!(signed(&[0x80, 0x01]), Some(-(1 << 13)));
        assert_eq!(signed(&[0xc0, 0, 0, 0x01]), Some(-(1 << 28)));
    }
}
