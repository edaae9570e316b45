//! How two states differ, and the words for it.

use std::fmt;

use crate::{FieldDifference, Spread, Value};

/// How many of each kind of difference [`Difference`]'s `Display` lists.
const LISTED: usize = 8;

/// How two states of one tick differ. At least one of its lists has an entry.
///
/// It displays as several lines, with at most 8 entries of each list; `{:.20}` gives 20.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The tick of the expected state.
    pub tick: u64,
    /// The path of the first field, entity or sequence that differs.
    pub field: String,
    /// The fields whose values differ, by their paths in the expected state.
    pub changed: Vec<FieldDifference>,
    /// What only the expected state has.
    pub missing: Vec<Entity>,
    /// What only the actual state has.
    pub added: Vec<Entity>,
    /// The sequences whose elements are in another order.
    pub reordered: Vec<Reordering>,
}

/// A part of a state that the other state lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entity {
    /// Such as `ships[3]`, in the state that has it.
    pub path: String,
    /// Its fields' whole paths, and their values.
    pub fields: Vec<(String, Value)>,
}

/// A sequence whose elements are in another order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reordering {
    /// Such as `ships[3].targets`.
    pub path: String,
    /// Its length in the expected state.
    pub elements: usize,
    /// How many elements have to move to restore the order.
    pub moved: usize,
}

impl Difference {
    /// Whether nothing differs but the order within sequences, as a `HashSet`'s does.
    pub fn only_order(&self) -> bool {
        self.changed.is_empty() && self.missing.is_empty() && self.added.is_empty()
    }

    /// How many fields differ, and by how much. An element that moved counts as one field.
    pub fn spread(&self) -> Spread {
        let lone = self.missing.iter().chain(&self.added).map(|entity| entity.fields.len());
        let moved = self.reordered.iter().map(|sequence| sequence.moved);
        let fields = self.changed.len() + lone.chain(moved).sum::<usize>();
        Spread { tick: self.tick, fields, ulps: self.changed.iter().filter_map(ulps).max() }
    }
}

fn ulps(field: &FieldDifference) -> Option<u64> {
    field.expected.as_ref()?.ulps(field.actual.as_ref()?)
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let most = f.precision().unwrap_or(LISTED);
        let mut lines = vec![format!("first difference at tick {}, {}", self.tick, self.field)];
        let mut list = |count: usize, kind: &str, entry: &dyn Fn(usize) -> Vec<String>| {
            lines.extend((0..count.min(most)).flat_map(entry));
            if count > most {
                lines.push(format!("  and {} more {kind}", count - most));
            }
        };
        list(self.missing.len(), "missing", &|i| entity("missing", &self.missing[i]));
        list(self.added.len(), "added", &|i| entity("added", &self.added[i]));
        list(self.changed.len(), "changed", &|i| changed(&self.changed[i]));
        list(self.reordered.len(), "reordered", &|i| {
            let Reordering { path, elements, moved } = &self.reordered[i];
            vec![format!("  reordered {path}: {moved} of {elements} elements moved")]
        });
        if self.only_order() {
            lines.push("  only the order differs. If it has no meaning, as in a HashSet,".into());
            lines.push("  mark the field with #[serde(with = \"samebits::hash::set\")]".into());
        }
        let lines: Vec<_> = lines.iter().map(|line| printable(line.trim_end())).collect();
        f.write_str(&lines.join("\n"))
    }
}

fn entity(kind: &str, Entity { path, fields }: &Entity) -> Vec<String> {
    const SHOWN: usize = 4;
    let field = |(full, value): &(String, Value)| {
        let value = clipped(value.decimal().unwrap_or_else(|| value.to_string()), 0);
        match full.strip_prefix(path.as_str()).unwrap_or(full).trim_start_matches('.') {
            "" => value,
            name => format!("{name} = {value}"),
        }
    };
    let mut shown: Vec<_> = fields.iter().take(SHOWN).map(field).collect();
    if fields.len() > SHOWN {
        shown.push(format!("and {} more", fields.len() - SHOWN));
    }
    vec![format!("  {kind} {path}: {}", shown.join(", "))]
}

fn changed(field: &FieldDifference) -> Vec<String> {
    let sides = [&field.expected, &field.actual].map(Option::as_ref);
    let [a, b] = sides.map(|side| side.map_or_else(|| "(absent)".into(), Value::to_string));
    let common = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();
    let [a, b] = [a, b].map(|text| clipped(text, common));
    let [x, y] = sides.map(|side| side.and_then(Value::decimal).unwrap_or_default());
    let distance = match (ulps(field), sides) {
        (Some(0), _) => "the sign of zero".into(),
        (Some(1), _) => "1 ulp".into(),
        (Some(ulps), _) => format!("{ulps} ulps"),
        (None, [Some(Value::F32(_)), Some(Value::F64(_))]) => "an f64, not an f32".into(),
        (None, [Some(Value::F64(_)), Some(Value::F32(_))]) => "an f32, not an f64".into(),
        _ => String::new(),
    };
    let (bits, decimals) = (a.len().max(b.len()), x.len().max(y.len()));
    vec![
        format!("  changed {}", field.path),
        format!("    expected  {a:bits$}  {x}"),
        format!("    actual    {b:bits$}  {y:decimals$}   {distance}"),
    ]
}

/// A long text, cut down to the part around its character number `focus`.
fn clipped(text: String, focus: usize) -> String {
    const LONGEST: usize = 80;
    let length = text.chars().count();
    if length <= LONGEST {
        return text;
    }
    let start = focus.saturating_sub(LONGEST / 2);
    let dots = |cut| if cut { "..." } else { "" };
    let part: String = text.chars().skip(start).take(LONGEST).collect();
    format!("{}{part}{}", dots(start > 0), dots(start + LONGEST < length))
}

/// Names come from files and from other machines, and must not steer a terminal.
fn printable(line: &str) -> String {
    let escape = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    line.chars().map(escape).collect()
}
