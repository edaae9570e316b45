use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

use samebits::mark;
use samebits_harness::{Backend, Divergence, Simulation, Stages, Suite, Ticks, Tier};
use serde::{Deserialize, Serialize};

use crate::turn;

const BAD_TICK: u64 = 45;

/// Steps the links, wrongly if it is told to.
type Rule = fn(&mut [f32; 4], bool);

#[derive(Clone, Serialize, Deserialize)]
struct Chain {
    tick: u64,
    links: [f32; 4],
    #[serde(skip)]
    rule: Option<(Rule, bool)>,
}

impl Simulation for Chain {
    type Input = ();

    fn step(&mut self, _: &()) {
        self.tick += 1;
        if let Some((rule, is_faulty)) = self.rule {
            rule(&mut self.links, is_faulty && self.tick == BAD_TICK);
        }
    }
}

fn diverged(new: impl Fn(bool) -> Chain + Copy + Send + Sync + 'static) -> Divergence {
    let suite = Suite::new("chain", "", Ticks::new(5, 100, 100))
        .on(Backend::Hardware, move || new(true))
        .on(Backend::Soft, move || new(false));
    let vector = suite.record(Backend::Soft, Tier::Standard, &mut |_, _| {}).unwrap();
    let outcome = suite.verify(Backend::Hardware, Tier::Standard, &vector, &mut |_, _| {});
    outcome.unwrap().divergence.unwrap()
}

fn found(rule: Rule) -> Divergence {
    diverged(move |is_faulty| Chain {
        tick: 0,
        links: [0.0, 1.0, 2.0, 3.0],
        rule: Some((rule, is_faulty)),
    })
}

fn stages(found: &Divergence) -> Option<&Stages> {
    let Divergence::Scene { stages, .. } = found else { panic!("{found}") };
    stages.as_deref()
}

#[track_caller]
fn says(rule: Rule, wanted: &[&str]) {
    let _turn = turn();
    let text = found(rule).to_string();
    assert!(wanted.iter().all(|it| text.contains(it)), "{text}");
}

fn nudge(link: &mut f32, is_wrong: bool) {
    *link += if is_wrong { 0.75 } else { 0.5 };
}

fn three_stages(links: &mut [f32; 4], is_wrong: bool) {
    links[3] -= 1.0;
    mark("integrate", || &links);
    nudge(&mut links[2], is_wrong);
    mark("solve joints", || &links);
    links[0] += links[2];
    mark("collide", || &links);
}

#[test]
fn the_second_of_three_stages_is_named_with_its_own_field() {
    let _turn = turn();
    let found = found(three_stages);
    let wanted = r#"first difference at tick 45, after "solve joints", [2]
  expected  0x41c40000  24.5
  actual    0x41c60000  24.75   131072 ulps
marks: the runs still agree after "integrate"
       the tick ends with links[0] and 1 more field off
then:  2 fields off at tick 100"#;
    assert!(found.to_string().starts_with(wanted), "{found}");
    let Divergence::Scene { fields, .. } = &found else { panic!() };
    assert_eq!(fields[0].path, "links[0]");
}

#[test]
fn a_view_is_built_at_the_bad_tick_alone_and_changes_no_vector() {
    static VIEWS: AtomicUsize = AtomicUsize::new(0);
    let _turn = turn();
    let marked = found(|links, is_wrong| {
        nudge(&mut links[2], is_wrong);
        mark("count", || VIEWS.fetch_add(1, Relaxed) > 1);
    });
    assert_eq!(VIEWS.load(Relaxed), 2);
    let plain = found(|links, is_wrong| nudge(&mut links[2], is_wrong));
    assert_eq!(stages(&plain), None);
    let unmarked =
        |text: String| text.lines().filter(|it| !it.starts_with("marks:")).collect::<String>();
    assert_eq!(unmarked(marked.to_string()), unmarked(plain.to_string()));

    let vector = |rule: Rule| {
        let new = move || Chain { tick: 0, links: [0.0; 4], rule: Some((rule, false)) };
        let suite = Suite::new("chain", "", Ticks::new(5, 9, 9)).on(Backend::Soft, new);
        suite.record(Backend::Soft, Tier::Long, &mut |_, _| {}).unwrap()
    };
    let marking: Rule = |links, _| (links[0] += 1.0, mark("add", || &links)).0;
    assert_eq!(vector(marking), vector(|links, _| links[0] += 1.0));
}

#[test]
fn a_difference_after_the_last_mark() {
    let rule: Rule = |links, is_wrong| {
        three_stages(links, false);
        nudge(&mut links[1], is_wrong);
    };
    says(
        rule,
        &["tick 45, links[1]\n", r#"all agree, so the difference comes after the last, "collide""#],
    );
}

#[test]
fn substeps_are_counted() {
    let rule: Rule =
        |links, is_wrong| (0..4).for_each(|pass| three_stages(links, is_wrong && pass == 2));
    says(rule, &[r#"after "solve joints" (3 of 4), [2]"#, r#"agree after "integrate" (3 of 4)"#]);
}

#[test]
fn a_branch_that_one_run_takes() {
    let rule: Rule = |links, is_wrong| {
        mark("start", || &links);
        mark(if is_wrong { "wake" } else { "sleep" }, || ());
        three_stages(links, is_wrong);
        mark(if is_wrong { "too late" } else { "to matter" }, || ());
    };
    let lone =
        "only the expected run comes to \"sleep\"\n       only the actual run comes to \"wake\"";
    says(rule, &[r#"after "solve joints", [2]"#, lone]);
    let once_more: Rule = |links, is_wrong| {
        for _ in 0..2 + u8::from(is_wrong) {
            links[0] += 1.0;
            mark("iterate", || &links);
        }
    };
    says(once_more, &["tick 45, links[0]", r#"only the actual run comes to "iterate" (3 of 3)"#]);
}

#[test]
fn marks_in_the_set_up() {
    let _turn = turn();
    let found = diverged(|is_faulty| {
        let mut links = [0.0; 4];
        three_stages(&mut links, is_faulty);
        Chain { tick: 0, links, rule: None }
    });
    assert!(
        found.to_string().starts_with(r#"first difference at tick 0, after "solve joints", [2]"#)
    );
}

#[test]
fn workers_may_mark_in_any_order() {
    static TURNS: AtomicUsize = AtomicUsize::new(0);
    let rule: Rule = |links, is_wrong| {
        mark("start", || &links);
        let first = TURNS.fetch_add(1, Relaxed) / 7;
        for id in (first..first + 4).map(|id| id % 4) {
            let link = &mut links[id];
            let mut work = || (nudge(link, is_wrong && id == 2), mark("link", || (id, *link))).0;
            if id == first % 4 { work() } else { thread::scope(|it| _ = it.spawn(work)) }
        }
    };
    says(
        rule,
        &[r#"after "link" ("#, "of 4), [1]\n  expected  0x41c40000  24.5\n  actual    0x41c60000"],
    );
}

#[test]
fn what_another_thread_marks_by_luck_is_not_blamed() {
    static LUCK: AtomicUsize = AtomicUsize::new(0);
    let rule: Rule = |links, is_wrong| {
        thread::scope(|it| _ = it.spawn(|| mark("share", || LUCK.fetch_add(1, Relaxed))));
        three_stages(links, is_wrong);
    };
    says(rule, &[r#"after "solve joints", [2]"#, r#"not read: "share": other threads mark it"#]);
}

#[test]
fn suites_on_other_threads_are_not_heard() {
    let _turn = turn();
    let (alone, is_over) = (found(three_stages), AtomicBool::new(false));
    let beside: Vec<_> = thread::scope(|scope| {
        scope.spawn(|| {
            while !is_over.load(Relaxed) {
                found(|links, is_wrong| (0..9).for_each(|_| three_stages(links, is_wrong)));
            }
        });
        let rule: Rule = |links, is_wrong| {
            // The other suite gets to step while this one is listened to.
            mark("wait", || thread::sleep(std::time::Duration::from_millis(5)));
            three_stages(links, is_wrong);
        };
        let beside = (0..5).map(|_| found(rule)).collect();
        is_over.store(true, Relaxed);
        beside
    });
    assert!(beside.iter().all(|found| *found == alone), "{beside:?}");
}

#[test]
fn a_view_that_fails_is_no_agreement() {
    struct Refuses;
    impl Serialize for Refuses {
        fn serialize<S: serde::Serializer>(&self, _: S) -> Result<S::Ok, S::Error> {
            Err(serde::ser::Error::custom("it is locked"))
        }
    }
    let rule: Rule = |links, is_wrong| {
        mark("start", || &links);
        nudge(&mut links[1], is_wrong);
        mark("locked", || Refuses);
        mark("rash", || links[links.len() + usize::from(is_wrong)..].len());
    };
    let causes =
        [r#""locked": cannot serialise its view: it is locked"#, r#""rash": its view panicked"#];
    says(rule, &[causes[0], causes[1], r#"all that were compared agree, and the last is "start""#]);
}

#[test]
fn views_too_large_to_keep_still_give_the_stage() {
    let rule: Rule = |links, is_wrong| {
        mark("terrain", || vec![0_u8; 1 << 20]);
        three_stages(links, is_wrong);
    };
    says(rule, &[r#"after "solve joints", links[0]"#, "too large to keep"]);
}
