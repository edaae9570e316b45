//! Changes that must not alter a sound program's run: to its memory, its addresses, its locale and
//! the sign of its NaNs.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use samebits_audit::__private::Kind;
use samebits_harness::__private::scene_divergence;
use samebits_harness::causes::Cause;

use super::inquiry::{Goal, Inquiry};
use super::locate::function;
use super::remedies::{FILLED_STACK, NO_CONTRACTION};
use super::rigs::Change;
use super::search::needed;
use super::shim::Part;
use super::side::{Side, Trial};
use super::spot::{Line, Spot};
use super::verdicts::MOST_ITEMS;
use crate::cells::narrow;
use crate::error::Result;
use crate::files;
use crate::process::{self, BUILD_LIMIT};
use crate::report::blame::{Culprit, Evidence, Place, Verdict};
use crate::targets::table::HOST;

#[derive(Clone, Copy, PartialEq)]
enum Perturbation {
    Heap,
    Stack,
    Addresses,
    Locale,
    NanSign,
}

impl Perturbation {
    const ALL: [Self; 5] = [Self::Heap, Self::Stack, Self::Addresses, Self::Locale, Self::NanSign];

    fn name(self) -> &'static str {
        match self {
            Self::Heap => "filling allocated memory",
            Self::Stack => "filling local variables",
            Self::Addresses => "allocating at other addresses",
            Self::Locale => "a locale with a decimal comma",
            Self::NanSign => "giving NaNs the sign that Arm does",
        }
    }

    fn cause(self) -> Cause {
        match self {
            Self::Heap | Self::Stack => Cause::Uninitialised,
            Self::Addresses => Cause::AddressOrder,
            Self::Locale => Cause::Locale,
            Self::NanSign => Cause::NanSign,
        }
    }

    /// Why it cannot be tried on this side.
    fn obstacle(self, side: &Side) -> Option<&'static str> {
        let target = &side.cell.target;
        let has_arena = target.contains("64") && target.ends_with("-linux-gnu");
        match self {
            Self::Locale if target != HOST || !target.ends_with("-linux-gnu") => {
                Some("it takes a cell for this machine, with glibc")
            }
            Self::Locale => None,
            _ if side.rig.units().is_empty() => Some("the program is not built with CC or CXX"),
            Self::Addresses if !has_arena => Some("it takes a cell for 64-bit Linux"),
            Self::NanSign if target != "x86_64-unknown-linux-gnu" => {
                Some("it takes a cell for x86-64 Linux")
            }
            _ => None,
        }
    }

    /// The calm trial and the stirred one.
    fn trials(self, side: &Side) -> Result<[Trial; 2]> {
        let [mut calm, mut stirred] = <[Trial; 2]>::default();
        match self {
            Self::Heap | Self::Addresses | Self::NanSign => {
                let part = if self == Self::NanSign { Part::Nans } else { Part::Heap };
                calm.parts.insert(part);
                stirred = calm.clone();
                stirred.plan.everywhere.insert(part);
                stirred.plan.moves = self == Self::Addresses;
            }
            Self::Stack => {
                let [plain, filled] = stack_changes(side);
                if plain != Change::default() {
                    calm.code = side.changed(&side.all_units(), &plain)?;
                }
                stirred.code = side.changed(&side.all_units(), &filled)?;
            }
            Self::Locale => {
                if !side.rig.modules().is_empty() {
                    (calm.parts, calm.link_flags) = ([Part::Locale].into(), vec!["-ldl".into()]);
                }
                stirred = Trial { variables: comma_locale(side.rig.folder())?, ..calm.clone() };
                stirred.plan.everywhere.insert(Part::Locale);
                calm.variables.push(("LC_ALL", "C".into()));
            }
        }
        Ok([calm, stirred])
    }
}

/// The stores that fill a variable can change which products the compiler fuses.
fn stack_changes(side: &Side) -> [Change; 2] {
    let fuses = side.hazards.iter().any(|it| it.kind == Kind::Fma);
    let plain = if fuses { Change::adding(NO_CONTRACTION) } else { Change::default() };
    [plain.clone(), plain.and(&Change::adding(FILLED_STACK))]
}

/// Makes one, since few machines have any installed. Gives the variables that choose it.
fn comma_locale(folder: &Path) -> Result<Vec<(&'static str, String)>> {
    let folder = folder.join("samebits-locales");
    let letters: String = (0..128).map(|code| format!("<U{code:04X}> \\x{code:02x}\n")).collect();
    files::write(
        &folder.join("letters"),
        format!("<code_set_name> ANSI_X3.4-1968\nCHARMAP\n{letters}END CHARMAP\n"),
    )?;
    files::write(
        &folder.join("rules"),
        "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \"\"\ngrouping -1\nEND LC_NUMERIC\n",
    )?;
    let mut localedef = Command::new("localedef");
    localedef.args(["--force", "-f", "./letters", "-i", "./rules", "./comma"]).current_dir(&folder);
    // It fails for the categories that are left out, and writes them all.
    let finished = process::run(&mut localedef, BUILD_LIMIT)?;
    if !folder.join("comma/LC_NUMERIC").exists() {
        return Err(finished.complaint("localedef made no locale"));
    }
    let others = "LC_CTYPE LC_COLLATE LC_MESSAGES LC_MONETARY LC_TIME LC_PAPER LC_NAME LC_ADDRESS LC_TELEPHONE \
        LC_MEASUREMENT LC_IDENTIFICATION LANG";
    let chosen = [
        ("LOCPATH", folder.display().to_string()),
        ("LC_ALL", String::new()),
        ("LC_NUMERIC", "comma".into()),
    ];
    Ok(others.split_whitespace().map(|name| (name, "C".into())).chain(chosen).collect())
}

pub struct Perturbed {
    /// Whether each one that suits these cells could be tried.
    pub is_whole: bool,
    /// Whether what they have found is this failure's cause, and not just one more fault.
    pub explains: bool,
}

impl Inquiry<'_> {
    pub fn perturb(&mut self) -> Result<Perturbed> {
        let mut outcome = Perturbed { is_whole: true, explains: false };
        let mut order: Vec<_> = (0..self.sides.len()).collect();
        order.sort_by_key(|&place| self.sides[place].cell.target != HOST);
        for it in Perturbation::ALL {
            if it == Perturbation::Stack && !self.sides[0].cell.is_of_programs {
                continue;
            }
            let mut places = order.clone();
            places.retain(|&place| it.obstacle(&self.sides[place]).is_none());
            if places.is_empty() {
                let obstacle = it.obstacle(&self.sides[order[0]]).unwrap_or_default();
                self.blame.untried.push(format!("{}: {obstacle}", it.name()));
                continue;
            }
            let experiment = |this: &mut Self| {
                let mut results = Vec::new();
                for place in places {
                    match this.stir(it, place) {
                        Ok(true) => return Ok(true),
                        other => results.push(other),
                    }
                }
                results.into_iter().reduce(Result::or).unwrap_or(Ok(false))
            };
            match self.attempt(it.name(), experiment)? {
                Some(true) => outcome.explains |= self.is_settled_by(it).unwrap_or(false),
                Some(false) => self.rule_out(it.name(), Some(it.cause())),
                None => outcome.is_whole = false,
            }
        }
        Ok(outcome)
    }

    /// Whether the goal is met where all sides get the same memory, addresses, locale or NaNs.
    fn is_settled_by(&mut self, it: Perturbation) -> Result<bool> {
        let same = |side: &Side| match it.obstacle(side) {
            Some(_) => Ok(Trial::default()),
            None => it.trials(side).map(|[calm, stirred]| {
                if matches!(it, Perturbation::Stack | Perturbation::NanSign) {
                    stirred
                } else {
                    calm
                }
            }),
        };
        let trials: Vec<_> = self.sides.iter().map(same).collect::<Result<_>>()?;
        self.is_met(&trials)
    }

    /// Whether it changes this side's run.
    fn stir(&mut self, it: Perturbation, place: usize) -> Result<bool> {
        let side = &mut self.sides[place];
        let [calm, stirred] = it.trials(side)?;
        let (quiet, changed) = (side.trail(&calm)?, side.trail(&stirred)?);
        quiet.0.as_ref().map_err(Clone::clone)?;
        if quiet.agrees_with(&changed) {
            return Ok(false);
        } else if !quiet.agrees_with(&side.run_again(&calm)?.trail) {
            return Err(could_not_run!("two runs differ without it too"));
        } else if it == Perturbation::Locale && calm.parts.is_empty() {
            // Nothing keeps the comma out of the states that it prints.
            changed.0.as_ref().map_err(Clone::clone)?;
        }
        let tick = quiet.parting(&changed);
        let mut verdict =
            Verdict::new(Some(it.cause()), Evidence::Perturbation, &it.cause().fix(""));
        let effect = tick.map_or("makes the run fail".into(), |tick| {
            format!("changes the run from tick {tick}")
        });
        verdict.experiment = format!("{} {effect}", it.name());
        verdict.cells.push(side.label.clone());
        let index = self.blame.verdicts.len();
        self.blame.verdicts.push(verdict);

        let locate = |this: &mut Self| match it {
            Perturbation::Stack => in_units(&mut this.sides[place], &calm, &stirred),
            _ => at_sites(&mut this.sides[place], &calm, &stirred),
        };
        let places = self.attempt("to find the line", locate)?.unwrap_or_default();
        let verdict = &mut self.blame.verdicts[index];
        verdict.experiment += match it {
            _ if places.is_empty() => "",
            Perturbation::Heap | Perturbation::Addresses => "; the memory is allocated there",
            Perturbation::NanSign => "; the NaN is made there",
            Perturbation::Stack | Perturbation::Locale => "",
        };
        verdict.places = places;
        if matches!(self.goal, Goal::None | Goal::Repeat) && self.difference.is_none() {
            self.difference =
                tick.and_then(|tick| difference(&mut self.sides[place], [&calm, &stirred], tick));
        }
        Ok(true)
    }
}

fn at_sites(side: &mut Side, calm: &Trial, stirred: &Trial) -> Result<Vec<Culprit>> {
    let quiet = side.run(calm)?;
    let mut lines = BTreeMap::<Line, (&Spot, Vec<u64>)>::new();
    for (&site, spot) in &quiet.spots {
        lines.entry(spot.line(None)).or_insert((spot, Vec::new())).1.push(site);
    }
    let lines: Vec<_> = lines.values().collect();
    let mut is_calm = |spared: &[&(&Spot, Vec<u64>)]| {
        let mut trial = stirred.clone();
        trial.plan.everywhere.clear();
        trial.plan.keys = quiet
            .spots
            .keys()
            .copied()
            .filter(|site| spared.iter().all(|it| !it.1.contains(site)))
            .collect();
        Ok(side.trail(&trial)?.agrees_with(&quiet.trail))
    };
    if !is_calm(&lines)? || is_calm(&[])? {
        // C++'s streams take the locale without a call that could be wrapped.
        let parsers = side
            .hazards
            .iter()
            .filter(|it| it.kind == Kind::LocaleParsing && !stirred.variables.is_empty());
        return Ok(parsers.filter_map(|it| side.culprit(it)).collect());
    }
    Ok(needed(&lines, MOST_ITEMS, is_calm)?.iter().map(|it| it.0.culprit(None)).collect())
}

fn in_units(side: &mut Side, calm: &Trial, stirred: &Trial) -> Result<Vec<Culprit>> {
    let (quiet, units) = (side.trail(calm)?, Vec::from_iter(stirred.code.keys().copied()));
    let guilty = needed(&units, MOST_ITEMS, |spared| {
        let mut trial = calm.clone();
        trial
            .code
            .extend(stirred.code.clone().into_iter().filter(|(unit, _)| !spared.contains(unit)));
        Ok(side.trail(&trial)?.agrees_with(&quiet))
    })?;
    let mut places = Vec::new();
    for unit in guilty {
        let closer = function::changed(side, unit, &stack_changes(side), calm).unwrap_or_default();
        let file = Place { file: Some(side.unit(unit)), ..Place::default() };
        places.extend(if closer.is_empty() { vec![file.into()] } else { closer });
    }
    Ok(places)
}

fn difference(
    side: &mut Side,
    trials: [&Trial; 2],
    tick: u64,
) -> Option<samebits_harness::Divergence> {
    let [(calm, options), (stirred, _)] =
        [side.trace(trials[0], tick).ok()?, side.trace(trials[1], tick).ok()?];
    let found = narrow::compare(&[calm, stirred], &options).ok()?;
    let exact =
        scene_divergence(tick.checked_sub(1), tick, Some((tick, found.difference)), Vec::new());
    Some(narrow::staged(exact, tick, &options, |place| side.marks(trials[place], tick)))
}
