//! The call of a math function that makes the first difference, and the side that gets it wrong.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::rc::Rc;

use samebits_harness::__private::functions::{self, Type};
use samebits_harness::{Backend, Value};

use crate::blame::course::Course;
use crate::blame::inquiry::Inquiry;
use crate::blame::rigs::Change;
use crate::blame::search::needed;
use crate::blame::shim::{self, Entry, WATCHED};
use crate::blame::side::{Run, Side, Trial};
use crate::blame::spot::{Line, Spot};
use crate::cells::likely::hazards;
use crate::error::Result;
use crate::report::blame::{Call, Culprit};

/// At this line, or else at any. `trials`, one for each side, leave those calls as they are.
pub fn wrong_calls(
    inquiry: &mut Inquiry,
    line: Option<&Line>,
    course: &Course,
    trials: &[Trial],
) -> Result<(Vec<Culprit>, Vec<Call>)> {
    let is_there = |spot: &Spot| line.is_none_or(|line| spot.line(None) == *line);
    let tick = inquiry.parting(trials)?;
    let mut watched = Vec::<(usize, Trial, Rc<Run>)>::new();
    for &place in &course.sides {
        let side = &mut inquiry.sides[place];
        let everywhere = Course { only: None, ..course.clone() }.trial(place, side)?;
        let all = side.run(&everywhere)?;
        let mut trial = trials[place].until(tick);
        trial
            .plan
            .keys
            .extend(all.spots.iter().filter(|it| is_there(it.1)).map(|it| it.0 | WATCHED));
        watched.push((place, trials[place].until(tick), side.run(&trial)?));
    }
    let mistakes = |run: &Run| -> BTreeSet<_> {
        calls(run).map(|(_, call)| (call.key, call.result)).collect()
    };

    let mut found = Vec::new();
    for (place, trial, run) in &watched {
        // A mistake that both sides make is no difference.
        let others = watched.iter().filter(|other| other.0 != *place);
        let mut known: BTreeSet<_> = others.flat_map(|other| mistakes(&other.2)).collect();
        let mut own: Vec<_> =
            calls(run).filter(|(_, call)| known.insert((call.key, call.result))).collect();
        own.reverse();
        let side = &mut inquiry.sides[*place];
        let mut shows = |some: &[(&Entry, &shim::Call)]| {
            let mut trial = trial.clone();
            trial.plan.keys.extend(some.iter().map(|(_, call)| call.key));
            Ok(side.trail(&trial)?.parting(&run.trail))
        };
        // Most are lost in the next rounding. This is the earliest whose correction shows in a state.
        if own.is_empty() || shows(&own)?.is_none() {
            continue;
        }
        let earliest = needed(&own, 1, |some| Ok(shows(some)?.is_some()))?;
        let (entry, call) = earliest[0];
        let tick = shows(&earliest)?.or(tick).unwrap_or(side.last_tick);
        let (Some(spot), Some(mut report)) = (run.spots.get(&entry.site), checked(call)) else {
            continue;
        };
        (report.tick, report.cell, report.is_the_vectors) = (tick, side.label.clone(), side.passes);
        let spot = unmerged(side, spot, &call.function).unwrap_or(spot.clone());
        report.place = spot.culprit(None).place;
        // Once the states differ, so do the arguments, and then a mistake is only a consequence.
        let mut is_shared = false;
        for (other, trial, _) in watched.iter().filter(|other| other.0 != *place) {
            let mut trial = trial.clone();
            trial.plan.keys.insert(call.key);
            let run = inquiry.sides[*other].run(&trial)?;
            is_shared = calls(&run).any(|(_, it)| it.key == call.key);
        }
        found.push((is_shared, spot.culprit(None), report));
    }
    let has_shared = found.iter().any(|it| it.0);
    found.retain(|it| it.0 == has_shared);
    let (mut places, calls): (Vec<_>, _) =
        found.into_iter().map(|(_, place, call)| (place, call)).unzip();
    places.truncate(1);
    if places.is_empty() {
        places.extend(
            watched
                .iter()
                .flat_map(|it| it.2.spots.values())
                .find(|it| is_there(it))
                .map(|it| it.culprit(None)),
        );
    }
    Ok((places, calls))
}

/// gcc merges a sine and a cosine into one call, which it puts where their angle is computed. This is
/// the next call of `function` in a build that does not merge them.
fn unmerged(side: &Side, merged: &Spot, function: &str) -> Option<Spot> {
    let outermost = merged.outermost();
    let calls_of = |code: &[PathBuf], is_wanted: &dyn Fn(&str) -> bool| {
        let found = hazards(code);
        let spots =
            found.iter().filter(|it| is_wanted(&it.symbol)).flat_map(|it| side.spots_of(it));
        spots.filter(|it| it.outermost().function == outermost.function).collect::<Vec<_>>()
    };
    let is_there = |it: &Spot| it.line(None) == merged.line(None);
    let merges = |unit: &usize| {
        calls_of(&side.rig.units()[*unit].code, &|it| it.starts_with("sincos")).iter().any(is_there)
    };
    let unit = side.all_units().into_iter().filter(|_| side.cell.is_of_programs).find(merges)?;
    let code = side.rig.compile(&[unit], &Change::adding("-fdisable-tree-sincos")).ok()?;
    let apart = calls_of(&code[0], &|it| it == function).into_iter();
    apart.min_by_key(|it| (it.outermost().line < outermost.line, it.outermost().line))
}

fn calls(run: &Run) -> impl Iterator<Item = (&Entry, &shim::Call)> {
    run.log.iter().filter_map(|entry| Some((entry, entry.call.as_ref()?)))
}

/// The call beside samebits's own result, if the two differ.
fn checked(call: &shim::Call) -> Option<Call> {
    let operation =
        functions::operations(Backend::Hardware).find(|it| it.name() == call.function)?;
    let is_single = operation.results() == [Type::F32];
    let own_width =
        |bits: u64| if is_single { (f64::from_bits(bits) as f32).to_bits().into() } else { bits };
    let value = |bits: u64| if is_single { Value::F32(bits as u32) } else { Value::F64(bits) };
    let arguments: Vec<_> =
        call.arguments.into_iter().map(own_width).take(operation.parameters().len()).collect();
    let (expected, actual) = (value(operation.call(&arguments)[0]), value(own_width(call.result)));
    (expected != actual).then(|| Call {
        name: call.function.clone(),
        arguments: arguments.iter().map(|&it| value(it).to_string()).collect(),
        ulps: expected.ulps(&actual),
        expected: expected.to_string(),
        actual: actual.to_string(),
        ..Call::default()
    })
}
