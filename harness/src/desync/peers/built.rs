//! The monitor of the C interface, whose states are frames, and whose inputs and saves are bytes.

use std::path::Path;

use super::{Error, Monitor, report};
use crate::desync::trace::builder::FrameBuilder;
use crate::desync::trace::recorder::{record_built, snapshot_bytes};

/// It keeps each state's fields, and its save. An empty save or input is none.
pub type BuiltMonitor = Monitor<(FrameBuilder, Vec<u8>), Vec<u8>>;

/// [`Monitor::confirm`].
pub fn confirm_built(
    monitor: &mut BuiltMonitor,
    tick: u64,
    frame: &FrameBuilder,
    input: &[u8],
    save: &[u8],
) -> Result<(), Error> {
    let hash = match frame.is_empty() {
        true => Err("the frame has no field, so it would agree with any peer's".into()),
        false => frame.hash(),
    };
    monitor.confirm_hashed(tick, hash, (frame.clone(), save.into()), input.into())
}

/// [`Monitor::save_report`]. Its snapshot is the first save among its ticks.
pub fn save_built_report(monitor: &BuiltMonitor, path: &Path) -> Result<(), Error> {
    let write = |bytes: &mut Vec<u8>| {
        let (desync, mut recorder) = monitor.start_report(bytes)?;
        let mut has_snapshot = false;
        for tick in desync.report.clone() {
            let entry =
                monitor.ring.get(tick).expect("a report has only ticks that the ring holds");
            let (frame, save) = &entry.state;
            if !entry.input.is_empty() {
                recorder.input(tick, &entry.input)?;
            }
            if !has_snapshot && !save.is_empty() {
                snapshot_bytes(&mut recorder, tick, save)?;
                has_snapshot = true;
            }
            record_built(&mut recorder, tick, frame)?;
        }
        recorder.finish()?;
        Ok(desync)
    };
    report::save(path, write).map(drop)
}
