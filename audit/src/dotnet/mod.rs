//! Reads a .NET assembly's IL.

mod bytes;
mod calls;
mod file;
mod il;
mod lines;
mod metadata;
mod names;
mod schema;
mod together;
mod varying;

use self::calls::Calls;
pub use self::calls::callers;
pub use self::file::{Assembly, hidden_code};
pub use self::lines::{check_pdb, with_lines};
pub use self::metadata::MAGIC as PDB_MAGIC;
use self::metadata::{Metadata, Token};
use self::names::Names;
use self::schema::{ASSEMBLY, CUSTOM_ATTRIBUTE, METHOD_DEF};
pub use self::together::Assemblies;
use super::program::{Damage, Unit};

/// Methods may share their code, which must not make a small file take long.
const MOST_SHARING: u64 = 16;
/// `throw null`, which is all that a reference assembly has for a method.
const STUB: &[u8] = &[0x14, 0x7a];

pub fn read(assembly: &Assembly) -> Result<Unit, Damage> {
    let metadata = assembly.metadata()?;
    let mut calls =
        Calls::new(&metadata).map_err(|Damage(why)| format!("its .NET metadata: {why}"))?;
    let mut unit = Unit {
        format: ".NET assembly",
        architecture: "IL".into(),
        is_decoded: true,
        knows_callers: true,
        is_managed: true,
        bases: metadata.rows(METHOD_DEF).map(|method| calls::address(method, 0)).collect(),
        ..Unit::default()
    };
    let (mut bodies, mut stubs) = (0, 0);
    for (id, method) in metadata.rows(METHOD_DEF).enumerate() {
        let address = metadata.number(method, 0)?;
        let is_il = metadata.number(method, 1)? & 3 == 0;
        if address == 0 || (!is_il && assembly.is_mixed()) {
            continue;
        }
        let mut read = || {
            let code = il::code(assembly.at(address)?)?;
            il::uses(code)?.into_iter().try_for_each(|it| calls.add(method, it))?;
            Ok(code)
        };
        let code = read().map_err(|Damage(why)| {
            format!("method {}: {why}", calls.functions[id].name.as_deref().unwrap_or_default())
        })?;
        (bodies, stubs) = (bodies + 1, stubs + usize::from(code == STUB));
        unit.code_bytes += code.len() as u64;
        if unit.code_bytes > MOST_SHARING * assembly.data.len() as u64 {
            return Err("its methods overlap".into());
        }
    }
    // Older reference assemblies have no mark, and leave the methods without a result empty.
    if 3 * stubs > bodies || is_marked_as_reference(&metadata, &calls.names)? {
        let gap = "everything: it is a reference assembly, so audit the one that has the code";
        unit.unchecked.push(gap.into());
    }
    if !calls.libraries.is_empty() {
        let libraries = Vec::from_iter(calls.libraries).join(", ");
        unit.notes.push(format!("it calls native libraries, which are not opened: {libraries}"));
    }
    Ok(Unit { functions: calls.functions, ..unit })
}

fn is_marked_as_reference(metadata: &Metadata, names: &Names) -> Result<bool, Damage> {
    const MARK: &str = "System.Runtime.CompilerServices.ReferenceAssemblyAttribute";
    for row in metadata.rows(CUSTOM_ATTRIBUTE) {
        if metadata.token(row, 0)? == Token(ASSEMBLY, 1)
            && names.member(metadata.token(row, 1)?)?.owner.name == MARK
        {
            return Ok(true);
        }
    }
    Ok(false)
}
