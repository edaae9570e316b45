//! Advice: calls and instructions that can differ between machines, but only for some inputs, or
//! only if another platform runs other code. Each is traced to the user's code that asks for it.

mod names;
mod source;

use std::collections::HashSet;

use samebits_harness::causes::Cause;

pub use self::names::Hazard;
use super::debug::{Frame, Lines};
use super::demangle::demangle;
use super::explicit::Sources;
use super::judge::{self, Site};
use super::kind::Kind;
use super::program::{Function, Id, Program, Unit};
use super::roles::Role;
use super::{scope, toolchain};

/// What may be advice, until its place in the source is known.
enum Suspect {
    Call(Id),
    /// An index into the function's hits.
    Instruction(usize),
    /// A line of a header that has such algorithms.
    Inlined,
}

pub struct Adviser<'a> {
    program: &'a Program,
    /// For each function, its hazard, unless it is the program's own function of that name.
    hazards: Vec<Option<&'a Hazard>>,
    /// Whether only the C library or samebits leads to it.
    is_inner: Vec<bool>,
}

impl<'a> Adviser<'a> {
    pub fn new(program: &'a Program, units: &[Unit]) -> Self {
        let functions = &program.functions;
        let is_librarys = |function: &Function, hazard: &Hazard| {
            let unit = &units[function.unit];
            let passes_on = function.references.iter().any(|&(_, to)| {
                functions[to].hazard.as_ref().is_some_and(|next| {
                    next.kind == hazard.kind && (!next.is_c || next.symbol == hazard.symbol)
                }) && !std::ptr::eq(&functions[to], function)
            });
            // mingw imports most of the C library, but has these itself.
            let is_mingws =
                unit.format == "PE" && matches!(hazard.kind, Kind::LocaleParsing | Kind::MinMax);
            !hazard.is_c || function.imported || unit.holds_libc || is_mingws || passes_on
        };
        let hazard = |it: &'a Function| it.hazard.as_ref().filter(|hazard| is_librarys(it, hazard));
        let hazards: Vec<_> = functions.iter().map(hazard).collect();
        let is_library = |id: Id| {
            let Function { role, name, .. } = &functions[id];
            role.is_library()
                || *role == Role::Samebits
                || hazards[id].is_some_and(|it| it.is_c)
                || name.as_deref().is_some_and(toolchain::is_reserved)
        };
        // The C library calls `main`, and samebits the user's closures.
        let is_users = |id: Id| {
            let name = functions[id].name.as_deref().unwrap_or_default();
            let is_mangled =
                name.starts_with("_Z") || name.starts_with("_R") || name.contains("::");
            is_mangled || scope::ENTRY_POINTS.contains(&name) || name.contains("_main")
        };
        let is_inner = judge::insides(program, is_library, is_users);
        Self { program, hazards, is_inner }
    }

    /// The advice on one unit, each with its frames.
    pub fn advise(
        &self,
        index: usize,
        unit: &Unit,
        lines: &dyn Lines,
        sources: &mut Sources,
    ) -> Vec<(Site, Vec<Frame>)> {
        let functions = &self.program.functions;
        let first = functions.partition_point(|it| it.unit < index);
        let ids = first..functions.partition_point(|it| it.unit <= index);
        let mut suspects = Vec::new();
        for id in ids.clone().filter(|&id| !self.is_inner[id]) {
            let Function { references, hits, .. } = &functions[id];
            let calls = references.iter().filter(|&&(_, to)| self.hazards[to].is_some());
            suspects.extend(calls.map(|&(address, to)| (id, address, Suspect::Call(to))));
            let hits = hits.iter().enumerate().filter(|(_, hit)| hit.kind.is_advice());
            suspects.extend(hits.map(|(at, hit)| (id, hit.address, Suspect::Instruction(at))));
        }
        let defined: Vec<Id> = ids.clone().filter(|&id| !functions[id].imported).collect();
        let is_header = |file: &str| names::may_hold_algorithm(file) && toolchain::has_file(file);
        for address in lines.addresses(is_header) {
            let before =
                &defined[..defined.partition_point(|&id| functions[id].address <= address)];
            let owner =
                before.last().filter(|&&id| !self.is_inner[id] && self.hazards[id].is_none());
            suspects.extend(owner.map(|&id| (id, address, Suspect::Inlined)));
        }

        // Where the debug information is damaged, the names must do.
        let frames_at = |address| lines.frames(address).unwrap_or_default();
        let (mut advice, mut seen) = (Vec::new(), HashSet::new());
        for (id, address, suspect) in suspects {
            if let Suspect::Call(to) = suspect
                && unit.holds_libc
                && !functions[to].imported
                && self.hazards[to].is_some_and(|it| it.is_c)
                && frames_at(functions[to].address).first().is_some_and(Frame::is_own)
            {
                continue;
            }
            let frames = frames_at(address);
            let Some(site) = self.confirm(id, address, &suspect, &frames, sources) else {
                continue;
            };
            // One call of an inlined algorithm has many instructions.
            let own = frames.iter().rposition(Frame::is_own).map(|last| frames[..=last].to_vec());
            let is_instruction = matches!(suspect, Suspect::Instruction(_));
            if is_instruction || own.is_none() || seen.insert((id, site.symbol.clone(), own)) {
                advice.push((site, frames));
            }
        }
        // On a processor that is not decoded, the imports are all that is known.
        for id in ids.filter(|&id| functions[id].imported && !unit.knows_callers) {
            if let Some(hazard) = self.hazards[id].filter(|it| !it.is_harmless) {
                advice.push((site(index, None, hazard, Some("imported")), Vec::new()));
            }
        }
        advice
    }

    fn confirm(
        &self,
        id: Id,
        address: u64,
        suspect: &Suspect,
        frames: &[Frame],
        sources: &mut Sources,
    ) -> Option<Site> {
        let function = &self.program.functions[id];
        let own = frames.iter().rposition(Frame::is_own);
        let is_standard = |name: &str| toolchain::has_function(&demangle(name));
        let is_librarys = match own {
            Some(own) => frames[own].function.as_deref().is_some_and(is_samebits),
            None => self.hazards[id].is_some() || function.name.as_deref().is_some_and(is_standard),
        };
        if is_librarys {
            return None;
        }
        // What the user's line calls, where that was inlined.
        let below = frames.get(own.map_or(1, |own| own + 1)..).unwrap_or_default();
        let called = below.iter().find_map(Hazard::of_frame);
        let place = Some((id, address));
        let (hazard, linkage) = match (suspect, called) {
            (&Suspect::Instruction(at), called) => {
                let hit = &function.hits[at];
                let is_asked = called.is_some_and(|it| it.kind == hit.kind);
                if !is_asked && !source::may_ask_for(hit, below, sources.line(frames.last())) {
                    return None;
                }
                let symbol = hit.mnemonic.into();
                (Hazard { kind: hit.kind, symbol, is_c: false, is_harmless: false }, None)
            }
            (&Suspect::Call(to), None) => {
                let hazard = self.hazards[to]?;
                (hazard.clone(), hazard.is_c.then(|| judge::linkage(self.program, to)))
            }
            (_, called) => (called?, None),
        };
        let reads_no_float = names::is_scanner(&hazard.symbol)
            && sources.line(own.map(|own| &frames[own])).is_some_and(source::scans_no_float);
        (!hazard.is_harmless && !reads_no_float)
            .then(|| site(function.unit, place, &hazard, linkage))
    }
}

fn is_samebits(function: &str) -> bool {
    function.trim_start_matches('<').starts_with("samebits::")
}

fn site(
    unit: usize,
    place: Option<(Id, u64)>,
    hazard: &Hazard,
    linkage: Option<&'static str>,
) -> Site {
    let cause = match hazard.kind {
        Kind::LocaleParsing => Cause::Locale,
        Kind::HorizontalSum => Cause::Reassociation,
        Kind::MinMax => Cause::SignedZero,
        _ => Cause::PlatformLibrary,
    };
    let (kind, symbol) = (hazard.kind, hazard.symbol.clone());
    Site { unit, place, kind, cause, symbol, linkage, explicit: false }
}
