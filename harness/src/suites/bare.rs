//! The built-in suites with all left out that a pass does not need, for the runner of a cell.
//!
//! They can be stepped and hashed, but they have no fields, no second backend and no replay. Being
//! generic, they are compiled only in the program that names their floats.

use samebits::Real;
use samebits_vectors::{Tier, Vector};

use super::functions::{self, batch, digests};
use super::scenes;
use super::table::with_scenes;
use crate::error::Error;
use crate::golden::run::Run;
use crate::golden::scripted::Scripted;
use crate::golden::{Simulation, Ticks};
use crate::state::{Digests, Edition};

/// A built-in suite on one backend.
pub struct BareSuite {
    /// As in [`suites`](crate::suites()).
    pub name: &'static str,
    /// Likewise.
    pub ticks: Ticks,
    /// Runs a tier, and gives the digest that [`Suite::verify`](crate::Suite::verify) would.
    pub run: fn(Ticks, Tier) -> Result<u64, Error>,
}

impl BareSuite {
    /// The digest of a run of `tier` that agrees with `vector`, which was read for that tier.
    pub fn expected(&self, vector: &Vector, tier: Tier) -> u64 {
        let end = vector.checkpoints.iter().find(|it| it.tick == self.ticks.of(tier));
        end.map_or_else(|| digests::joined(&vector.digests), |end| end.hash)
    }
}

/// Every suite on these floats. `IS_HARDWARE` adds the checks of `samebits::batch`'s own code.
pub fn bare_suites<Single: Real, Double: Real, const IS_HARDWARE: bool>() -> Vec<BareSuite> {
    macro_rules! in_both_widths {
        ($(($name:literal, $scene:ident, $description:literal, $($ticks:expr),*),)*) => {
            vec![$(
                BareSuite {
                    name: concat!($name, "-f32"),
                    ticks: Ticks::new($($ticks),*),
                    run: |ticks, tier| scene(scenes::$scene::<Single>::new(), ticks.of(tier)),
                },
                BareSuite {
                    name: concat!($name, "-f64"),
                    ticks: Ticks::new($($ticks),*),
                    run: |ticks, tier| scene(scenes::$scene::<Double>::new(), ticks.of(tier)),
                },
            )*]
        };
    }
    let (mut suites, ticks) = (with_scenes!(in_both_widths), digests::CALLS);
    suites.push(BareSuite { name: "functions-f32", ticks, run: calls::<Single, IS_HARDWARE> });
    suites.push(BareSuite { name: "functions-f64", ticks, run: calls::<Double, IS_HARDWARE> });
    suites
}

fn scene<S: Simulation + Send + 'static>(state: S, ticks: u64) -> Result<u64, Error> {
    let mut run = Run::<dyn Digests>::new(Scripted::<S>::boxed(state, None), Edition::First)?;
    Ok(run.advance_to(ticks)?.values)
}

fn calls<R: Real, const IS_HARDWARE: bool>(_: Ticks, tier: Tier) -> Result<u64, Error> {
    let kernels = if IS_HARDWARE { batch::HARDWARE } else { None };
    Ok(digests::joined(&digests::record(functions::table::<R>(), kernels, tier, &mut |_, _| {})))
}
