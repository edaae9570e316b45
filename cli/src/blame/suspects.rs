//! What is left when no experiment explains a failure: the hazards that the states depend on.

use std::collections::BTreeMap;

use samebits_audit::__private::{Finding, Kind};
use samebits_harness::causes::Cause;

use super::inquiry::Inquiry;
use super::listing::Listing;
use super::locate::instructions::feeding;
use super::rigs::Change;
use super::shim::Part;
use super::side::{Side, Trial};
use crate::cells::likely::{cause, hazards, may_differ};
use crate::error::Result;
use crate::output::distinct;
use crate::report::Explained;
use crate::report::blame::{Culprit, Evidence, Verdict};

impl Inquiry<'_> {
    pub fn suspect(&mut self, first: &Explained) -> Result {
        let plain = [Trial::default(), Trial::default()];
        let tick = self.sides[0].trail(&plain[0])?.parting(&self.other(&plain)?);
        let mut verdicts = BTreeMap::<Cause, Verdict>::new();
        for place in 0..self.sides.len() {
            for unit in self.sides[place].all_units() {
                let mut found = hazards(&self.sides[place].rig.units()[unit].code);
                found.retain(|it| self.is_open(it));
                found.sort_by_key(|it| it.kind);
                for group in found.chunk_by(|a, b| a.kind == b.kind) {
                    let (kind, name) = (group[0].kind, self.sides[place].unit(unit));
                    let experiment =
                        |this: &mut Self| places(&mut this.sides[place], unit, group, tick);
                    let found = self.attempt(
                        &format!("whether {} in {name} matters", kind.name()),
                        experiment,
                    )?;
                    let Some((places, is_shown)) = found.filter(|it| !it.0.is_empty()) else {
                        continue;
                    };
                    let cause = cause(&group[0], &self.sides[place].cell.target);
                    let fix = if cause == Cause::DataModel {
                        Kind::LongDouble.fix(false)
                    } else {
                        group[0].fix
                    };
                    let verdict = verdicts.entry(cause).or_insert(Verdict::new(
                        Some(cause),
                        Evidence::Audit,
                        fix,
                    ));
                    let symbols = distinct(group.iter().map(|it| &*it.symbol)).join(", ");
                    // What is known to reach the states replaces what only may.
                    if verdict.cells.is_empty()
                        || is_shown && !verdict.experiment.ends_with(REACHES)
                    {
                        let reaches = if is_shown { REACHES } else { "" };
                        verdict.experiment =
                            format!("{} has {symbols} there{reaches}", self.sides[place].label);
                        (verdict.cells, verdict.places) =
                            (vec![self.sides[place].label.clone()], Vec::new());
                    }
                    if verdict.cells[0] == self.sides[place].label
                        && is_shown == verdict.experiment.ends_with(REACHES)
                    {
                        verdict.places.extend(places);
                    }
                }
            }
        }
        // A minimum differs only for a zero or a NaN, and a sum's order moves only the last bits.
        let is_rounding = first.place.first.change.ulps.is_some_and(|ulps| ulps > 0);
        if is_rounding && verdicts.len() > 1 {
            verdicts.remove(&Cause::SignedZero);
        }
        let is_hinted = |it: &Verdict| {
            first.place.clues.iter().any(|clue| Some(&clue.cause) == it.cause.as_ref())
        };
        self.suspected.retain(|it| verdicts.is_empty() || is_hinted(it));
        self.blame.verdicts.extend(self.suspected.drain(..).chain(verdicts.into_values()));
        Ok(())
    }

    /// Whether it can differ between the sides, and no experiment has cleared it.
    fn is_open(&self, hazard: &Finding) -> bool {
        let is_cleared = match hazard.kind {
            Kind::MathCall if Part::Math.wrappers().iter().all(|it| it.0 != hazard.symbol) => false,
            Kind::MathCall | Kind::Fma | Kind::LocaleParsing => {
                self.cleared.iter().any(|it| it.name() == hazard.cause)
            }
            _ => false,
        };
        let builds: Vec<_> =
            self.sides.iter().map(|it| (&*it.cell.target, it.rig.flags().join(" "))).collect();
        !is_cleared && may_differ(hazard.kind, &builds)
    }
}

const REACHES: &str = ", and the states depend on the result";

/// Those of the unit's hazards that reach the states; or all, with `false`, where that cannot be tried.
fn places(
    side: &mut Side,
    unit: usize,
    hazards: &[Finding],
    tick: Option<u64>,
) -> Result<(Vec<Culprit>, bool)> {
    let names: Vec<_> = hazards.iter().map(|it| &*it.symbol).collect();
    let has_a_result =
        !matches!(hazards[0].kind, Kind::UnstableSort | Kind::FpuControl | Kind::FastMathStartup);
    if has_a_result && !side.cell.target.starts_with("wasm") {
        let listing = Listing::of(side, unit, &Change::default())?;
        let spoilt = listing.spoilt(&names);
        if !spoilt.is_empty() {
            return Ok((feeding(side, unit, &listing, &spoilt, tick)?, true));
        }
    }
    let frames: Vec<_> = hazards.iter().filter_map(Finding::own_frame).collect();
    Ok((distinct(frames.chunks(1).map(|it| side.spot(it).culprit(None))), false))
}
