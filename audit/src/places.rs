//! The names and source lines of a binary's addresses, for `samebits blame`.

use object::{File, Object, ObjectSymbol};
use wasmparser::Payload;

use super::debug::{self, Frame};
use super::native::Layout;
use super::program::Damage;
use super::wasm;

/// Every name that it defines or imports. The address is one that [`frames`] takes.
pub fn symbols(data: &[u8]) -> Result<Vec<(String, u64)>, String> {
    let read = || -> Result<_, Damage> {
        if data.starts_with(wasm::MAGIC) {
            let functions = wasm::read(data)?.functions.into_iter();
            return Ok(functions.filter_map(|it| Some((it.name?, it.address))).collect());
        }
        let file = File::parse(data)?;
        let layout = Layout::new(&file, data.len())?;
        let named = file.symbols().chain(file.dynamic_symbols()).filter_map(|symbol| {
            let unversioned = symbol.name().ok()?.split('@').next()?;
            Some((unversioned.into(), layout.address_of(&symbol)))
        });
        Ok(named.collect())
    };
    read().map_err(|Damage(why)| why)
}

/// Where a wasm module's addresses start in its file.
pub fn code_start(data: &[u8]) -> Option<u64> {
    wasm::payloads(data).map_while(Result::ok).find_map(|payload| match payload {
        Payload::CodeSectionStart { unchecked_range, .. } => Some(unchecked_range.start),
        _ => None,
    })
}

/// For each address, its function's frame and then those inlined into it.
pub fn frames(data: &[u8], addresses: &[u64]) -> Result<Vec<Vec<Frame>>, String> {
    debug::with_lines(data, None, |lines| addresses.iter().map(|&it| lines.frames(it)).collect())
        .map_err(|Damage(why)| why)
}
