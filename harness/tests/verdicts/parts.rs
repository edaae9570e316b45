//! A vector stays small however large its state is, and still says which parts differ.

use std::collections::HashMap;

use samebits::{F32, Real, soft};
use samebits_harness::__private::{Blessed, bless};
use samebits_harness::{Backend, Observable, Simulation, Suite, Ticks, Tier, Vector};
use serde::{Deserialize, Serialize};

use crate::blessing::blessed;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
struct Farm<R: Real> {
    day: u64,
    crops: Vec<R>,
    fences: Vec<u8>,
    /// The day on which one crop is blighted.
    #[serde(skip)]
    blight: u64,
}

impl<R: Real> Farm<R> {
    fn new(size: usize, blight: u64) -> Self {
        Self { day: 0, crops: vec![R::ONE; size], fences: vec![1; size], blight }
    }
}

impl<R: Real> Simulation for Farm<R> {
    type Input = ();

    fn step(&mut self, (): &()) {
        self.day += 1;
        self.crops[self.day as usize % 7] += R::ONE;
        if self.day == self.blight {
            self.crops[77] = R::ZERO;
        }
    }
}

pub fn farm(size: usize, blight: u64) -> Suite {
    Suite::new("farm", "", Ticks::new(100, 200, 300))
        .on(Backend::Hardware, move || Farm::<F32>::new(size, blight))
}

fn vector(suite: &Suite) -> Vector {
    let text = suite.record(Backend::Hardware, Tier::Long, &mut |_, _| {}).unwrap().to_string();
    Vector::parse(text.as_bytes(), Tier::Long).unwrap()
}

pub fn failure(suite: &Suite, vector: &Vector) -> Option<String> {
    let outcome = suite.verify(Backend::Hardware, Tier::Long, vector, &mut |_, _| {}).unwrap();
    outcome.divergence.map(|divergence| divergence.to_string())
}

/// What `bless` says of replacing one suite's vector with the other's.
fn changes(old: &Suite, new: &Suite) -> String {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(blessed(old, folder.path()), Ok(Blessed::Created));
    let Ok(Blessed::Differs(refused)) = blessed(new, folder.path()) else { panic!("not refused") };
    let forced = bless(new, folder.path(), true, &mut |_, _| {});
    assert_eq!(forced, Ok(Blessed::Replaced(refused.clone())));
    refused.map_or_else(|cause| cause, |divergence| divergence.to_string())
}

#[test]
fn a_large_state_has_a_small_vector_that_names_the_part_and_a_replay_the_field() {
    let sound = vector(&farm(20_000, 0));
    assert!(sound.to_string().len() < 10_000);
    assert_eq!(failure(&farm(20_000, 0), &sound), None);
    let text = "first difference between ticks 145 and 160, in crops\n\
        parts: crops differs by tick 160; day, fences are the same up to tick 160";
    assert_eq!(failure(&farm(20_000, 150), &sound).unwrap(), text);

    let twinned = farm(20_000, 150).on(Backend::Soft, || Farm::<soft::F32>::new(20_000, 0));
    assert!(
        failure(&twinned, &sound).unwrap().starts_with("first difference at tick 150, crops[77]\n")
    );
}

#[test]
fn a_small_state_is_held_whole() {
    let text = failure(&farm(100, 150), &vector(&farm(100, 0))).unwrap();
    assert!(
        text.starts_with("first difference between ticks 145 and 160; at tick 200, crops[77]\n"),
        "{text}"
    );
}

#[test]
fn bless_says_from_which_tick_which_parts_changed() {
    let text = "first difference between ticks 145 and 160, in crops\n\
        parts: crops differs by tick 160; day, fences are the same up to tick 300";
    assert_eq!(changes(&farm(9_000, 0), &farm(9_000, 150)), text);
    let longer = |blight| {
        let suite = Suite::new("farm", "", Ticks::new(100, 300, 400));
        suite.on(Backend::Hardware, move || Farm::<F32>::new(9_000, blight))
    };
    assert_eq!(changes(&farm(9_000, 0), &longer(150)), text);
    assert!(changes(&farm(9_000, 0), &longer(0)).starts_with("the vector's standard tier has 200"));
}

#[test]
fn a_new_part_shows_whether_the_others_changed() {
    let old = game!(x: f32 = 0.0, y: u32 = 0; |it| (it.x += 0.1, it.y += 1));
    let grown = game!(x: f32 = 0.0, score: u8 = 5, y: u32 = 0; |it| (it.x += 0.1, it.y += 1));
    let parts = "\nparts: score is new; x, y are the same up to tick 300";
    assert!(changes(&old, &grown).ends_with(parts));
    assert!(failure(&grown, &vector(&old)).unwrap().ends_with(parts));
    assert!(changes(&grown, &old).ends_with(&parts.replace("new", "gone")));
    let lines = |suite| {
        let text = vector(suite).to_string();
        text.lines().filter(|it| it.starts_with("part x ")).map(String::from).collect::<Vec<_>>()
    };
    assert!(lines(&old).len() > 5 && lines(&old) == lines(&grown));

    // It differs for one tick, between two checkpoints.
    let blip = game!(x: f32 = 0.0, score: u8 = 5, y: u32 = 0; |it| {
        it.x += 0.1;
        it.y = match it.y { 249 => 0, 0 if it.x > 1.0 => 251, y => y + 1 };
    });
    let parts = "\nparts: y differs by tick 256; score is new; x is the same up to tick";
    assert!(changes(&old, &blip).contains(parts));
    assert!(failure(&blip, &vector(&old)).unwrap().contains(parts));
}

struct Stocks(HashMap<String, u64>, u64);

impl Observable for Stocks {
    type Input = ();

    fn advance(&mut self, (): &()) {
        let day = self.0["good 0"];
        self.0.values_mut().for_each(|stock| *stock += 1);
        self.0.insert(format!("good {}", day + 1), u64::from(day == self.1));
    }

    fn view(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Flat<'a> {
            #[serde(flatten)]
            stocks: &'a HashMap<String, u64>,
        }
        Flat { stocks: &self.0 }
    }
}

#[test]
fn past_the_limit_parts_share_a_hash_in_any_order() {
    let stocks = |slip| {
        let new = move || Stocks([("good 0".into(), 0)].into(), slip);
        Suite::new("stocks", "", Ticks::new(50, 100, 150)).on(Backend::Hardware, new)
    };
    let sound = vector(&stocks(999));
    assert_eq!(sound, vector(&stocks(999)));
    assert_eq!(sound.states[2].parts.len(), 65);
    assert!(
        failure(&stocks(9), &sound).unwrap().contains("\nparts: [\"good 10\"] differs by tick 10;")
    );
    assert!(
        failure(&stocks(99), &sound).unwrap().contains("\nparts: (others) differs by tick 100;")
    );
}
