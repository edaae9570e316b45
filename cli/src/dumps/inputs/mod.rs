//! Compares the inputs that two traces hold, up to their first state that differs.

mod described;

use samebits_harness::__private::{Change, PackedInput};
use samebits_harness::Value;
use samebits_harness::diff::{self, Comparison, Options};
use serde::Serialize;

use self::described::{Described, ROOT};
use super::Source;
use crate::error::Result;

const CBOR_NULL: u8 = 0xf6;

/// How the inputs of one tick differ.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum How {
    Values,
    /// A stored set looks like a list, so they may be equal.
    Order,
    /// One run has none, which a replay takes for the default input. That may be the other's.
    Missing,
}

/// The first tick whose inputs differ.
#[derive(Serialize)]
pub struct Mismatch {
    pub kind: How,
    pub tick: u64,
    /// The first path that differs, where the inputs have names.
    pub field: String,
    /// The whole inputs, spelled out.
    pub expected: Option<String>,
    pub actual: Option<String>,
    /// How many ticks' inputs differ, up to the first state that does, and the last of them.
    pub differing_ticks: u64,
    pub last_tick: u64,
}

impl Mismatch {
    pub fn values(&self) -> Change {
        let side = |text: &Option<String>| Value::Word(text.clone().unwrap_or("(no input)".into()));
        Change::new(&self.field, Some(&side(&self.expected)), Some(&side(&self.actual)))
    }
}

pub enum Inputs {
    /// No difference was found, if there was anything to compare.
    Alike,
    Differ(Mismatch),
    /// Only this run holds any.
    OneSided(usize),
    Unreadable(String),
}

/// `states` is the comparison of the same two runs.
pub fn compare(runs: [&mut Source; 2], states: &Comparison, options: &Options) -> Inputs {
    if options.ignores(ROOT) {
        return Inputs::Alike;
    }
    search(runs, states, options).unwrap_or_else(|error| Inputs::Unreadable(error.message))
}

fn search(runs: [&mut Source; 2], states: &Comparison, options: &Options) -> Result<Inputs> {
    let (from, bad) = (runs[0].from, states.difference.as_ref().map(|it| it.tick));
    // Once the states differ, so may the players' answers to them.
    let Some(last) = bad.or(states.last_good_tick) else { return Ok(Inputs::Alike) };
    let mut next = [runs[0].input(from)?, runs[1].input(from)?];
    if let [Some(_), None] | [None, Some(_)] = next {
        return Ok(Inputs::OneSided(next[0].is_none().into()));
    }
    // Nothing led to a run's first state, as far as that run knows.
    let first_shared = states.expected.first_tick.max(states.actual.first_tick);
    let (mut found, mut doubtful, mut harmless) = (None::<Mismatch>, None, Vec::new());
    while let Some(tick) = next.iter().flatten().map(|it| it.tick).min().filter(|&it| it <= last) {
        let pair = next.each_mut().map(|input| input.take_if(|it| it.tick == tick));
        for side in (0..2).filter(|&side| pair[side].is_some() && tick < last) {
            next[side] = runs[side].input(tick + 1)?;
        }
        let Some(mismatch) = mismatch(tick, &pair, options) else { continue };
        match mismatch.kind {
            How::Values => {
                let first = found.get_or_insert(Mismatch { differing_ticks: 0, ..mismatch });
                (first.differing_ticks, first.last_tick) = (first.differing_ticks + 1, tick);
            }
            How::Missing if Some(tick) <= first_shared => {}
            // What may be no difference counts only if the states differ the first time it is seen.
            kind if harmless.contains(&kind) => {}
            kind if Some(tick) <= states.last_good_tick => harmless.push(kind),
            _ => _ = doubtful.get_or_insert(mismatch),
        }
    }
    let doubtful = doubtful.filter(|_| states.last_good_tick.is_some());
    Ok(found.or(doubtful).map_or(Inputs::Alike, Inputs::Differ))
}

pub fn mismatch(tick: u64, pair: &[Option<PackedInput>; 2], options: &Options) -> Option<Mismatch> {
    let (kind, field, [expected, actual]) = match pair {
        [Some(a), Some(b)] => {
            let (kind, field, spellings) = differ([a, b], options)?;
            (kind, field, spellings.map(Some))
        }
        _ => (How::Missing, ROOT.into(), pair.each_ref().map(|it| it.as_ref().map(spell))),
    };
    Some(Mismatch { kind, tick, field, expected, actual, differing_ticks: 1, last_tick: tick })
}

/// How and where two inputs differ, with both spelled out.
fn differ(pair: [&PackedInput; 2], options: &Options) -> Option<(How, String, [String; 2])> {
    let both = |form: fn(&PackedInput) -> Option<&[u8]>| Some([form(pair[0])?, form(pair[1])?]);
    let (compact, described) =
        (both(|it| it.compact.as_deref()), both(|it| it.described.as_deref()));
    let bytes = compact.or(described).filter(|[a, b]| a != b)?;
    // CBOR takes `Some(None)` for `None`, and then only postcard's bytes tell them apart.
    let named = described.filter(|[a, b]| a != b || !a.contains(&CBOR_NULL)).and_then(|bytes| {
        let [a, b] = bytes.map(Described::read);
        let (a, b) = a.zip(b)?;
        Some((diff::compare(&a.frame()?, &b.frame()?, options), a, b))
    });
    if let Some((difference, a, b)) = named {
        let difference = difference?;
        let kind =
            if difference.only_order() && a.may_equal(&b) { How::Order } else { How::Values };
        // A set in another order may come first, and is not the point.
        let lone = difference.missing.iter().chain(&difference.added).map(|it| &it.path);
        let field = difference.changed.iter().map(|it| &it.path).chain(lone).next();
        return Some((
            kind,
            field.unwrap_or(&difference.field).clone(),
            [a, b].map(|it| it.to_string()),
        ));
    }
    // Without names, a map in another order shows only as the same bytes in another order.
    let [a, b] = bytes.map(|bytes| {
        bytes.iter().fold([0_usize; 256], |mut counts, &byte| {
            counts[usize::from(byte)] += 1;
            counts
        })
    });
    Some((if a == b { How::Order } else { How::Values }, ROOT.into(), bytes.map(spell_bytes)))
}

fn spell(input: &PackedInput) -> String {
    let named = input.described.as_deref().and_then(Described::read);
    let bytes = input.compact.as_ref().or(input.described.as_ref());
    named.map_or_else(|| spell_bytes(bytes.map_or(&[], Vec::as_slice)), |it| it.to_string())
}

fn spell_bytes(bytes: &[u8]) -> String {
    bytes.iter().fold("bytes".into(), |text, byte| text + &format!(" {byte:02x}"))
}

#[test]
fn no_damage_to_an_input_causes_a_panic() {
    // CBOR for `{"keys": [1, -2, null], 7: 1.5, [true]: b"x"}`.
    let sound = b"\xa3\x64keys\x83\x01\x21\xf6\x07\xfa\x3f\xc0\0\0\x81\xf5\x41x";
    let packed = |bytes| Some(PackedInput { tick: 1, compact: None, described: Some(bytes) });
    let mut fields = std::collections::BTreeSet::new();
    for (at, byte) in (0..sound.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
        let mut damaged = sound.to_vec();
        damaged[at] = byte;
        let found = mismatch(1, &[sound.to_vec(), damaged].map(packed), &Options::default());
        fields.extend(found.map(|it| it.field));
    }
    assert!(fields.contains(ROOT) && fields.contains("input.keys[1]"), "{fields:?}");
}
