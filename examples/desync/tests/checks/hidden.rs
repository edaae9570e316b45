//! State that serde does not see, and other faults that the example game lacks.

use std::cell::Cell;
use std::rc::Rc;

use super::*;

#[test]
fn a_clone_that_misses_a_field() {
    #[derive(Default, Serialize, Deserialize)]
    struct Purse {
        coins: u64,
    }
    impl Clone for Purse {
        fn clone(&self) -> Self {
            Self::default()
        }
    }
    impl Simulation for Purse {
        type Input = bool;

        fn step(&mut self, &paid: &bool) {
            self.coins += u64::from(paid);
        }
    }
    let report = SyncTest::new(Purse::default).ticks(9).inputs(|tick, _| tick == 4).run();
    assert_eq!(found(&report), (Check::Rollback, Bug::LostInClone, 4, "coins"));
}

#[test]
fn a_shared_cache_that_only_a_misprediction_spoils() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Route {
        tick: u64,
        goal: u64,
        #[serde(skip)]
        chosen_at_tick_5: Rc<Cell<u64>>,
    }
    impl Simulation for Route {
        type Input = u64;

        fn step(&mut self, &goal: &u64) {
            self.tick += 1;
            if self.tick == 5 {
                self.chosen_at_tick_5.set(self.chosen_at_tick_5.get().max(100 - goal));
                self.goal = self.chosen_at_tick_5.get();
            }
        }
    }
    let report = SyncTest::new(Route::default).ticks(9).inputs(|tick, _| tick).run();
    assert_eq!(found(&report), (Check::Rollback, Bug::NotRolledBack, 5, "goal"));
}

#[test]
fn a_global_that_a_new_game_resets_repeats_but_does_not_join_or_roll_back() {
    thread_local!(static NEXT_ID: Cell<u64> = const { Cell::new(0) });
    #[derive(Clone, Serialize, Deserialize)]
    struct Spawner {
        newest: u64,
    }
    impl Simulation for Spawner {
        type Input = ();

        fn step(&mut self, (): &()) {
            self.newest = NEXT_ID.replace(NEXT_ID.get() + 1);
        }
    }
    let start = || {
        NEXT_ID.set(1);
        Spawner { newest: 0 }
    };
    let alone = |check| SyncTest::new(start).ticks(9).join_ticks([6, 3]).only([check]).run();
    assert!(alone(Check::Repeat).passed());
    assert_eq!(found(&alone(Check::Join)), (Check::Join, Bug::RebuiltCache, 4, "newest"));
    assert_eq!(found(&alone(Check::Rollback)), (Check::Rollback, Bug::NotRolledBack, 1, "newest"));
}

#[test]
fn a_save_that_counts_its_loads() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Aged {
        tick: u8,
        #[serde(skip)]
        loads: u8,
    }
    impl Simulation for Aged {
        type Input = ();

        fn step(&mut self, (): &()) {
            self.tick += 1;
        }
    }
    let load = |bytes: &[u8]| Ok::<_, String>(Aged { tick: bytes[0], loads: bytes[1] + 1 });
    let test = SyncTest::new(Aged::default).ticks(9);
    let report = test.saves(|aged| vec![aged.tick, aged.loads], load).run();
    assert_eq!(found(&report), (Check::SaveBytes, Bug::UnstableBytes, 0, ""));
}

#[test]
fn a_refused_save_and_a_panic_are_findings() {
    let load = |bytes: &[u8]| match bytes {
        [7] => Err("unlucky"),
        _ => Ok(Counter { total: bytes[0].into() }),
    };
    let report = counter().saves(|state| vec![state.total as u8], load).only([Check::Reload]).run();
    assert_eq!(found(&report), (Check::Reload, Bug::Crash, 7, ""));
    assert!(report.to_string().contains("refused its own save: unlucky"));

    let report = counter().render(|state| assert_ne!(state.total, 3)).run();
    assert_eq!(found(&report), (Check::Render, Bug::Crash, 3, ""));
}

#[test]
fn a_renderer_that_minds_only_a_gap_between_frames() {
    let mut last_drawn = 0;
    let render = move |state: &mut Counter| {
        let gap = state.total.saturating_sub(std::mem::replace(&mut last_drawn, state.total));
        state.total += u64::from(gap == 7);
    };
    let report = counter().render(render).only([Check::Render]).run();
    assert_eq!(found(&report), (Check::Render, Bug::Rendering, 7, "total"));
}

#[test]
fn inputs_that_change_between_runs_are_blamed() {
    let asked = Cell::new(0);
    let test = SyncTest::new(Counter::default).ticks(5);
    let report = test.inputs(|_, _| asked.replace(asked.get() + 1)).run();
    assert_eq!(found(&report), (Check::Repeat, Bug::Inputs, 1, "total"));
    assert!(matches!(report.status(Check::Render), Some(Status::Skipped(_))), "it has no hook");
}

#[test]
fn a_game_that_repeats_at_first_by_luck_is_not_blamed_on_another_check() {
    let starts = Cell::new(0);
    let start = || Counter { total: u64::from(starts.replace(starts.get() + 1) >= 4) };
    let report = SyncTest::new(start).ticks(5).only([Check::Render]).render(|_| ()).run();
    assert_eq!(found(&report), (Check::Repeat, Bug::Unrepeatable, 0, "total"));
    assert!(report.to_string().contains("once the `render` check had run"));
}
