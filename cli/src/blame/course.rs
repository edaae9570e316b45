//! Remedies as they are given: to which sides, and at which files or lines.

use std::collections::{BTreeMap, BTreeSet};

use samebits_audit::__private::Kind;

use super::listing::Listing;
use super::remedies::{Means, Remedy};
use super::rigs::{Change, Code};
use super::side::{Side, Trial};
use super::spot::Line;
use crate::cells::likely::hazards;
use crate::error::Result;

/// What a remedy can be given to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    Unit(String),
    Call(Line),
}

#[derive(Clone)]
pub struct Course {
    pub remedies: Vec<Remedy>,
    /// The places of the sides that get them.
    pub sides: Vec<usize>,
    /// One remedy, by its place, that only these items get.
    pub only: Option<(usize, BTreeSet<Item>)>,
}

impl Course {
    pub fn only(&self, remedy: usize, items: &[Item]) -> Self {
        Self { only: Some((remedy, items.iter().cloned().collect())), ..self.clone() }
    }

    fn reaches(&self, remedy: usize, item: &Item) -> bool {
        self.only.as_ref().is_none_or(|(only, items)| *only != remedy || items.contains(item))
    }

    /// How the unit is compiled.
    pub fn change(&self, side: &Side, unit: usize) -> Change {
        let item = Item::Unit(side.unit(unit));
        let given =
            self.remedies.iter().enumerate().filter(|(place, _)| self.reaches(*place, &item));
        given.fold(Change::default(), |all, (_, remedy)| match &remedy.means {
            Means::Compile(change) => all.and(change),
            _ => all,
        })
    }

    /// For the side at this place.
    pub fn trial(&self, place: usize, side: &mut Side) -> Result<Trial> {
        let mut trial = Trial::default();
        if !self.sides.contains(&place) {
            return Ok(trial);
        }
        let mut changes = BTreeMap::<_, Vec<_>>::new();
        side.all_units()
            .into_iter()
            .for_each(|unit| changes.entry(self.change(side, unit)).or_default().push(unit));
        changes.remove(&Change::default());
        for (change, units) in changes {
            trial.code.extend(side.changed(&units, &change)?);
        }
        for (index, remedy) in self.remedies.iter().enumerate() {
            match &remedy.means {
                Means::Compile(_) => {}
                Means::Link(change) => trial.link_flags.extend_from_slice(&change.add),
                Means::Shim(part) => {
                    _ = (trial.parts.insert(*part), trial.plan.everywhere.insert(*part))
                }
                Means::Unfuse => {
                    for unit in side
                        .all_units()
                        .into_iter()
                        .filter(|&it| self.reaches(index, &Item::Unit(side.unit(it))))
                    {
                        trial.code.extend(unfused(side, unit)?.map(|code| (unit, code)));
                    }
                }
            }
        }
        if let Some((index, _)) = &self.only
            && let Means::Shim(part) = self.remedies[*index].means
        {
            let run = side.run(&trial)?;
            let reached = run
                .spots
                .iter()
                .filter(|(_, spot)| self.reaches(*index, &Item::Call(spot.line(None))));
            trial.plan.keys.extend(reached.map(|(&site, _)| site));
            trial.plan.everywhere.remove(&part);
        }
        Ok(trial)
    }

    /// Those on which the remedy at this place has an effect, in the order of their names.
    pub fn items(&self, remedy: usize, sides: &mut [Side]) -> Result<Vec<Item>> {
        let mut items = BTreeSet::new();
        for &place in &self.sides {
            let side = &mut sides[place];
            let trial = self.trial(place, side)?;
            if let Means::Shim(part) = self.remedies[remedy].means {
                let run = side.run(&trial)?;
                let sites = run.log.iter().filter(|entry| entry.part == part);
                items.extend(
                    sites.filter_map(|it| Some(Item::Call(run.spots.get(&it.site)?.line(None)))),
                );
            } else if !matches!(self.remedies[remedy].means, Means::Link(_)) {
                items.extend(trial.code.keys().map(|&unit| Item::Unit(side.unit(unit))));
            }
        }
        Ok(items.into_iter().collect())
    }
}

fn unfused(side: &Side, unit: usize) -> Result<Option<Code>> {
    if hazards(&side.rig.units()[unit].code).iter().all(|it| it.kind != Kind::Fma) {
        return Ok(None);
    }
    let listing = Listing::of(side, unit, &Change::default())?;
    listing.assemble(side, &listing.unfused()).map(Some)
}
