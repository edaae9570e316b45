//! Compares two sources: brings each pair of states to common terms, and watches for what their
//! fields do not show.

use std::mem::discriminant;

use samebits_harness::__private::{
    Pairing, abridging, agree, are_alike, built_frame, compare_paired_runs, is_empty_collection,
    path_of, places_of, sorting_sets,
};
use samebits_harness::Value;
use samebits_harness::diff::{Comparison, Options, compare};
use samebits_harness::trace::Frame;

use super::dump::{Origin, State};
use super::fields::push_index;
use super::layout::Form;
use super::quotes::{self, Quotes};
use super::reconcile::Reconciler;
use super::{Reading, Source};
use crate::error::Result;

/// The path under which lines in another order are reported.
pub const LINE_ORDER: &str = "line_order";
const CUT_LINE: &str = "cut-off line";

/// What a comparison saw beside the fields.
#[derive(Default)]
pub struct Seen {
    /// Whether any tick had a field that counts.
    pub has_fields: bool,
    /// The lines of the first things that differ, by their paths.
    pub lines: Vec<(String, Quotes)>,
    /// The first lines that differ where all fields agree.
    pub respelled: Option<Quotes>,
    /// The first that differ among those that are no part of a state.
    pub aside: Option<Quotes>,
    /// The first tick at which the NaNs have other signs.
    pub nan_tick: Option<u64>,
    /// Each side that has only a part of a tick, and that tick.
    pub partial: Vec<(usize, u64)>,
}

struct Watch {
    options: Options,
    /// Where one side has types and the other has not.
    reconciler: Option<Reconciler>,
    seen: Seen,
}

/// Gives the options too, and the error that ended it early.
pub fn compare_sources(
    [expected, actual]: &mut [Source; 2],
    reading: &Reading,
    options: Options,
) -> (Comparison, Seen, Options, Result) {
    let (options, dump) = match [&*expected, actual].map(|source| source.kind().is_dump()) {
        [true, true] => (reading.hints.untyped(options), None),
        [false, false] => (options, None),
        [is_first, _] => (options, Some(usize::from(!is_first))),
    };
    let options = match dump {
        Some(dump) => sorting_sets(abridging(options), 1 - dump),
        None => abridging(options),
    };
    let reconciler =
        dump.map(|dump| Reconciler::new([&*expected, actual][dump].account.tick_key.clone()));
    let mut watch = Watch { options: options.clone(), reconciler, seen: Seen::default() };
    let (mut found, outcome) =
        compare_paired_runs(&mut *expected, &mut *actual, &options, &mut watch);
    if found.difference.is_none() && found.expected.last_tick == found.actual.last_tick {
        watch.compare_cut_lines([expected, actual], &mut found);
    }
    (found, watch.seen, options, outcome)
}

impl Pairing<State> for Watch {
    fn reconcile(&mut self, a: &mut State, b: &mut State) {
        match (&mut self.reconciler, a.origin.is_some()) {
            (Some(reconciler), true) => reconciler.reconcile(&mut b.frame, a),
            (Some(reconciler), false) => reconciler.reconcile(&mut a.frame, b),
            (None, true) => {
                let is_unlike = !are_alike(&a.frame, &b.frame);
                if !self.excuses_a_cut(a, b) && is_unlike {
                    name_alike(a, b);
                    self.show_the_order(a, b);
                }
            }
            (None, false) => {}
        }
    }

    fn compared(&mut self, a: &State, b: &State, found: &Comparison) {
        let (seen, tick) = (&mut self.seen, a.frame.tick());
        let counts = |(path, value)| !is_empty_collection(value) && !self.options.ignores(path);
        seen.has_fields = seen.has_fields || a.frame.fields().any(counts);
        let origins = a.origin.as_deref().zip(b.origin.as_deref());
        let texts_differ = origins.filter(|(a, b)| a.tick.text.0 != b.tick.text.0);
        if let Some((a, b)) = texts_differ.filter(|(a, b)| a.tick.has_asides || b.tick.has_asides)
            && seen.aside.is_none()
        {
            seen.aside = quotes::first_unequal([a, b].map(|it| it.tick.text.asides()), |_| false);
        }
        match &found.difference {
            Some(difference) if difference.tick == tick => {
                let places = places_of(difference);
                let fields =
                    |side: usize| places.iter().map(|it| it.fields[side]).collect::<Vec<_>>();
                let lines = quotes::of_fields(a, &fields(0))
                    .into_iter()
                    .zip(quotes::of_fields(b, &fields(1)));
                let lines =
                    places.iter().zip(lines).map(|(place, (a, b))| (place.path.clone(), [a, b]));
                seen.lines = lines.filter(|line| line.1 != [None, None]).collect();
            }
            Some(_) => {}
            None => {
                texts_differ.into_iter().for_each(|origins| self.look_behind(&a.frame, origins))
            }
        }
    }
}

impl Watch {
    /// For a tick whose fields agree, though its texts do not.
    fn look_behind(&mut self, frame: &Frame, (a, b): (&Origin, &Origin)) {
        let seen = &mut self.seen;
        if a.facts.numbers.nans != b.facts.numbers.nans {
            seen.nan_tick.get_or_insert(frame.tick());
            return;
        }
        // JSON says which of its spellings mean nothing.
        let forms = [a, b].map(|it| &it.reader.layout.form);
        let is_loose =
            discriminant(forms[0]) == discriminant(forms[1]) && !matches!(forms[0], Form::Json(_));
        if !is_loose
            || seen.respelled.is_some()
            || seen.partial.last().is_some_and(|it| it.1 == frame.tick())
        {
            return;
        }
        let fields = frame.fields().zip(&a.facts.origins);
        let ignored = fields.filter_map(|((path, _), at)| self.options.ignores(path).then_some(at));
        let mut left_out: Vec<_> = ignored.chain(&a.facts.stamps).map(|&at| at as usize).collect();
        left_out.sort_unstable();
        let texts = [a, b].map(|it| &it.tick.text);
        seen.respelled = quotes::first_unequal(texts.map(|it| it.state()), |line| {
            let next = left_out.get(left_out.partition_point(|&at| at < line.at));
            next.is_some_and(|&at| at <= line.at + line.content.len())
        });
    }

    /// A log that starts or stops in the middle of a tick, while the other goes beyond it, lacks no
    /// entity. If both start or stop in that tick, it cannot be told from one that does.
    fn excuses_a_cut(&mut self, a: &mut State, b: &mut State) -> bool {
        let (Some(ours), Some(theirs)) = (&a.origin, &b.origin) else { return false };
        let is_cut = |(own, other): &(&Origin, &Origin)| {
            let (text, whole) = (&own.tick.text, &other.tick.text);
            let stops = own.is_last && !other.is_last && text.begins(whole) && !whole.begins(text);
            own.reader.has_parts() && (stops || own.is_first && !other.is_first && text.ends(whole))
        };
        let Some(side) = [(&**ours, &**theirs), (theirs, ours)].iter().position(is_cut) else {
            return false;
        };
        self.seen.partial.push((side, a.frame.tick()));
        let (own, other) = if side == 0 { (a, b) } else { (b, a) };
        own.frame = other.frame.clone();
        true
    }

    /// Lines with other labels are other fields, whose order no comparison sees. Where that is all
    /// that differs, this adds the list of them.
    fn show_the_order(&self, a: &mut State, b: &mut State) {
        let counted = |state| ordered_lines(state).filter(|line| !self.options.ignores(line.0));
        let is_reordered = counted(a).count() == counted(b).count()
            && !counted(a).map(|it| it.0).eq(counted(b).map(|it| it.0));
        if !is_reordered || !agree(&a.frame, &b.frame, &self.options) {
            return;
        }
        for state in [a, b] {
            let lines = ordered_lines(state).filter(|line| !self.options.ignores(line.0));
            let (mut origins, mut path) = (Vec::new(), String::new());
            state.frame = built_frame(state.frame.tick(), (0, 0), |add| {
                state.frame.fields().for_each(|(path, value)| add(path, value.clone()));
                for (place, (line, origin)) in lines.enumerate() {
                    LINE_ORDER.clone_into(&mut path);
                    push_index(&mut path, place);
                    add(&path, Value::Word(line.into()));
                    origins.push(origin);
                }
            });
            state.origin.iter_mut().for_each(|origin| origin.facts.origins.append(&mut origins));
        }
    }

    /// Two files that break off have not agreed if what they got to write differs.
    fn compare_cut_lines(&mut self, sources: [&Source; 2], found: &mut Comparison) {
        let [Some(a), Some(b)] = sources.map(|source| source.account.cut.as_ref()) else { return };
        let lines = quotes::first_unequal([a, b].map(|text| text.state()), |_| false);
        let Some(lines) = lines.filter(|_| !a.begins(b) && !b.begins(a)) else { return };
        let tick = found.expected.last_tick.map_or(0, |last| last.saturating_add(1));
        let [a, b] = [a, b].map(|text| {
            let text: String = text.state().map(|line| line.content).collect();
            Frame::from_fields(tick, [(CUT_LINE.into(), Value::Word(text.replace('\0', ",")))])
        });
        found.difference = compare(&a, &b, &Options::default());
        (found.compared, found.differing) = (found.compared + 1, 1);
        self.seen.lines = vec![(CUT_LINE.into(), lines)];
    }
}

/// The path and the origin of each line whose order counts.
pub fn ordered_lines(state: &State) -> impl Iterator<Item = (&str, u32)> {
    let facts = state.origin.iter().map(|origin| &origin.facts);
    facts.flat_map(move |facts| {
        facts.ordered.iter().filter_map(move |&(field, length)| {
            let path = path_of(&state.frame, field as usize)?;
            Some((path.get(..length as usize)?, facts.origins[field as usize]))
        })
    })
}

/// A label that repeats on one side is a list on both.
fn name_alike(a: &mut State, b: &mut State) {
    let (Some(ours), Some(theirs)) = (&a.origin, &b.origin) else { return };
    let mut naming = ours.naming.clone();
    naming.merge(&theirs.naming);
    for state in [a, b] {
        let Some(origin) = state.origin.as_mut().filter(|it| it.naming != naming) else { continue };
        // It has been read once, and only its paths' lengths can have come past a limit.
        if let Ok(read) = origin.reader.read(
            origin.tick.number,
            &origin.tick.text,
            &mut naming.clone(),
            origin.facts.size,
        ) {
            (state.frame, origin.facts) = read;
        }
    }
}
