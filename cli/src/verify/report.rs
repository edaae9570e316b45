//! What `verify` found. Serialised, this is the JSON report; [`super::text`] is the other view.

use std::time::Duration;

use samebits_harness::{
    Backend, Divergence, FieldDifference, FunctionDifference, Outcome, Suite, Tier, Value,
};
use serde::Serialize;

use crate::exit::{Error, Exit};

const FORMAT_VERSION: u32 = 1;

/// A chaotic scene differs in thousands of fields, and the first tell the story.
const MOST_FIELDS_LISTED: usize = 100;

/// Ordered by weight: a run takes the heaviest status of its suites. A divergence is a firm answer
/// even where another suite could not run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Identical,
    Error,
    Diverged,
}

#[derive(Serialize)]
pub struct Report {
    pub version: u32,
    pub status: Status,
    pub target: &'static str,
    pub tier: &'static str,
    pub backend: &'static str,
    pub suites: Vec<SuiteReport>,
}

impl Report {
    pub fn new(tier: Tier, backend: Backend, suites: Vec<SuiteReport>) -> Self {
        Self {
            version: FORMAT_VERSION,
            status: suites.iter().map(|suite| suite.status).max().unwrap_or(Status::Error),
            target: env!("SAMEBITS_TARGET"),
            tier: tier.name(),
            backend: backend.name(),
            suites,
        }
    }

    pub fn exit(&self) -> Exit {
        match self.status {
            Status::Identical => Exit::Success,
            Status::Diverged => Exit::Diverged,
            Status::Error => {
                let first_error = self.suites.iter().find_map(|suite| suite.error.as_ref());
                first_error.map_or(Exit::CouldNotRun, |error| error.exit)
            }
        }
    }
}

#[derive(Serialize)]
pub struct SuiteReport {
    pub name: String,
    pub status: Status,
    pub digest: Option<String>,
    pub ticks: u64,
    pub microseconds: u64,
    pub divergence: Option<DivergenceReport>,
    pub error: Option<Error>,
}

impl SuiteReport {
    pub fn new(suite: &Suite, tier: Tier, result: Result<Outcome, Error>, time: Duration) -> Self {
        let (status, digest, divergence, error) = match result {
            Ok(Outcome { digest, divergence: None, .. }) => {
                (Status::Identical, Some(digest), None, None)
            }
            Ok(Outcome { digest, divergence: Some(divergence), .. }) => {
                (Status::Diverged, Some(digest), Some(divergence), None)
            }
            Err(error) => (Status::Error, None, None, Some(error)),
        };
        Self {
            name: suite.name().into(),
            status,
            digest: digest.map(hex),
            ticks: suite.ticks().of(tier),
            microseconds: time.as_micros() as u64,
            divergence: divergence.map(DivergenceReport::new),
            error,
        }
    }
}

/// What a suite's ticks and fields are.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Steps, and leaves of the state.
    Scene,
    /// Calls, and functions with their digests.
    Functions,
}

#[derive(Serialize)]
pub struct DivergenceReport {
    pub kind: Kind,
    pub last_good_tick: Option<u64>,
    pub tick: u64,
    pub state_tick: Option<u64>,
    /// The first of `fields`; all null if there are none.
    #[serde(flatten)]
    pub first: Difference,
    pub causes: Vec<&'static str>,
    pub field_count: usize,
    pub fields: Vec<Difference>,
}

impl DivergenceReport {
    fn new(divergence: Divergence) -> Self {
        let (kind, last_good_tick, tick, state_tick, mut fields): (_, _, _, _, Vec<_>) =
            match divergence {
                Divergence::Scene { last_good_tick, tick, state_tick, fields, .. } => {
                    let fields = fields.into_iter().map(Difference::of_field).collect();
                    (Kind::Scene, last_good_tick, tick, state_tick, fields)
                }
                Divergence::Functions(functions) => {
                    let (good, calls) = (functions[0].good_calls, functions[0].calls);
                    let fields = functions.into_iter().map(Difference::of_function).collect();
                    (Kind::Functions, Some(good), calls, None, fields)
                }
            };
        let (first, field_count) = (fields.first().cloned().unwrap_or_default(), fields.len());
        fields.truncate(MOST_FIELDS_LISTED);
        Self { kind, last_good_tick, tick, state_tick, first, causes: vec![], field_count, fields }
    }
}

#[derive(Clone, Default, Serialize)]
pub struct Difference {
    pub field: Option<String>,
    pub expected: Option<String>,
    pub actual: Option<String>,
    pub expected_decimal: Option<String>,
    pub actual_decimal: Option<String>,
    pub ulps: Option<u64>,
}

impl Difference {
    fn of_field(FieldDifference { path, expected, actual, .. }: FieldDifference) -> Self {
        let (expected, actual) = (expected.as_ref(), actual.as_ref());
        Self {
            field: Some(path),
            expected: expected.map(Value::to_string),
            actual: actual.map(Value::to_string),
            expected_decimal: expected.and_then(Value::decimal),
            actual_decimal: actual.and_then(Value::decimal),
            ulps: expected.zip(actual).and_then(|(expected, actual)| expected.ulps(actual)),
        }
    }

    fn of_function(difference: FunctionDifference) -> Self {
        Self {
            field: Some(difference.function),
            expected: Some(hex(difference.expected)),
            actual: Some(hex(difference.actual)),
            ..Self::default()
        }
    }
}

fn hex(hash: u64) -> String {
    format!("{hash:016x}")
}
