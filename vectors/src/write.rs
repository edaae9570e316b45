//! The canonical text of a vector.

use std::fmt::{self, Write};

use xxhash_rust::xxh3::xxh3_64;

use crate::escape::{escape, escape_word};
use crate::model::{Inputs, Shapes, State};
use crate::{MAGIC, Value, Vector};

/// A count rather than a width, so that a changed value never moves its neighbours to other lines.
pub const FIELDS_A_LINE: usize = 8;
const INPUTS_A_LINE: usize = 16;

/// The file's text.
impl fmt::Display for Vector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let body = body(self);
        write!(f, "{body}{}", checksum_line(body.as_bytes()))
    }
}

/// The last line of a file whose other lines are `body`.
pub fn checksum_line(body: &[u8]) -> String {
    format!("checksum {:#018x}\n", xxh3_64(body))
}

/// Every line but the checksum.
pub fn body(vector: &Vector) -> String {
    let mut text = String::new();
    write_body(&mut text, vector).expect("writing to a String cannot fail");
    text
}

fn write_body(out: &mut String, vector: &Vector) -> fmt::Result {
    writeln!(out, "{MAGIC} {}\nsuite {}", vector.version(), escape(&vector.suite))?;
    // In order of ticks, so that a tier is a prefix of the file as it is of the run.
    let mut states = vector.states.iter().peekable();
    for checkpoint in &vector.checkpoints {
        while let Some(state) = states.next_if(|state| state.tick < checkpoint.tick) {
            write_state(out, state)?;
        }
        write!(out, "checkpoint {} {:#018x}", checkpoint.tick, checkpoint.hash)?;
        if let Some(Shapes { kinds, names }) = checkpoint.shapes {
            write!(out, " {kinds:#018x} {names:#018x}")?;
        }
        out.push('\n');
    }
    states.try_for_each(|state| write_state(out, state))?;
    for digest in &vector.digests {
        let function = escape(&digest.function);
        writeln!(out, "digest {function} {} {} {:#018x}", digest.tier, digest.calls, digest.hash)?;
    }
    for line in vector.inputs.chunks(INPUTS_A_LINE) {
        out.push_str("inputs");
        for Inputs { packed, ticks } in line {
            out.push(' ');
            packed.iter().try_for_each(|byte| write!(out, "{byte:02x}"))?;
            if *ticks > 1 {
                write!(out, "*{ticks}")?;
            }
        }
        out.push('\n');
    }
    Ok(())
}

fn write_state(out: &mut String, state: &State) -> fmt::Result {
    let extent = if state.is_excerpt { " excerpt" } else { "" };
    writeln!(out, "state {} {}{extent}", state.tier, state.tick)?;
    for entity in state.fields.chunk_by(|a, b| owner(&a.path) == owner(&b.path)) {
        let owner = owner(&entity[0].path);
        for line in entity.chunks(FIELDS_A_LINE) {
            write!(out, "at {}", escape(owner))?;
            for field in line {
                write!(out, " {}=", escape(&field.path[owner.len()..]))?;
                match &field.value {
                    Value::Word(word) => out.push_str(&escape_word(word)),
                    number => write!(out, "{number}")?,
                }
            }
            out.push('\n');
        }
    }
    // A part has lines of its own, so that a review shows which parts changed, and from when.
    for part in &state.parts {
        for line in part.hashes.chunks(FIELDS_A_LINE) {
            write!(out, "part {}", escape(&part.name))?;
            line.iter().try_for_each(|(tick, hash)| write!(out, " {tick}={hash:#010x}"))?;
            out.push('\n');
        }
    }
    Ok(())
}

/// The part of a path that a line states once: `bodies[17]` of `bodies[17].vel.x`, `ticks` of
/// `ticks`, and `heights` of `heights[3]`.
fn owner(path: &str) -> &str {
    let end = match path.find(']') {
        Some(close) if close + 1 < path.len() => close + 1,
        _ => path.find(['.', '[']).filter(|&end| end > 0).unwrap_or(path.len()),
    };
    &path[..end]
}
