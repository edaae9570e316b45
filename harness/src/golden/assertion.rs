//! A suite as a test for `cargo test`.

use std::env;
use std::io::{self, Write};
use std::path::Path;

use samebits_vectors::Tier;

use super::blessing::{Blessed, Changes, bless, is_under_ci};
use super::suite::default_backend;
use super::{Diagnosis, Outcome, Suite, store, turns};
use crate::error::Error;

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
        store::check_name(self.name())?;
        let _turn = turns::beside_others();
        self.bless_if_asked(folder)?;
        let path = folder.join(samebits_vectors::file_name(self.name()));
        let file = path.display();
        let vector = store::read_vector(&path, tier)?.ok_or_else(|| {
            format!("{file}: no such file; `{BLESS}=1 cargo test` or `samebits bless` writes one")
        })?;
        match self.verify(default_backend(self), tier, &vector, &mut |_, _| {}) {
            Ok(Outcome { divergence: None, .. }) => Ok(()),
            Ok(Outcome { divergence: Some(divergence), diagnosis, .. }) => {
                Err(format!("{divergence}\n{}", advice(diagnosis).join("\n")))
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
            "1" | "true" if is_under_ci() => {
                return Err(format!("CI is set, and CI should check vectors; unset {BLESS}"));
            }
            "1" | "true" => false,
            "force" => true,
            other => return Err(format!("{BLESS} is {other:?}; expected 1 or force")),
        };
        let spelled = |changes: Changes| changes.map_or_else(|cause| cause, |it| it.to_string());
        match bless(self, folder, force, &mut |_, _| {})? {
            Blessed::Damaged(cause) => Err(format!("{cause}; {BLESS}=force replaces the file")),
            Blessed::Differs(changes) => Err(format!(
                "its vector holds other results\n{}\nnext:  {AFTER_A_CHANGE}",
                spelled(changes)
            )),
            Blessed::Replaced(changes) => {
                // Not `eprintln!`, which a passing test swallows.
                let (name, changes) = (self.name(), spelled(changes).replace('\n', "\n  "));
                _ = writeln!(io::stderr(), "replaced the vector of {name}\n  {changes}");
                Ok(())
            }
            _ => Ok(()),
        }
    }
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
        Some(Diagnosis::Renamed) => vec![
            format!("next:  `{BLESS}=1 cargo test` or `samebits bless` refreshes the names;"),
            "       if you renamed nothing, an untagged enum holds another variant here".into(),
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
