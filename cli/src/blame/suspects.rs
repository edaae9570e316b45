//! What is left when no experiment explains a failure: the hazards that the states depend on.

use std::collections::BTreeMap;

use samebits_audit::__private::{Finding, Kind};
use samebits_harness::causes::Cause;

use super::inquiry::Inquiry;
use super::listing::Listing;
use super::locate::instructions::feeding;
use super::rigs::Change;
use super::shim::Part;
use super::side::Side;
use crate::cells::likely::{cause, hazards, is_a_bystanders, may_differ};
use crate::error::Result;
use crate::output::distinct;
use crate::report::Explained;
use crate::report::blame::{Culprit, Evidence, Verdict};

/// The hazards of one cause in one unit.
struct Suspect {
    side: usize,
    symbols: Vec<String>,
    fix: &'static str,
    places: Vec<Culprit>,
    /// Whether the states were seen to depend on them.
    is_felt: bool,
}

impl Inquiry<'_> {
    pub fn suspect(&mut self, first: &Explained) -> Result {
        let mut suspects = self.suspects()?;
        // A minimum differs only for a zero or a NaN, and a sum's order moves only the last bits.
        let is_rounding = first.place.first.change.ulps.is_some_and(|ulps| ulps > 0);
        if is_rounding && suspects.len() > 1 {
            suspects.remove(&Cause::SignedZero);
        }
        let is_hinted = |it: &Verdict| {
            first.place.clues.iter().any(|clue| Some(&clue.cause) == it.cause.as_ref())
        };
        self.suspected.retain(|it| suspects.is_empty() || is_hinted(it));
        self.blame.verdicts.append(&mut self.suspected);
        for (cause, mut all) in suspects {
            // One side will do, and best one where they were felt.
            let Some((side, is_felt)) =
                all.iter().map(|it| (it.side, it.is_felt)).min_by_key(|it| !it.1)
            else {
                continue;
            };
            all.retain(|it| (it.side, it.is_felt) == (side, is_felt));
            let (cell, symbols) = (
                &self.sides[side].label,
                distinct(all.iter().flat_map(|it| it.symbols.clone())).join(", "),
            );
            let felt = if is_felt { ", and the states depend on the result" } else { "" };
            self.blame.verdicts.push(Verdict {
                experiment: format!("{cell} has {symbols} there{felt}"),
                cells: vec![cell.clone()],
                places: distinct(all.iter().flat_map(|it| it.places.clone())),
                ..Verdict::new(Some(cause), Evidence::Audit, all[0].fix)
            });
        }
        Ok(())
    }

    fn suspects(&mut self) -> Result<BTreeMap<Cause, Vec<Suspect>>> {
        let (tick, mut suspects) = (self.first_difference()?, BTreeMap::<_, Vec<_>>::new());
        for side in 0..self.sides.len() {
            for unit in self.sides[side].all_units() {
                let mut found = hazards(&self.sides[side].rig.units()[unit].code);
                found.retain(|it| self.is_open(it));
                found.sort_by_key(|it| it.kind);
                for group in found.chunk_by(|a, b| a.kind == b.kind) {
                    let name = format!(
                        "whether {} in {} matters",
                        group[0].kind.name(),
                        self.sides[side].unit(unit)
                    );
                    let found = self
                        .attempt(&name, |this| places(&mut this.sides[side], unit, group, tick))?;
                    let Some((places, is_felt)) = found.filter(|it| !it.0.is_empty()) else {
                        continue;
                    };
                    let cause = cause(&group[0], &self.sides[side].cell.target);
                    let fix = if cause == Cause::DataModel {
                        Kind::LongDouble.fix(false)
                    } else {
                        group[0].fix
                    };
                    let symbols = group.iter().map(|it| it.symbol.clone()).collect();
                    suspects.entry(cause).or_default().push(Suspect {
                        side,
                        symbols,
                        fix,
                        places,
                        is_felt,
                    });
                }
            }
        }
        Ok(suspects)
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
        !is_cleared && !is_a_bystanders(hazard) && may_differ(hazard, &builds)
    }
}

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
    Ok((distinct(hazards.iter().filter_map(|it| side.culprit(it))), false))
}
