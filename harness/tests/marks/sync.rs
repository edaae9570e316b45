use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use samebits::mark;
use samebits_harness::Simulation;
use samebits_harness::sync::{Check, Status, SyncTest};
use serde::{Deserialize, Serialize};

use crate::turn;

const BAD_TICK: u32 = 12;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Fault {
    #[default]
    None,
    Counter,
    Process,
    Unsaved,
    Global,
}

static COUNTER: AtomicU32 = AtomicU32::new(0);

#[derive(Clone, Default, Serialize, Deserialize)]
struct Shop {
    gold: u32,
    price: u32,
    tick: u32,
    fault: Fault,
    /// What rendering and threads leave behind.
    #[serde(skip)]
    mood: u32,
    #[serde(skip)]
    age: u32,
}

impl Simulation for Shop {
    type Input = ();

    fn step(&mut self, _: &()) {
        (self.tick, self.age) = (self.tick + 1, self.age + 1);
        mark("open", || &self);
        if self.tick == BAD_TICK {
            self.price += self.mood;
            self.price += match self.fault {
                Fault::None => 0,
                Fault::Counter | Fault::Global => COUNTER.fetch_add(1, Relaxed),
                Fault::Process => std::process::id(),
                Fault::Unsaved => self.age,
            };
        }
        mark("haggle", || &self);
        self.gold += self.price + 1;
        mark("sell", || &self);
    }
}

fn test(fault: Fault) -> SyncTest<'static, Shop> {
    let start = move || {
        if fault == Fault::Global {
            COUNTER.store(0, Relaxed);
        }
        Shop { fault, ..Shop::default() }
    };
    SyncTest::new(start).ticks(20).join_ticks([4])
}

#[track_caller]
fn is_staged(test: SyncTest<Shop>, check: Check) {
    let _turn = turn();
    let report = test.only([check]).run();
    let Some(Status::Failed(found)) = report.status(check) else { panic!("{report}") };
    let place = (found.tick, found.stage.as_deref(), found.field.as_deref());
    assert_eq!(place, (12, Some("haggle"), Some("gold")), "{report}");
    let gist = "first difference at tick 12, after \"haggle\", price\n  changed price\n";
    let notes = "marks: the runs still agree after \"open\"\n       the tick ends with gold off";
    assert!(found.details.starts_with(gist) && found.details.ends_with(notes), "{report}");
}

#[test]
fn repeat() {
    is_staged(test(Fault::Counter), Check::Repeat);
}

#[test]
fn fresh_process() {
    is_staged(test(Fault::Process), Check::FreshProcess);
}

#[test]
fn reload_and_join() {
    is_staged(test(Fault::Unsaved), Check::Reload);
    is_staged(test(Fault::Unsaved), Check::Join);
}

#[test]
fn rollback() {
    is_staged(test(Fault::Global), Check::Rollback);
}

#[test]
fn render() {
    is_staged(test(Fault::None).render(|shop| shop.mood += 1), Check::Render);
}

#[test]
fn a_step_on_another_thread() {
    let step = |count: usize, shop: &mut Shop, _: &()| {
        shop.mood = count as u32 / 3;
        std::thread::scope(|scope| _ = scope.spawn(|| shop.step(&())));
    };
    is_staged(test(Fault::None).threads(step), Check::Threads);
}

#[test]
fn a_difference_that_no_step_made_has_no_stage() {
    let _turn = turn();
    let render = |shop: &mut Shop| shop.gold += u32::from(shop.tick == BAD_TICK);
    let report = test(Fault::None).render(render).only([Check::Render]).run();
    let (_, found) = report.findings().next().unwrap();
    assert!(
        found.tick == 12 && found.stage.is_none() && !found.details.contains("marks"),
        "{report}"
    );
}
