//! The disassembly of a few functions, for `samebits flags`.

use samebits_harness::causes::Cause;

use super::demangle::demangle;
use super::kind::Kind;
use super::program::{Damage, Function};
use super::{native, wasm};

/// Distinct mnemonics, each with what it stands for.
pub type Instructions = Vec<(Cause, &'static str)>;

/// The fused and estimating instructions in the functions whose names are `wanted`, of which there
/// must be some. `None` for a processor whose code is not decoded.
pub fn instructions(data: &[u8], wanted: fn(&str) -> bool) -> Result<Option<Instructions>, String> {
    let is_wanted = |it: &Function| it.name.as_ref().is_some_and(|name| wanted(&demangle(name)));
    let unit = match data.starts_with(wasm::MAGIC) {
        true => wasm::read(data),
        false => native::read(data, None, &is_wanted),
    };
    let unit = unit.map_err(|Damage(why)| why)?;
    if !unit.is_decoded {
        return Ok(None);
    }
    let functions: Vec<_> = unit.functions.iter().filter(|it| is_wanted(it)).collect();
    if functions.is_empty() {
        return Err("its functions have no names".into());
    }
    let hits = functions.iter().flat_map(|function| &function.hits);
    let hits =
        hits.filter(|hit| matches!(hit.kind, Kind::Fma | Kind::Estimate | Kind::RelaxedSimd));
    let mut found: Instructions = hits.map(|hit| (hit.cause, hit.mnemonic)).collect();
    found.sort();
    found.dedup();
    Ok(Some(found))
}
