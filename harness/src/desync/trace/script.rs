//! Builds a list from pieces of an earlier one, and new items between them.

use std::ops::Range;

use super::predict::{unzigzag, zigzag};
use crate::state::flatten::varint;

/// Some new items, then some of the earlier list's.
pub struct Edit {
    pub fresh: usize,
    pub copied: Range<usize>,
}

#[derive(Default)]
pub struct Script(pub Vec<Edit>);

impl Script {
    /// Copies a list as it is.
    pub fn keeping(length: usize) -> Self {
        Self(vec![Edit { fresh: 0, copied: 0..length }])
    }

    pub fn fresh(&mut self, count: usize) {
        match self.0.last_mut() {
            _ if count == 0 => {}
            Some(last) if last.copied.is_empty() => last.fresh += count,
            _ => self.0.push(Edit { fresh: count, copied: 0..0 }),
        }
    }

    pub fn copy(&mut self, source: Range<usize>) {
        match self.0.last_mut() {
            _ if source.is_empty() => {}
            Some(last) if last.copied.is_empty() => last.copied = source,
            Some(last) if last.copied.end == source.start => last.copied.end = source.end,
            _ => self.0.push(Edit { fresh: 0, copied: source }),
        }
    }

    pub fn write(&self, bytes: &mut Vec<u8>) {
        varint::put(bytes, self.0.len() as u64);
        let mut previous_end = 0;
        for Edit { fresh, copied } in &self.0 {
            varint::put(bytes, *fresh as u64);
            varint::put(bytes, zigzag((copied.start as u64).wrapping_sub(previous_end)));
            varint::put(bytes, copied.len() as u64);
            previous_end = copied.end as u64;
        }
    }

    /// Reads a script that copies from `earlier` items, and builds at most `limit`.
    pub fn read(bytes: &[u8], at: &mut usize, earlier: usize, limit: usize) -> Option<Self> {
        let (mut script, mut previous_end, mut room) = (Self::default(), 0_u64, limit as u64);
        let mut take = || varint::take(bytes, at);
        for _ in 0..take().filter(|&edits| edits <= MAX_EDITS as u64)? {
            let (fresh, start) = (take()?, previous_end.wrapping_add(unzigzag(take()?)));
            previous_end = start.checked_add(take()?).filter(|&end| end <= earlier as u64)?;
            room = room.checked_sub(fresh)?.checked_sub(previous_end - start)?;
            let copied = start as usize..previous_end as usize;
            script.0.push(Edit { fresh: fresh as usize, copied });
        }
        Some(script)
    }
}

/// The encoder starts afresh rather than write more.
pub const MAX_EDITS: usize = 1 << 20;
