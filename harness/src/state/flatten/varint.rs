//! Unsigned LEB128: seven bits a byte, lowest first.

#[inline]
pub fn put(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

#[inline]
pub fn take(bytes: &[u8], at: &mut usize) -> Option<u64> {
    if let Some(&byte @ ..0x80) = bytes.get(*at) {
        *at += 1;
        return Some(byte.into());
    }
    let (mut number, mut shift) = (0, 0);
    while shift < 64 {
        let byte = *bytes.get(*at)?;
        *at += 1;
        number |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
        shift += 7;
    }
    None
}

/// Writes a length, then that many bytes.
#[inline]
pub fn put_bytes(bytes: &mut Vec<u8>, contents: &[u8]) {
    put(bytes, contents.len() as u64);
    bytes.extend_from_slice(contents);
}

#[inline]
pub fn take_bytes<'a>(bytes: &'a [u8], at: &mut usize) -> Option<&'a [u8]> {
    let length = usize::try_from(take(bytes, at)?).ok()?;
    let contents = bytes[*at..].get(..length)?;
    *at += length;
    Some(contents)
}
