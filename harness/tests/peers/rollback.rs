//! Ticks that are recorded as they are simulated, and confirmed later.

use samebits_harness::peers::{Captured, Error, Monitor};

use crate::network::{exchange, pair};
use crate::reports::report;

#[test]
fn only_the_last_record_of_a_tick_counts() {
    let run = |bug| {
        let mut peers = pair::<u64, u64>(0);
        for now in 0..200_u64 {
            for (peer, monitor) in (0..).zip(&mut peers) {
                // Each has its own depth of rollback, and its own wrong guesses.
                let known = now.saturating_sub(3 + 4 * peer);
                for tick in monitor.next_tick()..=now {
                    let error = if tick > known { peer + 1 } else { peer * u64::from(tick == bug) };
                    monitor.record(tick, 10 * tick + error, tick + error).unwrap();
                }
                monitor.confirm_through(known).unwrap();
            }
            exchange(&mut peers, 1);
        }
        peers
    };
    for (peer, monitor) in (0..).zip(run(999)) {
        assert_eq!((monitor.desync(), monitor.agreed_tick(1 - peer)), (None, Some(192)));
    }
    for (peer, monitor) in (0..).zip(run(100)) {
        assert_eq!(monitor.desync().map(|it| (it.tick, it.settled)), Some((100, true)));
        let inputs = [99, 100].map(|tick| report(&monitor).input::<u64>(tick).unwrap());
        assert_eq!(inputs, [Some(99), Some(100 + peer)]);
    }
}

#[test]
fn a_refused_tick_changes_nothing() {
    let mut monitor = Monitor::new(1, 0, 10);
    assert!(matches!(monitor.confirm_through(10), Err(Error::NotRecorded(10))));
    (10..266).for_each(|tick| _ = monitor.record(tick, tick, ()).unwrap());
    assert!(matches!(monitor.record(266, 0, ()), Err(Error::Unconfirmed(10))));
    monitor.record(20, 0, ()).unwrap();
    assert!(matches!(monitor.record(22, 0, ()), Err(Error::NotRecorded(21))));
    assert!(matches!(monitor.confirm_through(21), Err(Error::NotRecorded(21))));
    assert_eq!(monitor.next_tick(), 10);
    [20, 15].into_iter().for_each(|tick| monitor.confirm_through(tick).unwrap());
    assert!(matches!(monitor.record(20, 0, ()), Err(Error::Confirmed(20))));
    assert_eq!(monitor.next_tick(), 21);
}

#[test]
fn the_games_own_hash_decides() {
    let mut peers = pair::<u64, ()>(0);
    for tick in 0..100 {
        for (peer, monitor) in (0..).zip(&mut peers) {
            monitor.record_hashed(tick, tick + peer * u64::from(tick == 40), peer, ()).unwrap();
            monitor.confirm_through(tick).unwrap();
        }
        exchange(&mut peers, 1);
    }
    assert_eq!(peers[0].desync().map(|it| it.tick), Some(40));
}

#[test]
fn a_captured_view_has_the_hash_of_its_state() {
    let state = (vec![1.5_f32; 20], Some("name"));
    let whole = Monitor::new(1, 0, 0).record(0, &state, ()).unwrap();
    assert_eq!(Monitor::new(1, 0, 0).record(0, Captured::of(&state).unwrap(), ()).unwrap(), whole);
}
