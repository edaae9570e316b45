use std::ops::ControlFlow;

use samebits::F32;
use serde::{Deserialize, Serialize};

use super::check::Subject;
use super::*;
use crate::golden::causes::Cause;
use crate::suites::functions;
use crate::{Backend, Simulation, Suite, Ticks, Tier, Vector};

/// Players of different versions compare this, so it never changes.
const SOUND: &str = "1-b47827fb36492617";

#[derive(Clone, Serialize, Deserialize)]
struct Counter {
    tick: u32,
    #[serde(skip)]
    slips_at: u32,
    #[serde(skip)]
    panics_at: u32,
}

const COUNTER: Counter = Counter { tick: 0, slips_at: 0, panics_at: 0 };

impl Simulation for Counter {
    type Input = ();

    fn step(&mut self, (): &()) {
        self.tick += 1;
        assert!(self.tick != self.panics_at, "out of ammunition");
        self.tick += u32::from(self.tick == self.slips_at);
    }
}

fn counter_vector() -> String {
    let suite = Suite::new("counter", "", Ticks::new(5, 10, 15)).on(Backend::Soft, || COUNTER);
    suite.record(Backend::Soft, Tier::Long, &mut |_, _| {}).unwrap().to_string()
}

/// On a clock by which each step takes a microsecond.
fn sliced(test: SelfTest) -> Handle {
    let mut steps = 0;
    test.in_slices(Duration::from_micros(10), move || {
        steps += 1;
        Duration::from_micros(steps)
    })
}

fn fingerprint(verdict: &Verdict) -> String {
    verdict.fingerprint().unwrap().to_string()
}

#[test]
fn the_list_agrees_with_the_golden_vectors() {
    let golden = |suite| Vector::parse(samebits_vectors::embedded(suite).unwrap(), Tier::Long);
    let digests = ["functions-f32", "functions-f64"].map(|suite| golden(suite).unwrap().digests);
    for (name, stops) in scheme::lines().map(|line| scheme::parse(line).unwrap()) {
        let known: Vec<_> = if name.contains('-') {
            golden(name).unwrap().checkpoints.iter().map(|at| (at.tick, at.hash)).collect()
        } else {
            let own = digests.iter().flatten().filter(|digest| digest.function == name);
            own.map(|digest| (digest.calls, digest.hash)).collect()
        };
        assert!(stops.len() >= 3, "{name}");
        assert!(stops.iter().all(|stop| known.contains(&(stop.count, stop.hash))), "{name}");
    }
}

#[test]
fn a_budget_adds_coverage_and_leaves_the_fingerprint() {
    let quick = start().wait().clone();
    let mut longer = sliced(SelfTest::new().budget(Duration::from_micros(1500)));
    assert_eq!(longer.poll(), None);
    let longer = longer.wait();
    assert!(quick.passed() && longer.passed(), "{quick}\n{longer}");
    assert!(longer.coverage() > quick.coverage());
    assert_eq!([fingerprint(&quick), fingerprint(longer)], [SOUND; 2]);
    assert!(check_thread().passed());
}

#[test]
fn cancelling_early_is_no_pass() {
    let mut test = sliced(SelfTest::new());
    test.poll();
    test.cancel();
    let verdict = test.poll().unwrap();
    assert_eq!((verdict.status(), verdict.fingerprint()), (Status::Cancelled, None));

    let mut endless = SelfTest::new().budget(Duration::MAX).start();
    endless.cancel();
    assert_ne!(endless.wait().status(), Status::Failed);
}

#[test]
fn the_games_simulation_is_judged_as_far_as_the_budget_goes() {
    let run = |slips_at, micros| {
        let test = SelfTest::new().budget(Duration::from_micros(micros));
        let new = move || Counter { slips_at, ..COUNTER };
        sliced(test.simulation(new, counter_vector())).wait().clone()
    };
    assert!(run(8, 0).passed());
    for (tick, verdict) in [(3, run(3, 0)), (8, run(8, 1500))] {
        let place =
            format!("counter: the state is right at tick {}, and wrong by tick {tick}", tick - 1);
        assert_eq!((verdict.status(), verdict.first_wrong()), (Status::Failed, Some(&*place)));
        assert_eq!(fingerprint(&verdict), SOUND);
    }
}

#[test]
fn the_games_fingerprint_follows_the_quick_tier_of_its_simulation() {
    let of = |slips_at, micros| {
        let test = SelfTest::new().budget(Duration::from_micros(micros));
        let new = move || Counter { slips_at, ..COUNTER };
        sliced(test.simulation(new, counter_vector())).wait().game_fingerprint().unwrap()
    };
    // Players compare this too.
    assert_eq!(of(0, 0).to_string(), "1-9207a595d36c810d");
    assert!(of(8, 1500) == of(0, 0) && of(3, 0) != of(0, 0) && of(3, 0) != of(4, 0));
    let alone = SelfTest::new().start().wait();
    let broken = SelfTest::new().simulation(|| COUNTER, "").start().wait();
    assert_eq!([alone, broken].map(Verdict::game_fingerprint), [None; 2]);
}

#[test]
#[cfg(panic = "unwind")]
fn panics_and_bad_vectors_are_errors() {
    let test = SelfTest::new()
        .simulation(|| Counter { panics_at: 2, ..COUNTER }, counter_vector())
        .simulation(|| -> Counter { panic!("no map") }, counter_vector())
        .simulation(|| COUNTER, "")
        .simulation(|| COUNTER, Vector::new("hollow").to_string());
    let verdict = test.start().wait().clone();
    assert_eq!((verdict.status(), fingerprint(&verdict)), (Status::Error, SOUND.into()));
    for part in ["counter: it panicked: out of ammunition", "no map", "is empty", "no checkpoint"] {
        assert!(verdict.to_string().contains(part), "{verdict}");
    }
}

#[test]
fn c_probes_reach_the_verdict_and_the_fingerprint() {
    extern "C" fn returns<const RESULT: u32>() -> u32 {
        RESULT
    }
    let run = |probes| SelfTest::new().c_probes(probes).start().wait().clone();
    assert_eq!(fingerprint(&run(returns::<0x5b_0100>)), SOUND);
    let fused = run(returns::<0x5b_0101>);
    assert_eq!((fused.status(), fused.causes()), (Status::Failed, &[Cause::FmaContraction][..]));
    assert_ne!(fingerprint(&fused), SOUND);
    assert_eq!(fingerprint(&run(returns::<0x5b_0200>)), SOUND.replace("1-", "2-"));
    let narrowed = run(returns::<0x15b_0200>);
    assert_eq!((narrowed.status(), narrowed.causes()), (Status::Failed, &[][..]));
    assert_ne!(narrowed.fingerprint().unwrap().hash(), run(returns::<0x5b_0200>).fingerprint().unwrap().hash());
    assert_eq!(SelfTest::new().c_probes(returns::<0>).check_thread().status(), Status::Error);
}

#[test]
fn the_search_names_the_first_wrong_call() {
    let row = |name| functions::table::<F32>().iter().find(|row| row.name() == name).unwrap();
    let search = |tested| {
        let mut search = operation::Calls::new(row(tested), row("fabsf")).search(200).unwrap();
        std::iter::repeat_with(&mut search).find_map(ControlFlow::break_value).unwrap()
    };
    assert_eq!(search("fabsf"), None);
    assert_eq!(search("negf").unwrap(), "fabsf(0x00000000) gave 0x80000000, not 0x00000000");
}
