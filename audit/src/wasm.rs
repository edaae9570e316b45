//! Reads a WebAssembly module or object file.

use samebits_harness::causes::Cause;
use wasmparser::{
    ElementItems, ExternalKind, FunctionBody, KnownCustom, Linking, Name, Operator, Parser,
    Payload, SymbolFlags, SymbolInfo, TypeRef, WasmFeatures,
};

use super::advice::Hazard;
use super::demangle::without_parameters;
use super::kind::Kind;
use super::program::{Damage, Definition, Function, Hit, Id, Unit};
use super::roles;

pub const MAGIC: &[u8] = b"\0asm";

/// A module's sections, whichever proposals it uses.
pub fn payloads(data: &[u8]) -> impl Iterator<Item = wasmparser::Result<Payload<'_>>> {
    let mut parser = Parser::new(0);
    parser.set_features(WasmFeatures::all());
    parser.parse_all(data)
}

/// Addresses count from the start of the code section, as DWARF's do.
pub fn read(data: &[u8]) -> Result<Unit, Damage> {
    let mut unit = Unit { format: "wasm", architecture: "wasm".into(), ..Unit::default() };
    let (mut exports, mut in_tables, mut names) = (Vec::new(), Vec::new(), Vec::new());
    let (mut code_start, mut is_object) = (0, false);
    for payload in payloads(data) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    let import = import?;
                    if matches!(import.ty, TypeRef::Func(_) | TypeRef::FuncExact(_)) {
                        let mut function = Function::import(import.name);
                        // `console.log` is no logarithm.
                        if import.module == "console" {
                            function.role = roles::Role::Ordinary;
                        }
                        unit.functions.push(function);
                    }
                }
            }
            Payload::ExportSection(section) => {
                for export in section {
                    let export = export?;
                    if export.kind == ExternalKind::Func {
                        exports.push((export.index as Id, export.name));
                    }
                }
            }
            Payload::ElementSection(section) => {
                for element in section {
                    if let ElementItems::Functions(indices) = element?.items {
                        in_tables.extend(indices.into_iter().collect::<Result<Vec<_>, _>>()?);
                    }
                }
            }
            Payload::CodeSectionStart { unchecked_range, .. } => code_start = unchecked_range.start,
            Payload::CodeSectionEntry(body) => {
                unit.code_bytes += body.as_bytes().len() as u64;
                unit.functions.push(scan(&body, code_start)?);
            }
            Payload::CustomSection(section) => {
                is_object |= section.name() == "linking";
                read_names(section.as_known(), &mut names, &mut unit.definitions)?;
            }
            _ => {}
        }
    }

    let functions = &mut unit.functions;
    let referred = functions.iter().flat_map(|function| &function.references).map(|&(_, id)| id);
    let listed = names.iter().chain(&exports).map(|&(id, _)| id);
    let mut ids = referred.chain(listed).chain(in_tables.iter().map(|&id| id as Id));
    if let Some(id) = ids.find(|&id| id >= functions.len()) {
        return Err(format!("it refers to function {id}, and has only {}", functions.len()).into());
    }
    for &(id, name) in names.iter().chain(&exports) {
        let function = &mut functions[id];
        if function.name.is_none() {
            let bare = without_parameters(name);
            (function.name, function.role) = (Some(bare.into()), roles::of_definition(bare));
            function.hazard = Hazard::of_symbol(name).filter(|it| bare == name || !it.is_c);
            // Only C++'s names have parameters, and the library's are C's.
            if bare != name && function.role.is_library() {
                function.role = roles::Role::Ordinary;
            }
        }
    }
    exports.iter().for_each(|&(id, _)| functions[id].exported = true);
    for id in in_tables {
        let function = &mut functions[id as Id];
        (function.in_data, function.is_callback) = (true, true);
    }
    if names.is_empty() && functions.iter().any(|function| function.name.is_none()) {
        unit.unchecked.push("statically linked math functions: it has no name section".into());
    }
    (unit.is_decoded, unit.knows_callers, unit.holds_libc) = (true, true, !is_object);
    Ok(unit)
}

fn read_names<'a>(
    section: KnownCustom<'a>,
    names: &mut Vec<(Id, &'a str)>,
    definitions: &mut Vec<Definition>,
) -> Result<(), Damage> {
    match section {
        KnownCustom::Name(subsections) => {
            for subsection in subsections {
                let Name::Function(map) = subsection? else { continue };
                for naming in map {
                    names.push(naming.map(|naming| (naming.index as Id, naming.name))?);
                }
            }
        }
        KnownCustom::Linking(subsections) => {
            for subsection in subsections {
                let Linking::SymbolTable(symbols) = subsection? else { continue };
                for symbol in symbols {
                    let SymbolInfo::Func { flags, index, name: Some(name) } = symbol? else {
                        continue;
                    };
                    names.push((index as Id, name));
                    if !flags.intersects(SymbolFlags::UNDEFINED | SymbolFlags::BINDING_LOCAL) {
                        let weak = flags.contains(SymbolFlags::BINDING_WEAK);
                        definitions.push(Definition { name: name.into(), id: index as Id, weak });
                    }
                }
            }
        }
        _ => {}
    }
    Ok(())
}

fn scan(body: &FunctionBody, code_start: u64) -> Result<Function, Damage> {
    let mut function = Function::defined(None, body.range().start.saturating_sub(code_start));
    let mut operators = body.get_operators_reader()?;
    while !operators.eof() {
        let (operator, offset) = operators.read_with_offset()?;
        let address = offset.saturating_sub(code_start);
        function.computes |= computes(&operator);
        function.calls_pointer |= matches!(
            operator,
            Operator::CallIndirect { .. }
                | Operator::ReturnCallIndirect { .. }
                | Operator::CallRef { .. }
                | Operator::ReturnCallRef { .. }
        );
        if let Operator::Call { function_index }
        | Operator::ReturnCall { function_index }
        | Operator::RefFunc { function_index } = operator
        {
            function.references.push((address, function_index as Id));
        } else if let Some((mnemonic, cause)) = relaxed(&operator) {
            function.hits.push(Hit::new(address, Kind::RelaxedSimd, cause, mnemonic));
        } else if let Some(mnemonic) = min_max(&operator) {
            function.hits.push(Hit::new(address, Kind::MinMax, Cause::SignedZero, mnemonic));
        }
    }
    Ok(function)
}

fn computes(operator: &Operator) -> bool {
    use Operator::{F32Add, F32Div, F32Mul, F32Sub, F64Add, F64Div, F64Mul, F64Sub};
    matches!(operator, F32Add | F32Sub | F32Mul | F32Div | F64Add | F64Sub | F64Mul | F64Div)
}

fn min_max(operator: &Operator) -> Option<&'static str> {
    Some(match operator {
        Operator::F32Min => "f32.min",
        Operator::F32Max => "f32.max",
        Operator::F64Min => "f64.min",
        Operator::F64Max => "f64.max",
        Operator::F32x4Min => "f32x4.min",
        Operator::F32x4Max => "f32x4.max",
        Operator::F32x4PMin => "f32x4.pmin",
        Operator::F32x4PMax => "f32x4.pmax",
        Operator::F64x2Min => "f64x2.min",
        Operator::F64x2Max => "f64x2.max",
        Operator::F64x2PMin => "f64x2.pmin",
        Operator::F64x2PMax => "f64x2.pmax",
        _ => return None,
    })
}

/// Those that vary only for a NaN or an operand out of range count as `finite-math`.
fn relaxed(operator: &Operator) -> Option<(&'static str, Cause)> {
    use Cause::{FiniteMath, FmaContraction, SignedZero};
    use Operator as Op;
    Some(match operator {
        Op::F32x4RelaxedMadd => ("f32x4.relaxed_madd", FmaContraction),
        Op::F32x4RelaxedNmadd => ("f32x4.relaxed_nmadd", FmaContraction),
        Op::F64x2RelaxedMadd => ("f64x2.relaxed_madd", FmaContraction),
        Op::F64x2RelaxedNmadd => ("f64x2.relaxed_nmadd", FmaContraction),
        Op::F32x4RelaxedMin => ("f32x4.relaxed_min", SignedZero),
        Op::F32x4RelaxedMax => ("f32x4.relaxed_max", SignedZero),
        Op::F64x2RelaxedMin => ("f64x2.relaxed_min", SignedZero),
        Op::F64x2RelaxedMax => ("f64x2.relaxed_max", SignedZero),
        Op::I32x4RelaxedTruncF32x4S => ("i32x4.relaxed_trunc_f32x4_s", FiniteMath),
        Op::I32x4RelaxedTruncF32x4U => ("i32x4.relaxed_trunc_f32x4_u", FiniteMath),
        Op::I32x4RelaxedTruncF64x2SZero => ("i32x4.relaxed_trunc_f64x2_s_zero", FiniteMath),
        Op::I32x4RelaxedTruncF64x2UZero => ("i32x4.relaxed_trunc_f64x2_u_zero", FiniteMath),
        Op::I8x16RelaxedSwizzle => ("i8x16.relaxed_swizzle", FiniteMath),
        Op::I8x16RelaxedLaneselect => ("i8x16.relaxed_laneselect", FiniteMath),
        Op::I16x8RelaxedLaneselect => ("i16x8.relaxed_laneselect", FiniteMath),
        Op::I32x4RelaxedLaneselect => ("i32x4.relaxed_laneselect", FiniteMath),
        Op::I64x2RelaxedLaneselect => ("i64x2.relaxed_laneselect", FiniteMath),
        Op::I16x8RelaxedQ15mulrS => ("i16x8.relaxed_q15mulr_s", FiniteMath),
        Op::I16x8RelaxedDotI8x16I7x16S => ("i16x8.relaxed_dot_i8x16_i7x16_s", FiniteMath),
        Op::I32x4RelaxedDotI8x16I7x16AddS => ("i32x4.relaxed_dot_i8x16_i7x16_add_s", FiniteMath),
        _ => return None,
    })
}
