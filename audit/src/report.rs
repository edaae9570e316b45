//! What an audit found. Serialised, a report is the JSON format.

use std::collections::{BTreeMap, HashSet};

use serde::Serialize;

use super::debug::Frame;
use super::judge::Site;
use super::kind::Kind;
use super::program::Unit;

const FORMAT_VERSION: u32 = 1;

#[derive(Default, Serialize)]
pub struct Report {
    version: u32,
    pub binaries: Vec<Binary>,
    pub findings: Vec<Finding>,
    /// Lesser hazards, which the two counts below leave out.
    pub advice: Vec<Finding>,
    /// How many instructions and calls a rule allowed.
    pub allowed: usize,
    /// How many lay outside `--only`.
    pub outside: usize,
    pub unchecked: Vec<String>,
    pub notes: Vec<String>,
}

/// A file, or one slice of a fat file.
#[derive(Serialize)]
pub struct Binary {
    pub name: String,
    pub format: Option<&'static str>,
    pub architecture: Option<String>,
    pub objects: usize,
    pub code_bytes: u64,
}

/// One function's uses of one symbol or instruction.
#[derive(Serialize)]
pub struct Finding {
    pub cause: &'static str,
    pub kind: Kind,
    pub symbol: String,
    pub linkage: Option<&'static str>,
    /// Whether the source is seen to ask for this FMA.
    pub explicit: bool,
    pub function: Option<String>,
    /// Of the first place.
    pub file: Option<String>,
    pub line: Option<u32>,
    pub binary: String,
    pub object: Option<String>,
    pub count: usize,
    /// One for each distinct place in the source.
    pub places: Vec<Place>,
    pub callers: Vec<String>,
    pub fix: &'static str,
    /// Whether its function's symbol shows it to be Rust.
    #[serde(skip)]
    pub is_rust: bool,
    /// Whether it is in .NET's IL.
    #[serde(skip)]
    pub is_managed: bool,
}

#[derive(Serialize)]
pub struct Place {
    pub address: String,
    pub file: Option<String>,
    pub line: Option<u32>,
    /// From the outside in.
    pub inlined: Vec<Frame>,
}

impl Binary {
    pub fn new(name: &str, units: &[Unit]) -> Self {
        let first = units.iter().find(|unit| !unit.format.is_empty());
        Self {
            name: name.into(),
            format: first.map(|unit| unit.format),
            architecture: first.map(|unit| unit.architecture.clone()),
            objects: units.len(),
            code_bytes: units.iter().map(|unit| unit.code_bytes).sum(),
        }
    }
}

impl Place {
    pub fn new(address: u64, frames: &[Frame]) -> Self {
        let Frame { file, line, .. } = frames.first().cloned().unwrap_or_default();
        let inlined = frames.get(1..).unwrap_or_default().into();
        Self { address: format!("{address:#x}"), file, line, inlined }
    }
}

impl Finding {
    pub fn new(
        site: Site,
        binary: &str,
        object: Option<String>,
        function: Option<String>,
        callers: Vec<String>,
        place: Option<Place>,
    ) -> Self {
        Self {
            cause: site.cause.name(),
            kind: site.kind,
            fix: site.kind.fix_for(&site.symbol, site.explicit),
            symbol: site.symbol,
            linkage: site.linkage,
            explicit: site.explicit,
            callers: if function.is_some() { callers } else { Vec::new() },
            function,
            file: place.as_ref().and_then(|place| place.file.clone()),
            line: place.as_ref().and_then(|place| place.line),
            binary: binary.into(),
            object,
            count: 1,
            places: place.into_iter().collect(),
            is_rust: false,
            is_managed: false,
        }
    }

    fn inlined(&self) -> impl Iterator<Item = &Frame> {
        self.places.iter().flat_map(|place| &place.inlined)
    }

    /// Its function, and those inlined into it where the finding is.
    pub fn functions(&self) -> impl Iterator<Item = &String> {
        self.function.iter().chain(self.inlined().flat_map(|frame| &frame.function))
    }

    /// The source files of those.
    pub fn files(&self) -> impl Iterator<Item = &String> {
        self.file.iter().chain(self.inlined().flat_map(|frame| &frame.file))
    }

    /// The innermost frame in the user's own source, at the first place that has one. System
    /// headers and the standard libraries are not the user's.
    pub fn own_frame(&self) -> Option<Frame> {
        self.places.iter().find_map(|place| self.own_frame_at(place))
    }

    /// The same, at one of its places.
    pub fn own_frame_at(&self, place: &Place) -> Option<Frame> {
        self.frames_at(place).find(Frame::is_own)
    }

    /// All the frames at one of its places, from the inside out.
    pub fn frames_at(&self, place: &Place) -> impl Iterator<Item = Frame> {
        let outermost =
            Frame { function: self.function.clone(), file: place.file.clone(), line: place.line };
        place.inlined.iter().rev().cloned().chain([outermost])
    }

    /// What the findings of one function have in common.
    pub fn owner(&self) -> (&str, Option<&str>, Option<&str>) {
        (&self.binary, self.function.as_deref(), self.object.as_deref())
    }
}

impl Report {
    pub fn finish(self) -> Self {
        let [findings, advice] =
            [self.findings, self.advice].map(|it| arranged(it, &self.binaries));
        Self { version: FORMAT_VERSION, findings, advice, ..self }
    }
}

/// Joins the findings of single places, and puts the functions with the gravest kinds first.
fn arranged(mut findings: Vec<Finding>, binaries: &[Binary]) -> Vec<Finding> {
    fn what(finding: &Finding) -> (Kind, &str, &str, bool) {
        (finding.kind, &finding.symbol, finding.cause, finding.explicit)
    }
    findings.sort_by(|a, b| (a.owner(), what(a)).cmp(&(b.owner(), what(b))));
    findings.dedup_by(|next, kept| {
        let is_same = (next.owner(), what(next)) == (kept.owner(), what(kept));
        if is_same {
            kept.count += next.count;
            kept.places.append(&mut next.places);
        }
        is_same
    });
    for finding in &mut findings {
        let mut seen = HashSet::new();
        finding.places.retain(|at| seen.insert((at.file.clone(), at.line, at.inlined.clone())));
    }

    let order: BTreeMap<_, _> = binaries.iter().map(|b| &b.name).zip(0..).collect();
    let groups = findings.chunk_by(|a, b| a.owner() == b.owner());
    let rank = |group: &[Finding]| {
        let first = &group[0];
        vec![(order.get(&first.binary).copied(), first.function.is_none(), first.kind); group.len()]
    };
    let ranks: Vec<(Option<usize>, _, _)> = groups.flat_map(rank).collect();
    let mut ranked: Vec<_> = ranks.into_iter().zip(findings).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, finding)| finding).collect()
}
