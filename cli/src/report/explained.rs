//! A suite's divergence in a report: where it is, why, and what to do.

use samebits_harness::__private::Spelled;
use samebits_harness::{Diagnosis, Divergence};
use serde::{Deserialize, Serialize};

use super::blame::{Blame, Likely, cause_line};
use crate::output::printable;

const MOST_LIKELY_SHOWN: usize = 5;

/// The serialised [`Diagnosis`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Finding {
    Probed,
    SoftDisagrees,
    NotRepeatable,
    NoTwin,
    Renamed,
    /// No probe fired, and another cell showed the first wrong tick.
    Compared,
    /// A program's own sync test found it.
    SyncTest,
    /// The cell passes, and `blame` has changed its run by a perturbation.
    Perturbed,
    #[default]
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Explained {
    #[serde(flatten)]
    pub place: Spelled,
    pub diagnosis: Finding,
    pub causes: Vec<String>,
    /// One for each cause.
    pub fixes: Vec<String>,
    /// The passing cell that gave the expected values, where no soft twin did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub compared_with: Option<String>,
    /// The files that hold that cell's trace, and the failing one's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub traces: Vec<String>,
    /// What an audit of the failing build and its reference suggests.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub likely: Vec<Likely>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blame: Option<Blame>,
    /// The command that looks for the cause.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub next: Vec<String>,
}

impl Explained {
    /// `rustflags` are those of the build that diverged.
    pub fn new(found: &Divergence, diagnosis: Option<Diagnosis>, rustflags: &str) -> Self {
        let mut this = Self { place: found.into(), ..Self::default() };
        this.diagnosis = match diagnosis {
            Some(Diagnosis::Causes(causes)) => {
                this.causes = causes.iter().map(ToString::to_string).collect();
                this.fixes = causes.iter().map(|cause| cause.fix(rustflags)).collect();
                Finding::Probed
            }
            Some(Diagnosis::SoftDisagrees) => Finding::SoftDisagrees,
            Some(Diagnosis::NotRepeatable) => Finding::NotRepeatable,
            Some(Diagnosis::Renamed) => Finding::Renamed,
            Some(Diagnosis::NoTwin) => Finding::NoTwin,
            _ => Finding::Unknown,
        };
        this
    }

    /// The test's own report has the values and the advice.
    #[cfg(feature = "standalone")]
    pub fn of_sync_test(tick: u64, field: &str) -> Self {
        let mut place = Spelled { last_good_tick: tick.checked_sub(1), tick, ..Spelled::default() };
        if !field.is_empty() {
            place.first.change.field = Some(field.into());
            place.add(1, [place.first.clone()].into_iter());
            place.state_tick = Some(tick);
        }
        Self { place, diagnosis: Finding::SyncTest, ..Self::default() }
    }

    /// Whether only checkpoints place it, although a second run would show it again.
    #[cfg(feature = "tools")]
    pub fn lacks_replay(&self) -> bool {
        let is_scene = self.place.kind == samebits_harness::__private::Kind::Scene;
        let is_placed = matches!(self.diagnosis, Finding::NotRepeatable | Finding::SyncTest);
        is_scene && self.place.growth.is_empty() && !is_placed
    }

    /// Whether other builds of the same source may well agree.
    #[cfg(feature = "tools")]
    pub fn can_be_blamed(&self) -> bool {
        use Finding::{Compared, NoTwin, NotRepeatable, Probed, Unknown};
        let is_scene = self.place.kind == samebits_harness::__private::Kind::Scene;
        is_scene && matches!(self.diagnosis, Probed | NoTwin | Compared | NotRepeatable | Unknown)
    }

    /// A failure that only `blame` sees. Its place is unknown if the changed run crashed.
    #[cfg(feature = "standalone")]
    pub fn perturbed(found: Option<&Divergence>) -> Self {
        let place = found.map(Spelled::from).unwrap_or_default();
        Self { place, diagnosis: Finding::Perturbed, ..Self::default() }
    }

    /// What experiments have shown replaces what probes and an audit suggested.
    #[cfg(feature = "standalone")]
    pub fn blamed(self, blame: Blame) -> Self {
        let this = Self { next: Vec::new(), blame: Some(blame.clone()), ..self };
        if blame.verdicts.is_empty() {
            return this;
        }
        let cause = |it: &super::blame::Verdict| it.cause.clone();
        let causes = blame.verdicts.iter().filter_map(cause).collect();
        let mut verdicts = blame.verdicts;
        verdicts.sort_by_key(|it| it.cause.is_none());
        let fixes = verdicts.into_iter().map(|it| it.fix).collect();
        Self { causes, fixes, likely: Vec::new(), ..this }
    }

    /// The same failure, placed by the traces of the passing cell `peer` and of its own.
    #[cfg(feature = "tools")]
    pub fn compared(&self, exact: &Divergence, peer: &str, traces: Vec<String>) -> Self {
        let diagnosis = if self.causes.is_empty() { Finding::Compared } else { Finding::Probed };
        let (place, compared_with) = (exact.into(), Some(peer.into()));
        Self { place, diagnosis, compared_with, traces, ..self.clone() }
    }

    /// Adds the fields and causes of another block.
    pub(super) fn absorb(&mut self, other: Self) {
        self.place.add(other.place.field_count, other.place.fields.into_iter());
        for (cause, fix) in other.causes.into_iter().zip(other.fixes) {
            if !self.causes.contains(&cause) {
                self.diagnosis = Finding::Probed;
                self.causes.push(cause);
                self.fixes.push(fix);
            }
        }
    }

    /// Free of control characters. The first is the gist.
    pub(super) fn lines(&self) -> Vec<String> {
        if self.diagnosis == Finding::SyncTest {
            return Vec::new();
        }
        let mut lines = match self.diagnosis {
            Finding::Perturbed if self.place.state_tick.is_none() => Vec::new(),
            _ => self.place.lines(),
        };
        let peer = self.compared_with.iter();
        lines.extend(peer.map(|peer| format!("from:  a comparison with {peer}, which passes")));
        let has_verdict = self.blame.as_ref().is_some_and(|it| !it.verdicts.is_empty());
        if self.blame.is_none() || !has_verdict && !self.causes.is_empty() {
            lines.extend(self.advice());
        }
        lines.extend(self.blame.iter().flat_map(|it| it.lines(!self.causes.is_empty())));
        let (shown, more) = self.likely.split_at(self.likely.len().min(MOST_LIKELY_SHOWN));
        lines.extend(shown.iter().map(|it| format!("maybe: {it}")));
        lines.extend((!more.is_empty()).then(|| format!("maybe: and {} more", more.len())));
        #[cfg(feature = "tools")]
        if let [_, _] = &self.traces[..] {
            let files = shlex::try_join(self.traces.iter().map(String::as_str));
            lines.extend(files.map(|files| format!("more:  samebits diff {files}")));
        }
        lines.extend(self.next.iter().map(|step| format!("next:  {step}")));
        lines.iter().map(|line| printable(line)).collect()
    }

    fn advice(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (place, name) in self.causes.iter().enumerate() {
            lines.push(cause_line(name));
            lines.extend(self.fixes.get(place).map(|fix| format!("fix:   {fix}")));
        }
        let [cause, next] = match self.diagnosis {
            _ if !lines.is_empty() => return lines,
            Finding::NoTwin if !self.next.is_empty() => [
                "cause: unknown: the simulation has changed since it was blessed, or this build computes differently",
                "fix:   if you changed it, `samebits bless --force`",
            ],
            Finding::Compared if !self.place.clues.is_empty() => return lines,
            Finding::Compared | Finding::Unknown if !self.next.is_empty() => {
                return vec!["cause: unknown".into()];
            }
            Finding::SoftDisagrees => [
                "cause: the soft backend disagrees with the vector too, so the floats are not at fault",
                "fix:   if you changed your simulation, `samebits bless --force`; otherwise use the vectors of this version",
            ],
            Finding::NotRepeatable => [
                "cause: not repeatable: a second run gave other bits",
                "next:  look for hash-map order, threads, state outside the simulation, or an FPU mode that comes and goes",
            ],
            Finding::Renamed => [
                "cause: a field or a variant was renamed, or else an untagged enum holds another variant here",
                "fix:   `samebits bless` refreshes the names, and needs no --force",
            ],
            Finding::NoTwin => [
                "cause: unknown: no probe fired, and the suite has no soft twin to be replayed beside",
                "next:  if you changed it, `samebits bless --force`; if not, `samebits matrix` compares two targets tick by tick",
            ],
            _ => [
                "cause: unknown: no probe fired",
                "next:  try other flags and compilers with `samebits matrix` to see which one matters",
            ],
        };
        vec![cause.into(), next.into()]
    }
}
