//! The findings for a program.

use samebits_harness::__private::{Change, Subtree, changed_count, subtrees_of, suggests_a_set};
use samebits_harness::diff::{Clue, Difference, Entity};
use samebits_harness::{Spread, Value};
use serde::Serialize;

use super::findings::{Findings, Gap, SIDES, Trouble};
use super::notes;
use crate::dumps::Summary;
use crate::dumps::inputs::Mismatch;
use crate::dumps::quotes::Quote;
use crate::output::count;
use crate::report::{FORMAT_VERSION, Status};

const SET_ADAPTER: &str = "only the order differs; if it has no meaning, mark the field with \
                           #[serde(with = \"samebits::hash::set\")]";

#[derive(Serialize)]
struct Report<'f> {
    version: u32,
    status: Status,
    inputs: Option<&'f Mismatch>,
    divergence: Option<First<'f>>,
    compared_ticks: u64,
    differing_ticks: u64,
    expected: &'f Summary,
    actual: &'f Summary,
    differing_notes: Vec<&'f str>,
    ignored: &'f [String],
    remarks: Vec<String>,
}

/// What went wrong first.
#[derive(Serialize)]
struct First<'f> {
    kind: Trouble,
    tick: u64,
    #[serde(flatten)]
    first: Change,
    #[serde(flatten)]
    detail: Detail<'f>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Detail<'f> {
    Gap { lacking: &'static str },
    States(Box<States<'f>>),
}

#[derive(Serialize)]
struct States<'f> {
    last_good_tick: Option<u64>,
    healed_tick: Option<u64>,
    causes: Vec<&'static str>,
    fixes: Vec<String>,
    clues: Vec<Clue>,
    field_count: usize,
    missing_count: usize,
    added_count: usize,
    reordered_count: usize,
    subtrees: Vec<Subtree>,
    fields: Vec<Change>,
    missing: Vec<Lone<'f>>,
    added: Vec<Lone<'f>>,
    reordered: Vec<Reordered<'f>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lines: Vec<Lines<'f>>,
    growth: Vec<Spread>,
}

/// Where the dumps have something that differs.
#[derive(Serialize)]
struct Lines<'f> {
    field: &'f str,
    expected: &'f Option<Quote>,
    actual: &'f Option<Quote>,
}

#[derive(Serialize)]
struct Lone<'f> {
    field: &'f str,
    field_count: usize,
    fields: Vec<Field<'f>>,
}

#[derive(Serialize)]
struct Reordered<'f> {
    field: &'f str,
    elements: usize,
    moved: usize,
}

/// One field of one state.
#[derive(Serialize)]
pub struct Field<'f> {
    pub field: &'f str,
    pub value: String,
    pub decimal: Option<String>,
}

impl<'f> Field<'f> {
    pub fn new(field: &'f str, value: &Value) -> Self {
        Self { field, value: value.to_string(), decimal: value.decimal() }
    }
}

pub fn render(findings: &Findings, limit: usize) -> String {
    let of_gap = |Gap { tick, trouble, side }| {
        let detail = Detail::Gap { lacking: SIDES[side] };
        First { kind: trouble, tick, first: Change::default(), detail }
    };
    let divergence = findings.comparison.difference.as_ref();
    let divergence = divergence.map(|difference| of_difference(findings, difference, limit));
    let notes = notes::rows(&findings.runs).into_iter();
    let report = Report {
        version: FORMAT_VERSION,
        status: findings.status(),
        inputs: findings.mismatch(),
        divergence: divergence.or_else(|| findings.gap().map(of_gap)),
        compared_ticks: findings.comparison.compared,
        differing_ticks: findings.comparison.differing,
        expected: &findings.runs[0],
        actual: &findings.runs[1],
        differing_notes: notes.filter(notes::Row::differs).map(|row| row.key).collect(),
        ignored: &findings.ignored,
        remarks: findings.remarks(),
    };
    serde_json::to_string_pretty(&report).expect("a report's keys are all strings") + "\n"
}

fn of_difference<'f>(
    findings: &'f Findings,
    difference: &'f Difference,
    limit: usize,
) -> First<'f> {
    let Difference { changed, missing, added, reordered, .. } = difference;
    let lone = |Entity { path, fields, .. }: &'f Entity| Lone {
        field: path,
        field_count: fields.len(),
        fields: fields.iter().take(limit).map(|(path, value)| Field::new(path, value)).collect(),
    };
    let sequences = reordered.iter().take(limit);
    let lines = findings.seen.lines.iter().take(limit);
    let fix = findings.cause().map(|cause| cause.fix(""));
    let states = States {
        last_good_tick: findings.comparison.last_good_tick,
        healed_tick: findings.comparison.healed_tick,
        causes: findings.cause().iter().map(|cause| cause.name()).collect(),
        fixes: fix
            .into_iter()
            .chain(
                (suggests_a_set(difference) && !findings.is_foreign()).then(|| SET_ADAPTER.into()),
            )
            .collect(),
        clues: findings.input_clue().into_iter().chain(difference.clues.clone()).collect(),
        field_count: changed_count(difference),
        missing_count: missing.len(),
        added_count: added.len(),
        reordered_count: reordered.len(),
        subtrees: subtrees_of(difference),
        fields: changed.iter().take(limit).map(Change::from).collect(),
        missing: missing.iter().take(limit).map(lone).collect(),
        added: added.iter().take(limit).map(lone).collect(),
        reordered: sequences
            .map(|it| Reordered { field: &it.path, elements: it.elements, moved: it.moved })
            .collect(),
        lines: lines.map(|(field, [expected, actual])| Lines { field, expected, actual }).collect(),
        growth: findings.comparison.growth.clone(),
    };
    First {
        kind: if difference.only_order() { Trouble::Order } else { Trouble::Fields },
        tick: difference.tick,
        first: first(difference),
        detail: Detail::States(states.into()),
    }
}

/// What each side has at the path that differs first.
fn first(difference: &Difference) -> Change {
    let path = &difference.field;
    if let Some(field) = difference.changed.first().filter(|field| field.path == *path) {
        return field.into();
    }
    let side = |entities: &[Entity]| match entities.first().filter(|entity| entity.path == *path) {
        None => (None, None),
        Some(entity) => match &entity.fields[..] {
            [(only, value)] if only == path => (Some(value.to_string()), value.decimal()),
            fields => (Some(format!("({})", count(fields.len(), "field"))), None),
        },
    };
    let ((expected, expected_decimal), (actual, actual_decimal)) =
        (side(&difference.missing), side(&difference.added));
    Change {
        field: Some(path.clone()),
        expected,
        actual,
        expected_decimal,
        actual_decimal,
        ulps: None,
    }
}
