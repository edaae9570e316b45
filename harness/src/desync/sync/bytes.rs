//! Checks that a save's bytes are stable.
//!
//! A hash map writes its entries in another order after each load, which is no fault. In a plain
//! format that only moves bytes about. Under compression or a checksum it changes them, so a
//! change counts as a finding only once the order of maps is ruled out.

use std::collections::BTreeSet;

use xxhash_rust::xxh3::xxh3_64;

use super::saves::Saves;
use super::trial::{Trial, Tried};
use super::{Bug, Status};
use crate::golden::Observable;
use crate::state::words::{Change, first_difference};

/// Enough for a small map to fall into the same order twice.
const SAMPLES: usize = 128;
/// The most bytes that a time or a counter changes, with a checksum over it.
const STAMP: usize = 16;
/// Each inquiry costs many saves, and a compressed map would ask for one at every tick.
const INQUIRIES: u64 = 8;

const RELOADING: &str = "after loading and saving again";

pub fn stable<S: Observable>(trial: &mut Trial<S>, saves: &Saves<S>, exact: bool) -> Tried<String> {
    let (mut reordered, mut unexplained) = (0_u64, 0);
    trial.situation = "saving what was just loaded".into();
    trial.run(|trial| {
        let mut state = trial.start(Bug::Unrepeatable)?;
        for tick in 0..=trial.last {
            if tick > 0 {
                trial.step(&mut state, tick, Bug::HiddenState)?;
            }
            let first = saves.save(&state)?;
            let loaded = saves.load(trial, &first)?;
            let second = saves.save(&loaded)?;
            if first == second {
                continue;
            }
            if !exact && histogram(&first) == histogram(&second) {
                reordered += 1;
                continue;
            }
            trial.expect(&loaded, tick, Bug::LostInSave)?;
            if exact {
                return Err(unstable(trial, &first, &second, RELOADING));
            }
            if unexplained < INQUIRIES {
                inquire(trial, saves, [&state, &loaded], [&first, &second])?;
            }
            unexplained += 1;
        }
        Ok(())
    })?;
    let total = trial.last + 1;
    match (unexplained, reordered) {
        (0, 0) => Ok(format!("{total} saves")),
        (0, _) => Ok(format!("{total} saves, apart from the order of bytes")),
        _ => Err(Status::Skipped(
            "the bytes change, but a hash map's order could explain it\n\
             to have them judged, give `saves` the bytes before compression and checksums"
                .into(),
        )),
    }
}

/// Fails if the order of maps cannot explain why a state and its reloaded twin save differently.
fn inquire<S: Observable>(
    trial: &mut Trial<S>,
    saves: &Saves<S>,
    [state, loaded]: [&S; 2],
    [first, second]: [&[u8]; 2],
) -> Tried {
    let (changed, when) = match vary(first, || saves.save(state))? {
        Variation::Shuffled => return Ok(()),
        Variation::Stamped(other) => (other, "after saving twice"),
        Variation::None => {
            let in_order = |state: &S| postcard::to_allocvec(&state.view()).ok();
            if in_order(state).is_none_or(|order| Some(order) != in_order(loaded)) {
                return Ok(());
            }
            // The save may hold a map that serde does not see.
            let again = vary(second, || saves.save(&saves.load(trial, first)?))?;
            if matches!(again, Variation::Shuffled) {
                return Ok(());
            }
            (second.to_vec(), RELOADING)
        }
    };
    Err(unstable(trial, first, &changed, when))
}

fn unstable<S: Observable>(
    trial: &mut Trial<S>,
    first: &[u8],
    changed: &[u8],
    when: &str,
) -> Status {
    let offset = first.iter().zip(changed).take_while(|(a, b)| a == b).count();
    let show = |bytes: &[u8]| {
        let hex: String = bytes[offset..].iter().take(8).map(|b| format!("{b:02x} ")).collect();
        format!("{hex:<24} of {} bytes", bytes.len())
    };
    let (expected, actual) = (Some(show(first)), Some(show(changed)));
    let values = Change { expected, actual, ..Change::default() }.lines().join("\n");
    let place = first_difference("tick", trial.tick..=trial.tick);
    let details = format!("{place}, byte {offset} of the save\n{values}");
    trial.situation = when.into();
    trial.fail(Bug::UnstableBytes, None, details)
}

enum Variation {
    None,
    /// A few bytes move on and never come back, as a clock's do. This is the first changed save.
    Stamped(Vec<u8>),
    /// As if a new hash map were built each time: a small one repeats, a large one changes much.
    Shuffled,
}

fn vary(original: &[u8], mut save: impl FnMut() -> Tried<Vec<u8>>) -> Tried<Variation> {
    let mut versions = vec![xxh3_64(original)];
    let mut offsets = BTreeSet::new();
    let mut first_changed = None;
    for _ in 0..SAMPLES {
        let bytes = save()?;
        let version = xxh3_64(&bytes);
        if versions.last() == Some(&version) {
            continue;
        }
        let all = 0..bytes.len().max(original.len());
        offsets.extend(all.filter(|&at| bytes.get(at) != original.get(at)).take(STAMP + 1));
        if versions.contains(&version) || offsets.len() > STAMP {
            return Ok(Variation::Shuffled);
        }
        versions.push(version);
        first_changed.get_or_insert(bytes);
    }
    Ok(first_changed.map_or(Variation::None, Variation::Stamped))
}

fn histogram(bytes: &[u8]) -> [usize; 256] {
    let mut counts = [0; 256];
    bytes.iter().for_each(|&byte| counts[usize::from(byte)] += 1);
    counts
}
