//! Tells a renaming from a change of results.

use samebits_vectors::Value;

use crate::state::diff::path::segments;
use crate::state::{Divergence, Edition, Frame};

/// What has another name in a run whose values all agree with its vector.
#[derive(Default)]
pub struct Renamings {
    /// Whether the hash of the names differs.
    pub are_hashed: bool,
    renamed: Vec<(String, String)>,
}

impl Renamings {
    /// Whether only names part two states that have one hash. It notes those.
    pub fn explain(&mut self, stored: &Frame, actual: &Frame, edition: Edition) -> bool {
        let pairs = || stored.fields().zip(actual.fields());
        let lines_up = stored.fields().len() == actual.fields().len()
            && pairs().all(|((_, a), (_, b))| a == b || is_variant(a) && is_variant(b));
        // The first edition has no hash of names or kinds, so its states are all the evidence.
        if !self.are_hashed && (edition != Edition::First || !lines_up) {
            return false;
        }
        for ((old, a), (new, b)) in pairs().filter(|_| lines_up) {
            let steps = segments(old).zip(segments(new));
            let steps = steps.map(|(a, b)| [a, b].map(|it| it.trim_start_matches('.').to_owned()));
            for [old, new] in steps.chain([[a, b].map(Value::to_string)]).filter(|[a, b]| a != b) {
                if !self.renamed.iter().any(|known| known.0 == old && known.1 == new) {
                    self.renamed.push((old, new));
                }
            }
        }
        self.are_hashed = true;
        true
    }

    pub fn into_divergence(self) -> Option<Divergence> {
        self.are_hashed.then_some(Divergence::Names { renamed: self.renamed })
    }
}

fn is_variant(value: &Value) -> bool {
    matches!(value, Value::Word(word) if !word.contains(['"', '\'', '('])
        && !["true", "false", "None"].contains(&word.as_str()))
}
