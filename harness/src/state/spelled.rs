//! A [`Divergence`] spelled out: what a JSON report holds of it, and its text.
//!
//! The text is made from this form, so a report from another machine reads like one from this.

use std::fmt;

use samebits_vectors::Value;
use serde::{Deserialize, Serialize};

use super::diff::subtrees::{Subtree, are_telling, subtrees};
use super::diff::{Clue, Spread};
use super::marks::spelled::SpelledMarks;
use super::parts::Parts;
use super::words::{Change, count, first_difference, hex};
use super::{Divergence, FunctionDifference};

/// A chaotic scene differs in thousands of fields, and the first tell the story.
const MOST_FIELDS_LISTED: usize = 100;
const MOST_FUNCTIONS_NAMED: usize = 8;
const MOST_FIELDS_NAMED: usize = 3;

/// What a suite's ticks and fields are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Steps, and leaves of the state.
    #[default]
    Scene,
    /// Calls, and functions.
    Functions,
    /// No tick, and each field's old and new name.
    Names,
}

/// The keys are those of `docs/reference/formats.md`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Spelled {
    /// Whether ticks are steps or calls.
    pub kind: Kind,
    /// The last that is known to agree.
    pub last_good_tick: Option<u64>,
    /// The first that is known to differ.
    pub tick: u64,
    /// The tick that `fields` are of.
    pub state_tick: Option<u64>,
    /// The first stage of `tick` after which the runs differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stage: Option<String>,
    /// All that the marks showed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<Box<SpelledMarks>>,
    /// Which top-level parts differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parts: Option<Box<Parts>>,
    /// The first of `fields`; all null if there are none.
    #[serde(flatten)]
    pub first: Entry,
    /// How many fields differ.
    pub field_count: usize,
    /// The first hundred of those.
    pub fields: Vec<Entry>,
    /// Where all of them are, in a scene.
    pub subtrees: Vec<Subtree>,
    /// What their values suggest.
    pub clues: Vec<Clue>,
    /// Empty without a replay.
    pub growth: Vec<Spread>,
}

/// A field, or a function with its first wrong call.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Entry {
    /// The values.
    #[serde(flatten)]
    pub change: Change,
    /// The call's arguments, as bits.
    pub arguments: Option<Vec<String>>,
    /// The same as decimals.
    pub argument_decimals: Option<Vec<String>>,
    /// Which of the call's results is shown, for a function with several.
    pub result: Option<usize>,
}

impl From<&Divergence> for Spelled {
    fn from(divergence: &Divergence) -> Self {
        let mut this = Self::default();
        match divergence {
            Divergence::Scene {
                last_good_tick,
                tick,
                state_tick,
                fields,
                clues,
                growth,
                stages,
                parts,
            } => {
                this.parts.clone_from(parts);
                this.stage = stages.as_ref().and_then(|it| Some(it.first_bad.clone()?.name));
                this.marks = stages.as_deref().map(|stages| Box::new(stages.into()));
                (this.last_good_tick, this.tick) = (*last_good_tick, *tick);
                (this.state_tick, this.growth) = (*state_tick, growth.clone());
                this.subtrees = subtrees(fields.iter().map(|it| (it.path.as_str(), 1)));
                this.clues.clone_from(clues);
                let entries = fields.iter().map(|it| Entry::from(Change::from(it)));
                this.add(fields.len(), entries);
            }
            Divergence::Names { renamed } => {
                let entry = |(old, new): &(String, String)| {
                    let [a, b] = [old, new].map(|name| Value::Word(name.clone()));
                    Change::new(old, Some(&a), Some(&b)).into()
                };
                this.kind = Kind::Names;
                this.add(renamed.len(), renamed.iter().map(entry));
            }
            Divergence::Functions(functions) => {
                let calls = functions.first().map(|first| match &first.call {
                    Some(call) => (call.index, call.index + 1),
                    None => (first.good_calls, first.calls),
                });
                (this.kind, this.last_good_tick) = (Kind::Functions, calls.map(|calls| calls.0));
                this.tick = calls.map_or(0, |calls| calls.1);
                this.add(functions.len(), functions.iter().map(Entry::from));
            }
        }
        this.first = this.fields.first().cloned().unwrap_or_default();
        this
    }
}

impl From<Change> for Entry {
    fn from(change: Change) -> Self {
        Self { change, ..Self::default() }
    }
}

impl From<&FunctionDifference> for Entry {
    fn from(difference: &FunctionDifference) -> Self {
        let function = &difference.function;
        let Some(call) = &difference.call else {
            let [a, b] = [difference.expected, difference.actual].map(|it| Value::Word(hex(it)));
            return Change::new(function, Some(&a), Some(&b)).into();
        };
        let place = call.expected.iter().zip(&call.actual).position(|(a, b)| a != b).unwrap_or(0);
        let decimal = |value: &Value| value.decimal().unwrap_or_else(|| value.to_string());
        Self {
            change: Change::new(function, call.expected.get(place), call.actual.get(place)),
            arguments: Some(call.arguments.iter().map(Value::to_string).collect()),
            argument_decimals: Some(call.arguments.iter().map(decimal).collect()),
            result: (call.expected.len() > 1).then_some(place),
        }
    }
}

impl Spelled {
    /// Counts `number` more fields, and lists those that there is room for.
    pub fn add(&mut self, number: usize, fields: impl Iterator<Item = Entry>) {
        self.field_count = self.field_count.saturating_add(number);
        self.fields.extend(fields.take(MOST_FIELDS_LISTED.saturating_sub(self.fields.len())));
    }

    /// The text. A name from a file may hold any character, even a line break.
    pub fn lines(&self) -> Vec<String> {
        match self.kind {
            Kind::Scene => {
                let mut lines =
                    self.marks.as_ref().map_or_else(|| self.of_scene(), |it| it.lines(self));
                lines.extend(self.parts.as_deref().and_then(Parts::line));
                lines
            }
            Kind::Functions => self.of_functions(),
            Kind::Names => self.of_names(),
        }
    }

    fn of_names(&self) -> Vec<String> {
        let line = |Entry { change, .. }: &Entry| {
            Some(format!("  {} is now {}", change.expected.as_ref()?, change.actual.as_ref()?))
        };
        let mut lines = vec!["only names changed: every value is the same".into()];
        lines.extend(self.fields.iter().take(MOST_FIELDS_NAMED).filter_map(line));
        let more = self.field_count.saturating_sub(MOST_FIELDS_NAMED);
        lines.extend((more > 0).then(|| format!("  and {more} more")));
        lines
    }

    fn of_scene(&self) -> Vec<String> {
        let Self { tick, field_count, .. } = *self;
        let first = self.last_good_tick.map_or(0, |good| good.saturating_add(1));
        let when = first_difference("tick", first..=tick);
        let (state_tick, field) = match (self.state_tick, &self.first.change.field) {
            (state_tick, Some(field)) => (state_tick.unwrap_or(tick), field),
            (Some(_), None) => {
                return vec![format!("{when}, in the order or the types of the fields")];
            }
            (None, None) => {
                let parts = self.parts.as_deref();
                let within = parts.and_then(|it| it.culprits(tick)).map(|it| format!(", in {it}"));
                let has_healed = !parts.is_some_and(|parts| parts.is_excerpt);
                let end = if has_healed { "; it healed before the end" } else { "" };
                return vec![format!("{when}{}{end}", within.unwrap_or_default())];
            }
        };
        let at = if state_tick == tick { ",".into() } else { format!("; at tick {state_tick},") };
        let more = match field_count {
            0 | 1 => String::new(),
            _ => format!(" (and {})", count(field_count - 1, "more field")),
        };
        let mut lines = vec![format!("{when}{at} {field}{more}")];
        lines.extend(self.first.change.lines());
        lines.extend(self.also(MOST_FIELDS_NAMED));
        if let [_, .., last] = self.growth[..] {
            let distance = last.ulps.map(|ulps| format!(", by up to {}", count(ulps, "ulp")));
            lines.push(match last.fields {
                0 => format!("then:  no field off at tick {}", last.tick),
                fields => {
                    let (fields, distance) = (count(fields, "field"), distance.unwrap_or_default());
                    format!("then:  {fields} off at tick {}{distance}", last.tick)
                }
            });
        }
        lines.extend(self.clues.iter().map(|clue| format!("clue:  {clue}")));
        lines
    }

    fn of_functions(&self) -> Vec<String> {
        let Self { first, tick, field_count, .. } = self;
        let (Some(field), Some(bits), Some(decimals)) =
            (&first.change.field, &first.arguments, &first.argument_decimals)
        else {
            return vec![format!("other results from {}", self.names(0, MOST_FUNCTIONS_NAMED))];
        };
        let function = field.split('/').next().unwrap_or(field);
        let result = first.result.map(|place| format!(".{place}")).unwrap_or_default();
        let more =
            if *field_count > 1 { format!(" (and {} more)", field_count - 1) } else { "".into() };
        let (when, arguments) = (first_difference("call", *tick..=*tick), decimals.join(", "));
        let mut lines = vec![
            format!("{when} of {field}, {function}({arguments}){result}{more}"),
            format!("  given     {}", bits.join(", ")),
        ];
        lines.extend(first.change.lines());
        lines.extend(self.also(MOST_FUNCTIONS_NAMED));
        lines
    }

    fn also(&self, most: usize) -> Option<String> {
        if self.field_count > most + 1 && are_telling(&self.subtrees) {
            let subtrees: Vec<_> = self.subtrees.iter().map(Subtree::text).collect();
            return Some(format!("also:  by subtree, {}", subtrees.join(", ")));
        }
        (self.fields.len() > 1).then(|| format!("also:  {}", self.names(1, most)))
    }

    /// The names of the fields that differ, from number `skip` on.
    fn names(&self, skip: usize, most: usize) -> String {
        let fields = self.fields.iter().skip(skip).take(most);
        let mut names: Vec<_> = fields.filter_map(|entry| entry.change.field.as_deref()).collect();
        if skip + names.len() < self.field_count {
            names.push("...");
        }
        names.join(", ")
    }
}

/// Several lines: the tick, the first field with its values, and how the difference grows.
impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Spelled::from(self).lines().join("\n"))
    }
}
