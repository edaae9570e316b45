//! Reads the symbol tables, and divides the code into functions.

use std::collections::BTreeMap;
use std::ops::Range;

use object::{
    Architecture, BinaryFormat, File, Object, ObjectKind, ObjectSymbol, SymbolKind, SymbolScope,
};

use super::Layout;
use crate::program::{Damage, Definition, Function, Unit};
use crate::roles;

const LONGEST_NAME: usize = 16_384;

/// A name for an address in the code.
#[derive(Default)]
pub struct Symbol {
    pub name: String,
    pub address: u64,
    /// Zero if unknown.
    pub size: u64,
    /// Whether its table says that it is a function, rather than a mere label.
    pub is_function: bool,
    pub global: bool,
    pub weak: bool,
    pub exported: bool,
}

impl Symbol {
    pub fn new(name: &str, address: u64) -> Self {
        Self { name: name.into(), address, is_function: true, ..Self::default() }
    }
}

#[derive(Default)]
pub struct Symbols {
    pub functions: Vec<Symbol>,
    pub imports: Vec<String>,
    /// Where data among the code begins (true) and ends (false).
    pub data_in_code: BTreeMap<u64, bool>,
}

pub fn text(name: &[u8]) -> String {
    String::from_utf8_lossy(&name[..name.len().min(LONGEST_NAME)]).into_owned()
}

/// A symbol as C spells it: without the marks of an import, a version or the platform.
pub fn c_name(file: &File, name: &[u8]) -> String {
    let name = name.strip_prefix(b"__imp_").or(name.strip_prefix(b".refptr.")).unwrap_or(name);
    let is_prefixed = match file.format() {
        BinaryFormat::Elf => false,
        format => format == BinaryFormat::MachO || file.architecture() == Architecture::I386,
    };
    let mut name = text(name.strip_prefix(b"_").filter(|_| is_prefixed).unwrap_or(name));
    if let Some(at) = name.find('@').filter(|&at| at > 0 && !name.starts_with('?')) {
        name.truncate(at);
    }
    name
}

pub fn read(file: &File, layout: &Layout) -> Result<Symbols, Damage> {
    let mut found = Symbols::default();
    let is_object = file.kind() == ObjectKind::Relocatable;
    // A linked ELF file exports what its dynamic table has, and no more.
    let table_exports = is_object || file.format() == BinaryFormat::MachO;
    let dynamic = file.dynamic_symbols().map(|symbol| (symbol, true));
    for (symbol, can_export) in file.symbols().map(|symbol| (symbol, table_exports)).chain(dynamic)
    {
        if matches!(symbol.kind(), SymbolKind::Section | SymbolKind::File | SymbolKind::Tls) {
            continue;
        }
        let name = c_name(file, symbol.name_bytes()?);
        let address = layout.address_of(&symbol);
        if symbol.is_undefined() {
            if can_export && !name.is_empty() {
                found.imports.push(name);
            }
        } else if symbol.section_index().is_none_or(|index| !layout.may_hold_code(index))
            || layout.code_at(address).is_none()
        {
            continue;
        } else if name.starts_with("$d") || name.starts_with("$x") {
            found.data_in_code.insert(address, name.starts_with("$d"));
        } else if file.format() == BinaryFormat::Elf && symbol.kind() == SymbolKind::Data {
            found.data_in_code.insert(address, true);
            found.data_in_code.entry(address.saturating_add(symbol.size().max(1))).or_insert(false);
        } else if !name.is_empty() && !name.starts_with(['.', '$']) {
            found.data_in_code.entry(address).or_insert(false);
            let is_visible = symbol.scope() == SymbolScope::Dynamic;
            found.functions.push(Symbol {
                name,
                address,
                size: symbol.size(),
                is_function: symbol.kind() == SymbolKind::Text,
                global: symbol.is_global(),
                weak: symbol.is_weak(),
                exported: can_export && is_visible && !(is_object && symbol.is_weak()),
            });
        }
    }
    Ok(found)
}

/// Gives the unit its functions, in ascending order, and returns the code of each. They cover all
/// the code but the stubs: what no symbol claims becomes a function without a name.
pub fn divide<'a>(
    layout: &Layout<'a>,
    symbols: Vec<Symbol>,
    extents: &[Range<u64>],
    is_object: bool,
    unit: &mut Unit,
) -> Vec<&'a [u8]> {
    let mut starts = BTreeMap::<u64, Vec<Symbol>>::new();
    for symbol in symbols {
        starts.entry(symbol.address.saturating_add(symbol.size)).or_default();
        starts.entry(symbol.address).or_default().push(symbol);
    }
    let edges = extents.iter().flat_map(|extent| [extent.start, extent.end]);
    for edge in edges.chain(layout.code.iter().map(|code| code.address)) {
        starts.entry(edge).or_default();
    }

    let mut spans = Vec::new();
    for code in layout.code.iter().filter(|code| !code.is_stubs) {
        let (mut offsets, mut claimed) = (Vec::new(), 0);
        for (&address, names) in starts.range(code.address..code.end()) {
            if address < claimed && !names.iter().any(|symbol| symbol.is_function) {
                continue;
            }
            let size = names.iter().map(|symbol| symbol.size).max().unwrap_or(0);
            claimed = claimed.max(address.saturating_add(size));
            let id = unit.functions.len();
            for symbol in names.iter().filter(|symbol| is_object && symbol.global) {
                let (name, weak) = (symbol.name.clone(), symbol.weak);
                unit.definitions.push(Definition { name, id, weak });
            }
            let mut function = Function::defined(best(names), address);
            function.exported = names.iter().any(|symbol| symbol.exported);
            unit.functions.push(function);
            offsets.push((address - code.address) as usize);
        }
        offsets.push(code.bytes.len());
        spans.extend(offsets.windows(2).map(|pair| &code.bytes[pair[0]..pair[1]]));
    }
    spans
}

/// Of one function's names, the one that says most: `sinf` rather than `__sinf` or `sinf32`.
fn best(names: &[Symbol]) -> Option<&str> {
    let rank = |symbol: &&Symbol| {
        let name = &symbol.name;
        (roles::of_definition(name), !symbol.is_function, name.starts_with("__"), name.len())
    };
    let best = if names.len() == 1 { names.first() } else { names.iter().min_by_key(rank) };
    best.map(|symbol| &*symbol.name)
}
