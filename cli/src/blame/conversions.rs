//! Floats that are converted to an integer type that cannot hold them.

use samebits_harness::causes::Cause;

use super::course::{Course, Item};
use super::inquiry::Inquiry;
use super::remedies::{self, Remedy};
use super::rigs::Change;
use super::search::needed;
use super::shim::Part;
use super::side::Trial;
use super::spot::Spot;
use crate::error::Result;
use crate::output::distinct;
use crate::report::blame::{Evidence, Verdict};

const SANITIZER: &str = "-fsanitize=float-cast-overflow";

impl Inquiry<'_> {
    /// The sanitizer gives every such line, and clamping them then shows which files matter. If
    /// that alone does not mend, it joins the `effective` remedies.
    pub fn try_conversions(&mut self, effective: &mut Vec<Remedy>) -> Result<bool> {
        if !self.sides[0].cell.is_of_programs {
            return Ok(false);
        }
        let Some(spots) = self.attempt(SANITIZER, Self::overflows)? else { return Ok(false) };
        if spots.is_empty() {
            self.rule_out(SANITIZER, Some(Cause::Conversion));
            return Ok(false);
        }
        let remedy = remedies::clamping();
        let mut verdict = Verdict::new(Some(Cause::Conversion), Evidence::Remedy, &remedy.fix);
        let course = Course {
            remedies: vec![remedy.clone()],
            sides: (0..self.sides.len()).collect(),
            only: None,
        };
        let clamp = |this: &mut Self| {
            let units = this.sides[0].all_units().into_iter().map(|unit| this.sides[0].unit(unit));
            let (mut near, far): (Vec<_>, Vec<_>) =
                units.partition(|unit| spots.iter().any(|it| it.is_in(unit)));
            // An inline function's copy may be in any file that includes it.
            if spots.iter().any(|spot| near.iter().all(|unit| !spot.is_in(unit))) {
                near.extend(far);
            }
            let mut mends = |units: &[String]| {
                this.mends(&course.only(0, &Vec::from_iter(units.iter().cloned().map(Item::Unit))))
            };
            mends(&near)?.then(|| needed(&near, usize::MAX, mends)).transpose()
        };
        let files = match self.attempt(&remedy.name, clamp)? {
            Some(Some(files)) => files,
            Some(None) => {
                self.rule_out("clamping the floats that overflow an integer", remedy.cause);
                effective.push(remedy);
                return Ok(false);
            }
            None => {
                verdict.shown_by = Evidence::Audit;
                verdict.experiment = format!("{SANITIZER} stops there");
                verdict.places = distinct(spots.iter().map(|spot| spot.culprit(None)));
                self.suspected.push(verdict);
                return Ok(false);
            }
        };
        let is_guilty = |spot: &&Spot| files.iter().any(|file| spot.is_in(file));
        let in_headers = spots.iter().filter(|spot| {
            self.sides[0].all_units().into_iter().all(|it| !spot.is_in(&self.sides[0].unit(it)))
        });
        let mut guilty: Vec<_> = spots.iter().filter(is_guilty).collect();
        guilty.extend(
            in_headers.filter(|_| files.iter().any(|file| spots.iter().all(|it| !it.is_in(file)))),
        );
        verdict.places = distinct(guilty.iter().map(|spot| spot.culprit(None)));
        verdict.experiment = format!(
            "{SANITIZER} stops there, and with clamping in {} alone, {}",
            files.join(", "),
            self.outcome()
        );
        self.blame.verdicts.push(verdict);
        Ok(true)
    }

    /// Those that are met on either side, before the sides part.
    fn overflows(&mut self) -> Result<Vec<Spot>> {
        let until = self.first_difference()?;
        let mut spots = Vec::new();
        for side in &mut self.sides {
            let code = side.changed(&side.all_units(), &Change::adding(SANITIZER))?;
            let trial = Trial { code, parts: [Part::Casts].into(), until, ..Trial::default() };
            spots.extend(side.run(&trial)?.spots.values().cloned());
            if !spots.is_empty() {
                break;
            }
        }
        Ok(spots)
    }
}
