//! Brings a trace's frame and one from JSON, or from another dump, to common terms.
//!
//! JSON has no types, and cannot tell a map from a struct. So its numbers are read in the types of
//! the trace's fields, and its paths are spelled as the trace spells them.

use std::borrow::Cow;
use std::collections::HashMap;

use samebits_harness::__private::{built_frame, is_empty_collection, segments, take_sets};
use samebits_harness::Value;
use samebits_harness::trace::Frame;

use super::dump::State;
use super::number::{self, Numbers};

/// Keeps its plan for as long as both sides keep their paths.
#[derive(Default)]
pub struct Reconciler {
    /// The key that became the tick of the JSON's frames.
    tick_key: Option<String>,
    /// Whether the trace has shown that it records collections with nothing in them.
    has_empties: bool,
    paths: [Vec<String>; 2],
    plan: Vec<Counterpart>,
}

/// What the trace has for one field of the JSON. The numbers count the trace's fields.
struct Counterpart {
    path: String,
    same_path: Option<usize>,
    /// A float at the same place in another entity.
    same_shape: Option<usize>,
}

impl Reconciler {
    pub fn new(tick_key: Option<String>) -> Self {
        Self { tick_key, ..Self::default() }
    }

    pub fn reconcile(&mut self, trace: &mut Frame, state: &mut State) {
        let json = &mut state.frame;
        if trace.fields().any(|(_, value)| as_json_has_it(value).is_some()) {
            let respelled = respelled(trace);
            take_sets(&respelled, trace);
            *trace = respelled;
        }
        if !paths(trace).eq(&self.paths[0]) || !paths(json).eq(&self.paths[1]) {
            self.paths = [&*trace, json].map(|frame| paths(frame).map(str::to_owned).collect());
            self.plan = plan(trace, json);
        }
        let models: Vec<_> = trace.fields().map(|(_, value)| value).collect();
        self.has_empties |= models.iter().any(|it| is_empty_collection(it));
        let counts = |value| self.has_empties || !is_empty_collection(value);
        if let Some(origin) = &mut state.origin {
            let mut values = json.fields().map(|(_, value)| value);
            origin.facts.origins.retain(|_| values.next().is_some_and(counts));
        }
        *json = built_frame(json.tick(), (0, 0), |add| {
            for ((_, value), counterpart) in
                json.fields().zip(&self.plan).filter(|it| counts(it.0.1))
            {
                let models =
                    [counterpart.same_path, counterpart.same_shape].map(|it| Some(models[it?]));
                let model = match models {
                    [Some(Value::Word(_)), Some(float)]
                        if !models[0].is_some_and(is_empty_collection) =>
                    {
                        Some(float)
                    }
                    [same_path, same_shape] => same_path.or(same_shape),
                };
                add(
                    &counterpart.path,
                    model.and_then(|it| typed(value, it)).unwrap_or_else(|| value.clone()),
                );
            }
            // The state may well have a field of the tick's name.
            if let Some(key) =
                self.tick_key.as_deref().filter(|&key| paths(trace).any(|it| it == key))
            {
                add(key, Value::Integer(json.tick().into()));
            }
        });
    }
}

/// A trace's frame with its words as JSON has them. A string of bytes is a list of numbers there.
fn respelled(trace: &Frame) -> Frame {
    built_frame(trace.tick(), (0, 0), |add| {
        for (path, value) in trace.fields() {
            let bytes = if let Value::Word(word) = value { inside_bytes(word) } else { None };
            let Some(bytes) = bytes.filter(|bytes| !bytes.is_empty()) else {
                add(path, as_json_has_it(value).unwrap_or_else(|| value.clone()));
                continue;
            };
            for (place, byte) in unescaped(bytes).enumerate() {
                add(&format!("{path}[{place}]"), Value::Integer(byte.into()));
            }
        }
    })
}

fn inside_bytes(word: &str) -> Option<&str> {
    inside(word.strip_prefix('b')?, '"', '"')
}

/// Undoes `escape_ascii`.
fn unescaped(text: &str) -> impl Iterator<Item = u8> {
    let mut bytes = text.bytes();
    std::iter::from_fn(move || match bytes.next()? {
        b'\\' => match bytes.next()? {
            b'x' => {
                u8::from_str_radix(str::from_utf8(&[bytes.next()?, bytes.next()?]).ok()?, 16).ok()
            }
            b'n' => Some(b'\n'),
            b'r' => Some(b'\r'),
            b't' => Some(b'\t'),
            other => Some(other),
        },
        plain => Some(plain),
    })
}

fn paths(frame: &Frame) -> impl Iterator<Item = &str> {
    frame.fields().map(|(path, _)| path)
}

/// A step without its punctuation, escaped as a key is: `a` for `.a`, `["a"]` and `[a]`.
fn bare(segment: &str) -> Cow<'_, str> {
    let Some(key) = inside(segment, '[', ']') else {
        return segment.strip_prefix('.').unwrap_or(segment).escape_default().collect();
    };
    inside(key, '"', '"').or(inside(key, '\'', '\'')).unwrap_or(key).into()
}

fn inside(text: &str, open: char, close: char) -> Option<&str> {
    text.strip_prefix(open)?.strip_suffix(close)
}

fn plan(trace: &Frame, json: &Frame) -> Vec<Counterpart> {
    // Both are trees, held as maps from a node's number and a step to the next node's number. In
    // the second, all the elements of a collection are one node.
    let (mut places, mut shapes) = (HashMap::new(), HashMap::new());
    let (mut at_place, mut at_shape) = (HashMap::new(), HashMap::new());
    for (field, (path, value)) in trace.fields().enumerate() {
        let (mut place, mut shape) = (0, 0);
        for segment in segments(path) {
            let fresh = (places.len() + 1, shapes.len() + 1);
            place = places.entry((place, bare(segment))).or_insert((fresh.0, segment)).0;
            let step = (!segment.starts_with('[')).then(|| bare(segment));
            shape = shapes.entry((shape, step)).or_insert((fresh.1, segment)).0;
        }
        at_place.insert(place, field);
        if matches!(value, Value::F32(_) | Value::F64(_)) {
            at_shape.entry(shape).or_insert(field);
        }
    }
    let counterpart = |original| {
        let (mut place, mut shape, mut path) = (Some(0), Some(0), String::new());
        for segment in segments(original) {
            let step = bare(segment);
            let known = place.and_then(|place| places.get(&(place, step.clone())));
            let alike = |step| shapes.get(&(shape?, step));
            let (member, element) = (alike(Some(step.clone())), alike(None));
            match (known.or(member), element) {
                (Some((_, spelling)), _) => path += spelling,
                (None, Some((_, other))) if other.starts_with("[\"") => {
                    path.extend(["[\"", &step, "\"]"]);
                }
                (None, Some(_)) => path.extend(["[", &step, "]"]),
                (None, None) => path += segment,
            }
            (place, shape) = (known.map(|node| node.0), member.or(element).map(|node| node.0));
        }
        let same_path = place.and_then(|place| at_place.get(&place).copied());
        let same_shape = shape.and_then(|shape| at_shape.get(&shape).copied());
        Counterpart { path, same_path, same_shape }
    };
    paths(json).map(counterpart).collect()
}

/// A JSON value in the type of `model`, if it fits.
fn typed(value: &Value, model: &Value) -> Option<Value> {
    // serde_json and JavaScript write `null` for NaN and for the infinities.
    let is_null = matches!(value, Value::Word(word) if word == "null");
    match *model {
        Value::F32(bits) if is_null => (!f32::from_bits(bits).is_finite()).then(|| model.clone()),
        Value::F64(bits) if is_null => (!f64::from_bits(bits).is_finite()).then(|| model.clone()),
        Value::F32(_) => number::as_f32(value),
        Value::F64(_) => number::as_f64(value),
        Value::Integer(integer) => number::is_integer(value, integer).then(|| model.clone()),
        // The dump has taken a string for a float's bits.
        Value::Word(ref word) if matches!(value, Value::F32(_) | Value::F64(_)) => {
            (Numbers::default().read_quoted(inside(word, '"', '"')?)? == *value)
                .then(|| model.clone())
        }
        _ => (is_empty_collection(value) && is_empty_collection(model)).then(|| model.clone()),
    }
}

/// A word of Rust's as serde writes it in JSON, if that is another word.
fn as_json_has_it(value: &Value) -> Option<Value> {
    let Value::Word(word) = value else { return None };
    let letter = inside(word, '\'', '\'');
    Some(Value::Word(match word.as_str() {
        _ if matches!(word.trim_start_matches("Some(").trim_end_matches(')'), "None" | "(") => {
            "null".into()
        }
        _ if inside_bytes(word).is_some() => "[]".into(),
        "true" | "false" | "null" | "[]" | "{}" => return None,
        _ if letter.is_some() => format!("\"{}\"", letter?),
        _ if word.ends_with('"') || word.parse::<u128>().is_ok() => return None,
        variant => format!("\"{}\"", variant.escape_default()),
    }))
}
