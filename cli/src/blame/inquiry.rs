//! The experiments on one failure, in their order.

use samebits_harness::Divergence;
use samebits_harness::causes::Cause;

use super::course::Course;
use super::perturbations::Perturbed;
use super::remedies::{self, Remedy};
use super::say;
use super::search::needed;
use super::side::{Side, Trial};
use super::trail::Trail;
use crate::error::Result;
use crate::process::interrupt;
use crate::report::Explained;
use crate::report::blame::{Blame, Verdict};

/// What counts as mended.
pub enum Goal {
    /// The two sides agree.
    Agree,
    /// The one side gives the vector's bits.
    Meet(Trail),
    /// Two runs of the one side agree.
    Repeat,
    /// Nothing has failed, so only the perturbations are tried.
    None,
}

pub struct Inquiry<'a> {
    /// The failing one, and then the reference if there is one.
    pub sides: Vec<Side<'a>>,
    pub goal: Goal,
    pub blame: Blame,
    /// The causes whose remedy was tried in vain.
    pub cleared: Vec<Cause>,
    /// What is reported only if no experiment shows a cause.
    pub suspected: Vec<Verdict>,
    /// What a perturbation changes first, where no cell had failed.
    pub difference: Option<Divergence>,
}

impl Inquiry<'_> {
    pub fn new(goal: Goal) -> Self {
        let (sides, blame, cleared, suspected) = Default::default();
        Self { sides, goal, blame, cleared, suspected, difference: None }
    }

    /// An error is an interruption, or the reason why no experiment could show anything.
    pub fn conduct(&mut self, first: &Explained) -> Result {
        self.reproduce(first.place.tick)?;
        if matches!(self.goal, Goal::Agree | Goal::Meet(_)) && self.try_specific()? {
            return Ok(());
        }
        let Perturbed { is_whole, explains } = self.perturb()?;
        let has_a_verdict = !self.blame.verdicts.is_empty();
        let last = match self.goal {
            Goal::None if is_whole || has_a_verdict => return Ok(()),
            Goal::None => return Err(could_not_run!("{}", self.blame.untried.join("\n"))),
            _ if explains => return Ok(()),
            Goal::Repeat => vec![remedies::filled_stack()],
            Goal::Agree | Goal::Meet(_) => remedies::broad(&self.sides),
        };
        if !self.try_each(&last, &mut Vec::new())? && !has_a_verdict && !self.blame.is_unrepeatable
        {
            self.suspect(first)?;
        }
        Ok(())
    }

    /// The experiments mean nothing unless this build fails too.
    fn reproduce(&mut self, tick: u64) -> Result {
        let plain = Trial::default();
        // A run that differs may go on to crash.
        if self.sides[0].trail(&plain)?.0.is_err() && !matches!(self.goal, Goal::None) {
            self.sides.iter_mut().for_each(|side| side.shorten(tick));
        }
        for place in 0..self.sides.len() {
            let first = self.sides[place].trail(&plain)?;
            first.0.as_ref().map_err(Clone::clone)?;
            if !first.agrees_with(&self.sides[place].run_again(&plain)?.trail) {
                self.sides = vec![self.sides.swap_remove(place)];
                self.goal = Goal::Repeat;
                self.blame.is_unrepeatable = true;
                return Ok(());
            }
        }
        match matches!(self.goal, Goal::None) || !self.is_met(&[plain.clone(), plain])? {
            true => Ok(()),
            false => Err(could_not_run!(
                "the difference goes away in a build with debug information and without LTO"
            )),
        }
    }

    /// `trials` has one for each side.
    pub fn is_met(&mut self, trials: &[Trial]) -> Result<bool> {
        let own = self.sides[0].trail(&trials[0])?;
        Ok(own.agrees_with(&self.other(trials)?))
    }

    /// The trail that the first side's is held to.
    fn other(&mut self, trials: &[Trial]) -> Result<Trail> {
        match &self.goal {
            Goal::Agree => self.sides[1].trail(&trials[1]),
            Goal::Meet(vector) => Ok(vector.clone()),
            Goal::Repeat | Goal::None => Ok(self.sides[0].run_again(&trials[0])?.trail),
        }
    }

    /// The tick at which the unchanged build first misses the goal.
    pub fn first_difference(&mut self) -> Result<Option<u64>> {
        self.parting(&<[Trial; 2]>::default())
    }

    pub fn parting(&mut self, trials: &[Trial]) -> Result<Option<u64>> {
        Ok(self.sides[0].trail(&trials[0])?.parting(&self.other(trials)?))
    }

    pub fn trials(&mut self, course: &Course) -> Result<Vec<Trial>> {
        self.sides.iter_mut().enumerate().map(|(place, side)| course.trial(place, side)).collect()
    }

    pub fn mends(&mut self, course: &Course) -> Result<bool> {
        let trials = self.trials(course)?;
        self.is_met(&trials)
    }

    /// What it means that the goal is met.
    pub fn outcome(&self) -> &'static str {
        match self.goal {
            Goal::Agree => "the cells agree",
            Goal::Meet(_) => "it gives the vector's bits",
            Goal::Repeat | Goal::None => "its runs agree",
        }
    }

    /// An experiment that cannot be made is noted, and the others go on.
    pub fn attempt<T>(
        &mut self,
        name: &str,
        experiment: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Option<T>> {
        say(&format!("trying {name}"));
        match experiment(self) {
            Ok(result) => Ok(Some(result)),
            Err(error) => {
                interrupt::check()?;
                let mut lines = error.message.lines().map(str::trim);
                let gist = lines.next().unwrap_or_default();
                let detail = lines.find(|line| {
                    ["error", "undefined", "multiple"]
                        .iter()
                        .any(|it| line.to_lowercase().contains(it))
                });
                let detail = detail.map(|line| format!(": {line:.200}")).unwrap_or_default();
                self.blame.untried.push(format!("{name}: {gist}{detail}"));
                Ok(None)
            }
        }
    }

    pub fn rule_out(&mut self, name: &str, cause: Option<Cause>) {
        self.blame.ruled_out.push(name.into());
        self.cleared.extend(cause);
    }

    fn try_specific(&mut self) -> Result<bool> {
        let mut effective = Vec::new();
        if self.try_each(&remedies::specific(&self.sides)?, &mut effective)?
            || self.try_conversions(&mut effective)?
        {
            return Ok(true);
        }
        // Two causes at once. A broader flag stands in for a narrower one that did not suffice.
        if effective.len() < 2 {
            return Ok(false);
        }
        let together = |this: &mut Self| {
            if this.course(&effective)?.is_none() {
                return Ok(false);
            }
            effective.reverse();
            let fewest = needed(&effective, usize::MAX, |some| Ok(this.course(some)?.is_some()))?;
            this.course(&fewest)?.map_or(Ok(false), |course| this.explain(&course))
        };
        let found = self.attempt("those remedies together", together)?;
        self.blame
            .ruled_out
            .extend((found == Some(false)).then(|| "those remedies together".into()));
        Ok(found == Some(true))
    }

    /// Up to the first that mends. Those that only change a run are added to `effective`.
    fn try_each(&mut self, remedies: &[Remedy], effective: &mut Vec<Remedy>) -> Result<bool> {
        for remedy in remedies {
            let experiment = |this: &mut Self| {
                let remedies = vec![remedy.clone()];
                if let Some(course) = this.course(&remedies)? {
                    return Ok((this.explain(&course)?, None));
                }
                let course =
                    Course { remedies, sides: (0..this.sides.len()).collect(), only: None };
                effective.extend((!this.changed_by(&course)?.is_empty()).then(|| remedy.clone()));
                let (trials, first) = (this.trials(&course)?, this.first_difference()?);
                Ok((
                    false,
                    this.parting(&trials)?.filter(|&tick| first.is_some_and(|it| tick > it)),
                ))
            };
            match self.attempt(&remedy.name, experiment)? {
                Some((true, _)) => return Ok(true),
                Some((false, None)) => self.rule_out(&remedy.name, remedy.cause),
                Some((false, Some(tick))) => {
                    self.rule_out(
                        &format!(
                            "{} alone, which puts the difference off to tick {tick}",
                            remedy.name
                        ),
                        None,
                    );
                }
                None => {}
            }
        }
        Ok(false)
    }

    /// The sides that need these remedies for the goal to be met, if it then is.
    fn course(&mut self, remedies: &[Remedy]) -> Result<Option<Course>> {
        let mut course = Course { remedies: remedies.into(), sides: vec![0], only: None };
        if self.mends(&course)? {
            return Ok(Some(course));
        }
        course.sides = (0..self.sides.len()).collect();
        if self.sides.len() == 1 || !self.mends(&course)? {
            // A remedy that breaks the program has not been tried.
            for (place, trial) in self.trials(&course)?.iter().enumerate() {
                self.sides[place].trail(trial)?.0?;
            }
            return Ok(None);
        }
        Ok(Some(Course { sides: self.changed_by(&course)?, ..course }))
    }

    fn changed_by(&mut self, course: &Course) -> Result<Vec<usize>> {
        let mut changed = Vec::new();
        for (place, trial) in self.trials(course)?.iter().enumerate() {
            let side = &mut self.sides[place];
            changed.extend(
                (!side.trail(trial)?.agrees_with(&side.trail(&Trial::default())?)).then_some(place),
            );
        }
        Ok(changed)
    }
}
