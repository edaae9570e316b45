//! One tick's state, a field to a line.

use samebits_harness::diff::Options;
use samebits_harness::trace::Frame;
use serde::Serialize;

use crate::dumps::Source;
use crate::error::Result;
use crate::output::printable;
use crate::output::{self, Format};
use crate::report::FORMAT_VERSION;
use crate::report::diff::json::Field;

/// A longer path does not push the other lines' values to the right.
const WIDEST_PATH: usize = 60;

#[derive(Serialize)]
struct State<'f> {
    version: u32,
    tick: u64,
    fields: Vec<Field<'f>>,
}

/// `only` holds the patterns of `--only`, and `chosen` matches them.
pub fn print(frame: &Frame, (only, chosen): (&[String], &Options), format: Format) -> Result {
    let tick = frame.tick();
    let fields = frame.fields().filter(|(path, _)| only.is_empty() || chosen.ignores(path));
    let fields: Vec<_> = fields.map(|(path, value)| Field::new(path, value)).collect();
    if fields.is_empty() && !only.is_empty() {
        let paths = printable(&only.join(" or "));
        return Err(bad_input!("tick {tick} has no field at {paths}"));
    }
    if format == Format::Json {
        return output::print_json(&State { version: FORMAT_VERSION, tick, fields });
    }
    let widths = fields.iter().map(|it| it.field.chars().count());
    let width = widths.filter(|&width| width <= WIDEST_PATH).max().unwrap_or(0);
    let lines = fields.iter().map(|Field { field, value, decimal }| {
        let decimal = decimal.as_deref().unwrap_or_default();
        printable(format!("{field:width$}  {value}  {decimal}").trim_end()) + "\n"
    });
    output::print(&lines.collect::<String>())
}

/// `source` starts at `tick`.
pub fn frame(source: &mut Source, tick: u64) -> Result<Frame> {
    let instead = match source.next().transpose()?.map(|state| state.frame) {
        Some(frame) if frame.tick() == tick => return Ok(frame),
        Some(frame) => format!("the next that it has is {}", frame.tick()),
        None => match source.last_tick_before()? {
            Some(last) => format!("its last is {last}"),
            None => "it has none at all".into(),
        },
    };
    Err(bad_input!("{} has no tick {tick}; {instead}", source.summary().file))
}
