//! Text logs.

use insta::assert_snapshot;

use crate::{check, found, report};

const REPORT: &str = "Player: «one (Linux)|two (Windows)»\nState at net frame 88 -------------\n\
    Dice: 4242 (#17)\nParts:\n\t 9 barge red Drift (55)\n\t\t Facing: «12|14»\n\t\t Cell: 4,5\n";

#[test]
fn a_report_has_the_notes_the_path_and_both_lines() {
    assert_snapshot!(report(REPORT, ""));
    let json = report(REPORT, "--format json").replace([' ', '\n'], "");
    assert!(
        json.contains(r#""expected":{"line":6,"text":"Facing:12"},"actual":{"line":6,"#),
        "{json}"
    );
    let html = report("tick 1\nname: «<b>|<script>»", "--format html");
    assert!(html.contains("b:2  name: &lt;script&gt;") && !html.contains("<script>"), "{html}");
}

#[test]
fn a_path_comes_from_the_enclosing_lines() {
    check(
        "",
        &[
            (
                "step 88\ncontact normal 3f000000 bf5db3d«7|8» 00000000\n",
                "88 contact normal[1], 1 ulp",
            ),
            ("world:\n  ship:\n    x: «1|2»\n", "0 world.ship.x"),
            ("world\n\tship {\n\t\tx = «1|2»;\n\t}\n", "0 world.ship.x"),
            ("Ship\n{\n    hp = «1|2»\n}\n", "0 Ship.hp"),
            ("ships:\n- id: 4\n  x: 1\n- id: 7\n  x: «1|2»\n", "0 ships[id=7].x"),
            ("ships:\n  - name: a\n    x: 1\n  - name: b\n    x: «1|2»\n", "0 ships[1].x"),
            ("path:\n  - 5\n  - «6|7»\n", "0 path[1]"),
            ("[unit 5]\nhp=1\n[unit 6]\nhp=«1|2»\n", "0 unit[6].hp"),
            ("Entity 4\nhp: 1\nEntity 9\nhp: «1|2»\n", "0 Entity[9].hp"),
            ("id: 4\nhp: 1\nid: 9\nhp: «1|2»\n", "0 [id=9].hp"),
            ("units: 1\n  unitID: 12 (name: tank)\n    speed: «1|2»\n", "0 units[unitID=12].speed"),
            ("unit 12 hp=5 pos=(1, «2|3»)\n", "0 unit[12].pos[1]"),
            ("ship 4 pos 1 2 vel 3 4\nship 9 pos 1 2 vel 3 «4|5»\n", "0 ship[9].vel[1]"),
            ("body #3: x=1, y=«2|3»\n", "0 body[3].y"),
            ("spawn kind=tank id=3 x=«1|2»\n", "0 spawn[id=3].x"),
            ("bodies[3].pos.x = «1|2»\n", "0 bodies[3].pos.x"),
            ("bodies[3] = { x: «1|2» }\n", "0 bodies[3].x"),
            ("hit(4, 10) -> 1\nhit(5, «10|11») -> 1\n", "0 hit[1][0][1]"),
            ("Solve: mass: 3a83126f r: 3f800000 3f00000«0|1»\n", "0 Solve.r[1], 1 ulp"),
            ("[update] droid17 = p5;pos(7,10),body198«9|8»,exp0\n", "0 update.droid17.body"),
            ("3f800000 40000000\n3f800000 4049«0fdb|0fdc»\n", "0 [1][1], 1 ulp"),
            // What comes first in the file is first, but for a heading's checksum.
            ("a(1)\nb(«1|2»)\na(«1|2»)\n", "0 b, and 1 more"),
            ("9 tank (5«5|7»)\n  hp: «1|2»\n", "0 [9].tank.hp, and 1 more"),
            (
                "<dump>\n <unit id=\"5\">\n  <hp>«1|2»</hp>\n </unit>\n</dump>\n",
                "0 dump.unit[id=5].hp",
            ),
            ("Actor=Tank_2 X=«1|2» Y=3\n", "0 [Actor=Tank_2].X"),
            ("00000010: 3f800000 4000000«0|1»\n", "0 [1], 1 ulp"),
            ("0x1f: x=«1|2»\n", "0 [at=0x1f].x"),
            ("id: Entity(\n  «5|6»,\n),\n", "0 id"),
            ("state: «Idle|Big Attack»\n", "0 state"),
            ("\"hit points\": «1|2»\n", "0 [\"hit points\"]"),
            ("<unit id=\"5\" x=\"«1.5|1.5000001»\"/>\n", "0 unit[id=5].x, 1 ulp"),
        ],
    );
}

#[test]
fn a_header_names_the_tick_in_any_usual_way() {
    let headers = [
        "tick #",
        "Frame #:",
        "=== FRAME # ===",
        "[Turn #]",
        "step=#",
        "--- sim_frame: # ---",
        "Tick ##",
        "frame: #, seed: 5",
        "===== BEGIN gameTime=#, 49 entries =====",
        "Game time: #",
        "netFrame #",
        "Frame#",
        "Iteration: #",
        "// frame number #",
        "peer 1 at tick #",
        "t=#",
        "\"tick\": #,",
        "[f=00000#]",
        "<frame n=\"#\">",
        "<tick>#</tick>",
        "#### FRAME DUMP FOR # IsVerified=True ====",
    ];
    for header in headers {
        let tick = |tick: &str, x: &str| {
            let (before, after) = header.rsplit_once('#').unwrap();
            format!("{before}{tick}{after}\n  x: {x}\n  frame: 2\n")
        };
        check("", &[(&[tick("7", "1"), tick("8", "«2|3»"), tick("9", "3")].concat(), "8 x")]);
    }
    check(
        "",
        &[
            (
                "Iteration: 00000009\nv: 3f800000\nIteration: 0000000a\nv: 3f80000«0|1»\n",
                "10 v, 1 ulp",
            ),
            ("game time 0.5 s\nx: 1\ngame time 0.516 s\nx: «1|2»\n", "516 x"),
            (
                "game time 0.5\nx: 1\ngame time 0.516«1|2»\nx: 1\n",
                "516 game time, 900719925474 ulp",
            ),
            ("Game time 01:02.5\nx: 1\nGame time 01:03.0\nx: «1|2»\n", "63000 x"),
            ("[frame 3] a=1\n[frame 3] b=1\n[frame 4] a=1\n[frame 4] b=«1|2»\n", "4 b"),
            (
                "[ai] tick 3 a=1\n[net] tick 3 b=1\n[net] tick 4 b=«1|2»\n[ai] tick 4 a=1\n",
                "4 net.b",
            ),
            ("minFrame: 5\nseed: 1\nframe: 5, seed: 2\n\tunits: «1|2»\n", "5 units"),
            ("frame 5 checksum «11|12»\n  x: «1|2»\n", "5 x, and 1 more"),
            ("Frame 999\nx=1\nFrame 1,000\nx=1\nFrame 1,001\nx=«1|2»\n", "1001 x"),
            (
                "1:0 hp 5\n1:1 CRC for frame 1 is 7\n2:0 hp «5|6»\n2:1 CRC for frame 2 is 7\n",
                "2 [2][0].hp",
            ),
            // The tick may come after its state.
            ("x: 1\ntick: 0\n---\nx: «2|3»\ntick: 1\n---\nx: 4\ntick: 2\n", "1 x"),
            ("x: «1|2»\nend of frame 4\nx: 2\nend of frame 5\n", "4 x"),
            (
                "World {\n    tick: 4,\n    x: 1,\n}\nWorld {\n    tick: 5,\n    x: «1|2»,\n}\n",
                "5 World.x",
            ),
        ],
    );
}

#[test]
fn a_pattern_covers_the_rest() {
    let rounds = "Round 7\nx: 1\nRound 8\nx: «1|2»\n";
    check("", &[(rounds, "0 x[1]")]);
    check("--tick-pattern ^Round.(\\d+)", &[(rounds, "8 x")]);
    check("--tick-pattern ^Round", &[(rounds, "1 x")]);
    check("--tick-pattern ^-{3}", &[("---\nx: 1\n---\nx: «1|2»\n", "1 x")]);
    check("--tick-pattern ^(\\d+):", &[("4: a=1\n4: b=1\n5: a=«1|2»\n5: b=1\n", "5 a")]);
    check("--tick-pattern ^R(\\d+).*", &[("R1 a\nx: 1\nR2 «a|b»\nx: 1\n", "2 a, and 1 more")]);
    check("--tick-pattern ^Runde", &[(rounds, "2 error: a:1: --tick-pattern matches no line")]);
    check(
        "--tick-pattern ^(R)",
        &[(rounds, "2 error: a:1: --tick-pattern gives `R`, which is no tick")],
    );
    check("--tick-pattern (", &[(rounds, "2 error: invalid value '(' for '--tick-pattern")]);
    assert!(report(rounds, "").contains("--tick-pattern says which lines"));
}

#[test]
fn an_inserted_entity_is_one_difference() {
    type Entity = fn(usize, usize) -> String;
    let forms: [(Entity, &str); 12] = [
        (|place, id| format!("  {:08x}: {id} 3f800000\n", 8 * place), "all[76]"),
        (|place, id| format!("  3:{place} Object {id} hp 9\n"), "all[3][76]"),
        (|place, id| format!("  i={place} x={id}.5 hp=9\n"), "all[76]"),
        (|_, id| format!("  - id: {id}\n    x: {id}.5\n    hp: 9\n"), "all[id=151]"),
        (|_, id| format!("  - x: {id}.5\n    hp: 9\n"), "all[76]"),
        (
            |_, id| format!("  {id} tank Mobile (5)\n\tx: {id}\n  {id} tank Health (9)\n\thp: 9\n"),
            "all[151]",
        ),
        (
            |place, id| format!("  Entity {}:\n    x: {id}.5\n    hp: 9\n", place + 1),
            "all.Entity[77]",
        ),
        (|place, id| format!("  [{place}] x={id}.5 hp=9\n"), "all[76]"),
        (|_, id| format!("  Ship {{\n    x: {id}.5,\n    hp: 9,\n  }},\n"), "all.Ship[76]"),
        (|_, id| format!("  move({id}, 1.5)\n"), "all.move[76]"),
        (|_, id| format!("  x={id}.5 hp=9\n"), "all[76]"),
        (|_, id| format!("  {:08x} 3f800000\n", (id as f32).to_bits()), "all[76]"),
    ];
    for (entity, path) in forms {
        let dump = |extra: Option<usize>| {
            let ids = (0..2000).filter(|&id| id % 2 == 0 || Some(id) == extra);
            let entities: String = ids.enumerate().map(|(place, id)| entity(place, id)).collect();
            format!("frame 3\nall:\n  seed: 5\n{entities}")
        };
        assert_eq!(found(&dump(None), &dump(Some(151)), ""), format!("3 {path}"));
    }
    check(
        "",
        &[
            ("tick 1\nhit 5 7\n«|hit 6 7\n»", "1 hit[1]"),
            ("tick 1\neffects:\n«|  smoke: 4\n»x: 1\n", "1 effects.smoke"),
        ],
    );
}

#[test]
fn stamps_and_levels_are_no_difference() {
    let prefixes = [
        "«12:00:01|13:05:59» ",
        "[«12:00:01.123|09:00:02.9»] [«INFO|DEBUG»] ",
        "«INFO |DEBUG» ",
        "[«info|warning»] ",
        "2026-01-0«2|3»T03:04:05.678Z  INFO game::sim: ",
        "2026-01-02 03:04:0«5,678|6,001» - sim - INFO - ",
        "[2026-01-02T03:04:0«5|6»Z INFO  game::sim] ",
        "I0102 15:04:05.123456 «1234|77» sim.cc:12] ",
        "01-02 03:04:05.678  «1234  1256|77 78» I Unity   : ",
        "[2026.01.02-03.04.05:678][«  4|120»]LogSim: ",
        "Jan  2 03:04:0«5|6» host game[«123|4567»]: ",
        "[12:34:5«6|7»] [Server thread/INFO]: ",
        "INFO:sim:",
        "[  «12.345678|99.000001»] ",
        "   «0.512|7.250» Info ",
        "[«1767225600|1767229999»] ",
        "«1767225600.25|1767229999.50» ",
        "info    ¦19:05:0«5|6»: ",
        "time=\"2026-01-02T03:04:0«5|6»Z\" level=info ",
        "2026/01/02 23:00:0«0|1» ",
        "[12:00:0«1|2»] [«4410|9»] ",
        "[12:00:0«1|2»] [Thread-«3|11»] ",
        "\x1b[32m[«INFO|WARN»]\x1b[0m ",
        "[t=00:02:5«7|8».913605] ",
        "1/2/2026 3:04:0«5|6» PM: ",
        "[«12|13»ms] ",
        "[«0.016|0.5»s] ",
        "   «0.512|0.733» Script ",
        "«1234|1299» [main] INFO ",
        "Mar  1 10:00:01 «ann-pc|bob2» game[700]: ",
        "[«Host|Client 2»] ",
    ];
    for prefix in prefixes {
        let log = |x: &str| {
            let lines = ["tick 1", "ship:", "  x: 1", "tick 2", "ship:", &format!("  x: {x}")];
            lines.map(|line| format!("{prefix}{line}\n")).concat()
        };
        let [same, other] =
            ["1", "«1|2»"].map(|x| crate::sides(&log(x)).map(|it| it.replace('¦', "|")));
        assert_eq!(found(&same[0], &same[1], ""), "identical", "{prefix}");
        assert_eq!(found(&other[0], &other[1], ""), "2 ship.x", "{prefix}");
    }
    let stamped = "== tick 1 at «12:00:01|12:00:07» ==\nx: 1\nsaved: 2026-01-02 03:04:0«5|6»\ntimestamp: 176722560«0|1»\nGame ended at 12:30:0«1|7»\n";
    check("", &[(stamped, "identical")]);
    assert!(report(stamped, "").contains("note: time stamps are left out"));
    assert_ne!(found("[INFO] x: 1", "[WARN] x: 1", "--keep-stamps"), "identical");
}

#[test]
fn what_only_looks_like_a_stamp_or_a_header_counts() {
    for text in [
        "tick 1\nerror: «0.5|0.25»\n",
        "tick 1\nERROR «5|6»\n",
        "tick 1\nDEBUG: «1|0»\n",
        "tick 1\n[«3|4»] x=1\n",
        "tick 1\n«0.016|0.017» pos 1 2\n",
        "tick 1\n[«1.25|1.50»] [2.5]\n",
        "tick 1\n«1767225600|1767225601» 5\n",
        "tick 1\nunit 1 ready at «00:01:30|00:01:31» hp=5\n",
        "tick 1\n[«1.250000|1.250001»] mass\ntick 2\n[2.500000] mass\n",
        "tick 1\ngame time: 01:00:0«5|6»\n",
        "tick 1\ncooldown: 00:00:0«5|6»\n",
        "tick 1\n12:00:00 unit «5|6» ERROR lost\n",
        "tick 1\nhash: «7fc12345|7fd99999» x: 3f800000 3f000000\n",
        "tick 1\nv: «ffffffff|fffffffe» 3f800000 3f000000 3f000000\n",
        "tick 1\nv: «3e800000|3e800001»\n",
        "tick 1\ntile: «00e100|00e101»\n",
        "tick 1\nhp «<|>» 5\n",
        "tick 1\nname: «\u{e9}|e»\n",
        "gold: «1|2»\nwood: 3\nturn: 5\nstone: 1\n",
        "a: «1|2»\nb: 1\nc: 1\nd: 1\ne: 1\nf: 1\ng: 1\nh: 1\ni: 1\nsaved at frame 7\nj: 1\n",
        "turn: 0\nx: «1|2»\nturn: 1\nx: 1\nturn: 0\nx: 1\nturn: 1\nx: 1\nturn: 0\nx: 1\n",
        "name=a frame=3 x=«1|2»\nname=b frame=0 x=1\nname=c frame=7 x=1\nname=d frame=3 x=1\nname=e frame=1 x=1\n",
        "x: «1|2»\ntick 1\nx: 1\ntick 2\nx: 1\n",
        "frame 1 rand=5\nframe 2 rand=«6|8»\nframe 2 rand=7\nframe 3 rand=1\n",
    ] {
        let [a, b] = crate::sides(text);
        assert!(
            found(&a, &b, "").starts_with(char::is_numeric)
                && !found(&a, &b, "").contains("error:"),
            "{text}"
        );
    }
}

#[test]
fn the_order_of_events_counts_and_that_of_keys_is_noted() {
    let events = "tick 1\n«spawn(3)\nhit(3, 5)|hit(3, 5)\nspawn(3)»\n";
    check("", &[(events, "1 line_order"), ("tick 1\nhit «1\nhit 2|2\nhit 1»\n", "1 hit")]);
    check("--ignore line_order", &[(events, "identical")]);
    assert_snapshot!(
        [
            report(events, ""),
            report("tick 1\n«x: 1\ny: 2|y: 2\nx: 1»\n", ""),
            report("seed: «1|2»\ntick 1\nx: 1\n", ""),
        ]
        .join("\n")
    );
}

#[test]
fn a_log_that_stops_within_a_tick_ends_early() {
    let cut = "tick 1\nx: 1\ny: 2\ntick 2\nx: 1«5\ny: 2\ntick 3\nx: 1\n|»";
    check("", &[(cut, "3 ends-early"), ("tick 1\nx: 1\n«y: 2\n|»", "1 y")]);
    check(
        "--common",
        &[(cut, "identical"), ("«tick 1\nx: 1\n|»y: 2\ntick 2\nx: 1\ny: 2\n", "identical")],
    );
    check(
        "--common",
        &[(
            "«tick=1 id=1 x=1\ntick=2 id=1 x=1\n|»tick=2 id=2 x=1\ntick=3 id=1 x=1\ntick=3 id=2 x=1\n",
            "identical",
        )],
    );
    assert!(report(cut, "").contains("b has only a part of tick 2"));
}
