//! Packs numbers of up to 63 bits end to end, lowest bit first.

#[derive(Default)]
pub struct BitWriter {
    pub bytes: Vec<u8>,
    pending: u64,
    count: u32,
}

impl BitWriter {
    /// Writes the low `count` bits of `number`.
    #[inline]
    pub fn put(&mut self, number: u64, count: u32) {
        let number = number & ((1 << count) - 1);
        self.pending |= number << self.count;
        if self.count + count >= 64 {
            self.bytes.extend_from_slice(&self.pending.to_le_bytes());
            self.pending = number >> (64 - self.count);
        }
        self.count = (self.count + count) % 64;
    }

    /// Fills the last byte with zeros.
    pub fn pad(&mut self) {
        self.bytes
            .extend_from_slice(&self.pending.to_le_bytes()[..self.count.div_ceil(8) as usize]);
        (self.pending, self.count) = (0, 0);
    }
}

#[inline]
pub fn take(bytes: &[u8], at: &mut u64, count: u32) -> Option<u64> {
    let (rest, shift) = (bytes.get((*at / 8) as usize..)?, (*at % 8) as u32);
    let window = match rest.first_chunk() {
        Some(window) => u128::from_le_bytes(*window),
        None if (shift + count) as usize > rest.len() * 8 => return None,
        None => rest.iter().rev().fold(0, |window, &byte| window << 8 | u128::from(byte)),
    };
    *at += u64::from(count);
    Some((window >> shift) as u64 & ((1 << count) - 1))
}
