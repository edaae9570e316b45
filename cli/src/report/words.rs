//! The sentences that all views share.

use samebits_harness::causes::Cause;

use super::divergence::{Difference, Finding, Kind};
use super::{Cell, Divergence, Report, Status, SuiteReport};
use crate::output::count;

const MOST_FUNCTIONS_NAMED: usize = 8;
const MOST_FIELDS_NAMED: usize = 3;

/// Something that went wrong in a cell.
pub struct Failure<'a> {
    pub cell: &'a Cell,
    /// `None` for the cell as a whole.
    pub suite: Option<&'a SuiteReport>,
    pub status: Status,
    /// Free of control characters. The first is the gist.
    pub lines: Vec<String>,
}

impl Failure<'_> {
    /// Whether it is the divergence that a negative control is there to show.
    pub fn is_expected(&self) -> bool {
        self.cell.expected_to_diverge && self.status == Status::Diverged && self.suite.is_some()
    }

    pub fn label(&self) -> &'static str {
        match self.status {
            _ if self.is_expected() => "XFAIL",
            Status::Diverged => "FAIL",
            Status::Skipped => "SKIP",
            _ => "ERROR",
        }
    }

    pub fn title(&self) -> String {
        match self.suite {
            Some(suite) => format!("{}   {}", printable(&suite.name), self.cell),
            None => self.cell.to_string(),
        }
    }
}

pub fn failures(cell: &Cell) -> Vec<Failure<'_>> {
    let lines = |text: &str| text.lines().map(printable).collect::<Vec<_>>();
    let whole = match &cell.error {
        Some(error) => Some(&**error),
        None if cell.suites.is_empty() => Some("nothing ran"),
        None if cell.expected_to_diverge && cell.status == Status::Identical => {
            Some("it was expected to diverge, and is identical")
        }
        None => None,
    };
    let status = cell.verdict();
    let whole = whole.map(|text| Failure { cell, suite: None, status, lines: lines(text) });
    let suites =
        cell.suites.iter().filter(|suite| suite.status != Status::Identical).map(|suite| {
            let mut all: Vec<_> = suite.divergence.iter().flat_map(explanation).collect();
            all.extend(suite.error.as_deref().into_iter().flat_map(lines));
            Failure { cell, suite: Some(suite), status: suite.status, lines: all }
        });
    whole.into_iter().chain(suites).collect()
}

/// Keeps a name out of a file from steering a terminal, or from spoiling XML.
pub fn printable(text: &str) -> String {
    let unfit = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace('\t', " ").replace(unfit, "\u{fffd}")
}

fn explanation(divergence: &Divergence) -> Vec<String> {
    let mut lines = match divergence.kind {
        Kind::Scene => scene(divergence),
        Kind::Functions => functions(divergence),
    };
    let peer = divergence.compared_with.iter();
    lines.extend(peer.map(|peer| format!("from:  a comparison with {peer}, which passes")));
    lines.extend(diagnosis(divergence));
    #[cfg(feature = "tools")]
    if let [_, _] = &divergence.traces[..] {
        let files = shlex::try_join(divergence.traces.iter().map(String::as_str));
        lines.extend(files.map(|files| format!("more:  samebits diff {files}")));
    }
    lines.iter().map(|line| printable(line)).collect()
}

fn scene(divergence: &Divergence) -> Vec<String> {
    let Divergence { tick, field_count, .. } = *divergence;
    let when = match divergence.last_good_tick.map_or(0, |good| good.saturating_add(1)) {
        first if first < tick => format!("first difference between ticks {first} and {tick}"),
        _ => format!("first difference at tick {tick}"),
    };
    let (state_tick, field) = match (divergence.state_tick, &divergence.first.field) {
        (state_tick, Some(field)) => (state_tick.unwrap_or(tick), field),
        (Some(_), None) => return vec![format!("{when}, in the order or the types of the fields")],
        (None, None) => return vec![format!("{when}; it healed before the end")],
    };
    let at = if state_tick == tick { ",".into() } else { format!("; at tick {state_tick},") };
    let more = match field_count {
        0 | 1 => String::new(),
        _ => format!(" (and {})", count(field_count - 1, "more field")),
    };
    let mut lines = vec![format!("{when}{at} {field}{more}")];
    lines.extend(values(&divergence.first));
    if divergence.fields.len() > 1 {
        lines.push(format!("also:  {}", names(divergence, 1, MOST_FIELDS_NAMED)));
    }
    if let [_, .., last] = divergence.growth[..] {
        let distance = last.ulps.map(|ulps| format!(", by up to {}", count(ulps, "ulp")));
        lines.push(match last.fields {
            0 => format!("then:  no field off at tick {}", last.tick),
            fields => {
                let (fields, distance) = (count(fields, "field"), distance.unwrap_or_default());
                format!("then:  {fields} off at tick {}{distance}", last.tick)
            }
        });
    }
    lines
}

fn functions(divergence: &Divergence) -> Vec<String> {
    let Divergence { first, tick, field_count, .. } = divergence;
    let (Some(field), Some(bits), Some(decimals)) =
        (&first.field, &first.arguments, &first.argument_decimals)
    else {
        return vec![format!("other results from {}", names(divergence, 0, MOST_FUNCTIONS_NAMED))];
    };
    let function = field.split('/').next().unwrap_or(field);
    let result = first.result.map(|place| format!(".{place}")).unwrap_or_default();
    let more =
        if *field_count > 1 { format!(" (and {} more)", field_count - 1) } else { "".into() };
    let call = format!("{function}({}){result}", decimals.join(", "));
    let mut lines = vec![
        format!("first difference at call {tick} of {field}, {call}{more}"),
        format!("  given     {}", bits.join(", ")),
    ];
    lines.extend(values(first));
    if divergence.fields.len() > 1 {
        lines.push(format!("also:  {}", names(divergence, 1, MOST_FUNCTIONS_NAMED)));
    }
    lines
}

/// The names of the fields that differ, from number `skip` on.
fn names(divergence: &Divergence, skip: usize, most: usize) -> String {
    let fields = divergence.fields.iter().skip(skip).take(most);
    let mut names: Vec<_> = fields.filter_map(|difference| difference.field.as_deref()).collect();
    if skip + names.len() < divergence.field_count {
        names.push("...");
    }
    names.join(", ")
}

fn values(difference: &Difference) -> [String; 2] {
    let side = |label: &str, value: &Option<String>, decimal: &Option<String>| {
        let value = value.as_deref().unwrap_or("(no such field)");
        format!("  {label:8}  {value}  {}", decimal.as_deref().unwrap_or("")).trim_end().into()
    };
    let expected: String = side("expected", &difference.expected, &difference.expected_decimal);
    let mut actual = side("actual", &difference.actual, &difference.actual_decimal);
    if let Some(ulps) = difference.ulps {
        let padding = " ".repeat(expected.len().saturating_sub(actual.len()));
        actual = format!("{actual}{padding}   {}", count(ulps, "ulp"));
    }
    [expected, actual]
}

fn diagnosis(divergence: &Divergence) -> Vec<String> {
    let mut lines = Vec::new();
    for (place, name) in divergence.causes.iter().enumerate() {
        lines.push(match Cause::from_name(name) {
            Some(cause) => format!("cause: {name}: {}", cause.description()),
            None => format!("cause: {name}"),
        });
        lines.extend(divergence.fixes.get(place).map(|fix| format!("fix:   {fix}")));
    }
    let [cause, next] = match divergence.diagnosis {
        _ if !lines.is_empty() => return lines,
        Finding::SoftDisagrees => [
            "cause: the soft backend disagrees with the vector too, so the floats are not at fault",
            "fix:   if you changed your simulation, `samebits bless --force`; otherwise use the vectors of this version",
        ],
        Finding::NotRepeatable => [
            "cause: not repeatable: a second run gave other bits",
            "next:  look for hash-map order, threads, state outside the simulation, or an FPU mode that comes and goes",
        ],
        Finding::NoTwin => [
            "cause: unknown: no probe fired, and the suite has no soft twin to be replayed beside",
            "next:  if you changed it, `samebits bless --force`; if not, `samebits matrix` compares two targets tick by tick",
        ],
        Finding::Compared if divergence.first.ulps.is_some() => [
            "cause: unknown: no probe fired. Mostly it is the platform's own sin, pow or their kin",
            "next:  call samebits's functions or link samebits-override; `samebits audit` lists the calls",
        ],
        Finding::Compared => [
            "cause: unknown: no probe fired",
            "next:  look for the width of usize, hash-map order, or a float that decides a branch",
        ],
        Finding::Probed | Finding::Unknown => [
            "cause: unknown: no probe fired",
            "next:  try other flags and compilers with `samebits matrix` to see which one matters",
        ],
    };
    vec![cause.into(), next.into()]
}

/// What ran: `standard tier, hardware backend`.
pub fn setting(report: &Report) -> String {
    let mut parts = vec![format!("{} tier", report.tier), format!("{} backend", report.backend)];
    parts.extend(report.rustc.clone());
    if let (true, [cell]) = (report.single, &report.cells[..]) {
        parts.push(cell.target.clone());
        parts.extend(
            cell.partition.iter().map(|part| format!("part {}/{}", part.index, part.count)),
        );
    }
    printable(&parts.join(", "))
}

/// How it went, by suites for a single run and otherwise by cells.
pub fn verdict(report: &Report) -> String {
    let (noun, outcomes): (_, Vec<_>) = match &report.cells[..] {
        [cell] if report.single => ("suite", cell.suites.iter().map(|s| s.status.name()).collect()),
        cells => ("cell", cells.iter().map(outcome).collect()),
    };
    if outcomes.is_empty() {
        return "nothing ran".into();
    }
    let number = |word| outcomes.iter().filter(|&&outcome| outcome == word).count();
    let mut text = format!("{} of {} identical", number("identical"), count(outcomes.len(), noun));
    for word in ["diverged", "diverged as expected", "failed to diverge", "skipped", "error"] {
        if number(word) > 0 {
            text += &format!(", {} {}", number(word), word.replace("error", "could not run"));
        }
    }
    text
}

/// A cell's result, in a word or three.
pub fn outcome(cell: &Cell) -> &'static str {
    match (cell.status, cell.verdict()) {
        (Status::Diverged, Status::Identical) => "diverged as expected",
        (Status::Identical, Status::Diverged) => "failed to diverge",
        (_, verdict) => verdict.name(),
    }
}
