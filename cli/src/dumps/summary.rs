//! What a file turned out to hold.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::layout::Form;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Trace,
    SuiteOutput,
    JsonLines,
    Json,
    Table,
    Text,
}

impl Kind {
    pub(super) fn of(form: &Form) -> Self {
        match form {
            Form::Json(layout) if layout.has_long_objects => Self::Json,
            Form::Json(_) => Self::JsonLines,
            Form::Table(_) => Self::Table,
            Form::Text(_) => Self::Text,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Trace => "trace",
            Self::SuiteOutput => "output of samebits_suite.h",
            Self::JsonLines => "JSON Lines",
            Self::Json => "JSON",
            Self::Table => "table",
            Self::Text => "text",
        }
    }

    /// Whether its numbers have spellings, and no types.
    pub fn is_dump(self) -> bool {
        !matches!(self, Self::Trace | Self::SuiteOutput)
    }
}

#[derive(Clone, Serialize)]
pub struct Summary {
    pub file: String,
    pub format: Kind,
    pub ticks: u64,
    pub first_tick: Option<u64>,
    pub last_tick: Option<u64>,
    pub cut_off: bool,
    #[serde(skip_serializing_if = "is_zero")]
    pub resimulated_ticks: u64,
    pub notes: BTreeMap<String, String>,
}

impl Summary {
    /// Before anything has been read.
    pub(super) fn new(file: String, format: Kind) -> Self {
        let (ticks, first_tick, last_tick, cut_off, resimulated_ticks, notes) = Default::default();
        Self { file, format, ticks, first_tick, last_tick, cut_off, resimulated_ticks, notes }
    }
}

fn is_zero(number: &u64) -> bool {
    *number == 0
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, ", self.format.name())?;
        match self.first_tick.zip(self.last_tick) {
            None => write!(f, "no tick")?,
            Some((first, last)) if first == last => write!(f, "tick {first}")?,
            Some((first, last)) if last - first < self.ticks => {
                write!(f, "ticks {first} to {last}")?
            }
            Some((first, last)) => write!(f, "{} ticks from {first} to {last}", self.ticks)?,
        }
        f.write_str(if self.cut_off { ", cut off" } else { "" })
    }
}
