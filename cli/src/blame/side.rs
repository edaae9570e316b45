//! One cell under experiment. Each trial is built and run once.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use samebits_audit::__private::{Finding, Frame, Kind, MAX_MEBIBYTES, code_start, frames, symbols};
use samebits_harness::__private::Marks;
use samebits_harness::diff::Options;

use super::rigs::{self, Change, Code, Link, Rig, Setting};
use super::shim::{self, Entry, Part, Plan};
use super::spot::{Spot, lines_up_to};
use super::trail::Trail;
use crate::cells::cell::Cell;
use crate::cells::likely;
use crate::error::{Error, Result};
use crate::files;
use crate::process::interrupt;
use crate::report::blame::Culprit;
use crate::suites::window::samples;

/// A changed program may hang. It gets this many times the unchanged one's time, and a minute.
const SLOWEST: u32 = 100;
const PATIENCE: Duration = Duration::from_secs(60);

/// How a build and its run depart from the cell's own.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Trial {
    /// By the unit's place.
    pub code: BTreeMap<usize, Code>,
    pub link_flags: Vec<String>,
    pub parts: BTreeSet<Part>,
    pub plan: Plan,
    pub variables: Vec<(&'static str, String)>,
    /// The last tick, unless that is the tier's.
    pub until: Option<u64>,
}

impl Trial {
    pub fn with(&self, unit: usize, code: Code) -> Self {
        let mut trial = self.clone();
        trial.code.insert(unit, code);
        trial
    }

    pub fn until(&self, tick: Option<u64>) -> Self {
        Self { until: tick, ..self.clone() }
    }
}

pub struct Run {
    pub trail: Trail,
    pub log: Vec<Entry>,
    /// Those of the log's sites.
    pub spots: BTreeMap<u64, Spot>,
}

pub struct Side<'a> {
    pub cell: Cell,
    /// As the report calls it.
    pub label: String,
    /// Whether it gives the vector's bits.
    pub passes: bool,
    pub rig: Box<dyn Rig + 'a>,
    /// What an audit finds in the program.
    pub hazards: Vec<Finding>,
    pub last_tick: u64,
    pub run_count: usize,
    /// Files are named from here.
    home: PathBuf,
    /// Each with the names that it defines or imports.
    modules: Vec<(PathBuf, BTreeSet<String>)>,
    linked: Option<Link>,
    limit: Duration,
    runs: BTreeMap<Trial, Rc<Run>>,
    /// By site. They hold until the next link.
    spots: BTreeMap<u64, Spot>,
}

impl<'a> Side<'a> {
    pub fn new(
        cell: &Cell,
        label: String,
        rig: Box<dyn Rig + 'a>,
        last_tick: u64,
        home: &Path,
    ) -> Result<Self> {
        let named = |module: PathBuf| {
            let names = symbols(&files::read(&module, MAX_MEBIBYTES).ok()?).ok()?;
            Some((module, names.into_iter().map(|(name, _)| name).collect()))
        };
        let mut this = Self {
            hazards: likely::hazards(&rig.modules()),
            modules: rig.modules().into_iter().filter_map(named).collect(),
            cell: cell.clone(),
            passes: false,
            run_count: 0,
            home: home.into(),
            linked: Some(Link::default()),
            limit: cell.limit,
            runs: BTreeMap::new(),
            spots: BTreeMap::new(),
            label,
            rig,
            last_tick,
        };
        let start = Instant::now();
        this.run(&Trial::default())?;
        this.limit = this.limit.min(start.elapsed() * SLOWEST + PATIENCE);
        Ok(this)
    }

    /// From now on, runs end at this tick.
    pub fn shorten(&mut self, last_tick: u64) {
        (self.last_tick, self.runs) = (last_tick, BTreeMap::new());
    }

    /// Whether the program calls something that this part of the shim can wrap.
    pub fn uses(&self, part: Part) -> bool {
        part.wrappers().iter().any(|(name, _)| self.modules.iter().any(|it| it.1.contains(name)))
    }

    /// With its files as the report has them.
    pub fn spot(&self, frames: &[Frame]) -> Spot {
        Spot::new(frames, |path| {
            let file = self.rig.source(path);
            (files::shown(&file, &self.home), file)
        })
    }

    /// The hazard's first place in the user's own source.
    pub fn culprit(&self, hazard: &Finding) -> Option<Culprit> {
        Some(self.spot(&[hazard.own_frame()?]).culprit(None))
    }

    pub fn spots_of(&self, hazard: &Finding) -> Vec<Spot> {
        let outside_in =
            |place| Vec::from_iter(hazard.frames_at(place)).into_iter().rev().collect::<Vec<_>>();
        hazard.places.iter().map(|place| self.spot(&outside_in(place))).collect()
    }

    pub fn unit(&self, unit: usize) -> String {
        files::shown(Path::new(&self.rig.units()[unit].name), &self.home)
    }

    pub fn all_units(&self) -> Vec<usize> {
        (0..self.rig.units().len()).collect()
    }

    /// The code of those of these units that the change changes.
    pub fn changed(&self, units: &[usize], change: &Change) -> Result<BTreeMap<usize, Code>> {
        let bytes = |code: &Code| code.iter().map(|it| std::fs::read(it).ok()).collect::<Vec<_>>();
        let compiled = units.iter().copied().zip(self.rig.compile(units, change)?);
        Ok(compiled
            .filter(|(unit, code)| bytes(code) != bytes(&self.rig.units()[*unit].code))
            .collect())
    }

    /// An error means that the trial could not be made. A run that fails has a trail that says so.
    pub fn run(&mut self, trial: &Trial) -> Result<Rc<Run>> {
        if !self.runs.contains_key(trial) {
            let run = self.run_again(trial)?;
            self.runs.insert(trial.clone(), Rc::new(run));
        }
        Ok(Rc::clone(&self.runs[trial]))
    }

    pub fn trail(&mut self, trial: &Trial) -> Result<Trail> {
        Ok(self.run(trial)?.trail.clone())
    }

    pub fn run_again(&mut self, trial: &Trial) -> Result<Run> {
        let ticks = 0..=trial.until.unwrap_or(self.last_tick);
        let (hashes, log) = self.ask(trial, ticks.clone(), |rig, setting| rig.hashes(setting))?;
        interrupt::check()?;
        self.run_count += 1;
        let trail = Trail(hashes.map(|hashes| samples(&ticks).zip(hashes).collect()));
        self.look_up(log.iter().map(|entry| entry.site).collect())?;
        let spots = log.iter().filter_map(|it| Some((it.site, self.spots.get(&it.site)?.clone())));
        Ok(Run { trail, spots: spots.collect(), log })
    }

    /// A trace of this tick and the one before.
    pub fn trace(&mut self, trial: &Trial, tick: u64) -> Result<(Vec<u8>, Options)> {
        self.ask(trial, tick.saturating_sub(1)..=tick, |rig, setting| rig.trace(setting))?.0
    }

    pub fn marks(&mut self, trial: &Trial, tick: u64) -> Result<Marks> {
        self.ask(trial, tick..=tick, |rig, setting| rig.marks(setting))?.0
    }

    /// Links the trial, and has `run` follow its plan. Gives the shim's log too.
    fn ask<T>(
        &mut self,
        trial: &Trial,
        ticks: RangeInclusive<u64>,
        run: impl FnOnce(&dyn Rig, &Setting) -> T,
    ) -> Result<(T, Vec<Entry>)> {
        self.link(trial)?;
        let setting = Setting { ticks, variables: &trial.variables, limit: self.limit };
        trial.plan.during(self.rig.out(), || run(&*self.rig, &setting))
    }

    fn link(&mut self, trial: &Trial) -> Result {
        let mut link =
            Link { code: trial.code.clone(), flags: trial.link_flags.clone(), ..Link::default() };
        for (number, (module, symbols)) in
            self.modules.iter().enumerate().filter(|_| !trial.parts.is_empty())
        {
            let (text, wrapped) = shim::source(&trial.parts, number, symbols, self.rig.out());
            let compiler = [self.rig.c_compiler()?, Change::adding(shim::FLAGS).add].concat();
            let object = rigs::object(self.rig.folder(), &compiler, &text, "c")?;
            link.shims.insert(module.clone(), (object, wrapped));
        }
        if self.linked.as_ref() != Some(&link) {
            (self.linked, self.spots) = Default::default();
            self.rig.link(&link)?;
            self.linked = Some(link);
        }
        Ok(())
    }

    /// Rust has no switch against tail calls, which return to the caller's caller. A direct call is
    /// told by std's inlined method, and the function between by the audit and by its name.
    fn past_tail_call(&self, site: &[Frame]) -> Option<Spot> {
        let call = site.last().filter(|it| !self.cell.is_of_programs && it.is_own())?;
        let text = call
            .file
            .as_ref()
            .zip(call.line)
            .map(|(file, line)| lines_up_to(&self.rig.source(Path::new(file)), line));
        let text = text.and_then(|mut lines| lines.pop()).unwrap_or_default();
        let fit = |hazard: &&Finding| {
            let name = hazard.function.as_ref().and_then(|it| it.rsplit("::").next());
            let is_called = site[0].function.as_ref().is_some_and(|it| hazard.callers.contains(it));
            (name.is_some_and(|name| text.contains(&format!("{name}("))), is_called)
        };
        let calls =
            self.hazards.iter().filter(|it| it.kind == Kind::MathCall && fit(it) != (false, false));
        // Its last call is the one that can be a jump.
        self.spots_of(calls.max_by_key(fit)?).pop()
    }

    fn look_up(&mut self, mut sites: BTreeSet<u64>) -> Result {
        sites.retain(|site| !self.spots.contains_key(site));
        let sites = Vec::from_iter(sites);
        for sites in sites.chunk_by(|a, b| a >> 32 == b >> 32) {
            let Some((module, _)) = self.modules.get((sites[0] >> 32) as usize) else { continue };
            let data = files::read(module, MAX_MEBIBYTES)?;
            let names = symbols(&data).map_err(Error::could_not_run)?;
            let anchor = names.iter().find(|(name, _)| name == shim::ANCHOR).map_or(0, |it| it.1);
            // A call's own last byte lies before the address that it returns to, and before the
            // bit that marks Thumb's.
            let start = match self.cell.target.starts_with("wasm") {
                true => code_start(&data).unwrap_or(0).wrapping_neg(),
                false => anchor.wrapping_sub(2),
            };
            let addresses: Vec<_> =
                sites.iter().map(|&site| start.wrapping_add_signed((site as i32).into())).collect();
            let found = frames(&data, &addresses).map_err(Error::could_not_run)?;
            let spots: Vec<_> = found
                .iter()
                .map(|it| self.past_tail_call(it).unwrap_or_else(|| self.spot(it)))
                .collect();
            self.spots.extend(sites.iter().copied().zip(spots));
        }
        Ok(())
    }
}
