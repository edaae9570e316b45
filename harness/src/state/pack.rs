//! A value in bytes from which it can be restored.
//!
//! postcard is small and exact, but cannot carry serde's `tag`, `untagged`, `flatten` or
//! `skip_serializing_if`. CBOR can, but takes `Some(None)` for `None`. A packed value has either or
//! both: a number, which is 0 or one more than the length of postcard's bytes; those; and CBOR's.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::digest::hash;
use super::flatten::varint;

const NAMELESS: &str = "it was stored without field names";

pub fn joined(compact: Option<&[u8]>, described: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    varint::put(&mut bytes, compact.map_or(0, |compact| compact.len() as u64 + 1));
    [&bytes, compact.unwrap_or_default(), described].concat()
}

pub fn described<T: Serialize + ?Sized>(value: &T) -> Result<Vec<u8>, String> {
    cbor4ii::serde::to_vec(Vec::new(), &value).map_err(|error| error.to_string())
}

/// The smaller form, provided that it reads back as a `T` with the same contents.
pub fn smallest<T: Serialize + DeserializeOwned>(value: &impl Serialize) -> Option<Vec<u8>> {
    let wanted = hash(value).ok()?;
    let reads_back = |bytes: &Vec<u8>| unpack::<T>(bytes).is_ok_and(|it| hash(&it) == Ok(wanted));
    let compact = postcard::to_allocvec(value).ok().map(|compact| joined(Some(&compact), &[]));
    compact
        .filter(reads_back)
        .or_else(|| Some(joined(None, &described(value).ok()?)).filter(reads_back))
}

/// postcard's bytes, if there are any, and CBOR's.
pub fn parts(bytes: &[u8]) -> Option<(Option<&[u8]>, &[u8])> {
    let mut at = 0;
    let length = usize::try_from(varint::take(bytes, &mut at)?).ok()?;
    let (compact, described) = bytes[at..].split_at_checked(length.saturating_sub(1))?;
    Some(((length > 0).then_some(compact), described))
}

pub fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    let (compact, described) = parts(bytes).ok_or("it is cut short")?;
    match compact.map(from_compact) {
        Some(read) if read.is_ok() || described.is_empty() => read,
        // Of two refusals, postcard's is the plainer.
        Some(Err(cause)) if cause != NAMELESS => from_described(described).or(Err(cause)),
        _ => from_described(described),
    }
}

pub fn from_compact<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    match postcard::take_from_bytes(bytes) {
        Ok((value, [])) => Ok(value),
        Ok((_, rest)) => Err(format!("{} of its {} bytes are left over", rest.len(), bytes.len())),
        Err(postcard::Error::WontImplement) => Err(NAMELESS.into()),
        Err(error) => Err(error.to_string()),
    }
}

/// Reads CBOR's bytes.
pub fn from_described<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    cbor4ii::serde::from_slice(bytes).map_err(|error| error.to_string())
}
