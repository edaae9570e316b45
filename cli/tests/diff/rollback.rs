//! Logs in which ticks come again.

use crate::{check, found, report};

/// Writes a tick in which the state is `x`.
type Form = fn(u32, u32) -> String;

const FORMS: [(&str, Form, &str); 7] = [
    ("", |tick, x| format!("{{\"tick\":{tick},\"x\":{x}}}\n"), "x"),
    (
        "",
        |tick, x| {
            format!(
                "{{\"frame\":{tick},\"id\":1,\"x\":0}}\n{{\"frame\":{tick},\"id\":2,\"x\":{x}}}\n"
            )
        },
        "[id=2].x",
    ),
    ("tick,x\n", |tick, x| format!("{tick},{x}\n"), "x"),
    ("tick,id,x\n", |tick, x| format!("{tick},1,0\n{tick},2,{x}\n"), "[id=2].x"),
    ("", |tick, x| format!("Frame {tick} checksum {x}\n  x: {x}\n"), "x, and 1 more"),
    ("", |tick, x| format!("tick {tick} x={x}\n"), "x"),
    (
        "",
        |tick, x| format!("[frame {tick}] unit 1 x=0\n[frame {tick}] unit 2 x={x}\n"),
        "unit[2].x",
    ),
];

#[test]
fn the_last_simulation_of_a_tick_counts() {
    let straight = [1, 2, 3, 4, 5, 6].map(|tick| (tick, tick));
    for (header, form, path) in FORMS {
        let log = |ticks: &[(u32, u32)]| {
            header.to_owned() + &ticks.iter().map(|it| form(it.0, it.1)).collect::<String>()
        };
        for ticks in [
            &[(1, 1), (2, 2), (3, 9), (4, 9), (3, 3), (4, 4), (5, 5), (6, 6)][..],
            &[(1, 1), (2, 2), (3, 9), (3, 3), (4, 4), (5, 5), (6, 6)],
            &[(1, 9), (2, 9), (1, 1), (2, 8), (3, 8), (2, 2), (3, 3), (4, 4), (5, 5), (6, 6)],
        ] {
            assert_eq!(found(&log(&straight), &log(ticks), ""), "identical", "{}", log(ticks));
            assert_ne!(found(&log(&straight), &log(ticks), "--repeats all"), "identical");
        }
        let wrong = [(1, 1), (2, 2), (3, 3), (4, 4), (3, 3), (4, 9), (5, 5), (6, 6)];
        assert_eq!(found(&log(&straight), &log(&wrong), ""), format!("4 {path}"));
        assert_eq!(found(&log(&straight), &log(&wrong), "--to 3"), "identical");
    }
    let retried = "Simulating frame 1\nx: 1\nSimulating frame 2\nx: «9\nRollback to frame 1\nResimulating frame 2 (replay)\nx: |»2\n";
    check("", &[(retried, "identical")]);
    let text = report(retried, "");
    assert!(
        text.contains("a simulates 1 tick again, first tick 2") && text.contains("only the last"),
        "{text}"
    );
    assert!(report(retried, "--format json").contains("\"resimulated_ticks\": 1"));
}

#[test]
fn events_and_sections_are_no_rollback() {
    check(
        "",
        &[
            ("tick,event,damage\n1,hit,«5|6»\n1,hit,7\n2,hit,1\n", "1 [0].damage"),
            (
                "{\"tick\":1,\"event\":\"hit\",\"x\":«5|6»}\n{\"tick\":1,\"event\":\"hit\",\"x\":7}\n{\"tick\":2,\"event\":\"hit\",\"x\":1}\n",
                "1 [0].x",
            ),
            ("tick,x\n1,«5|6»\n1,7\n2,1\n3,1\n3,2\n4,1\n5,1\n5,2\n6,1\n7,1\n", "1 [0].x"),
            ("tick 1\nx=«1|2»\ntick 2\nx=2\ntick 1\ny=1\ntick 2\ny=2\n", "1 x"),
            (
                "tick 1\nunit 3 x=«1|2»\ntick 2\nunit 3 x=2\ntick 1\nunit 4 x=1\ntick 2\nunit 4 x=2\n",
                "1 unit[3].x",
            ),
            (
                "Round 1\nStep 1\nx=«1|2»\nStep 2\nx=2\nRound 2\nStep 1\nx=1\nStep 2\nx=2\n",
                "1 x[0]",
            ),
            ("Body 1\ntick,x\n1,«1|2»\n2,1\nBody 2\ntick,x\n1,1\n2,1\n", "1 [0].x"),
            (
                "{\"tick\":1,\"a\":«1|2»}\n{\"tick\":2,\"a\":1}\n{\"tick\":1,\"b\":1}\n{\"tick\":2,\"b\":1}\n",
                "1 [0].a",
            ),
            (
                "Frame=1 Actor=A x=1\nFrame=1 Actor=B x=2\n«|Frame=2 Actor=A x=9\nFrame=2 Actor=B x=2\n»Frame=2 Actor=A x=1\nFrame=2 Actor=B x=2\n",
                "identical",
            ),
        ],
    );
}

#[test]
fn a_second_match_is_not_taken_for_a_rollback() {
    let log = |ticks: u32, filler: usize| {
        let filler = "y".repeat(filler);
        let run = |x| {
            (0..ticks)
                .map(|tick| format!("{{\"tick\":{tick},\"x\":{x},\"y\":\"{filler}\"}}\n"))
                .collect::<String>()
        };
        run(1) + &run(2)
    };
    let short = log(300, 0);
    let refusal = found(&short, &short, "");
    assert!(
        refusal.starts_with("2 error: a:301: tick 0 comes after tick 299")
            && refusal.contains("--repeats last"),
        "{refusal}"
    );
    assert_eq!(found(&short, &short, "--repeats last"), "identical");
    assert_eq!(found(&short, &short.replacen("\"x\":1", "\"x\":5", 1), "--repeats all"), "0 [0].x");
    let long = log(70, 260 << 10);
    let refusal = found(&long, "{\"tick\":0,\"x\":1}", "--ignore y --repeats last");
    assert!(
        refusal.contains("a:71: tick 0 comes after tick 69, but only the last 64 ticks"),
        "{refusal}"
    );
}

#[test]
fn large_ticks_wait_on_the_disk() {
    let tick = |tick: u32, x: u32| {
        format!("{{\"tick\":{tick},\"x\":{x},\"y\":\"{}\"}}\n", "y".repeat(4 << 20))
    };
    let rolled =
        [(0, 0), (1, 1), (2, 2), (3, 3), (4, 4), (5, 9), (6, 6), (5, 5)].map(|it| tick(it.0, it.1));
    let straight: String =
        (0..7).map(|tick| format!("{{\"tick\":{tick},\"x\":{}}}\n", tick.min(5))).collect();
    assert_eq!(found(&rolled.concat(), &straight, "--ignore y"), "6 x");
}
