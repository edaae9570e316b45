//! From a guilty file to its functions and lines, and from a guilty line to the call.

pub mod call;
pub mod function;
pub mod instructions;

use samebits_harness::causes::Cause;

use super::course::{Course, Item};
use super::inquiry::Inquiry;
use super::listing::Listing;
use super::remedies::Means;
use super::shim::Part;
use crate::error::Result;
use crate::report::blame::{Call, Culprit};

/// The courses differ only in that the second treats `item` too, and it mends.
pub fn closer(
    inquiry: &mut Inquiry,
    item: &Item,
    courses: [&Course; 2],
) -> Result<(Vec<Culprit>, Vec<Call>)> {
    let [without, with] = courses;
    let remedy = &with.remedies[with.only.as_ref().map_or(0, |only| only.0)];
    let (before, after) = (inquiry.trials(without)?, inquiry.trials(with)?);
    if let (Item::Call(line), Means::Shim(Part::Math)) = (item, &remedy.means) {
        return call::wrong_calls(inquiry, Some(line), with, &before);
    }
    for &place in &with.sides {
        let side = &mut inquiry.sides[place];
        let Item::Unit(name) = item else {
            let run = side.run(&after[place])?;
            match run.spots.values().find(|spot| Item::Call(spot.line(None)) == *item) {
                Some(spot) => return Ok((vec![spot.culprit(None)], Vec::new())),
                None => continue,
            }
        };
        let mended = side.trail(&after[place])?;
        if mended.agrees_with(&side.trail(&before[place])?) {
            continue;
        }
        for unit in side
            .all_units()
            .into_iter()
            .filter(|&unit| side.unit(unit) == *name)
            .collect::<Vec<_>>()
        {
            let changes = courses.map(|course| course.change(side, unit));
            let mut places = Vec::new();
            if remedy.cause == Some(Cause::FmaContraction) {
                let listing = Listing::of(side, unit, &changes[0])?;
                places = instructions::fused(side, unit, &listing, &after[place])?;
            }
            if places.is_empty() {
                places = function::changed(side, unit, &changes, &after[place])?;
            }
            if !places.is_empty() {
                return Ok((places, Vec::new()));
            }
        }
    }
    Ok(Default::default())
}
