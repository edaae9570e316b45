//! The functions of a unit in which a flag or a compiler matters, found by mixing its two builds.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::blame::listing::{Edits, Listing};
use crate::blame::rigs::Change;
use crate::blame::search::needed;
use crate::blame::side::{Side, Trial};
use crate::blame::spot::{Line, Spot};
use crate::error::Result;
use crate::report::blame::{Culprit, Place};

const MOST_FUNCTIONS: usize = 3;
/// If more lines of a function change, none of them says much.
const MOST_LINES: usize = 3;
/// Ways to keep functions apart. The second is for a cause that needs the optimiser.
const APART: [&str; 2] = ["-O0", "-fno-inline -ffunction-sections -fdata-sections"];

/// Those that need the second of `changes` in place of the first. The rest of the program is as in `trial`.
pub fn changed(
    side: &mut Side,
    unit: usize,
    changes: &[Change; 2],
    trial: &Trial,
) -> Result<Vec<Culprit>> {
    if !side.cell.is_of_programs || !side.cell.target.contains("-linux-") {
        return Ok(Vec::new());
    }
    for apart in APART.map(Change::adding) {
        let [old, new] =
            changes.each_ref().map(|it| Listing::of(side, unit, &apart.clone().and(it)));
        let (old, new) = (old?, new?);
        let (old_functions, new_functions) = (old.functions(), new.functions());
        let names: Vec<_> =
            new_functions.keys().copied().filter(|it| old_functions.contains_key(it)).collect();
        let mut run = |chosen: &[&str], until| {
            let is_new = |name: &str| chosen.contains(&name);
            let objects = [
                old.assemble(side, &old.spliced(&|it| !is_new(it), true))?,
                new.assemble(side, &new.spliced(&is_new, false))?,
            ];
            side.trail(&trial.with(unit, objects.concat()).until(until))
        };
        let (none, all) = (run(&[], None)?, run(&names, None)?);
        // Garbage that is used as a pointer ends the run.
        let until = none.parting(&all);
        let (wanted, is_wanted_new) =
            if all.0.is_ok() { (all, true) } else { (none.clone(), false) };
        if wanted.0.is_err() || is_wanted_new && wanted.agrees_with(&none) {
            continue;
        }
        let guilty = needed(&names, MOST_FUNCTIONS, |some| {
            let chosen: Vec<_> =
                names.iter().copied().filter(|it| some.contains(it) == is_wanted_new).collect();
            Ok(run(&chosen, until)?.agrees_with(&wanted))
        })?;
        let mut places = Vec::new();
        for name in guilty {
            let [before, after] = [(&old, &old_functions), (&new, &new_functions)]
                .map(|(it, all)| lines(side, it, &all[name]));
            places.extend(culprits(
                &before?,
                &after?,
                changes[0].uses_clang != changes[1].uses_clang,
            ));
        }
        return Ok(places);
    }
    Ok(Vec::new())
}

/// What each line does, leaving aside its registers.
type Lines = BTreeMap<Line, (Spot, Vec<String>)>;

fn lines(side: &Side, listing: &Listing, function: &Range<usize>) -> Result<Lines> {
    let own = listing.instructions().filter(|it| function.contains(&it.place));
    let names: Edits = own
        .map(|it| (it.place, it.callee().map_or(it.mnemonic.into(), |it| format!("({it})"))))
        .collect();
    let mut lines = Lines::new();
    for (place, spot) in listing.spots(side, names.keys().copied())? {
        lines.entry(spot.line(None)).or_insert((spot, Vec::new())).1.push(names[&place].clone());
    }
    Ok(lines)
}

/// The lines whose code changes. Between two compilers all do, so there it is the statement that has
/// calls among its arguments or operands, if there is just one.
fn culprits(before: &Lines, after: &Lines, is_other_compiler: bool) -> Vec<Culprit> {
    let calls = |code: &[String]| code.iter().filter(|it| it.starts_with('(')).count();
    let with_calls = |least| before.values().filter(|it| calls(&it.1) >= least).collect::<Vec<_>>();
    let differing =
        after.iter().filter(|(line, it)| before.get(*line).is_none_or(|old| old.1 != it.1));
    let (lines, most) = match is_other_compiler {
        true => {
            ([3, 2].map(with_calls).into_iter().find(|it| !it.is_empty()).unwrap_or_default(), 1)
        }
        false => (differing.map(|(_, it)| it).collect(), MOST_LINES),
    };
    if (1..=most).contains(&lines.len()) {
        return lines.iter().map(|(spot, _)| spot.culprit(None)).collect();
    }
    let function =
        before.values().map(|(spot, _)| spot.culprit(None).place).find(|it| it.line.is_some());
    function.map(|place| Place { line: None, ..place }.into()).into_iter().collect()
}
