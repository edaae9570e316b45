//! Where and why one suite differs from its vector.

use samebits_harness::{self as harness, Diagnosis, FieldDifference, FunctionDifference, Value};
use serde::{Deserialize, Serialize};

use super::hex;

/// A chaotic scene differs in thousands of fields, and the first tell the story.
const MOST_FIELDS_LISTED: usize = 100;

/// What a suite's ticks and fields are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Steps, and leaves of the state.
    #[default]
    Scene,
    /// Calls, and functions.
    Functions,
}

/// The serialised [`Diagnosis`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Finding {
    Probed,
    SoftDisagrees,
    NotRepeatable,
    NoTwin,
    /// No probe fired, and another cell showed the first wrong tick.
    Compared,
    #[default]
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Divergence {
    pub kind: Kind,
    pub last_good_tick: Option<u64>,
    pub tick: u64,
    pub state_tick: Option<u64>,
    /// The first of `fields`; all null if there are none.
    #[serde(flatten)]
    pub first: Difference,
    pub diagnosis: Finding,
    pub causes: Vec<String>,
    /// One for each cause.
    pub fixes: Vec<String>,
    pub field_count: usize,
    pub fields: Vec<Difference>,
    pub growth: Vec<Spread>,
    /// The passing cell that gave the expected values, where no soft twin did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub compared_with: Option<String>,
    /// The files that hold that cell's trace, and the failing one's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub traces: Vec<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Difference {
    pub field: Option<String>,
    /// Those of a function's first wrong call.
    pub arguments: Option<Vec<String>>,
    pub argument_decimals: Option<Vec<String>>,
    /// Which of its results is shown, for a function with several.
    pub result: Option<usize>,
    pub expected: Option<String>,
    pub actual: Option<String>,
    pub expected_decimal: Option<String>,
    pub actual_decimal: Option<String>,
    pub ulps: Option<u64>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Spread {
    pub tick: u64,
    pub fields: u64,
    pub ulps: Option<u64>,
}

impl Divergence {
    /// `rustflags` are those of the build that diverged.
    pub fn new(found: harness::Divergence, diagnosis: Option<Diagnosis>, rustflags: &str) -> Self {
        let mut this = match found {
            harness::Divergence::Scene {
                last_good_tick, tick, state_tick, fields, growth, ..
            } => {
                let growth = growth.iter().map(Spread::of).collect();
                let fields = fields.into_iter().map(Difference::of_field).collect();
                Self { last_good_tick, tick, state_tick, fields, growth, ..Self::default() }
            }
            harness::Divergence::Functions(functions) => {
                let (good, tick) = match &functions[0] {
                    FunctionDifference { call: Some(call), .. } => (call.index, call.index + 1),
                    rough => (rough.good_calls, rough.calls),
                };
                let fields = functions.into_iter().map(Difference::of_function).collect();
                let (kind, last_good_tick) = (Kind::Functions, Some(good));
                Self { kind, last_good_tick, tick, fields, ..Self::default() }
            }
            _ => Self::default(),
        };
        this.diagnosis = match diagnosis {
            Some(Diagnosis::Causes(causes)) => {
                this.causes = causes.iter().map(ToString::to_string).collect();
                this.fixes = causes.iter().map(|cause| cause.fix(rustflags)).collect();
                Finding::Probed
            }
            Some(Diagnosis::SoftDisagrees) => Finding::SoftDisagrees,
            Some(Diagnosis::NotRepeatable) => Finding::NotRepeatable,
            Some(Diagnosis::NoTwin) => Finding::NoTwin,
            _ => Finding::Unknown,
        };
        this.summed_up()
    }

    fn summed_up(mut self) -> Self {
        self.first = self.fields.first().cloned().unwrap_or_default();
        self.field_count = self.fields.len();
        self.fields.truncate(MOST_FIELDS_LISTED);
        self
    }

    /// Whether only checkpoints place it, although a second run would show it again.
    pub fn lacks_replay(&self) -> bool {
        let repeats = self.diagnosis != Finding::NotRepeatable;
        self.kind == Kind::Scene && self.growth.is_empty() && repeats
    }

    /// This divergence, placed by the traces of the passing cell `peer` and of its own.
    #[cfg(feature = "tools")]
    pub fn compared(
        &self,
        found: harness::diff::Difference,
        growth: &[harness::Spread],
        peer: &str,
        traces: Vec<String>,
    ) -> Self {
        let mut fields: Vec<_> = found.changed.into_iter().map(Difference::of_field).collect();
        for (path, value) in found.missing.into_iter().flat_map(|entity| entity.fields) {
            fields.push(Difference::of_values(path, Some(&value), None));
        }
        for (path, value) in found.added.into_iter().flat_map(|entity| entity.fields) {
            fields.push(Difference::of_values(path, None, Some(&value)));
        }
        fields.extend(found.reordered.into_iter().map(|sequence| Difference {
            field: Some(sequence.path),
            expected: Some(crate::output::count(sequence.elements, "element")),
            actual: Some(format!("another order, with {} moved", sequence.moved)),
            ..Difference::default()
        }));
        fields.sort_by_key(|it| !it.field.as_ref().is_some_and(|it| it.starts_with(&found.field)));
        Self {
            last_good_tick: found.tick.checked_sub(1),
            tick: found.tick,
            state_tick: Some(found.tick),
            diagnosis: if self.causes.is_empty() { Finding::Compared } else { Finding::Probed },
            fields,
            growth: growth.iter().map(Spread::of).collect(),
            compared_with: Some(peer.into()),
            traces,
            ..self.clone()
        }
        .summed_up()
    }

    /// Adds the fields and causes of another block.
    pub(super) fn absorb(&mut self, other: Self) {
        self.field_count = self.field_count.saturating_add(other.field_count);
        self.fields.extend(other.fields);
        self.fields.truncate(MOST_FIELDS_LISTED);
        for (cause, fix) in other.causes.into_iter().zip(other.fixes) {
            if !self.causes.contains(&cause) {
                self.diagnosis = Finding::Probed;
                self.causes.push(cause);
                self.fixes.push(fix);
            }
        }
    }
}

impl Spread {
    fn of(at: &harness::Spread) -> Self {
        Self { tick: at.tick, fields: at.fields as u64, ulps: at.ulps }
    }
}

impl Difference {
    fn of_values(field: String, expected: Option<&Value>, actual: Option<&Value>) -> Self {
        Self {
            field: Some(field),
            expected: expected.map(Value::to_string),
            actual: actual.map(Value::to_string),
            expected_decimal: expected.and_then(Value::decimal),
            actual_decimal: actual.and_then(Value::decimal),
            ulps: expected.zip(actual).and_then(|(expected, actual)| expected.ulps(actual)),
            ..Self::default()
        }
    }

    fn of_field(FieldDifference { path, expected, actual, .. }: FieldDifference) -> Self {
        Self::of_values(path, expected.as_ref(), actual.as_ref())
    }

    fn of_function(difference: FunctionDifference) -> Self {
        let Some(call) = difference.call else {
            return Self {
                field: Some(difference.function),
                expected: Some(hex(difference.expected)),
                actual: Some(hex(difference.actual)),
                ..Self::default()
            };
        };
        let place = call.expected.iter().zip(&call.actual).position(|(a, b)| a != b).unwrap_or(0);
        let decimal = |value: &Value| value.decimal().unwrap_or_else(|| value.to_string());
        Self {
            arguments: Some(call.arguments.iter().map(Value::to_string).collect()),
            argument_decimals: Some(call.arguments.iter().map(decimal).collect()),
            result: (call.expected.len() > 1).then_some(place),
            ..Self::of_values(difference.function, call.expected.get(place), call.actual.get(place))
        }
    }
}
