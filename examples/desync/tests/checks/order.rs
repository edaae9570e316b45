//! Hash-map order raises no false alarm, and hides no true one.

use std::cell::Cell;
use std::collections::{BTreeMap, HashMap, HashSet};

use rayon::prelude::*;

use super::*;

/// Its map grows from nothing, through the sizes at which orders often coincide.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Ledger {
    entries: HashMap<u64, u64>,
}

impl Simulation for Ledger {
    type Input = u64;

    fn step(&mut self, input: &u64) {
        self.entries.insert(self.entries.len() as u64, *input);
    }
}

fn ledger<'a>() -> SyncTest<'a, Ledger> {
    SyncTest::new(Ledger::default).ticks(24).inputs(|_, random| random % 100)
}

fn with_checksum(ledger: &Ledger) -> Vec<u8> {
    let mut bytes = postcard::to_allocvec(ledger).unwrap();
    bytes.extend(samebits::hash::of(&bytes).unwrap().to_le_bytes());
    bytes
}

#[test]
fn a_hash_map_passes() {
    let report = ledger().run();
    let reordered = Status::Passed("25 saves, apart from the order of bytes".into());
    assert_eq!(report.status(Check::SaveBytes), Some(&reordered));
    assert!(report.passed(), "\n{report}");
}

#[test]
fn exact_bytes_mind_the_order() {
    let exact = |test: SyncTest<Ledger>| test.exact_bytes().only([Check::SaveBytes]).run();
    let full = || Ledger { entries: (0..50).map(|key| (key, key)).collect() };
    let report = exact(SyncTest::new(full).ticks(5));
    assert_eq!(found(&report), (Check::SaveBytes, Bug::UnstableBytes, 0, ""));

    let sorted = |ledger: &Ledger| postcard::to_allocvec(&BTreeMap::from_iter(&ledger.entries));
    let test = ledger().saves(|state| sorted(state).unwrap(), |bytes| postcard::from_bytes(bytes));
    assert!(exact(test).passed());
}

#[test]
fn an_order_is_blamed_on_the_renderer_that_sorts_but_not_on_a_save() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Stack {
        depths: Vec<u8>,
    }
    impl Simulation for Stack {
        type Input = ();

        fn step(&mut self, (): &()) {
            self.depths.push(100 - self.depths.len() as u8);
        }
    }
    let test = || SyncTest::new(Stack::default).ticks(5);
    let report = test().render(|stack| stack.depths.sort()).only([Check::Render]).run();
    assert_eq!(found(&report), (Check::Render, Bug::Rendering, 2, "depths"));

    // As a set with a fixed hasher may: it repeats, but comes back from a save in another order.
    let load =
        |bytes: &[u8]| Ok::<_, String>(Stack { depths: bytes.iter().rev().copied().collect() });
    let report = test().saves(|stack| stack.depths.clone(), load).only([Check::Reload]).run();
    assert_eq!(found(&report), (Check::Reload, Bug::Order, 2, "depths"));
}

#[test]
fn a_hash_map_under_a_checksum_is_neither_blamed_nor_passed() {
    let through_a_new_map = |ledger: &Ledger| {
        with_checksum(&Ledger { entries: ledger.entries.clone().into_iter().collect() })
    };
    for save in [with_checksum, through_a_new_map] {
        let report = ledger().saves(save, |bytes| postcard::from_bytes(bytes)).run();
        assert!(matches!(report.status(Check::SaveBytes), Some(Status::Skipped(_))), "\n{report}");
        assert!(report.passed(), "\n{report}");
    }
}

#[test]
fn a_clock_is_found_beside_a_hash_map_and_under_a_checksum() {
    let clock = Cell::new(0_u32);
    let save = |ledger: &Ledger| {
        clock.set(clock.get() + u32::from(ledger.entries.len() >= 6));
        let mut bytes = postcard::to_allocvec(&(ledger, clock.get().to_le_bytes())).unwrap();
        bytes.extend(samebits::hash::of(&bytes).unwrap().to_le_bytes());
        bytes
    };
    let test = ledger().saves(save, |bytes| postcard::from_bytes(bytes));
    let report = test.only([Check::SaveBytes]).run();
    assert_eq!(found(&report), (Check::SaveBytes, Bug::UnstableBytes, 6, ""));
}

#[test]
fn a_list_in_a_hash_sets_order_gets_the_advice() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Fog {
        seen: Vec<u8>,
    }
    impl Simulation for Fog {
        type Input = bool;

        fn step(&mut self, &scout: &bool) {
            self.seen.extend((0..50).filter(|_| scout).collect::<HashSet<_>>());
        }
    }
    let test = SyncTest::new(Fog::default).ticks(5).inputs(|tick, _| tick == 3);
    let report = test.only([Check::Reload]).run();
    assert_eq!(found(&report), (Check::Repeat, Bug::Order, 3, "seen"));
    assert!(report.to_string().contains("#[serde(with = \"samebits::hash::set\")]"));
    assert_not_run(&report, Check::Reload, "`repeat` must pass first");
}

#[test]
fn rayon_runs_each_step_in_a_pool_of_each_size() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Swarm {
        mass: u64,
    }
    impl Simulation for Swarm {
        /// Whether to count the workers, by mistake.
        type Input = bool;

        fn step(&mut self, &count: &bool) {
            self.mass += (0..100_u64).into_par_iter().sum::<u64>();
            let in_pool = rayon::current_thread_index().is_some();
            self.mass += u64::from(count && in_pool && rayon::current_num_threads() == 3);
        }
    }
    let test = || SyncTest::new(Swarm::default).ticks(9).rayon().only([Check::Threads]);
    test().assert();
    let report = test().inputs(|tick, _| tick == 7).run();
    assert_eq!(found(&report), (Check::Threads, Bug::Threading, 7, "mass"));
    assert!(report.to_string().contains("on 3 threads"));
}
