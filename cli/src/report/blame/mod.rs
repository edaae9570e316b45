//! What `blame`'s experiments showed about a failure, and what an audit suggests before them.

#[cfg(feature = "standalone")]
mod summary;

use std::fmt;

use samebits_harness::causes::Cause;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Place {
    /// Or a crate, where nothing closer is known.
    pub file: Option<String>,
    pub function: Option<String>,
    pub line: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Culprit {
    #[serde(flatten)]
    pub place: Place,
    /// The outermost call that this place is inlined into.
    pub inlined_into: Option<Place>,
    /// The innermost place that is inlined here.
    pub through: Option<Place>,
}

/// A hazard that may be the cause.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Likely {
    pub cause: String,
    pub symbols: Vec<String>,
    #[serde(flatten)]
    pub place: Place,
    /// The cell that has it, unless that is the failing one.
    pub cell: Option<String>,
}

/// A call of a math function that gave a wrong result.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Call {
    /// Where it first shows in the state.
    pub tick: u64,
    pub name: String,
    pub arguments: Vec<String>,
    pub expected: String,
    pub actual: String,
    pub ulps: Option<u64>,
    #[serde(flatten)]
    pub place: Place,
    pub cell: String,
    /// Whether that cell passes, so that the vector holds the mistake.
    pub is_the_vectors: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Evidence {
    Remedy,
    Perturbation,
    /// No experiment shows that it is the cause.
    #[default]
    Audit,
}

/// One cause.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Verdict {
    /// `None` where a remedy works and no known cause fits it.
    pub cause: Option<String>,
    pub shown_by: Evidence,
    /// What was run and seen.
    pub experiment: String,
    /// Those whose run the experiment changes.
    pub cells: Vec<String>,
    pub changes_the_vector: bool,
    pub places: Vec<Culprit>,
    /// Whether the search stopped before it had all guilty files.
    pub has_more: bool,
    pub calls: Vec<Call>,
    pub fix: String,
    /// The fix as flags, where it is that.
    pub add: Vec<String>,
    pub remove: Vec<String>,
    /// Whether the experiment was this very fix.
    pub is_tried: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Blame {
    pub verdicts: Vec<Verdict>,
    pub ruled_out: Vec<String>,
    /// Each with its reason.
    pub untried: Vec<String>,
    pub is_unrepeatable: bool,
    /// Why the experiments ended early.
    pub stopped: Option<String>,
    /// The cell that they ran on, if that is another one with the same bits.
    pub shown_on: Option<String>,
    pub runs: usize,
    /// The first shown place that has a line, from the repository's root.
    #[serde(skip)]
    #[cfg(feature = "tools")]
    pub annotated: Option<(String, u32)>,
}

impl From<Place> for Culprit {
    fn from(place: Place) -> Self {
        Self { place, ..Self::default() }
    }
}

impl Place {
    /// Without the function, if there is a file.
    fn short(&self) -> String {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        let name = self.file.as_ref().or(self.function.as_ref());
        name.map_or("code without debug information".into(), |name| format!("{name}{line}"))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.short())?;
        let mut function = self.function.iter().filter(|_| self.file.is_some());
        function.try_for_each(|function| write!(formatter, ", in {function:.200}"))
    }
}

impl fmt::Display for Likely {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cause, symbols, place, cell } = self;
        let on = cell.as_ref().map(|cell| format!(", on {cell}")).unwrap_or_default();
        write!(formatter, "{place}: {} ({cause}{on})", symbols.join(", "))
    }
}

impl Call {
    fn lines(&self) -> [String; 2] {
        let Self { tick, name, expected, actual, cell, .. } = self;
        let size = self.ulps.map_or("wrong".into(), |ulps| {
            format!("{} off", crate::output::count(ulps as usize, "ulp"))
        });
        let whose = if self.is_the_vectors { ". The vector has this mistake in it" } else { "" };
        let (arguments, place) = (self.arguments.join(", "), self.place.short());
        [
            format!("call:  tick {tick}: {name}({arguments}) at {place} is {size} on {cell}"),
            format!("       it gives {actual}, and {expected} is right{whose}"),
        ]
    }
}

impl Verdict {
    #[cfg(feature = "standalone")]
    pub fn new(cause: Option<Cause>, shown_by: Evidence, fix: &str) -> Self {
        Self { cause: cause.map(|it| it.to_string()), shown_by, fix: fix.into(), ..Self::default() }
    }

    fn lines(&self) -> Vec<String> {
        let doubt = if self.shown_by == Evidence::Audit { " (suspected)" } else { "" };
        let mut lines =
            vec![self.cause.as_ref().map_or("cause: unknown".into(), |it| cause_line(it) + doubt)];
        for Culprit { place, inlined_into, through } in &self.places {
            let outer = inlined_into.iter().map(|it| format!("; inlined at {it}"));
            let inner =
                through.iter().flat_map(|it| &it.function).map(|it| format!("; through {it:.200}"));
            lines.push(format!("where: {place}{}", outer.chain(inner).collect::<String>()));
        }
        lines.extend(self.has_more.then(|| "where: and more, which were not searched for".into()));
        lines.extend(self.calls.iter().flat_map(Call::lines));
        let Self { fix, experiment, .. } = self;
        match self.is_tried {
            true => lines.push(format!("fix:   {fix}   (tried: {experiment})")),
            false => lines.extend([format!("seen:  {experiment}"), format!("fix:   {fix}")]),
        }
        if self.changes_the_vector {
            lines.push("then:  `samebits bless --force`, since the fix changes the passing cell's bits too".into());
        }
        lines
    }
}

impl Blame {
    /// A probe may have named a cause already.
    pub fn lines(&self, has_a_cause: bool) -> Vec<String> {
        let mut lines = Vec::from_iter(
            self.is_unrepeatable.then(|| "seen:  two runs of one build differ".to_owned()),
        );
        lines.extend(self.verdicts.iter().flat_map(Verdict::lines));
        lines.extend((self.verdicts.is_empty() && !has_a_cause).then(|| "cause: unknown".into()));
        if self.verdicts.iter().all(|it| it.shown_by == Evidence::Audit) {
            lines.extend(
                (!self.ruled_out.is_empty())
                    .then(|| format!("ruled out: {}", self.ruled_out.join("; "))),
            );
        }
        lines.extend(self.untried.iter().map(|it| format!("not tried: {it}")));
        let stopped = self.stopped.iter().flat_map(|reason| reason.lines().enumerate());
        lines.extend(
            stopped.map(|(place, line)| {
                format!("{}{line}", if place == 0 { "stopped: " } else { "" })
            }),
        );
        lines.extend(
            self.shown_on
                .iter()
                .map(|it| format!("from:  experiments on {it}, which gives the same bits")),
        );
        lines
    }
}

pub fn cause_line(name: &str) -> String {
    let description = Cause::from_name(name).map(|it| format!(": {}", it.description()));
    format!("cause: {name}{}", description.unwrap_or_default())
}
