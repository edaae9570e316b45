//! The monitor between peers.

use std::ffi::{CString, c_void};

use samebits_harness::__private::{BuiltMonitor, FrameBuilder, confirm_built};
use samebits_harness::peers::{Desync, MAX_MESSAGE_LEN, Minority};

use crate::declaration::Section;
use crate::pointers::{self, Char, create, destroy, object, shared, slice, store, store_both};
use crate::status::{ERROR_ARGUMENT, ERROR_MONITOR, ERROR_REJECTED, ERROR_STATE};
use crate::status::{Fallible, Status, guarded};
use crate::trace::{c_string, explained_as, file_name};

constants! {
    /// No message is longer than this many bytes.
    MONITOR_MESSAGE_SIZE = MAX_MESSAGE_LEN as u32;
    /// Desync: none is known.
    DESYNC_NONE = 0;
    /// Desync: two peers differ, and they are still narrowing it down.
    DESYNC_FOUND = 1;
    /// Desync: every peer has found its first tick. Now all write reports of the same ticks.
    DESYNC_SETTLED = 2;
    /// Number: the first bad tick or, during the search, the latest that it can be.
    DESYNC_TICK = 201;
    /// Number: the earliest that the first bad tick can be.
    DESYNC_EARLIEST = 202;
    /// Number: 1 if this peer no longer holds the state at that tick, and otherwise 0.
    DESYNC_STATES_LOST = 203;
    /// Number: the first tick that a report would hold.
    DESYNC_REPORT_START = 204;
    /// Number: the tick after the last that a report would hold.
    DESYNC_REPORT_END = 205;
}

struct Watch {
    monitor: BuiltMonitor,
    /// What C has pointers into.
    message: Vec<u8>,
    text: CString,
    minority: Vec<u32>,
}

c_names!(Watch = "samebits_monitor");

impl Watch {
    fn desync(&self) -> Fallible<Desync> {
        self.monitor.desync().ok_or(ERROR_STATE)
    }

    fn rebuild(&mut self, change: impl FnOnce(BuiltMonitor) -> BuiltMonitor) {
        self.monitor = change(std::mem::replace(&mut self.monitor, BuiltMonitor::new(0, 0, 0)));
    }
}

pub const SECTION: Section = Section {
    introduction: "The monitor between peers. It finds a match's first bad tick, and has each peer \
        write a report for `samebits diff`. The game carries its messages, which may be lost, \
        repeated or late. What a function lends lasts until it is called on that monitor again.",
    typedefs: "typedef struct samebits_monitor samebits_monitor;",
    constants: CONSTANTS,
    functions: &[exports! {
        /// Makes the monitor of peer number `peer`, which will confirm `first_tick` first. All peers
        /// give the same `match_id`, and no other match should have it.
        fn monitor_new(monitor: *mut *mut Watch, match_id: u64, peer: u32, first_tick: u64) -> Status {
            let (message, text, minority) = Default::default();
            let new = BuiltMonitor::new(match_id, peer, first_tick);
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { create(monitor, Watch { monitor: new, message, text, minority }) })
        }

        /// Frees a monitor.
        fn monitor_free(monitor: *mut Watch) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { destroy(monitor) })
        }

        /// Keeps this many recent states: 512 unless told.
        fn monitor_keep_states(monitor: *mut Watch, states: usize) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { object(monitor) }.map(|it| it.rebuild(|it| it.keep_states(states))))
        }

        /// Keeps the states within about this many bytes, packed if need be: 64 MB unless told.
        fn monitor_keep_bytes(monitor: *mut Watch, bytes: usize) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { object(monitor) }.map(|it| it.rebuild(|it| it.keep_bytes(bytes))))
        }

        /// Reports this many ticks before and after the first bad one: 30 of each unless told.
        fn monitor_report_ticks(monitor: *mut Watch, before: u32, after: u32) -> Status {
            let change = |it: BuiltMonitor| it.report_ticks(before, after);
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { object(monitor) }.map(|it| it.rebuild(change)))
        }

        /// Expects messages from this peer.
        fn monitor_add_peer(monitor: *mut Watch, peer: u32) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { object(monitor) }.map(|it| it.monitor.add_peer(peer)))
        }

        /// Stops waiting for a peer that has left.
        fn monitor_remove_peer(monitor: *mut Watch, peer: u32) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { object(monitor) }.map(|it| it.monitor.remove_peer(peer)))
        }

        /// Copies the state at `tick`, once no rollback can change it. Confirm every tick, in order.
        /// The input that led to it and a saved game are for a replay from the report, and may be
        /// empty: one save every few ticks is enough.
        fn monitor_confirm(
            monitor: *mut Watch,
            tick: u64,
            frame: *const FrameBuilder,
            input: *const c_void,
            input_size: usize,
            save: *const c_void,
            save_size: usize,
        ) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                let (input, save) = (slice(input.cast(), input_size)?, slice(save.cast(), save_size)?);
                confirm_built(&mut object(monitor)?.monitor, tick, shared(frame)?, input, save)
                    .map_err(|error| explained_as(ERROR_MONITOR, error))
            })
        }

        /// The tick that is to be confirmed next.
        fn monitor_next_tick(monitor: *mut Watch, tick: *mut u64) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { store(tick, object(monitor)?.monitor.next_tick()) })
        }

        /// Lends a message for any or all of the peers. Go on sending while the game is paused.
        fn monitor_message(monitor: *mut Watch, bytes: *mut *const c_void, size: *mut usize) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                let watch = object(monitor)?;
                watch.message = watch.monitor.message();
                store_both(bytes, size, (watch.message.as_ptr().cast(), watch.message.len()))
            })
        }

        /// Takes exactly the bytes of another peer's message.
        fn monitor_receive(monitor: *mut Watch, bytes: *const c_void, size: usize) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                let received = object(monitor)?.monitor.receive(slice(bytes.cast(), size)?);
                received.map_err(|rejection| explained_as(ERROR_REJECTED, rejection))
            })
        }

        /// The last tick up to which `peer` is known to agree. If there is none yet, the status is
        /// SAMEBITS_ERROR_STATE.
        fn monitor_agreed_tick(monitor: *mut Watch, peer: u32, tick: *mut u64) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                store(tick, object(monitor)?.monitor.agreed_tick(peer).ok_or(ERROR_STATE)?)
            })
        }

        /// Keeps no further states, so that a game that halts at a desync can settle.
        fn monitor_stop(monitor: *mut Watch) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { object(monitor) }.map(|it| it.monitor.stop()))
        }

        /// Gives SAMEBITS_DESYNC_NONE, _FOUND or _SETTLED, and lends a line for the log, which is
        /// empty if there is no desync.
        fn monitor_desync(monitor: *mut Watch, stage: *mut u32, text: *mut *const Char) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                let watch = object(monitor)?;
                let Ok(desync) = watch.desync() else {
                    return store_both(stage, text, (DESYNC_NONE, c"".as_ptr().cast()));
                };
                watch.text = c_string(&desync);
                let reached = if desync.settled { DESYNC_SETTLED } else { DESYNC_FOUND };
                store_both(stage, text, (reached, watch.text.as_ptr().cast()))
            })
        }

        /// Gives a SAMEBITS_DESYNC_ number. Without a desync, the status is SAMEBITS_ERROR_STATE.
        fn monitor_number(monitor: *mut Watch, key: u32, number: *mut u64) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                let desync = object(monitor)?.desync()?;
                store(number, match key {
                    DESYNC_TICK => desync.tick,
                    DESYNC_EARLIEST => desync.earliest,
                    DESYNC_STATES_LOST => desync.states_lost.into(),
                    DESYNC_REPORT_START => desync.report.start,
                    DESYNC_REPORT_END => desync.report.end,
                    _ => return Err(ERROR_ARGUMENT),
                })
            })
        }

        /// Lends the peers that a majority outvotes at the first bad tick. There are none between
        /// two peers, or while too few have been heard.
        fn monitor_minority(monitor: *mut Watch, peers: *mut *const u32, count: *mut usize) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                let watch = object(monitor)?;
                watch.minority = match watch.desync().map(|desync| desync.minority) {
                    Ok(Minority::Peers(peers)) => peers,
                    _ => Vec::new(),
                };
                store_both(peers, count, (watch.minority.as_ptr(), watch.minority.len()))
            })
        }

        /// Adds a note to the report, such as the game's build.
        fn monitor_note(monitor: *mut Watch, key: *const Char, value: *const Char) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                object(monitor)?.monitor.note(&pointers::text(key)?, &pointers::text(value)?);
                Ok(())
            })
        }

        /// Writes the desync's report as a trace, whole or not at all. Call it on the simulation's
        /// thread, once the desync is settled.
        fn monitor_save_report(monitor: *mut Watch, path: *const Char) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                let saved = shared(monitor)?.monitor.save_report(file_name(path)?);
                saved.map(drop).map_err(|error| explained_as(ERROR_MONITOR, error))
            })
        }
    }],
};
