//! A monitor's memory does not grow with the match, or with what arrives.
#![cfg(feature = "trace")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use samebits_harness::peers::Monitor;

struct Counting;

static LIVE: AtomicUsize = AtomicUsize::new(0);

#[allow(unsafe_code)]
// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        LIVE.fetch_add(layout.size(), Relaxed);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        LIVE.fetch_sub(layout.size(), Relaxed);
        // SAFETY: as above.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// One test, since two would count each other's memory.
#[test]
fn memory_is_bounded() {
    whatever_arrives();
    however_large_the_states_become();
}

fn however_large_the_states_become() {
    const LIMIT: usize = 16_000_000;
    let (before, mut monitor) = (LIVE.load(Relaxed), Monitor::new(1, 0, 0).keep_bytes(LIMIT));
    let noise = |tick: u64, place: u64| match place % 8 {
        0 => samebits::hash::of(&(tick, place)).unwrap(),
        _ => place,
    };
    for tick in 0..600 {
        // Whole, these would take 160 MB.
        let state: Vec<_> =
            (0..if tick < 20 { 1 } else { 40_000 }).map(|it| noise(tick, it)).collect();
        monitor.confirm(tick, state, ()).unwrap();
        let held = LIVE.load(Relaxed) - before;
        assert!(
            held < LIMIT + LIMIT / 20 && (tick < 400 || held > LIMIT / 2),
            "{held} bytes at {tick}"
        );
    }
}

fn whatever_arrives() {
    let before = LIVE.load(Relaxed);
    let mut monitor = Monitor::new(1, 0, 0);
    (1..3).for_each(|peer| monitor.add_peer(peer));
    let mut far_ahead = Monitor::new(1, 1, 1 << 40);
    for tick in 0..150_000 {
        monitor.confirm(tick, vec![tick; 4], ()).unwrap();
        far_ahead.confirm(far_ahead.next_tick(), (), ()).unwrap();
        monitor.receive(&far_ahead.message()).unwrap();
        // One peer keeps joining again, strangers call, and guests come and go.
        monitor.receive(&Monitor::<()>::new(1, 2, tick).message()).unwrap();
        let guest = 3 + tick as u32;
        monitor.receive(&Monitor::<()>::new(1, guest, 0).message()).unwrap_err();
        monitor.add_peer(guest);
        monitor.remove_peer(guest);
    }
    drop(far_ahead);
    // The sums take 512 KB, and 512 states of this kind, with what shares them, 80 KB.
    let held = LIVE.load(Relaxed) - before;
    assert!((512 << 10..610 << 10).contains(&held), "{held} bytes");
}
