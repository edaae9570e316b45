//! From remedies that work to their verdicts: the bisection, and the place in each guilty item.

use std::collections::BTreeSet;

use samebits_audit::__private::{Finding, Kind};
use samebits_harness::causes::Cause;

use super::course::{Course, Item};
use super::inquiry::{Goal, Inquiry};
use super::remedies::{Means, Remedy};
use super::search::needed;
use super::shim::Part;
use super::{locate, say};
use crate::error::Result;
use crate::output::count;
use crate::report::blame::{Culprit, Evidence, Place, Verdict};

/// Past this many guilty files or calls, the whole build is at fault.
pub const MOST_ITEMS: usize = 8;

impl Inquiry<'_> {
    /// Gives a verdict for each remedy of a course that mends. False if that proves to be chance.
    pub fn explain(&mut self, course: &Course) -> Result<bool> {
        let start = self.blame.verdicts.len();
        // The cause stands even if time runs out in the search for its place.
        for remedy in &course.remedies {
            let verdict = self.verdict(remedy, course);
            self.blame.verdicts.push(verdict);
        }
        for index in 0..course.remedies.len() {
            let name = format!("to find the place of {}", course.remedies[index].name);
            if self.attempt(&name, |this| this.narrow(course, index, start + index))? == Some(false)
            {
                self.blame.verdicts.truncate(start);
                return Ok(false);
            }
        }
        if course.remedies.len() > 1 {
            self.blame
                .ruled_out
                .retain(|name| course.remedies.iter().all(|it| !name.starts_with(&it.name)));
        }
        Ok(true)
    }

    fn verdict(&self, remedy: &Remedy, course: &Course) -> Verdict {
        let others = if course.remedies.len() > 1 { " and the other remedies" } else { "" };
        let mut verdict = Verdict::new(remedy.cause, Evidence::Remedy, &remedy.fix);
        verdict.experiment = format!("with {}{others}, {}", remedy.name, self.outcome());
        verdict.is_tried = remedy.is_the_fix;
        if let (Means::Compile(change), true) = (&remedy.means, remedy.is_the_fix) {
            (verdict.add, verdict.remove) = (change.add.clone(), change.remove.clone());
        }
        let changed = course.sides.iter().map(|&place| &self.sides[place]);
        verdict.changes_the_vector = changed.clone().any(|side| side.passes);
        verdict.cells = changed.map(|side| side.label.clone()).collect();
        verdict
    }

    fn narrow(&mut self, course: &Course, remedy: usize, verdict: usize) -> Result<bool> {
        let items = course.items(remedy, &mut self.sides)?;
        let Some(first) = items.first() else { return Ok(true) };
        let noun = match first {
            Item::Call(_) => "line",
            Item::Unit(_) if self.sides[0].cell.is_of_programs => "file",
            Item::Unit(_) => "crate",
        };
        say(&format!("bisecting {}", count(items.len(), noun)));
        let guilty = needed(&items, MOST_ITEMS, |some| self.mends(&course.only(remedy, some)))?;
        let is_whole = self.mends(&course.only(remedy, &guilty))?;
        let found = &mut self.blame.verdicts[verdict];
        found.has_more = !is_whole;
        if is_whole {
            let those =
                if guilty.len() == 1 { format!("that {noun}") } else { format!("those {noun}s") };
            let name = &course.remedies[remedy].name;
            found.experiment =
                found.experiment.replacen(name, &format!("{name} in {those} alone"), 1);
        }
        found.places = guilty.iter().map(Culprit::from).collect();
        // What is left untreated in turn is one guilty item.
        let treated = if is_whole { &guilty } else { &items };
        let (mut places, mut calls) = (Vec::new(), Vec::new());
        for item in &guilty {
            let rest: Vec<_> = treated.iter().filter(|it| *it != item).cloned().collect();
            let (with, without) = (course.only(remedy, treated), course.only(remedy, &rest));
            let closer = self.attempt("to find the line", |this| {
                locate::closer(this, item, [&without, &with])
            })?;
            let (closer, its_calls) = closer.unwrap_or_default();
            places.extend(if closer.is_empty() { vec![item.into()] } else { closer });
            calls.extend(its_calls);
        }
        calls.sort_by_key(|call| call.tick);
        let is_math = course.remedies[remedy].means == Means::Shim(Part::Math);
        if is_math && guilty.len() > 1 {
            // Each of those was seen with the others corrected. This one makes the failure's own tick.
            let untreated = self.trials(&course.only(remedy, &[]))?;
            let (place, first) = locate::call::wrong_calls(self, None, course, &untreated)?;
            if !first.is_empty() {
                calls = first;
                places.splice(..0, place);
            }
        }
        let mut seen = BTreeSet::new();
        places.retain(|it| seen.insert(it.place.clone()));
        // Other roundings lead to another run, which may just not meet the true cause.
        let is_chance = is_math && calls.is_empty() && matches!(self.goal, Goal::Agree);
        let is_of_compilers = matches!(
            course.remedies[remedy].cause,
            Some(Cause::EvaluationOrder | Cause::PlatformLibm)
        );
        let is_min_max =
            is_of_compilers && !is_math && places.iter().all(|it| self.has_min_max(&it.place));
        let found = &mut self.blame.verdicts[verdict];
        if is_min_max {
            (found.cause, found.fix) =
                (Some(Cause::SignedZero.to_string()), Kind::MinMax.fix(false).into());
            (found.add, found.is_tried) = Default::default();
        }
        (found.places, found.calls) = (places, calls);
        Ok(!is_chance)
    }

    /// One compiler calls `fmin` where another has an instruction, and the two treat zeros differently.
    fn has_min_max(&self, place: &Place) -> bool {
        let hazards =
            self.sides.iter().flat_map(|side| &side.hazards).filter(|it| it.kind == Kind::MinMax);
        let mut frames = hazards.filter_map(Finding::own_frame);
        frames.any(|it| {
            it.function == place.function && place.line.is_none_or(|line| it.line == Some(line))
        })
    }
}

impl From<&Item> for Culprit {
    fn from(item: &Item) -> Self {
        let (file, line, function) = match item.clone() {
            Item::Unit(name) => (Some(name), None, None),
            Item::Call(line) => line,
        };
        Place { file, function, line }.into()
    }
}
