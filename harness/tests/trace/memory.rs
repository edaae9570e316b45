//! Memory does not grow with the run. The benchmark shows the same at full size.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use samebits_harness::diff::Options;
use samebits_harness::trace::{Compared, Reader, Recorder};

use crate::Dice;
use crate::files::scratch;

thread_local! {
    /// The bytes that this thread holds, and the most that it has held.
    static HELD: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
}

struct Peak;

fn count(change: isize) {
    let (now, peak) = HELD.get();
    HELD.set((now + change, peak.max(now + change)));
}

#[allow(unsafe_code, reason = "an allocator cannot be written without it")]
// SAFETY: the system's allocator does the work.
unsafe impl GlobalAlloc for Peak {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: the same contract.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static PEAK: Peak = Peak;

fn peak_of(work: impl FnOnce()) -> isize {
    HELD.set((0, 0));
    work();
    HELD.get().1
}

#[test]
fn ten_times_the_ticks_take_the_same_memory() {
    // Entities come and go, and none comes back.
    let state = |tick: u64| -> std::collections::BTreeMap<_, _> {
        (tick / 16..tick / 16 + 3).map(|id| (id, (Dice(id + tick).next(), tick % 5))).collect()
    };
    let path = scratch("memory");
    let [short, long] = [4_200, 42_000].map(|ticks| {
        let recording = peak_of(|| {
            let mut recorder = Recorder::create(&path).unwrap();
            for tick in 0..ticks {
                recorder.input(tick, &(tick as u8)).unwrap();
                recorder.record(tick, &state(tick)).unwrap();
            }
            recorder.finish().unwrap();
        });
        let comparing = peak_of(|| {
            let (mut earlier, all) = (Reader::open(&path).unwrap(), &Options::default());
            for tick in 0..ticks {
                assert_eq!(earlier.input(tick).unwrap(), Some(tick as u8));
                assert_eq!(earlier.compare(tick, &state(tick), all).unwrap(), Compared::Identical);
            }
        });
        [recording, comparing]
    });
    for (short, long) in short.into_iter().zip(long) {
        // The reader's list of places to start from grows, up to a bound of 64 KiB for each kind.
        assert!(short > 10_000 && long < short + 8_000, "{short} bytes, then {long}");
    }
}
