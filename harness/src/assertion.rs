//! A suite as a test for `cargo test`.

use std::env;
use std::path::Path;

use samebits_vectors::files;

use crate::{Blessed, Diagnosis, Divergence, Error, FieldDifference, Outcome, Suite, Tier, Value};

const BLESS: &str = "SAMEBITS_BLESS";
const AFTER_A_CHANGE: &str =
    "if you changed the simulation, `SAMEBITS_BLESS=force cargo test` replaces its vector";

impl Suite {
    /// Checks a run up to the end of `tier` against the suite's vector in the folder `vectors`.
    /// Cargo starts a test in its package's folder, so a relative path is taken from there.
    ///
    /// With `SAMEBITS_BLESS=1` in the environment it first writes a vector that is missing, and with
    /// `SAMEBITS_BLESS=force` it replaces one. Where `CI` is set, `1` is refused.
    ///
    /// ```no_run
    /// # fn my_suite() -> samebits_harness::Suite { unimplemented!() }
    /// my_suite().assert_golden(samebits_harness::Tier::Standard, "vectors");
    /// ```
    ///
    /// # Panics
    ///
    /// If the run differs, naming the tick, the field and what to do next; or if the vector is
    /// missing or damaged.
    #[track_caller]
    pub fn assert_golden(&self, tier: Tier, vectors: impl AsRef<Path>) {
        if let Err(message) = self.check(tier, vectors.as_ref()) {
            panic!("FAIL  {}\n  {}\n", self.name(), message.replace('\n', "\n  "));
        }
    }

    fn check(&self, tier: Tier, folder: &Path) -> Result<(), String> {
        files::check_name(self.name())?;
        self.bless_if_asked(folder)?;
        let path = folder.join(samebits_vectors::file_name(self.name()));
        let file = path.display();
        let vector = files::read_vector(&path, tier)?.ok_or_else(|| {
            format!("{file}: no such file; `{BLESS}=1 cargo test` or `samebits bless` writes one")
        })?;
        match self.verify(self.default_backend(), tier, &vector, &mut |_, _| {}) {
            Ok(Outcome { divergence: None, .. }) => Ok(()),
            Ok(Outcome { divergence: Some(divergence), diagnosis, .. }) => {
                Err([place(&divergence), advice(diagnosis)].concat().join("\n"))
            }
            Err(Error::UnfitVector(cause)) => {
                Err(format!("{file}: {cause}\nnext:  {AFTER_A_CHANGE}"))
            }
            Err(error) => Err(error.to_string()),
        }
    }

    fn bless_if_asked(&self, folder: &Path) -> Result<(), String> {
        let force = match &*env::var(BLESS).unwrap_or_default().trim().to_lowercase() {
            "" | "0" | "false" => return Ok(()),
            "1" | "true" if crate::is_under_ci() => {
                return Err(format!("CI is set, and CI should check vectors; unset {BLESS}"));
            }
            "1" | "true" => false,
            "force" => true,
            other => return Err(format!("{BLESS} is {other:?}; expected 1 or force")),
        };
        match self.bless(folder, force, &mut |_, _| {})? {
            Blessed::Damaged(cause) => Err(format!("{cause}; {BLESS}=force replaces the file")),
            Blessed::Differs => {
                Err(format!("its vector holds other results\nnext:  {AFTER_A_CHANGE}"))
            }
            _ => Ok(()),
        }
    }
}

/// The tick, the first field and its values.
fn place(divergence: &Divergence) -> Vec<String> {
    let (first, tick, state_tick, fields) = match divergence {
        Divergence::Scene { last_good_tick, tick, state_tick, fields, .. } => {
            (last_good_tick.map_or(0, |good| good + 1), *tick, *state_tick, fields)
        }
        Divergence::Functions(functions) => {
            let names: Vec<_> = functions.iter().map(|found| &*found.function).collect();
            return vec![format!("other results from {}", names.join(", "))];
        }
    };
    let when = match first < tick {
        true => format!("first difference between ticks {first} and {tick}"),
        false => format!("first difference at tick {tick}"),
    };
    let (state_tick, FieldDifference { path, expected, actual }) = match (state_tick, &fields[..]) {
        (Some(state_tick), [field, ..]) => (state_tick, field),
        (Some(_), []) => return vec![format!("{when}, in the order or the types of the fields")],
        (None, _) => return vec![format!("{when}; it healed before the end")],
    };
    let at = if state_tick == tick { ",".into() } else { format!("; at tick {state_tick},") };
    let more = match fields.len() - 1 {
        0 => String::new(),
        others => format!(" (and {})", count(others as u64, "more field")),
    };
    let ulps = expected.as_ref().zip(actual.as_ref()).and_then(|(one, other)| one.ulps(other));
    let ulps = ulps.map(|ulps| format!("   {}", count(ulps, "ulp"))).unwrap_or_default();
    let (expected, actual) = (spelling(expected.as_ref()), spelling(actual.as_ref()));
    let width = if ulps.is_empty() { 0 } else { expected.len() };
    vec![
        format!("{when}{at} {path}{more}"),
        format!("  expected  {expected}"),
        format!("  actual    {actual:width$}{ulps}"),
    ]
}

fn spelling(value: Option<&Value>) -> String {
    let Some(value) = value else { return "(no such field)".into() };
    value.decimal().map_or_else(|| value.to_string(), |decimal| format!("{value}  {decimal}"))
}

fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn advice(diagnosis: Option<Diagnosis>) -> Vec<String> {
    match diagnosis {
        Some(Diagnosis::Causes(causes)) => {
            let flags = env::var("RUSTFLAGS").unwrap_or_default();
            let lines = causes.iter().flat_map(|cause| {
                let what = format!("cause: {cause}: {}", cause.description());
                [what, format!("fix:   {}", cause.fix(&flags))]
            });
            lines.collect()
        }
        Some(Diagnosis::NotRepeatable) => vec![
            "cause: not repeatable: a second run gave other bits".into(),
            "next:  look for hash-map order, threads, or state outside the simulation".into(),
        ],
        Some(Diagnosis::SoftDisagrees) => vec![
            "cause: the soft backend disagrees with the vector too".into(),
            format!("next:  {AFTER_A_CHANGE}"),
        ],
        _ => vec![
            "cause: unknown: no probe fired".into(),
            format!("next:  {AFTER_A_CHANGE};"),
            "       if not, `samebits matrix` compares this target with one that passes".into(),
        ],
    }
}
