//! Pairs of states, before the monitor, a vector, the sync tests and a live comparison.

use std::collections::{BTreeMap, BinaryHeap, HashSet};
use std::hash::{BuildHasherDefault, DefaultHasher};
use std::io::Cursor;
use std::sync::atomic::{AtomicU64, Ordering};

use samebits_harness::diff::Options;
use samebits_harness::peers::Monitor;
use samebits_harness::selftest::SelfTest;
use samebits_harness::sync::{Check, SyncTest};
use samebits_harness::trace::{Compared, Reader, Recorder};
use samebits_harness::{Backend, Divergence, Simulation, Suite, Ticks, Tier};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

trait State: Clone + Send + Sync + Serialize + DeserializeOwned + 'static {}
impl<T: Clone + Send + Sync + Serialize + DeserializeOwned + 'static> State for T {}

/// It shows `guest` at tick 3 alone, which is the end of no tier.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
struct Host<T: State> {
    tick: u8,
    shown: T,
    #[serde(skip)]
    guest: Option<T>,
}

impl<T: State> Simulation for Host<T> {
    type Input = ();

    fn step(&mut self, (): &()) {
        self.tick += 1;
        if let (3 | 4, Some(guest)) = (self.tick, &mut self.guest) {
            std::mem::swap(&mut self.shown, guest);
        }
    }
}

/// Whether each of the four verdicts takes the two for equal.
fn verdicts<T: State>(a: T, b: T) -> [bool; 4] {
    let mut peers = [0, 1].map(|peer| Monitor::new(7, peer, 0));
    peers[0].add_peer(1);
    peers[0].confirm(0, a.clone(), ()).unwrap();
    peers[1].confirm(0, b.clone(), ()).unwrap();
    let message = peers[1].message();
    peers[0].receive(&message).unwrap();

    let mut recorder = Recorder::new(Vec::new()).unwrap();
    recorder.record(0, &a).unwrap();
    let mut reader = Reader::new(Cursor::new(recorder.finish().unwrap())).unwrap();
    let live = reader.compare(0, &b, &Options::default()).unwrap();

    let hosts = [a.clone(), b].map(|guest| Host { tick: 0, shown: a.clone(), guest: Some(guest) });
    let runs = AtomicU64::new(0);
    let start = || hosts[usize::from(runs.fetch_add(1, Ordering::Relaxed) > 0)].clone();
    let sync = SyncTest::new(start).ticks(5).only([Check::Repeat]).run();

    let [then, now] = hosts.map(|host| {
        Suite::new("host", "", Ticks::new(5, 5, 5)).on(Backend::Hardware, move || host.clone())
    });
    let vector = then.record(Backend::Hardware, Tier::Long, &mut |_, _| {}).unwrap();
    let outcome = now.verify(Backend::Hardware, Tier::Long, &vector, &mut |_, _| {}).unwrap();
    assert!(matches!(outcome.divergence, None | Some(Divergence::Scene { tick: 3, .. })));
    let vector_holds = outcome.divergence.is_none();
    [peers[0].desync().is_none(), live == Compared::Identical, sync.passed(), vector_holds]
}

#[track_caller]
fn differ<T: State>(a: T, b: T) {
    assert_eq!(verdicts(a, b), [false; 4]);
}

#[track_caller]
fn agree<T: State>(a: T, b: T) {
    assert_eq!(verdicts(a, b), [true; 4]);
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
struct Marked<T: State>(#[serde(with = "samebits::hash::set")] T);

#[test]
fn kinds_and_names_count() {
    #[derive(Clone, Serialize, Deserialize)]
    #[serde(untagged)]
    enum Order {
        Move { x: f32, y: f32 },
        Aim { yaw: f32, pitch: f32 },
    }
    differ(json!([7, null]), json!([null, 7]));
    differ(json!(0), json!([]));
    differ(json!(0), json!(0.0));
    differ(json!({"a": 0, "b": []}), json!({"a": [], "b": 0}));
    differ(Order::Move { x: 1.0, y: 2.0 }, Order::Aim { yaw: 1.0, pitch: 2.0 });
    agree(json!({"a": [7, null]}), json!({"a": [7, null]}));
}

#[test]
fn sets_and_heaps_have_no_order() {
    type Fixed = HashSet<u32, BuildHasherDefault<DefaultHasher>>;
    let roomy = |mut set: Fixed| {
        set.reserve(1000);
        set
    };
    agree::<HashSet<u32>>((0..50).collect(), (0..50).rev().collect());
    agree::<Fixed>((0..50).collect(), roomy((0..50).collect()));
    agree::<BinaryHeap<u32>>((0..50).collect(), (0..50).rev().collect());
    differ::<HashSet<u32>>((0..50).collect(), (1..51).collect());
    differ::<Vec<u32>>((0..50).collect(), (0..50).rev().collect());
}

#[test]
fn the_adapter_on_a_collection_of_sets_is_for_the_sets() {
    let set = |from: u32| (from..from + 20).collect::<HashSet<_>>();
    agree(Marked(vec![set(0), set(50)]), Marked(vec![set(0), set(50)]));
    differ(Marked(vec![set(0), set(50)]), Marked(vec![set(50), set(0)]));
    differ(Marked([set(0), set(50)]), Marked([set(50), set(0)]));
    agree(Marked(BTreeMap::from([(1, set(0))])), Marked(BTreeMap::from([(1, set(0))])));
    agree(Marked(vec![(1, set(0)), (2, set(50))]), Marked(vec![(2, set(50)), (1, set(0))]));
    agree(Marked(Some(vec![1, 2])), Marked(Some(vec![2, 1])));
}

#[test]
fn keys_keep_their_nesting() {
    let map = |a: &[u8], b: &[u8]| BTreeMap::from([((a.to_vec(), b.to_vec()), 0)]);
    differ(map(&[1, 2], &[3]), map(&[1], &[2, 3]));
    differ(map(&[], &[3]), map(&[3], &[]));
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
enum Command {
    #[default]
    Idle,
    Push {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        target: Option<u8>,
        force: samebits::F32,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Cart {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    targets: Vec<u8>,
    last: Command,
    speed: f32,
}

impl Simulation for Cart {
    type Input = Command;

    fn step(&mut self, command: &Command) {
        if let Command::Push { target, force } = command {
            self.targets.extend(target);
            self.speed += force.get();
        }
        self.last = command.clone();
    }
}

fn command(tick: u64) -> Command {
    let (target, force) = ((tick % 5 == 4).then_some(1), samebits::F32::new(tick as f32 / 10.0));
    if tick.is_multiple_of(3) { Command::Idle } else { Command::Push { target, force } }
}

#[test]
fn tags_and_skipped_fields_replay() {
    let (mut recorder, mut cart) = (Recorder::new(Vec::new()).unwrap(), Cart::default());
    recorder.snapshot(0, &cart).unwrap();
    for tick in 1..=20 {
        cart.step(&command(tick));
        recorder.input(tick, &command(tick)).unwrap();
        recorder.record(tick, &cart).unwrap();
    }
    recorder.snapshot(20, &(Some(None::<u8>), 0_u8)).unwrap();
    let mut reader = Reader::new(Cursor::new(recorder.finish().unwrap())).unwrap();
    let replay = reader.replay::<Cart>(0, &Options::default()).unwrap();
    assert_eq!((replay.compared, replay.difference, replay.state), (20, None, cart));
    assert_eq!(reader.snapshot(20).unwrap(), Some((20, (Some(None::<u8>), 0_u8))));

    let test = SyncTest::new(Cart::default).ticks(20).inputs(|tick, _| command(tick));
    test.only([Check::Reload, Check::SaveBytes, Check::Join]).assert();
}

#[test]
fn the_self_test_plays_a_suites_script() {
    let suite = Suite::new("cart", "", Ticks::new(100, 200, 50_000));
    let suite =
        suite.on_scripted(Backend::Hardware, Cart::default, |tick| command(tick.min(9999) * 5));
    let vector = suite.record(Backend::Hardware, Tier::Long, &mut |_, _| {}).unwrap().to_string();
    assert!(vector.len() < 200_000, "{}", vector.len());
    let run = |start: fn() -> Cart| {
        let test = SelfTest::new().budget(std::time::Duration::from_millis(100));
        test.simulation(start, vector.clone()).start().wait().clone()
    };
    let verdict = run(Cart::default);
    assert!(verdict.passed(), "{verdict}");
    assert!(!run(|| Cart { speed: 1e-9, ..Cart::default() }).passed());
}

#[test]
fn sync_tests_take_turns_at_a_games_globals() {
    static SERIAL: AtomicU64 = AtomicU64::new(0);
    #[derive(Clone, Serialize, Deserialize)]
    struct Spawner(u64);
    impl Simulation for Spawner {
        type Input = ();

        fn step(&mut self, (): &()) {
            std::thread::yield_now();
            self.0 = SERIAL.fetch_add(1, Ordering::Relaxed);
        }
    }
    let test = || {
        let start = || {
            SERIAL.store(0, Ordering::Relaxed);
            Spawner(0)
        };
        SyncTest::new(start).ticks(2000).only([Check::Repeat]).assert();
    };
    std::thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(test)));
}
