//! The lines of a unit whose instructions matter, found by replacing those.

use std::collections::BTreeMap;

use crate::blame::listing::{Edits, Listing};
use crate::blame::search::needed;
use crate::blame::side::{Side, Trial};
use crate::blame::spot::{Line, Spot};
use crate::blame::trail::Trail;
use crate::error::Result;
use crate::report::blame::Culprit;

/// In a file of physics, nearly every line matters sooner or later.
const MOST_LINES: usize = 3;

/// Those whose fusing makes the first difference from the `mended` trial.
pub fn fused(
    side: &mut Side,
    unit: usize,
    listing: &Listing,
    mended: &Trial,
) -> Result<Vec<Culprit>> {
    let (edits, right) = (listing.unfused(), side.trail(mended)?);
    let as_it_is = mended.with(unit, listing.assemble(side, &Edits::new())?);
    let Some(tick) = side.trail(&as_it_is)?.parting(&right) else { return Ok(Vec::new()) };
    let search =
        Search { unit, listing, edits: &edits, trial: mended.until(Some(tick)), wanted: right };
    search.lines(side, true)
}

/// Those of the `spoilt` instructions on which the states up to `tick` depend.
pub fn feeding(
    side: &mut Side,
    unit: usize,
    listing: &Listing,
    spoilt: &Edits,
    tick: Option<u64>,
) -> Result<Vec<Culprit>> {
    let trial = Trial::default().until(tick);
    let wanted = side.trail(&trial.with(unit, listing.assemble(side, &Edits::new())?))?;
    Search { unit, listing, edits: spoilt, trial, wanted }.lines(side, false)
}

struct Search<'a> {
    unit: usize,
    listing: &'a Listing,
    edits: &'a Edits,
    trial: Trial,
    wanted: Trail,
}

impl Search<'_> {
    /// The lines that must get their edits for the wanted trail; or, unless `are_edited`, be spared them.
    fn lines(&self, side: &mut Side, are_edited: bool) -> Result<Vec<Culprit>> {
        let file = side.unit(self.unit);
        let mut lines = BTreeMap::<Line, (Spot, Vec<usize>)>::new();
        for (place, spot) in self.listing.spots(side, self.edits.keys().copied())? {
            lines.entry(spot.line(Some(&file))).or_insert((spot, Vec::new())).1.push(place);
        }
        // A compiler gives no line to an instruction that it has merged from two.
        let mut lines: Vec<_> = lines.iter().collect();
        lines.sort_by_key(|(line, _)| (line.1.is_none(), line.0.as_ref() != Some(&file)));
        let mut is_enough = |some: &[(&Line, &(Spot, Vec<usize>))]| {
            let mut edits = self.edits.clone();
            edits.retain(|place, _| some.iter().any(|(_, it)| it.1.contains(place)) == are_edited);
            let code = self.listing.assemble(side, &edits)?;
            Ok(side.trail(&self.trial.with(self.unit, code))?.agrees_with(&self.wanted))
        };
        if !is_enough(&lines)? || is_enough(&[])? {
            return Ok(Vec::new());
        }
        let found = needed(&lines, MOST_LINES, is_enough)?;
        Ok(found.iter().map(|(_, (spot, _))| spot.culprit(Some(&file))).collect())
    }
}
