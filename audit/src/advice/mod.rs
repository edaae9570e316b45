//! Advice: calls and instructions that can differ between machines, but only for some inputs, or
//! only if another platform runs other code. Each is traced to the user's code that asks for it.

mod names;
mod source;

use std::collections::HashSet;
use std::ops::Range;

use samebits_harness::causes::Cause;

pub use self::names::Hazard;
use super::debug::{Frame, Lines};
use super::demangle::demangle;
use super::explicit::Sources;
use super::judge::{self, Site};
use super::kind::Kind;
use super::program::{Function, Hit, Id, Program, Unit};
use super::roles::Role;
use super::{scope, toolchain};

/// How many functions of system headers may lie between the user's code and a hazard.
const MOST_CALLS: usize = 8;

/// What may be advice, until its place in the source is known.
enum Suspect {
    Call(Id),
    Instruction(Hit),
    /// A line of a header that has such algorithms.
    Inlined,
}

/// A function, an address in it, and the frames there.
type Located = (Id, u64, Vec<Frame>);

pub struct Adviser<'a> {
    program: &'a Program,
    referrers: &'a [Vec<(u64, Id)>],
    /// For each function, its hazard, unless it is the program's own function of that name.
    hazards: Vec<Option<&'a Hazard>>,
    /// Whether only the C library or samebits leads to it.
    is_inner: Vec<bool>,
}

impl<'a> Adviser<'a> {
    pub fn new(program: &'a Program, referrers: &'a [Vec<(u64, Id)>], units: &[Unit]) -> Self {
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
        Self { program, referrers, hazards, is_inner }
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
        // Where the debug information is damaged, the names must do.
        let frames_at = |address| lines.frames(address).unwrap_or_default();
        let is_own_copy = |id: Id| {
            unit.holds_libc
                && !functions[id].imported
                && self.hazards[id].is_some_and(|it| it.is_c)
                && frames_at(functions[id].address).first().is_some_and(Frame::is_own)
        };
        let (mut advice, mut seen) = (Vec::new(), HashSet::new());
        for (id, address, suspect) in self.suspects(ids.clone(), lines) {
            if matches!(suspect, Suspect::Call(to) if is_own_copy(to)) {
                continue;
            }
            let frames = frames_at(address);
            let Some((hazard, linkage)) = self.confirm(id, &suspect, &frames, sources) else {
                continue;
            };
            for (id, address, frames) in self.askers((id, address, frames), &frames_at) {
                // One call of an inlined algorithm has many instructions.
                let own = frames.iter().rposition(Frame::is_own).map(|at| frames[..=at].to_vec());
                if own.is_none() || seen.insert((id, hazard.symbol.clone(), own)) {
                    advice.push((site(index, Some((id, address)), &hazard, linkage), frames));
                }
            }
        }
        // A table may hold an import, and on a processor that is not decoded no call is seen.
        let is_unseen = |&id: &Id| {
            let is_used = functions[id].is_callback || !unit.knows_callers;
            functions[id].imported && is_used && self.referrers[id].is_empty()
        };
        for id in ids.filter(is_unseen) {
            if let Some(hazard) = self.hazards[id].filter(|it| !it.is_harmless) {
                advice.push((site(index, None, hazard, Some("imported")), Vec::new()));
            }
        }
        advice
    }

    fn suspects(&self, ids: Range<Id>, lines: &dyn Lines) -> Vec<(Id, u64, Suspect)> {
        let functions = &self.program.functions;
        let mut suspects = Vec::new();
        for id in ids.clone().filter(|&id| !self.is_inner[id]) {
            let Function { references, hits, .. } = &functions[id];
            let calls = references.iter().filter(|&&(_, to)| self.hazards[to].is_some());
            suspects.extend(calls.map(|&(address, to)| (id, address, Suspect::Call(to))));
            let hits = hits.iter().filter(|hit| hit.kind.is_advice());
            suspects.extend(hits.map(|&hit| (id, hit.address, Suspect::Instruction(hit))));
        }
        let defined: Vec<Id> = ids.filter(|&id| !functions[id].imported).collect();
        let is_header = |file: &str| names::may_hold_algorithm(file) && toolchain::has_file(file);
        for address in lines.addresses(is_header) {
            let before =
                &defined[..defined.partition_point(|&id| functions[id].address <= address)];
            let owner =
                before.last().filter(|&&id| !self.is_inner[id] && self.hazards[id].is_none());
            suspects.extend(owner.map(|&id| (id, address, Suspect::Inlined)));
        }
        suspects
    }

    /// The hazard as the source names it, and a call's linkage.
    fn confirm(
        &self,
        id: Id,
        suspect: &Suspect,
        frames: &[Frame],
        sources: &mut Sources,
    ) -> Option<(Hazard, Option<&'static str>)> {
        let own = frames.iter().rposition(Frame::is_own);
        let is_librarys = match own {
            Some(own) => frames[own].function.as_deref().is_some_and(is_samebits),
            None => self.is_librarys(id),
        };
        if is_librarys {
            return None;
        }
        // What the user's line calls, where that was inlined.
        let below = frames.get(own.map_or(1, |own| own + 1)..).unwrap_or_default();
        let called = below.iter().find_map(Hazard::of_frame);
        let (hazard, linkage) = match (suspect, called) {
            (Suspect::Instruction(hit), Some(called)) if called.kind == hit.kind => {
                // An intrinsic stands for its instruction, while `f32::min` takes several.
                let is_intrinsic = !called.symbol.contains("::");
                (if is_intrinsic { Hazard::new(hit.kind, hit.mnemonic) } else { called }, None)
            }
            (Suspect::Instruction(hit), _) => {
                let is_chosen = source::may_ask_for(hit, below, sources.line(frames.last()));
                (is_chosen.then(|| Hazard::new(hit.kind, hit.mnemonic))?, None)
            }
            (&Suspect::Call(to), None) => {
                let hazard = self.hazards[to]?;
                (hazard.clone(), hazard.is_c.then(|| judge::linkage(self.program, to)))
            }
            (_, called) => (called?, None),
        };
        let reads_no_float = names::is_scanner(&hazard.symbol)
            && sources.line(own.map(|own| &frames[own])).is_some_and(source::scans_no_float);
        (!hazard.is_harmless && !reads_no_float).then_some((hazard, linkage))
    }

    fn name(&self, id: Id) -> String {
        self.program.functions[id].name.as_deref().map(demangle).unwrap_or_default()
    }

    /// Whether what a function does is the library's own business.
    fn is_librarys(&self, id: Id) -> bool {
        let is_closed = |name: &str| toolchain::has_function(name) && !toolchain::is_adapter(name);
        self.hazards[id].is_some() || is_closed(&self.name(id))
    }

    /// A place in a system header gives way to the user's calls that lead there.
    fn askers(&self, place: Located, frames_at: &dyn Fn(u64) -> Vec<Frame>) -> Vec<Located> {
        let (start, _, frames) = &place;
        if frames.iter().any(Frame::is_own) || frames.iter().all(|frame| frame.file.is_none()) {
            return vec![place];
        }
        let functions = &self.program.functions;
        let (mut askers, mut level, mut seen) = (Vec::new(), vec![*start], HashSet::new());
        for _ in 0..MOST_CALLS {
            let calls = std::mem::take(&mut level).into_iter().flat_map(|id| &self.referrers[id]);
            for &(address, id) in calls.filter(|it| functions[it.1].unit == functions[*start].unit)
            {
                let frames = frames_at(address);
                if frames.iter().any(Frame::is_own) {
                    askers.push((id, address, frames));
                } else if self.hazards[id].is_none() && seen.insert(id) {
                    level.push(id);
                }
            }
        }
        // Another library in the system's folders may still be called through a pointer.
        let is_rusts = frames.iter().flat_map(|frame| &frame.file).any(|it| it.ends_with(".rs"));
        if askers.is_empty() && !is_rusts && !toolchain::has_function(&self.name(*start)) {
            askers.push(place);
        }
        askers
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
